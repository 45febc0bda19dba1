//! Works through the plan until the program fails or the effort is spent.

use std::time::{Duration, Instant};

use anyhow::Result;

use super::plan::{STAGES, Stage, Test, random, recipes::Recipe};
use super::process::{MEGABYTE, Usage};
use super::trial::{Failure, Trial, Verdict};
use super::{Progress, Tried};

/// With no budget given, the time that the sampled stages' shares are taken from.
const NATIVE_BUDGET: Duration = Duration::from_secs(9);
const OTHER_BUDGET: Duration = Duration::from_secs(30);

pub(super) struct Search<'a> {
    pub trial: Trial<'a>,
    pub progress: Progress<'a>,
    pub tried: Vec<Tried>,
    pub warnings: Vec<String>,
    /// The most that any one run used.
    pub usage: Usage,
}

pub(super) type Found = Option<(Failure, Option<&'static Recipe>)>;

impl Search<'_> {
    pub fn follow_plan(&mut self, seed: u64, budget: Option<Duration>) -> Result<Found> {
        let whole = budget.unwrap_or(if self.trial.program.is_native() {
            NATIVE_BUDGET
        } else {
            OTHER_BUDGET
        });
        let (started, mut spent) = (Instant::now(), 0.0);
        for stage in STAGES {
            let allowance = whole.mul_f64(stage.share);
            let deadline = match (budget, stage.usual_length) {
                (_, Some(_)) => Some(Instant::now() + allowance),
                // The targeted maps are too good to cut, and the extremes get all that is left.
                (Some(budget), None) if spent > 0.0 => Some(started + budget),
                _ => None,
            };
            let tests = (stage.tests)(self.trial.problem, seed)
                .take(stage.usual_length.unwrap_or(usize::MAX));
            if let Some(found) = self.run_stage(stage, tests, deadline, (spent, allowance))? {
                return Ok(Some(found));
            }
            spent += stage.share;
        }
        // What is left of a budget goes to more random maps.
        let Some(budget) = budget.filter(|&budget| started.elapsed() < budget) else {
            return Ok(None);
        };
        let share = started.elapsed().div_duration_f64(budget);
        let stage = Stage {
            name: "further random",
            tests: random::near_ties,
            usual_length: Some(usize::MAX),
            share: 1.0 - share,
        };
        let tests = (stage.tests)(self.trial.problem, !seed);
        self.run_stage(
            &stage,
            tests,
            Some(started + budget),
            (share, budget.saturating_sub(started.elapsed())),
        )
    }

    fn run_stage(
        &mut self,
        stage: &Stage,
        tests: impl Iterator<Item = Test>,
        deadline: Option<Instant>,
        (before, allowance): (f64, Duration),
    ) -> Result<Found> {
        let started = Instant::now();
        for test in tests {
            if deadline.is_some_and(|deadline| Instant::now() > deadline) {
                if stage.usual_length.is_none() {
                    self.warnings.push(format!(
                        "The budget ran out before all {} maps were tried.",
                        stage.name
                    ));
                }
                break;
            }
            let within = started.elapsed().div_duration_f64(allowance).min(1.0);
            (self.progress)(&format!("trying {} maps", stage.name), before + stage.share * within);
            if let Some(failure) = self.try_maps(stage.name, &test.name, test.maps)? {
                return Ok(Some((failure, test.recipe)));
            }
        }
        Ok(None)
    }

    pub fn try_maps(
        &mut self,
        kind: &'static str,
        name: &str,
        maps: Vec<crate::Map>,
    ) -> Result<Option<Failure>> {
        match self.tried.last_mut().filter(|tried| tried.kind == kind) {
            Some(tried) => (tried.maps, tried.runs) = (tried.maps + maps.len(), tried.runs + 1),
            None => self.tried.push(Tried { kind, maps: maps.len(), runs: 1 }),
        }
        let mut run = self.trial.run(&maps)?;
        if run.verdict == Some(Verdict::TimeLimit) {
            (self.progress)("running it again, to be sure of the time-out", 1.0);
            run = self.trial.run(&maps)?;
            if run.passed() {
                self.warnings.push(format!("It ran out of time once on {name}, but not when run again. It may fail only sometimes."));
            }
        }
        self.usage = self.usage.max(run.usage);
        Ok((!run.passed()).then_some(Failure { maps, run }))
    }

    /// Warns of a pass that a slower judge might not give.
    pub fn warn_if_near_limits(&mut self) {
        let (usage, limits) = (self.usage, self.trial.limits);
        if usage.time * 2 > limits.time {
            let (took, limit) = (usage.time.as_secs_f64(), limits.time.as_secs_f64());
            self.warnings.push(format!(
                "Its slowest run took {took:.2} s, near the limit of {limit} s (--time-limit)."
            ));
        }
        if let Some(memory) = usage.memory.filter(|&memory| memory > limits.memory / 5 * 4) {
            let (took, limit) = (memory / MEGABYTE, limits.memory / MEGABYTE);
            self.warnings
                .push(format!("It used {took} MB, near the limit of {limit} MB (--memory-limit)."));
        }
    }
}
