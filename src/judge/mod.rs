//! Finds the smallest input that breaks a solution, and names the mistake where probes bear it out.

mod check;
mod growth;
mod language;
mod mistakes;
pub(crate) mod plan;
mod process;
mod program;
mod search;
mod shrink;
mod trial;

use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{fs, io};

use anyhow::Result;

pub(crate) use growth::Growth;
pub(crate) use mistakes::Mistake;
pub(crate) use process::{Interrupted, Limits, MEGABYTE, SUPERVISE, Usage, interrupt, supervise};
pub(crate) use program::Solution;
pub(crate) use trial::Verdict;

use crate::{Map, Problem};
use language::CompileError;
use plan::recipes::Recipe;
use program::Program;
use search::Search;
use trial::{Failure, Trial};

pub(crate) struct Options {
    pub problem: Problem,
    pub seed: u64,
    pub budget: Option<Duration>,
    pub time_limit: Option<Duration>,
    pub memory_limit: Option<u64>,
    /// Inputs to run in place of the search.
    pub replays: Vec<(PathBuf, Vec<Map>)>,
}

/// Told what the judge is doing, and how far along it is, from 0 to 1.
pub(crate) type Progress<'a> = &'a dyn Fn(&str, f64);

#[derive(Default)]
pub(crate) struct Report {
    pub language: Option<&'static str>,
    pub limits: Option<Limits>,
    pub finding: Option<Finding>,
    pub tried: Vec<Tried>,
    pub warnings: Vec<String>,
    /// The most that any one test used.
    pub usage: Usage,
}

#[derive(serde::Serialize)]
pub(crate) struct Tried {
    pub kind: &'static str,
    pub maps: usize,
    pub runs: usize,
}

pub(crate) struct Finding {
    pub verdict: Verdict,
    pub summary: String,
    /// Empty for a compile error.
    pub maps: Vec<Map>,
    /// The first map that was answered wrongly, counted from 0.
    pub wrong_case: Option<usize>,
    /// The file that the maps came from, if they were not searched for.
    pub file: Option<PathBuf>,
    pub stdout: String,
    /// The end of standard error, or the compiler's message.
    pub stderr: String,
    pub mistake: Option<Mistake>,
    pub growth: Option<Growth>,
    /// For a program that fails only sometimes: failures, and runs on this input.
    pub flaky: Option<(usize, usize)>,
}

impl Finding {
    fn new(verdict: Verdict, summary: String, stderr: String) -> Self {
        let (maps, wrong_case, file, stdout, mistake, growth, flaky) = Default::default();
        Self { verdict, summary, maps, wrong_case, file, stdout, stderr, mistake, growth, flaky }
    }
}

/// An error means that the solution could not be judged, not that it is wrong.
pub(crate) fn judge(solution: &Solution, options: &Options, progress: Progress) -> Result<Report> {
    progress("building", 0.0);
    let program =
        match Program::build(solution, options).map_err(anyhow::Error::downcast::<CompileError>) {
            Ok(program) => program,
            Err(Ok(CompileError(message))) => {
                let finding =
                    Finding::new(Verdict::CompileError, "It does not build.".to_owned(), message);
                return Ok(Report { finding: Some(finding), ..Report::default() });
            }
            Err(Err(other)) => return Err(other),
        };
    let trial = Trial {
        program: &program,
        problem: options.problem,
        limits: program.limits,
        local_files: &[],
    };
    let mut search = Search {
        trial,
        progress,
        tried: Vec::new(),
        warnings: Vec::new(),
        usage: Usage::default(),
    };

    let mut finding = None;
    for (path, maps) in &options.replays {
        progress("replaying", 0.5);
        if let Some(failure) =
            search.try_maps("given", &crate::words::shown_path(path), maps.clone())?
        {
            finding = Some(Finding {
                file: Some(path.clone()),
                ..conclude(trial, failure, None, progress)?
            });
            break;
        }
    }
    if options.replays.is_empty()
        && let Some((failure, recipe)) = search.follow_plan(options.seed, options.budget)?
    {
        progress("shrinking", 1.0);
        let (failure, growth) = make_small(trial, failure, recipe, options.seed)?;
        finding = Some(conclude(trial, failure, growth, progress)?);
    }
    if finding.is_none() {
        search.warn_if_near_limits();
    }
    let Search { tried, warnings, usage, .. } = search;
    Ok(Report {
        language: program.language.map(|language| language.name),
        limits: Some(program.limits),
        finding,
        tried,
        warnings,
        usage,
    })
}

fn make_small(
    trial: Trial,
    failure: Failure,
    recipe: Option<&Recipe>,
    seed: u64,
) -> Result<(Failure, Option<Growth>)> {
    let time = Duration::from_secs(if trial.program.is_native() { 6 } else { 20 });
    let quick = trial.hurried(Duration::from_millis(250).max(trial.limits.time / 10));
    match failure.run.verdict {
        Some(verdict) if verdict.is_over_a_limit() => {
            if let Some((growth, smaller)) = growth::measure(trial, &failure, recipe, seed)? {
                return Ok((smaller, Some(growth)));
            }
            // Not slow but stuck. A short limit finds where, and the full one must then agree.
            let stuck = Failure { maps: failure.maps.clone(), run: quick.run(&failure.maps)? };
            let maps = shrink::shrink(quick, stuck, time)?.maps;
            let run = trial.run(&maps)?;
            Ok((if run.verdict == Some(verdict) { Failure { maps, run } } else { failure }, None))
        }
        _ => Ok((
            shrink::shrink(
                trial.hurried(quick.limits.time.max(failure.run.usage.time * 4)),
                failure,
                time,
            )?,
            None,
        )),
    }
}

fn conclude(
    trial: Trial,
    failure: Failure,
    growth: Option<Growth>,
    progress: Progress,
) -> Result<Finding> {
    progress("probing for the cause", 1.0);
    let verdict = failure.run.verdict.unwrap_or(Verdict::WrongAnswer);
    let repeats = match failure.run.usage.time.as_millis() {
        _ if verdict.is_over_a_limit() => 0,
        ..20 => 15,
        20..200 => 5,
        _ => 2,
    };
    let mut failures = 1;
    for _ in 0..repeats {
        failures += usize::from(!trial.run(&failure.maps)?.passed());
    }
    let flaky = (failures <= repeats).then_some((failures, repeats + 1));
    let mistake =
        if flaky.is_some() { None } else { mistakes::diagnose(trial, &failure, growth.as_ref())? };
    let (wrong_case, Failure { maps, run }) = (failure.run.first_wrong(), failure);
    Ok(Finding {
        maps,
        wrong_case,
        stdout: run.stdout,
        mistake,
        growth,
        flaky,
        ..Finding::new(verdict, run.summary, run.stderr)
    })
}

/// Every file below `folder` in name order, passing over hidden ones and links to folders.
pub(crate) fn files_under(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let mut files = Vec::new();
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        match entry.file_name().to_string_lossy() {
            name if name.starts_with('.') || name == "__MACOSX" => {}
            _ if entry.file_type()?.is_dir() => files.extend(files_under(&entry.path())?),
            _ => files.push(entry.path()),
        }
    }
    files.sort();
    Ok(files)
}
