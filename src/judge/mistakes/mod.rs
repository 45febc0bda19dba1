//! Naming the mistake. A wrong name is worse than none, so each needs its own probes to agree.
//! A probe is one more run, on maps chosen to tell that mistake from others.

mod evidence;
mod format;
mod logic;
mod mistake;
mod models;
mod scale;
mod speed;

use std::time::Duration;

pub use mistake::Mistake;

use super::growth::Growth;
use super::runner::Pending;
use super::trial::{Failure, Trial};
use evidence::{Diagnosis, Evidence};

pub(super) async fn diagnose(
    trial: Trial<'_>,
    failure: &Failure,
    growth: Option<&Growth>,
) -> Diagnosis {
    let quick = trial.with_time_at_most(Duration::from_millis(300).max(trial.limits.time / 4));
    let evidence = Evidence { trial, quick, failure, growth };
    // None runs until it is awaited, and the first to find something has the last word.
    let diagnoses: Vec<Pending<Option<Mistake>>> = vec![
        Box::pin(format::not_ready_to_submit(evidence)),
        Box::pin(logic::stale_state(evidence)),
        Box::pin(logic::by_model(evidence)),
        Box::pin(logic::search_order(evidence)),
        Box::pin(scale::small_infinity(evidence)),
        Box::pin(scale::small_array(evidence)),
        Box::pin(speed::reset_cost(evidence)),
        Box::pin(speed::mark_on_pop(evidence)),
        Box::pin(speed::search_per_exit_or_fire(evidence)),
        Box::pin(speed::rework(evidence)),
    ];
    for diagnosis in diagnoses {
        if let Some(mistake) = diagnosis.await? {
            return Ok(Some(mistake));
        }
    }
    Ok(None)
}
