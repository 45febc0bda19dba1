//! Finds a small input that breaks a solution, and names the mistake where further runs confirm it.
//!
//! It has no processes, files or clock of its own. It asks a [`Runner`], so it works the same in a
//! terminal, in a browser and in tests.

mod check;
mod complaint;
mod growth;
mod judgement;
mod mistakes;
pub mod plan;
mod runner;
mod search;
mod shrink;
#[cfg(test)]
mod tests;
mod trial;

use std::io::Result;
use std::time::Duration;

pub use complaint::{AnswerFault, Complaint, Verdict};
pub use growth::{Growth, Series};
pub use judgement::{Finding, Flaky, Judgement, Progress, Step, Tried, Warning};
pub use mistakes::Mistake;
pub use runner::{
    Crash, End, Job, Limits, MEGABYTE, OUTPUT_LIMIT, Outcome, Pending, Runner, Usage,
};
pub use trial::Program;

use crate::{Map, Problem};
use plan::{MapKind, Recipe};
use search::Search;
use trial::{Failure, Trial};

pub struct Options {
    pub problem: Problem,
    pub seed: u64,
    pub budget: Option<Duration>,
    /// Inputs to run in place of the search, each with a name that is safe to print.
    pub given: Vec<(String, Vec<Map>)>,
}

/// An error is the runner's: the program could not be judged.
pub async fn judge(
    program: Program<'_>,
    options: &Options,
    progress: Progress<'_>,
) -> Result<Judgement> {
    let trial =
        Trial { program, problem: options.problem, limits: program.limits, local_files: &[] };
    let mut search = Search { trial, progress, judgement: Judgement::default() };

    let mut finding = None;
    for (index, (name, maps)) in options.given.iter().enumerate() {
        progress(Step::Trying(MapKind::Given), index as f64 / options.given.len() as f64);
        if let Some(failure) = search.try_maps(MapKind::Given, name, maps.clone()).await? {
            let found = conclude(trial, failure, None, progress).await?;
            finding = Some(Finding { given: Some(index), ..found });
            break;
        }
    }
    if options.given.is_empty()
        && let Some((failure, recipe)) = search.follow_plan(options.seed, options.budget).await?
    {
        progress(Step::Shrinking, 1.0);
        let (failure, growth) = make_small(trial, failure, recipe, options.seed).await?;
        finding = Some(conclude(trial, failure, growth, progress).await?);
    }
    if finding.is_none() {
        search.warn_if_near_limits();
    }
    Ok(Judgement { limits: Some(program.limits), finding, ..search.judgement })
}

async fn make_small(
    trial: Trial<'_>,
    failure: Failure,
    recipe: Option<Recipe>,
    seed: u64,
) -> Result<(Failure, Option<Growth>)> {
    let allowance = Duration::from_secs(if trial.program.is_native { 6 } else { 20 });
    let short_limit = Duration::from_millis(250).max(trial.limits.time / 10);
    if !failure.run.is_over_a_limit() {
        let quick = trial.with_time_at_most(short_limit.max(failure.run.usage.time * 4));
        return Ok((shrink::shrink(quick, failure, allowance).await?, None));
    }
    if let Some((growth, smaller)) = growth::measure(trial, &failure, recipe, seed).await? {
        return Ok((smaller, Some(growth)));
    }
    // Not slow but stuck. A short limit finds where, and the full one must then agree.
    let quick = trial.with_time_at_most(short_limit);
    let stuck = Failure { maps: failure.maps.clone(), run: quick.run(&failure.maps).await? };
    let maps = shrink::shrink(quick, stuck, allowance).await?.maps;
    let run = trial.run(&maps).await?;
    Ok((if run.verdict() == failure.run.verdict() { Failure { maps, run } } else { failure }, None))
}

async fn conclude(
    trial: Trial<'_>,
    failure: Failure,
    growth: Option<Growth>,
    progress: Progress<'_>,
) -> Result<Finding> {
    progress(Step::Diagnosing, 1.0);
    let runs = match failure.run.usage.time.as_millis() {
        _ if failure.run.is_over_a_limit() => 1,
        ..20 => 16,
        20..200 => 6,
        _ => 3,
    };
    let mut failures = 1;
    for _ in 1..runs {
        failures += usize::from(!trial.run(&failure.maps).await?.passed());
    }
    let flaky = (failures < runs).then_some(Flaky { failures, runs });
    let mistake = match flaky {
        Some(_) => None,
        None => mistakes::diagnose(trial, &failure, growth.as_ref()).await?,
    };
    let (wrong_case, Failure { maps, run }) = (failure.run.first_wrong(), failure);
    let found = Finding::new(run.complaint.expect("a failed run has a complaint"), run.stderr);
    Ok(Finding { maps, wrong_case, stdout: run.stdout, mistake, growth, flaky, ..found })
}
