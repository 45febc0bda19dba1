//! Works through the plan, until the effort is spent or no more can be learned.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::io::Result;
use std::ops::Range;
use std::time::Duration;

use super::Options;
use super::inquiry::Inquiry;
use super::judgement::{Judgement, Step, Tried, Warning};
use super::plan::{self, MapKind, Recipe, STAGES, Test, Tests, random, targeted};
use super::queue::{Queue, taking_turns};
use super::runner::MEGABYTE;
use super::simulator;
use super::site::Site;
use super::trial::{Failure, Run, if_in_time, is_timed};
use crate::{Map, Problem};

/// With no budget given: the time that the stages' shares are taken from, and the time by which the
/// search should be over.
const NATIVE_TIMES: [Duration; 2] = [Duration::from_secs(6), Duration::from_millis(6500)];
const OTHER_TIMES: [Duration; 2] = [Duration::from_secs(12), Duration::from_secs(25)];
/// So many targeted runs are made however slow they are. They show every known departure.
const LEAST_TARGETED: usize = 56;
/// And so many runs on the largest maps, unless a budget is given.
const LEAST_LARGEST: usize = 8;
const TIME_FOR_CHECKS: Duration = Duration::from_millis(700);

pub(super) struct Search<'a> {
    inquiry: Inquiry<'a>,
    options: &'a Options,
    /// How long each kind of extreme map took, at the last size tried.
    times: HashMap<Recipe, Duration>,
    /// Where the checked build stopped, if it did.
    undefined: Option<Site>,
}

/// The time for one stage.
struct Slot {
    /// The part of the whole search that it stands for, from 0 to 1.
    part: Range<f64>,
    /// What it may spend on its own runs.
    time: Duration,
    /// The runs that it makes even if that takes longer.
    least_runs: usize,
}

impl<'a> Search<'a> {
    pub fn new(inquiry: Inquiry<'a>, options: &'a Options) -> Self {
        Self { inquiry, options, times: HashMap::new(), undefined: None }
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
            let run = self.inquiry.trial_for_test(true).run(maps).await?;
            self.count(MapKind::Given, maps, &run);
            self.inquiry.look_into_given(index, name, Failure { maps: maps.clone(), run }).await?;
            if !self.inquiry.judgement.findings.is_empty() {
                break;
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

    async fn run_stages(&mut self) -> Result<()> {
        let (problem, &Options { seed, budget, .. }) = (self.inquiry.problem(), self.options);
        let [usual, whole] =
            if self.inquiry.program().is_native { NATIVE_TIMES } else { OTHER_TIMES };
        let end = self.inquiry.now() + whole;
        let (mut spent, mut targeted_left) = (0.0, None);
        for (index, stage) in STAGES.iter().enumerate() {
            let (kind, time) = (stage.kind, budget.unwrap_or(usual).mul_f64(stage.share));
            let mut slot = Slot { part: spent..spent + stage.share, time, least_runs: 0 };
            let mut tests: Tests = Box::new(
                (stage.tests)(problem, seed).take(stage.usual_length.unwrap_or(usize::MAX)),
            );
            match kind {
                MapKind::Targeted => {
                    (tests, slot.least_runs) = (widest_first(problem, tests), LEAST_TARGETED)
                }
                _ if !self.inquiry.goes_on(kind) => return Ok(()),
                MapKind::Extreme if index + 1 < STAGES.len() => {
                    self.undefined = if_in_time(self.run_checked_build().await)?;
                    slot.least_runs = usize::MAX;
                }
                MapKind::Extreme => {
                    tests = self.most_telling_first(tests);
                    slot.time = end.saturating_sub(self.inquiry.now());
                    slot.least_runs = if budget.is_some() { usize::MAX } else { LEAST_LARGEST };
                }
                _ => {}
            }
            let mut queue = Queue::new(tests);
            if !self.run_stage(kind, &mut queue, slot).await? {
                return Ok(());
            }
            targeted_left.get_or_insert(queue);
            spent += stage.share;
        }
        // Few maps have been tried if a file holds only one. They get the time that is left, as do
        // any that a budget has room for.
        let further = Queue::new(random::near_ties(problem, !seed));
        let wants_more = budget.is_some() || !problem.spec().is_counted();
        for (kind, queue, share) in [
            (MapKind::Targeted, targeted_left, 0.5),
            (MapKind::FurtherRandom, wants_more.then_some(further), 1.0),
        ] {
            let left =
                budget.map_or(end.saturating_sub(self.inquiry.now()), |_| self.inquiry.time_left());
            if let Some(mut queue) = queue {
                self.run_stage(
                    kind,
                    &mut queue,
                    Slot { part: 1.0..1.0, time: left.mul_f64(share), least_runs: 0 },
                )
                .await?;
            }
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
            let (Range { start, end }, within) =
                (&slot.part, spent.div_duration_f64(slot.time).min(1.0));
            self.inquiry.tell(Step::Trying(kind), start + (end - start) * within);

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
    async fn run_checked_build(&self) -> Result<Option<Site>> {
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
            if let Some((site, _)) = trial.checked_site(files).await? {
                return Ok(Some(site));
            }
        }
        Ok(None)
    }

    pub fn finish(self) -> Judgement {
        let limits = self.inquiry.program().limits;
        let mut judgement = Judgement { limits: Some(limits), ..self.inquiry.judgement };
        let Judgement { findings, warnings, usage, .. } = &mut judgement;
        let is_new = |site: &Site| findings.iter().all(|finding| finding.site.line != site.line);
        warnings.extend(self.undefined.filter(is_new).map(Warning::Undefined));

        // A pass that a slower judge might not give.
        if findings.is_empty() && usage.time * 2 > limits.time {
            warnings.push(Warning::NearTimeLimit { took: usage.time, limit: limits.time });
        }
        if let Some(memory) =
            usage.memory.filter(|&memory| findings.is_empty() && memory > limits.memory / 5 * 4)
        {
            let (megabytes, limit) = (memory / MEGABYTE, limits.memory / MEGABYTE);
            warnings.push(Warning::NearMemoryLimit { megabytes, limit });
        }
        judgement
    }
}

/// Where a file holds only one map, there may be time for few. So those that show the most go first.
fn widest_first(problem: Problem, tests: Tests) -> Tests {
    let telling =
        if problem.spec().is_counted() { Vec::new() } else { simulator::telling_maps(problem) };
    let mut tests = taking_turns(tests);
    tests.retain(|test| !telling.contains(&test.maps[0]));
    let telling = Test { name: "telling".into(), purpose: "", maps: telling, recipe: None };
    Box::new(telling.split().chain(tests))
}
