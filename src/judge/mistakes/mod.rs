//! Naming the mistake. A wrong name is worse than none, so each needs its own probes to agree.

mod format;
mod logic;
mod models;
mod scale;
mod speed;

use std::time::Duration;

use anyhow::Result;

use super::Growth;
use super::trial::{Failure, Trial};
use crate::Map;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Mistake {
    pub id: &'static str,
    /// What the probes showed, and where to look. It gives no solution away.
    pub hint: String,
}

/// What a diagnosis starts from.
#[derive(Clone, Copy)]
struct Case<'a> {
    trial: Trial<'a>,
    /// The same program with little time, for probes on small maps.
    quick: Trial<'a>,
    failure: &'a Failure,
    growth: Option<&'a Growth>,
}

impl Case<'_> {
    /// The map that was answered wrongly, or else the last.
    fn map(&self) -> &Map {
        let Failure { maps, run } = self.failure;
        &maps[run.first_wrong().unwrap_or(maps.len() - 1)]
    }

    fn is_over_a_limit(&self) -> bool {
        self.failure.run.verdict.is_some_and(|verdict| verdict.is_over_a_limit())
    }
}

type Diagnosis = Result<Option<Mistake>>;

/// In order: the first to find something has the last word.
const DIAGNOSES: &[fn(Case) -> Diagnosis] = &[
    format::not_ready_to_submit,
    logic::stale_state,
    logic::by_model,
    logic::search_order,
    scale::small_infinity,
    scale::small_array,
    speed::reset_cost,
    speed::mark_on_pop,
    speed::search_per_exit,
    speed::search_per_fire,
    speed::rework,
];

pub(super) fn diagnose(trial: Trial, failure: &Failure, growth: Option<&Growth>) -> Diagnosis {
    let quick = trial.hurried(Duration::from_millis(300).max(trial.limits.time / 4));
    let case = Case { trial, quick, failure, growth };
    DIAGNOSES.iter().find_map(|diagnosis| diagnosis(case).transpose()).transpose()
}

fn named_if(is_borne_out: bool, id: &'static str, hint: impl Into<String>) -> Diagnosis {
    Ok(is_borne_out.then(|| Mistake { id, hint: hint.into() }))
}
