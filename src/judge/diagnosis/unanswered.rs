//! Programs that find no escape in any form of input. With no right answer to compare, the rest of
//! the evidence is in their source and their messages.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use super::crashes::located;
use super::hypothesis::{Diagnoses, Diagnosis, Hypothesis, each};
use super::plain;
use super::symbols::{self, file_names, has_word_of, signs, stays_inside};
use crate::Problem;
use crate::judge::check::Reply;
use crate::judge::location::SourceCode;
use crate::judge::mistake::Mistake;
use crate::judge::refusal;
use crate::judge::run::Run;
use crate::judge::trial::{Result, Trial};

const MISSING: [&str; 4] = ["FileNotFound", "NoSuchFile", "ENOENT", "No such file"];

pub(super) async fn diagnose<'a>(trial: &Trial<'a>, failure: &Run) -> Diagnoses<'a> {
    if plain::finds_escapes(trial).await? {
        return Ok(Vec::new());
    }
    let runs = plain::runs(trial).await?;
    let is_silent = runs.iter().all(|run| run.stdout.trim().is_empty());
    let (mistake, excusing) = if let Some(sibling) = sibling_by_symbols(trial).await? {
        (Mistake::SiblingProblem(sibling), Some(trial.with_problem(sibling)))
    } else if is_silent && misses_a_file(trial.program.source, &runs[0].stderr) {
        (Mistake::LocalFile, None)
    } else if is_for_another_problem(trial, &runs).await? {
        (Mistake::OtherProblem, None)
    } else if is_silent && runs.iter().all(Run::ended_well) {
        (Mistake::NoOutput, None)
    } else if plain::answers_any(trial).await? {
        return Ok(Vec::new());
    } else {
        let mut unnamed = Diagnosis::unnamed(trial, failure);
        unnamed.excusing = None;
        return Ok(vec![unnamed]);
    };
    let spoiled = runs.iter().filter(|run| !run.passed()).flat_map(|run| &run.maps);
    let mut hypothesis = Hypothesis {
        fails_on: each(spoiled),
        predicts: Box::new(|_| true),
        excusing,
        ..Hypothesis::new(mistake, trial, failure)
    };
    if hypothesis.mistake == Mistake::NoOutput {
        hypothesis.predicts = Box::new(|run| run.ended_well() && run.stdout.trim().is_empty());
        return hypothesis.test(&located(trial, failure).await?).await;
    }
    hypothesis.test(failure).await
}

/// Another problem whose symbols the source quotes, if the program is more at home in that one.
async fn sibling_by_symbols(trial: &Trial<'_>) -> Result<Option<Problem>> {
    let source = trial.program.source.text;
    let mut named = Vec::new();
    for &problem in Problem::ALL {
        if problem != trial.problem && signs(problem, source) >= symbols::ENOUGH_SIGNS {
            named.push((liveliness(&trial.with_problem(problem)).await?, problem));
        }
    }
    let Some(((answers, ..), sibling)) = named.into_iter().max_by_key(|named| named.0) else {
        return Ok(None);
    };
    let is_likelier = signs(trial.problem, source) == 0 || answers > liveliness(trial).await?.0;
    Ok(is_likelier.then_some(sibling))
}

/// A program that can read its input prints answers, or else different things for different maps, or
/// at least sets to work.
async fn liveliness(trial: &Trial<'_>) -> Result<(usize, usize, bool)> {
    let runs = plain::runs(trial).await?;
    let answers = runs.iter().filter(|run| run.reply != Reply::Garbled).count();
    let outputs: HashSet<&str> = runs.iter().map(|run| run.stdout.trim()).chain([""]).collect();
    Ok((answers, outputs.len(), runs.iter().any(Run::runs_away)))
}

/// Whether it reads a file that is outside its folder, and so cannot be given to it.
fn misses_a_file(source: SourceCode, stderr: &str) -> bool {
    let names = file_names(source.text);
    let says_so = match refusal::find(stderr, source) {
        // The file is there, and a sandbox keeps the program from it.
        Some(line) => {
            names.iter().any(|name| line.contains(&*name.to_string_lossy()))
                && !refusal::is_of_a_change(stderr)
        }
        None => !source.text.is_empty() && MISSING.iter().any(|words| stderr.contains(words)),
    };
    // C says nothing when a file cannot be opened.
    let reopens = |line: &str| line.trim_start().starts_with("freopen") && line.contains("stdin");
    let is_elsewhere = |name: &PathBuf| !stays_inside(name) && name != Path::new("/dev/stdin");
    says_so || source.text.lines().any(reopens) && names.iter().any(is_elsewhere)
}

/// Its source has no problem's word for "no escape", and it reads some input, but not ours.
async fn is_for_another_problem(trial: &Trial<'_>, runs: &[Run]) -> Result<bool> {
    let source = trial.program.source.text;
    let has_a_word = Problem::ALL.iter().any(|&problem| has_word_of(problem, source));
    if source.is_empty() || has_a_word || runs.iter().any(Run::is_over_a_limit) {
        return Ok(false);
    }
    // With our symbols it may only be unfinished, unless it is at home in a format that we lack.
    if signs(trial.problem, source) > 0 {
        let with_count = trial.excusing(|excused| excused.has_extra_count = true);
        return plain::finds_escapes(&with_count).await;
    }
    let mut results = HashSet::new();
    for &problem in Problem::ALL {
        let runs = plain::runs(&trial.with_problem(problem)).await?;
        results.extend(runs.into_iter().map(|run| (run.stdout, run.location.error)));
    }
    Ok(results.len() > 1)
}
