//! Programs that fail even plain maps, because they read or write something other than they should.

use std::io::Result;
use std::path::{Component, Path, PathBuf};

use super::lead::Lead;
use super::misprint::{self, beats, escapes_at_best};
use super::plain::Sample;
use super::sibling;
use crate::judge::check::Reply;
use crate::judge::mistake::Mistake;
use crate::judge::refusal;
use crate::judge::run::Failure;
use crate::judge::shrink::Aim;
use crate::judge::trial::Trial;

const MISSING: [&str; 4] = ["FileNotFound", "NoSuchFile", "ENOENT", "No such file"];

/// What the plain maps have shown. They are run once for each form of input.
#[derive(Default)]
pub(in crate::judge) struct Format {
    sample: Option<Sample>,
    answers_at_all: bool,
    finds_escapes: bool,
}

impl Format {
    /// Whether there is any point in searching on.
    pub fn answers_at_all(&self) -> bool {
        self.answers_at_all
    }

    /// Whether the program works, by and large.
    pub fn finds_escapes(&self) -> bool {
        self.finds_escapes
    }

    /// Finds what is wrong with the input or the output, and changes `trial` to allow for it.
    pub async fn diagnose<'a>(
        &mut self,
        trial: &mut Trial<'a>,
        failure: &Failure,
    ) -> Result<Vec<Lead<'a>>> {
        if self.sample.is_none() {
            let sample = Sample::take(trial).await?;
            if let Some((mistake, mended)) = misread_input(trial, &sample).await? {
                let mut aim = Aim::default();
                if let Mistake::SwappedSides(_) = mistake {
                    aim.allows = Box::new(|map| map.width() != map.height());
                }
                let trial = std::mem::replace(trial, mended);
                self.answers_at_all = true;
                return Ok(vec![Lead {
                    mistake,
                    trial,
                    example: failure.clone(),
                    aim,
                    is_cause: true,
                }]);
            }
            self.sample = Some(sample);
        }
        let Some(sample) = &self.sample else { return Ok(Vec::new()) };
        let leads = misprint::diagnose(trial, sample, failure).await?;
        let reading = &trial.leeway.reading;
        self.answers_at_all =
            sample.runs.iter().any(|(map, run)| sample.reply(reading, map, run) != Reply::Garbled);
        self.finds_escapes = sample.escapes_found(reading) > 0;
        Ok(leads)
    }

    /// What is left to say of a program that does not answer at all.
    pub fn silence(&self, trial: &Trial) -> Option<Mistake> {
        let runs = &self.sample.as_ref()?.runs;
        let (source, stderr) = (trial.program.source.text, &runs[0].1.stderr);
        let is_silent = runs.iter().all(|(_, run)| run.stdout.trim().is_empty());
        let says_so = match refusal::find(stderr, trial.program.source) {
            // The file is there, and a sandbox keeps the program from it.
            Some(line) => file_names(source).iter().any(|name| is_read(name, &line, stderr)),
            None => MISSING.iter().any(|words| stderr.contains(words)),
        };
        let is_elsewhere = |name: &PathBuf| !stays_inside(name) && name != Path::new("/dev/stdin");
        let reopens = source
            .lines()
            .any(|line| line.trim_start().starts_with("freopen") && line.contains("stdin"))
            && file_names(source).iter().any(is_elsewhere);
        match is_silent {
            true if says_so && !source.is_empty() || reopens => Some(Mistake::LocalFile),
            true if runs.iter().all(|(_, run)| run.ended_well()) => Some(Mistake::NoOutput),
            _ => None,
        }
    }
}

/// Another way to give the program its input, with which it does far better.
async fn misread_input<'a>(
    trial: &Trial<'a>,
    sample: &Sample,
) -> Result<Option<(Mistake, Trial<'a>)>> {
    let as_it_is = escapes_at_best(sample, &trial.leeway.reading);
    if as_it_is >= 2 {
        return Ok(None);
    }
    // Misreading seldom ends in a hang, and looking into one is slow.
    let ends = !sample.runs.iter().all(|(_, run)| run.is_over_a_limit() || run.runs_away());
    let to_beat = (2 * as_it_is).max(1);
    if ends {
        if let Some(with_files) = with_local_files(trial, sample).await? {
            return Ok(Some((Mistake::LocalFile, with_files)));
        }
        let mut swapped = trial.clone();
        swapped.leeway.swaps_sides ^= true;
        if beats(&swapped, &Sample::take(&swapped).await?, to_beat).await? {
            return Ok(Some((Mistake::SwappedSides(trial.problem), swapped)));
        }
    }
    let sibling = sibling::find(trial, ends.then_some(to_beat)).await?;
    Ok(sibling.map(|problem| (Mistake::SiblingProblem(problem), trial.with_problem(problem))))
}

/// The files for a program that ignores its standard input, and heeds one of them.
async fn with_local_files<'a>(trial: &Trial<'a>, sample: &Sample) -> Result<Option<Trial<'a>>> {
    let shown = |sample: &Sample| {
        Vec::from_iter(sample.runs.iter().map(|(_, run)| (run.verdict(), run.stdout.clone())))
    };
    let before = shown(sample);
    if trial.leeway.local_files.is_empty() && before.iter().all(|shown| *shown == before[0]) {
        let mut with_files = trial.clone();
        let quoted = [trial.program.source.text, &sample.runs[0].1.stderr].map(file_names).concat();
        with_files.leeway.local_files =
            quoted.into_iter().filter(|name| stays_inside(name)).collect();
        with_files.leeway.local_files.extend(["input.txt", "in.txt"].map(PathBuf::from));
        if shown(&Sample::take(&with_files).await?).iter().any(|shown| *shown != before[0]) {
            return Ok(Some(with_files));
        }
    }
    Ok(None)
}

/// The quoted words in `text` that look like the name of an input file.
fn file_names(text: &str) -> Vec<PathBuf> {
    let quoted = text.lines().flat_map(|line| line.split(['"', '\'', '`']).skip(1));
    let is_data = |name: &&str| {
        name.len() < 200
            && [".txt", ".in", ".inp", ".dat", "stdin", "input"]
                .iter()
                .any(|end| name.ends_with(end))
    };
    quoted.filter(is_data).map(|name| name.replace("\\\\", "\\").into()).collect()
}

/// Whether the `refused` line of `stderr` is about reading this file.
fn is_read(name: &Path, refused: &str, stderr: &str) -> bool {
    refused.contains(&*name.to_string_lossy()) && !refusal::is_of_a_change(stderr)
}

/// Only names that stay inside the scratch folder are ever written.
fn stays_inside(name: &Path) -> bool {
    name.components().all(|part| matches!(part, Component::Normal(_) | Component::CurDir))
}
