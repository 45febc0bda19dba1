//! Works through the plan until the program fails or the effort is spent.

use std::io::Result;
use std::ops::Range;
use std::time::Duration;

use super::complaint::Verdict;
use super::judgement::{Judgement, Progress, Step, Tried, Warning};
use super::plan::{MapKind, Recipe, STAGES, Test, random};
use super::runner::MEGABYTE;
use super::trial::{Failure, Trial};
use crate::Map;

/// With no budget given, the time that the sampled stages' shares are taken from.
const NATIVE_BUDGET: Duration = Duration::from_secs(9);
const OTHER_BUDGET: Duration = Duration::from_secs(30);

pub(super) struct Search<'a> {
    pub trial: Trial<'a>,
    pub progress: Progress<'a>,
    /// What has been tried and seen so far.
    pub judgement: Judgement,
}

type Found = Option<(Failure, Option<Recipe>)>;

/// The time for one stage.
struct Slot {
    /// The part of the whole search that it stands for, from 0 to 1.
    part: Range<f64>,
    expected: Duration,
    deadline: Option<Duration>,
    /// Whether its tests are only a sample, so that stopping early needs no warning.
    is_sample: bool,
}

impl Search<'_> {
    pub async fn follow_plan(&mut self, seed: u64, budget: Option<Duration>) -> Result<Found> {
        let (problem, started) = (self.trial.problem, self.trial.now());
        let usual = if self.trial.program.is_native { NATIVE_BUDGET } else { OTHER_BUDGET };
        let mut spent = 0.0;
        for stage in STAGES {
            let (expected, is_sample) =
                (budget.unwrap_or(usual).mul_f64(stage.share), stage.usual_length.is_some());
            let deadline = match budget {
                _ if is_sample => Some(self.trial.now() + expected),
                // The targeted maps are too good to cut, and the extremes get all that is left.
                Some(budget) if stage.kind != MapKind::Targeted => Some(started + budget),
                _ => None,
            };
            let slot = Slot { part: spent..spent + stage.share, expected, deadline, is_sample };
            let tests = (stage.tests)(problem, seed).take(stage.usual_length.unwrap_or(usize::MAX));
            if let Some(found) = self.run_stage(stage.kind, tests, slot).await? {
                return Ok(Some(found));
            }
            spent += stage.share;
        }
        // What is left of a budget goes to more random maps.
        let elapsed = self.trial.now() - started;
        let Some(budget) = budget.filter(|&budget| elapsed < budget) else { return Ok(None) };
        let slot = Slot {
            part: elapsed.div_duration_f64(budget)..1.0,
            expected: budget - elapsed,
            deadline: Some(started + budget),
            is_sample: true,
        };
        self.run_stage(MapKind::FurtherRandom, random::near_ties(problem, !seed), slot).await
    }

    async fn run_stage(
        &mut self,
        kind: MapKind,
        tests: impl Iterator<Item = Test>,
        slot: Slot,
    ) -> Result<Found> {
        let started = self.trial.now();
        for test in tests {
            let now = self.trial.now();
            if slot.deadline.is_some_and(|deadline| now > deadline) {
                if !slot.is_sample {
                    self.judgement.warnings.push(Warning::BudgetRanOut(kind));
                }
                break;
            }
            let (within, Range { start, end }) =
                ((now - started).div_duration_f64(slot.expected).min(1.0), &slot.part);
            (self.progress)(Step::Trying(kind), start + (end - start) * within);
            if let Some(failure) = self.try_maps(kind, &test.name, test.maps).await? {
                return Ok(Some((failure, test.recipe)));
            }
        }
        Ok(None)
    }

    pub async fn try_maps(
        &mut self,
        kind: MapKind,
        name: &str,
        maps: Vec<Map>,
    ) -> Result<Option<Failure>> {
        let Judgement { tried, warnings, usage, .. } = &mut self.judgement;
        match tried.last_mut().filter(|tried| tried.kind == kind) {
            Some(tried) => (tried.maps, tried.runs) = (tried.maps + maps.len(), tried.runs + 1),
            None => tried.push(Tried { kind, maps: maps.len(), runs: 1 }),
        }
        let mut run = self.trial.run(&maps).await?;
        if run.verdict() == Some(Verdict::TimeLimit) {
            (self.progress)(Step::ConfirmingTimeOut, 1.0);
            run = self.trial.run(&maps).await?;
            if run.passed() {
                warnings.push(Warning::TimedOutOnce { test: name.to_owned() });
            }
        }
        *usage = usage.max(run.usage);
        Ok((!run.passed()).then_some(Failure { maps, run }))
    }

    /// Warns of a pass that a slower judge might not give.
    pub fn warn_if_near_limits(&mut self) {
        let (Judgement { warnings, usage, .. }, limits) = (&mut self.judgement, self.trial.limits);
        if usage.time * 2 > limits.time {
            warnings.push(Warning::NearTimeLimit { took: usage.time, limit: limits.time });
        }
        if let Some(memory) = usage.memory.filter(|&memory| memory > limits.memory / 5 * 4) {
            let (megabytes, limit) = (memory / MEGABYTE, limits.memory / MEGABYTE);
            warnings.push(Warning::NearMemoryLimit { megabytes, limit });
        }
    }
}
