//! What a program is excused, because the mistakes behind it have been reported.

use std::path::PathBuf;

use super::check::{Checked, Reply, check};
use super::complaint::Complaint;
use super::divergence::offset_in;
use super::edits::SMALL;
use super::lenience::Lenience;
use super::run::{Run, Symptom};
use super::simulator::Rules;
use crate::{Map, Problem};

#[derive(Clone, Default)]
pub(super) struct Excused {
    // It gets the input that it expects.
    /// Relative paths at which it finds the input too.
    pub local_files: Vec<PathBuf>,
    pub swaps_sides: bool,
    pub has_windows_line_ends: bool,
    pub has_extra_count: bool,
    pub one_map_a_run: bool,

    // Some of its wrong output counts as right.
    pub lenience: Lenience,
    /// An answer that any of these give.
    pub rules: Vec<Rules>,
    /// Any answer on these kinds of map.
    pub blind_spots: Vec<fn(&Map) -> bool>,

    /// Failures that cannot be made right. The search passes over them.
    pub symptoms: Vec<Symptom>,
}

impl Excused {
    pub fn input(&self, problem: Problem, maps: &[Map]) -> Vec<u8> {
        let input = problem.input_bytes(maps);
        if !(self.swaps_sides || self.has_windows_line_ends || self.has_extra_count) {
            return input;
        }
        let line_end = if self.has_windows_line_ends { "\r\n" } else { "\n" };
        let changed = |line: &str| match line.split_once(' ') {
            // Only a line of sizes has a space in it.
            Some((one, other)) if self.swaps_sides => format!("{other} {one}{line_end}"),
            _ => format!("{line}{line_end}"),
        };
        let text = String::from_utf8_lossy(&input);
        let lines = self.has_extra_count.then_some("1").into_iter().chain(text.lines());
        lines.map(changed).collect::<String>().into_bytes()
    }

    /// Checks the run's output, and complains of the first thing in it that is not excused.
    pub fn mark(&self, problem: Problem, mut run: Run) -> Run {
        if run.ended_well() {
            let tokens = self.lenience.tokens(problem, &run.stdout);
            Checked { complaint: run.complaint, replies: run.replies, reply: run.reply } =
                check(problem, &run.maps, &tokens, |map, reply| self.excuses(map, reply));
            let wrong = run.complaint.as_ref().and_then(|it| tokens.get(it.wrong_case()?));
            let printed = wrong.map(|token| token.printed).filter(|word| !word.is_empty());
            run.wrong_answer_at = printed.map(|word| offset_in(&run.stdout, word));
        }
        run
    }

    pub fn is_in_blind_spot(&self, map: &Map) -> bool {
        self.blind_spots.iter().any(|covers| covers(map))
    }

    pub fn excuses(&self, map: &Map, reply: &Reply) -> bool {
        self.is_in_blind_spot(map) || self.rules.iter().any(|rules| rules.explain(map, reply))
    }

    /// Makes the search pass over failures like this one.
    pub fn pass_over(&mut self, failure: &Run) {
        // If it could not be shrunk to one map, it needs several to show. If a small map ends a run,
        // such maps would hide the answers to all the others.
        let needs_several = failure.maps.len() > 1;
        self.one_map_a_run |=
            needs_several || failure.replies.is_none() && failure.cells() <= SMALL;
        if !needs_several || failure.is_over_a_limit() {
            self.symptoms.extend(failure.symptom());
        }
    }

    pub fn has_been_slow(&self) -> bool {
        self.symptoms.contains(&Symptom::OverALimit)
    }

    pub fn passes_over(&self, run: &Run) -> bool {
        run.symptom().is_some_and(|symptom| self.symptoms.contains(&symptom))
            || self.is_swamped_by_known_prints(run)
    }

    /// Prints that are already reported can make any program slow. That is no second mistake.
    pub fn is_swamped_by_known_prints(&self, run: &Run) -> bool {
        let is_stopped = run.is_over_a_limit() || run.complaint == Some(Complaint::TooMuchOutput);
        self.lenience.drops_text() && is_stopped && run.stdout.len() > 8 * run.cells()
    }
}
