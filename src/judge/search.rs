//! Works through the plan, until the effort is spent or no more can be learned.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::io::Result;
use std::ops::Range;
use std::time::Duration;

use super::Options;
use super::inquiry::Inquiry;
use super::judgement::{Judgement, Step, Tried, Warning};
use super::location::ErrorLocation;
use super::margins;
use super::plan::{self, MapKind, Recipe, STAGES, Test, Tests, random, targeted};
use super::queue::{Queue, taking_turns, widest_first};
use super::run::{Failure, Run};
use super::trial::{if_in_time, is_timed};
use crate::Map;

/// With no budget given, the time by which the search should be over.
const NATIVE_TIME: Duration = Duration::from_millis(6500);
const OTHER_TIME: Duration = Duration::from_secs(25);
/// No more than this is shared out among the stages. The largest maps need the rest.
const MOST_SHARED: Duration = Duration::from_secs(12);
/// So many targeted runs are made however slow they are. They show every known departure.
const LEAST_TARGETED: usize = 56;
/// And so many runs on the largest maps, unless a budget is given.
const LEAST_LARGEST: usize = 8;
const TIME_FOR_CHECKS: Duration = Duration::from_millis(700);

pub(super) struct Search<'a> {
    inquiry: Inquiry<'a>,
    options: &'a Options,
    /// From the start to the end that is aimed at.
    span: Range<Duration>,
    /// How long each kind of extreme map took, at the last size tried.
    times: HashMap<Recipe, Duration>,
    /// Where the checked build stopped, if it did.
    undefined: Option<ErrorLocation>,
}

/// The time for one stage.
struct Slot {
    /// What it may spend on its own runs.
    time: Duration,
    /// The runs that it makes even if that takes longer.
    least_runs: usize,
}

impl<'a> Search<'a> {
    pub fn new(inquiry: Inquiry<'a>, options: &'a Options) -> Self {
        let usual = if inquiry.program().is_native { NATIVE_TIME } else { OTHER_TIME };
        let span = inquiry.now()..inquiry.now() + options.budget.unwrap_or(usual);
        Self { inquiry, options, span, times: HashMap::new(), undefined: None }
    }

    /// Stops at the first input that fails, once all that is wrong with it is found.
    pub async fn try_given(&mut self) -> Result<()> {
        let given = &self.options.given;
        for (index, (name, maps)) in given.iter().enumerate() {
            if index > 0 && self.inquiry.time_left().is_zero() {
                self.inquiry.warn(Warning::BudgetRanOut(MapKind::Given));
                break;
            }
            self.inquiry.tell(Step::Trying(MapKind::Given), index as f64 / given.len() as f64);
            let trial = self.inquiry.trial_for_test(true);
            let is_counted = trial.problem.spec().is_counted();
            for maps in maps.chunks(if is_counted { usize::MAX } else { trial.maps_in_a_file() }) {
                let run = trial.run(maps).await?;
                self.count(MapKind::Given, maps, &run);
                self.inquiry
                    .look_into_given(index, name, Failure { maps: maps.to_vec(), run })
                    .await?;
                self.inquiry.report_if_unexplained()?;
                if !self.inquiry.judgement.findings.is_empty() {
                    return Ok(());
                }
            }
        }
        Ok(())
    }

    pub async fn follow_plan(&mut self) -> Result<()> {
        loop {
            let problem = self.inquiry.problem();
            self.run_stages().await?;
            if self.inquiry.problem() == problem {
                return Ok(());
            }
        }
    }

    fn time_left(&self) -> Duration {
        self.span.end.saturating_sub(self.inquiry.now())
    }

    async fn run_stages(&mut self) -> Result<()> {
        let (problem, &Options { seed, budget, .. }) = (self.inquiry.problem(), self.options);
        let shared = budget.unwrap_or(MOST_SHARED.min(self.span.end - self.span.start));
        let mut targeted_left = None;
        for (index, stage) in STAGES.iter().enumerate() {
            let mut slot = Slot { time: shared.mul_f64(stage.share), least_runs: 0 };
            let length = stage.usual_length.unwrap_or(usize::MAX);
            let mut tests: Tests = Box::new((stage.tests)(problem, seed).take(length));
            match stage.kind {
                MapKind::Targeted => {
                    (tests, slot.least_runs) = (widest_first(problem, tests), LEAST_TARGETED)
                }
                kind if !self.inquiry.goes_on(kind) => return Ok(()),
                MapKind::Extreme if index + 1 < STAGES.len() => {
                    self.undefined = if_in_time(self.run_checked_build().await)?;
                    slot.least_runs = usize::MAX;
                }
                MapKind::Extreme => {
                    tests = self.most_telling_first(tests);
                    let least_runs = if budget.is_some() { usize::MAX } else { LEAST_LARGEST };
                    slot = Slot { time: self.time_left(), least_runs };
                }
                _ => {}
            }
            let mut queue = Queue::new(tests);
            if !self.run_stage(stage.kind, &mut queue, slot).await? {
                return Ok(());
            }
            targeted_left.get_or_insert(queue);
        }

        if let Some(mut queue) = targeted_left {
            let slot = Slot { time: self.time_left() / 2, least_runs: 0 };
            self.run_stage(MapKind::Targeted, &mut queue, slot).await?;
        }
        // Few maps have been tried if a file holds only one.
        if budget.is_some() || !problem.spec().is_counted() && !self.inquiry.program().has_driver {
            let slot = Slot { time: self.time_left(), least_runs: 0 };
            let mut queue = Queue::new(random::near_ties(problem, !seed));
            self.run_stage(MapKind::FurtherRandom, &mut queue, slot).await?;
        }
        Ok(())
    }

