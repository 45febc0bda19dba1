//! Which tests are run, and in what order.
//!
//! A stage has a fixed number of runs and no share of the clock, so the same seed always gives the
//! same tests.

use std::collections::HashMap;
use std::ops::Range;
use std::time::Duration;

use super::Options;
use super::judgement::Step;
use super::plan::{self, MapKind, Test, Tests, random, recipes, targeted};
use super::record::Record;
use super::run::Run;
use super::simulator;
use super::trial::{LARGE, MOST_TIME_OUTS, Result, Stop, Trial};
use crate::Map;

pub(super) struct Stage<'a> {
    pub kind: MapKind,
    /// Which of the given inputs it is, if it is one.
    pub given: Option<usize>,
    /// Otherwise it has the short limit.
    pub has_whole_limit: bool,
    /// Whether it is too good to give up for a short budget. It may take half of the overrun, which
    /// leaves the rest for explaining a failure.
    outlasts_budget: bool,
    /// The part of its tests that an interpreted program is run on.
    runs: Range<usize>,
    tests: Box<dyn Fn(&Trial) -> Tests + 'a>,
}

const ALL: Range<usize> = 0..usize::MAX;
/// Enough for a map that shows each departure, and for three of each of the targets.
const FIRST_TARGETED: usize = 56;

/// Cheapest first.
pub(super) fn stages(options: &Options) -> Vec<Stage<'_>> {
    if !options.given.is_empty() {
        return options.given.iter().enumerate().map(|given| given_stage(options, given)).collect();
    }
    let (seed, has_budget) = (options.seed, options.budget.is_some());
    // The last recipes have the widest fronts, which slow the most programs.
    let largest = move |trial: &Trial| recipes::largest(trial.problem, seed).rev();
    // With one map a run, few have been tried so far. Where the largest are small, there is time for more.
    let further = move |trial: &Trial| {
        let runs = match trial.maps_in_a_run() {
            _ if has_budget => usize::MAX,
            1 if trial.problem.spec().limits.cells <= LARGE => usize::MAX,
            1 => trial.program.scaled(130),
            _ => 0,
        };
        random::near_ties(trial.problem, !seed).take(runs)
    };
    vec![
        Stage {
            outlasts_budget: true,
            ..stage(MapKind::Targeted, 0..FIRST_TARGETED, most_telling_first)
        },
        stage(MapKind::Tiny, 0..30, move |trial| plan::tiny_maps(trial.problem, seed)),
        stage(MapKind::Reordered, 0..7, move |trial| random::orders(trial.problem, seed)),
        stage(MapKind::NearTie, 0..42, move |trial| random::near_ties(trial.problem, seed)),
        stage(MapKind::Extreme, ALL, move |trial| recipes::smaller(trial.problem, seed)),
        Stage { has_whole_limit: true, ..stage(MapKind::Extreme, ALL, largest) },
        stage(MapKind::Targeted, FIRST_TARGETED..150, most_telling_first),
        stage(MapKind::FurtherRandom, if has_budget { ALL } else { 0..300 }, further),
    ]
}

fn stage<'a, T: Iterator<Item = Test> + 'static>(
    kind: MapKind,
    runs: Range<usize>,
    tests: impl Fn(&Trial) -> T + 'a,
) -> Stage<'a> {
    let tests = Box::new(move |trial: &Trial| Box::new(tests(trial)) as Tests);
    Stage { kind, given: None, has_whole_limit: false, outlasts_budget: false, runs, tests }
}

