//! The tests of one stage, in the order in which they are run.

use std::collections::{HashMap, VecDeque};
use std::{iter, mem};

use super::plan::{Test, Tests};
use super::simulator;
use super::trial::{Trial, is_timed};
use crate::Problem;

/// When a file must be run a map at a time, only so many go before the other files.
const FIRST_OF_A_FILE: usize = 5;

pub(super) struct Queue {
    /// These go first, and are run even if the stage's time is up.
    started: VecDeque<Test>,
    rest: Tests,
}

impl Queue {
    pub fn new(tests: impl Iterator<Item = Test> + 'static) -> Self {
        Self { started: VecDeque::new(), rest: Box::new(tests) }
    }

    pub fn has_started_any(&self) -> bool {
        !self.started.is_empty()
    }

    pub fn run_again(&mut self, test: Test) {
        self.started.push_front(test);
    }

    pub fn run_a_map_at_a_time(&mut self, test: Test) {
        let mut singles = test.split();
        self.started.extend(singles.by_ref().take(FIRST_OF_A_FILE));
        self.rest = Box::new(mem::replace(&mut self.rest, Box::new(iter::empty())).chain(singles));
    }

    /// The next test that is timed, or as many of the others as can run side by side.
    pub fn next_group(&mut self, trial: &Trial) -> Vec<Test> {
        let mut group: Vec<Test> = Vec::new();
        while group.len() < trial.lanes() && !group.iter().any(|test| is_timed(&test.maps)) {
            let Some(test) = self.started.pop_front().or_else(|| self.rest.next()) else { break };
            if test.maps.len() > trial.maps_in_a_file() {
                self.run_a_map_at_a_time(test);
            } else if is_timed(&test.maps) && !group.is_empty() {
                self.run_again(test);
                break;
            } else {
                group.push(test);
            }
        }
        group
    }
}

/// The first test of each name, then the second of each, so that a stage cut short has seen them all.
pub(super) fn taking_turns(tests: Tests) -> Vec<Test> {
    let (mut tests, mut counts): (Vec<Test>, HashMap<String, usize>) =
        (tests.collect(), HashMap::new());
    tests.sort_by_cached_key(|test| {
        *counts.entry(test.name.clone()).and_modify(|count| *count += 1).or_default()
    });
    tests
}

/// Where a file holds only one map, there may be time for few. So those that show the most go first.
pub(super) fn widest_first(problem: Problem, tests: Tests) -> Tests {
    let telling =
        if problem.spec().is_counted() { Vec::new() } else { simulator::telling_maps(problem) };
    let mut tests = taking_turns(tests);
    tests.retain(|test| !telling.contains(&test.maps[0]));
    let telling = Test { name: "telling".into(), purpose: "", maps: telling, recipe: None };
    Box::new(telling.split().chain(tests))
}