    /// The three that were slowest at a smaller size, so that a slow program is soon found. Then the
    /// quickest, so that the fewest are left out if time is short.
    fn most_telling_first(&self, tests: Tests) -> Tests {
        let mut tests: Vec<Test> = tests.collect();
        tests.sort_by_key(|test| Reverse(test.recipe.and_then(|recipe| self.times.get(&recipe))));
        tests[3..].reverse();
        Box::new(tests.into_iter())
    }

    /// Returns whether the plan goes on.
    async fn run_stage(&mut self, kind: MapKind, queue: &mut Queue, slot: Slot) -> Result<bool> {
        let (problem, mut spent, mut runs) = (self.inquiry.problem(), Duration::ZERO, 0);
        while self.inquiry.goes_on(kind) && self.inquiry.problem() == problem {
            let (is_owed, started) = (runs < slot.least_runs, self.inquiry.now());
            let is_over = match self.inquiry.time_left().is_zero() {
                true if kind == MapKind::Extreme => {
                    self.inquiry.warn(Warning::BudgetRanOut(kind));
                    break;
                }
                // The targeted maps are too good to give up for a short budget.
                true => !(is_owed && self.inquiry.can_overrun()),
                false => spent >= slot.time && !is_owed && !queue.has_started_any(),
            };
            let group = if is_over {
                Vec::new()
            } else {
                queue.next_group(&self.inquiry.trial_for_test(false))
            };
            let Some(first) = group.first() else { return Ok(true) };
            let Range { start, end } = self.span;
            self.inquiry
                .tell(Step::Trying(kind), (started - start).div_duration_f64(end - start).min(1.0));

            let files: Vec<&[Map]> = group.iter().map(|test| &test.maps[..]).collect();
            let results =
                self.inquiry.trial_for_test(is_timed(&first.maps)).run_all(&files).await?;
            (spent, runs) = (spent + (self.inquiry.now() - started), runs + group.len());
            self.take_results(kind, queue, group.into_iter().zip(results)).await?;
        }
        Ok(false)
    }

    async fn take_results(
        &mut self,
        kind: MapKind,
        queue: &mut Queue,
        results: impl Iterator<Item = (Test, Run)>,
    ) -> Result<()> {
        let mut failed = Vec::new();
        for (test, run) in results {
            self.count(kind, &test.maps, &run);
            self.times.extend(test.recipe.map(|recipe| (recipe, run.usage.time)));
            match run.symptom() {
                Some(symptom) if !self.inquiry.has_seen(symptom) => failed.push((test, run)),
                // One map that ends the run hides the answers to the others.
                Some(_) if run.replies.is_none() && test.maps.len() > 1 => {
                    queue.run_a_map_at_a_time(test)
                }
                _ => {}
            }
        }
        if let Some((test, run)) = failed.first() {
            self.inquiry
                .look_into(test, Failure { maps: test.maps.clone(), run: run.clone() })
                .await?;
        }
        // They may hold other mistakes.
        failed.into_iter().rev().for_each(|(test, _)| queue.run_again(test));
        Ok(())
    }

    fn count(&mut self, kind: MapKind, maps: &[Map], run: &Run) {
        let Judgement { tried, usage, .. } = &mut self.inquiry.judgement;
        match tried.iter_mut().find(|tried| tried.kind == kind) {
            Some(tried) => (tried.maps, tried.runs) = (tried.maps + maps.len(), tried.runs + 1),
            None => tried.push(Tried { kind, maps: maps.len(), runs: 1 }),
        }
        // A run that is stopped counts once it is known to be the program's fault.
        if !run.is_over_a_limit() {
            *usage = usage.max(run.usage);
        }
    }

    /// A bad access often gives the right answer here, and the wrong one at a real judge.
    async fn run_checked_build(&self) -> Result<Option<ErrorLocation>> {
        let trial = self.inquiry.trial_for_checks().for_at_most(TIME_FOR_CHECKS);
        if !trial.program.has_checked_build {
            return Ok(None);
        }
        let (problem, at_once) = (trial.problem, trial.maps_in_a_file());
        let small = taking_turns(targeted::tests(problem, 0))
            .into_iter()
            .chain(random::near_ties(problem, 0).take(4));
        let mut maps = plan::strips(problem, problem.spec().limits.max_side);
        maps.extend(small.flat_map(|test| test.maps));
        for files in maps.chunks(at_once).collect::<Vec<_>>().chunks(trial.lanes()) {
            if let Some((location, _)) = trial.checked_site(files).await? {
                return Ok(Some(location));
            }
        }
        Ok(None)
    }

    pub fn finish(mut self) -> Result<Judgement> {
        self.inquiry.report_if_unexplained()?;
        let (problem, program) = (self.inquiry.problem(), self.inquiry.program());
        let limits = program.limits_for(problem);
        let mut judgement = Judgement { problem, limits: Some(limits), ..self.inquiry.judgement };
        let Judgement { findings, warnings, usage, .. } = &mut judgement;
        let is_new = |location: &ErrorLocation| {
            findings.iter().all(|finding| finding.location.line != location.line)
        };
        warnings.extend(self.undefined.filter(is_new).map(Warning::Undefined));
        if findings.is_empty() {
            warnings.extend(margins::warnings(problem, *usage, limits, program.extra_limits));
        }
        Ok(judgement)
    }
}