fn given_stage<'a>(options: &'a Options, given: (usize, &'a (String, Vec<Map>))) -> Stage<'a> {
    let (index, (_, maps)) = given;
    // They say nothing of a program that has turned out to be for another problem.
    let test = move |trial: &Trial| {
        (options.problem == Some(trial.problem)).then(|| Test::from(maps.clone())).into_iter()
    };
    Stage {
        given: Some(index),
        has_whole_limit: true,
        outlasts_budget: index == 0,
        ..stage(MapKind::Given, ALL, test)
    }
}

/// A stage in which so many runs end in a reported failure will hardly get past it.
const MOST_FAILURES: usize = 40;
/// The processor time of a stage of small maps. It is several times what any usual program needs,
/// and keeps one that is slow on every input from taking many minutes.
const MOST_TIME: Duration = Duration::from_secs(40);

/// What a stage has spent so far.
#[derive(Default)]
struct Effort {
    time: Duration,
    failures: usize,
    time_outs: usize,
}

impl Effort {
    fn add(&mut self, run: &Run) {
        self.time += run.usage.time;
        self.failures += usize::from(!run.passed());
        self.time_outs += usize::from(run.is_over_a_limit());
    }
}

impl Stage<'_> {
    /// The first of its tests that fails in a way that is not excused.
    pub async fn first_failure(
        &self,
        trial: &Trial<'_>,
        record: &mut Record<'_>,
    ) -> Result<Option<Run>> {
        if self.kind == MapKind::Extreme && trial.excused.has_been_slow() {
            return Ok(None);
        }
        let whole_limit = trial.program.limits.time;
        let limit = if self.has_whole_limit { whole_limit } else { trial.short_limit };
        let latest_start = if self.outlasts_budget { whole_limit / 2 } else { Duration::ZERO };
        let trial = trial.with_limit(limit).with_overrun(latest_start + limit);

        let is_new = |run: &Run| !run.passed() && !trial.excused.passes_over(run);
        let mut effort = Effort::default();
        record.tell(Step::Trying(self.kind));
        let is_last = |run: &Run| {
            record.count_test(self.kind, run);
            effort.add(run);
            is_new(run) || self.gives_up(&trial, run, &effort)
        };
        match trial.find(self.tests(&trial), is_last).await?.filter(is_new) {
            None if effort.time_outs > MOST_TIME_OUTS => Err(Stop::Blocked),
            failure => Ok(failure),
        }
    }

    /// Whether the tests after `run` would cost more than they are likely to show.
    fn gives_up(&self, trial: &Trial, run: &Run, effort: &Effort) -> bool {
        let has_small_maps = self.runs != ALL;
        effort.time_outs > MOST_TIME_OUTS
            || effort.failures > MOST_FAILURES
            || has_small_maps && effort.time > MOST_TIME
            || self.kind == MapKind::Extreme && trial.excused.is_swamped_by_known_prints(run)
    }

    /// Its tests, as the program can take them with what it is excused.
    fn tests(&self, trial: &Trial) -> impl Iterator<Item = Test> {
        let fitted = move |mut test: Test| {
            // Such a map teaches nothing, and a crash on it would hide the answers to the others.
            if test.maps.len() > 1 && self.given.is_none() {
                test.maps.retain(|map| !trial.excused.is_in_blind_spot(map));
            }
            if trial.maps_in_a_run() == 1 { test.split() } else { vec![test] }
        };
        let tests = (self.tests)(trial).flat_map(fitted).filter(|test| !test.maps.is_empty());
        tests.take(trial.program.scaled(self.runs.end)).skip(trial.program.scaled(self.runs.start))
    }
}

/// The targeted maps. If each needs a run of its own, those that show the most go first: a map for
/// each departure, then one of each target, then a second of each, and so on.
fn most_telling_first(trial: &Trial) -> Tests {
    let (problem, tests) = (trial.problem, targeted::tests(trial.problem));
    if problem.spec().is_counted() && trial.maps_in_a_run() > 1 {
        return tests;
    }
    let telling = simulator::maps_for_each_departure(problem);
    let mut singles = Vec::from_iter(tests.flat_map(Test::split));
    singles.retain(|test| !telling.contains(&test.maps[0]));
    let mut counts: HashMap<String, usize> = HashMap::new();
    singles.sort_by_cached_key(|test| {
        *counts.entry(test.name.clone()).and_modify(|count| *count += 1).or_default()
    });
    Box::new(Test::from(telling).split().into_iter().chain(singles))
}

/// Inputs for the checked build, which is too slow for the whole plan.
pub(super) fn for_checked_build(trial: &Trial, options: &Options) -> Vec<Vec<Map>> {
    const RUNS: usize = 48;
    if !trial.program.has_checked_build
        || !options.given.is_empty()
        || trial.excused.has_been_slow()
    {
        return Vec::new();
    }
    let problem = trial.problem;
    let small = most_telling_first(trial).chain(random::near_ties(problem, 0).take(4));
    let mut maps = recipes::strips(problem, problem.spec().limits.max_side);
    maps.extend(small.flat_map(|test| test.maps));
    maps.chunks(trial.maps_in_a_run()).take(RUNS).map(Vec::from).collect()
}
