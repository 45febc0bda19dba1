//! Programs that fail even plain maps, and do far better with the input in another form.

use std::path::PathBuf;

use super::hypothesis::{Diagnoses, Hypothesis, each};
use super::plain::{self, ENOUGH_ESCAPES, Escapes};
use super::symbols::{self, file_names, stays_inside};
use crate::Problem;
use crate::judge::mistake::Mistake;
use crate::judge::run::Run;
use crate::judge::trial::{Result, Trial};

pub(super) async fn diagnose<'a>(trial: &Trial<'a>, failure: &Run) -> Diagnoses<'a> {
    if plain::finds_escapes(trial).await? {
        return Ok(Vec::new());
    }
    let runs = plain::runs(trial).await?;
    // Misreading seldom ends in a hang, and looking into one is slow.
    if runs.iter().all(|run| run.is_over_a_limit() || run.runs_away()) {
        return Ok(Vec::new());
    }
    // With so many forms to try, chance gets many tries too.
    let wanted = ENOUGH_ESCAPES + 1;
    if let Some(with_files) = with_local_files(trial, &runs).await? {
        let escapes = plain::escapes_found(&with_files, wanted).await?;
        return hypothesis(Mistake::LocalFile, trial, with_files, escapes, failure)
            .test(failure)
            .await;
    }
    for (mistake, changed) in other_forms(trial) {
        let escapes = plain::escapes_found(&changed, wanted).await?;
        if escapes.maps.len() >= wanted && !escapes.may_be_chance().await? {
            let diagnoses =
                hypothesis(mistake, trial, changed, escapes, failure).test(failure).await?;
            if !diagnoses.is_empty() {
                return Ok(diagnoses);
            }
        }
    }
    Ok(Vec::new())
}

fn other_forms<'a>(trial: &Trial<'a>) -> Vec<(Mistake, Trial<'a>)> {
    let as_sibling =
        |&problem: &Problem| (Mistake::SiblingProblem(problem), trial.with_problem(problem));
    let is_likely = |problem: &&Problem| symbols::signs(**problem, trial.program.source.text) > 0;
    let siblings = Problem::ALL.iter().filter(|&&problem| problem != trial.problem);
    let (likely, others): (Vec<_>, Vec<_>) = siblings.partition(is_likely);
    let changes = [
        (Mistake::SwappedSides(trial.problem), trial.excusing(|it| it.swaps_sides = true)),
        (Mistake::WindowsLineEnds, trial.excusing(|it| it.has_windows_line_ends = true)),
    ];
    likely
        .into_iter()
        .map(as_sibling)
        .chain(changes)
        .chain(others.into_iter().map(as_sibling))
        .collect()
}

/// That the program fails as it is, and finds those `escapes` in the `changed` trial.
fn hypothesis<'a>(
    mistake: Mistake,
    trial: &Trial<'a>,
    changed: Trial<'a>,
    escapes: Escapes<'a>,
    failure: &Run,
) -> Hypothesis<'a> {
    // A program that misreads may print anything, so it must find them every time.
    const TIMES: usize = 3;
    let mut hypothesis = Hypothesis {
        predicts: Box::new(|_| true),
        controls: each([&escapes.maps; TIMES].into_iter().flatten()),
        control_trial: escapes.trial.afresh(),
        excusing: Some(changed),
        ..Hypothesis::new(mistake, trial, failure)
    };
    if let Mistake::SwappedSides(_) = hypothesis.mistake {
        hypothesis.predicts =
            Box::new(|run| run.maps.iter().any(|map| map.width() != map.height()));
        (hypothesis.fails_on, hypothesis.may_pass) = (each(&escapes.maps), 1);
    }
    hypothesis
}

/// The files for a program that ignores its standard input, and reads one of them.
async fn with_local_files<'a>(trial: &Trial<'a>, runs: &[Run]) -> Result<Option<Trial<'a>>> {
    let is_as_first = |run: &Run| run.stdout == runs[0].stdout && run.location == runs[0].location;
    if !trial.excused.local_files.is_empty() || !runs.iter().all(is_as_first) {
        return Ok(None);
    }
    let mut names = [trial.program.source.text, &runs[0].stderr].map(file_names).concat();
    names.retain(|name| stays_inside(name));
    names.extend(["input.txt", "in.txt"].map(PathBuf::from));
    let with_files = trial.excusing(|excused| excused.local_files = names);
    let changes = |run: &Run| !is_as_first(run) || run.ended_well() != runs[0].ended_well();
    Ok(plain::runs(&with_files).await?.iter().any(changes).then_some(with_files))
}
