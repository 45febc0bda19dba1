//! Looks into a run that was stopped. That is the program's fault only if it happens when the program
//! runs alone, with the whole time limit.
//!
//! Such a run is a long wait, so a smaller input is chosen first, under short limits.

use std::time::Duration;

use super::complaint::Complaint;
use super::diagnosis::plain;
use super::growth;
use super::plan::Series;
use super::run::Run;
use super::shrink::{self, Shrunk};
use super::trial::{Result, Stop, Trial, is_large};
use crate::Map;

/// An input that is expected to be over the whole limit.
struct Candidate {
    maps: Vec<Map>,
    series: Option<Series>,
    /// Whether the times of smaller inputs show that it must be.
    is_foretold: bool,
    may_shrink_further: bool,
}

/// The run of the smallest input found that is over a limit, or else a run that is not.
pub(super) async fn confirm(trial: &Trial<'_>, failure: &Run, is_given: bool) -> Result<Shrunk> {
    // The time after the budget is kept for the run that decides.
    let hurried = trial.with_limit_for(failure).with_overrun(Duration::ZERO);
    let smaller = if is_given { Ok(Vec::new()) } else { smaller_inputs(&hurried, failure).await };
    let mut candidates = match smaller {
        Err(Stop::BudgetSpent) => Vec::new(),
        smaller => smaller?,
    };
    if candidates.last().is_none_or(|last| last.maps != failure.maps) {
        let maps = failure.maps.clone();
        candidates.push(Candidate {
            maps,
            series: None,
            is_foretold: false,
            may_shrink_further: true,
        });
    }

    let is_out_of_memory = matches!(failure.complaint, Some(Complaint::OutOfMemory { .. }));
    let was_alone = is_large(&failure.maps) || is_given;
    let was_fair = is_out_of_memory || was_alone && failure.timed_out_at(trial.program.limits);
    let alone = trial.with_whole_limit().afresh();
    let mut shrunk = Shrunk { run: failure.clone(), may_shrink_further: true };
    for (index, Candidate { maps, series, is_foretold, may_shrink_further }) in
        candidates.into_iter().enumerate()
    {
        let result = match index {
            _ if was_fair && maps == failure.maps && (is_foretold || is_out_of_memory) => {
                Ok(failure.clone())
            }
            // A program that never ends must be told so, however short the budget is.
            0 if !was_fair => alone.with_overrun(Duration::MAX).run(maps).await,
            _ => alone.run(maps).await,
        };
        shrunk = match result {
            Err(Stop::BudgetSpent) if was_fair => {
                Shrunk { run: Run { series: None, ..failure.clone() }, may_shrink_further: true }
            }
            run => Shrunk { run: Run { series, ..run? }, may_shrink_further },
        };
        if shrunk.run.is_over_a_limit() {
            break;
        }
    }
    Ok(shrunk)
}

async fn smaller_inputs(trial: &Trial<'_>, failure: &Run) -> Result<Vec<Candidate>> {
    // What cannot finish even a plain map is not slow but stuck.
    let stuck = plain::runs(trial).await?.into_iter().find(Run::is_over_a_limit);
    if stuck.is_none()
        && plain::answers_any(trial).await?
        && let Some(growth) = growth::measure(trial, failure).await?
    {
        let series = growth.series;
        let at_size = |size: usize| Candidate {
            maps: series.maps(trial, size),
            series: Some(series),
            is_foretold: growth.exponent.is_some() && growth.breaks_at < size,
            may_shrink_further: false,
        };
        let sizes = series.reported_sizes(trial).into_iter();
        return Ok(sizes.filter(|&size| size >= growth.breaks_at).map(at_size).collect());
    }
    let fewest = shrink::to_fewest_maps(trial, stuck.as_ref().unwrap_or(failure)).await?.run;
    // A hang needs one map, or one more before it. If more are needed, their times only add up to
    // the short limit, and to shrink each of them would be a long wait for nothing.
    let Shrunk { run, may_shrink_further } = match fewest.maps.len() {
        ..=2 => shrink::to_smallest(trial, &fewest).await?,
        _ => Shrunk { run: fewest, may_shrink_further: true },
    };
    Ok(vec![Candidate { maps: run.maps, series: None, is_foretold: false, may_shrink_further }])
}
