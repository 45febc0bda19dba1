//! A run beside the truth, and the questions that are asked of both.

use std::collections::{HashMap, HashSet};

use crate::trace::actions::{Action, Number, Trace, Verb, Visit};
use crate::trace::calibration::Role;
use crate::trace::habits::Habits;
use crate::trace::step::{Origin, Read, StepFault, WrongStep};
use crate::{Cell, Explanation, Map, Position};

/// A wrong step, and the action at which it shows.
pub(super) type Blamed = (WrongStep, usize);

/// An action or a visit is known by its index in the trace.
pub(super) struct Race<'a> {
    pub map: &'a Map,
    pub truth: Explanation,
    pub trace: &'a Trace,
    pub actions: &'a [Action],
    pub visits: &'a [Visit],
    pub habits: &'a Habits,
}

impl<'a> Race<'a> {
    pub fn new(map: &'a Map, trace: &'a Trace, habits: &'a Habits) -> Self {
        let Trace { actions, visits, .. } = trace;
        Self { map, truth: Explanation::new(map), trace, actions, visits, habits }
    }

    pub fn is_too_soon(&self, printed: Option<i64>) -> bool {
        printed.is_some_and(|printed| {
            self.truth.seconds().is_none_or(|right| printed < i64::from(right))
        })
    }

    pub fn burns(&self, cell: Position) -> Option<u32> {
        self.truth.ignition_times().at(cell)
    }

    /// The second at which a right search gets there.
    pub fn due(&self, role: Role, cell: Position) -> Option<u32> {
        let is_safe = |&second: &u32| self.burns(cell).is_none_or(|burns| second < burns);
        match role {
            Role::Fire => self.burns(cell),
            Role::Person if self.map.goal().door() == Some(cell) => self.truth.seconds(),
            Role::Person => self.truth.walking_times().at(cell).filter(is_safe),
        }
    }

    /// The visit of the earliest second.
    pub fn visit_to(&self, role: Role, cell: Position) -> Option<usize> {
        let there = self.visits_of(role).filter(|&visit| self.visits[visit].cell == cell);
        there.min_by_key(|&visit| self.visits[visit].second)
    }

    /// The same, if it is no later than it should be.
    pub fn timely_visit(&self, role: Role, cell: Position) -> Option<usize> {
        let due = self.due(role, cell)?;
        self.visit_to(role, cell).filter(|&visit| self.visits[visit].second <= due)
    }

    pub fn visits_of(&self, role: Role) -> impl Iterator<Item = usize> {
        (0..self.visits.len()).filter(move |&visit| self.visits[visit].role == role)
    }

    /// From a start.
    pub fn route_to(&self, visit: usize) -> Vec<usize> {
        let back = std::iter::successors(Some(visit), |&visit| self.visits[visit].parent);
        Vec::from_iter(back).into_iter().rev().collect()
    }

    pub fn is_queued(&self, visit: usize) -> bool {
        self.last(|action| action.verb == Verb::Adds && action.visit == Some(visit)).is_some()
    }

    pub fn last(&self, is_wanted: impl Fn(&Action) -> bool) -> Option<usize> {
        self.actions.iter().rposition(is_wanted)
    }

    /// The last that is not a read.
    pub fn action_before(&self, number: &Number) -> Option<usize> {
        self.actions[..number.after].iter().rposition(|action| action.verb != Verb::Reads)
    }

    /// The values that the statement on `line` read, just before the action `now`. The last is first.
    pub fn reads_before(&self, now: usize, line: usize) -> Vec<&Action> {
        let earlier = self.actions[..now].iter().rev();
        let own = earlier.take_while(|action| action.verb == Verb::Reads && action.line >= line);
        // The same words read another cell only in an earlier turn of a loop.
        let mut cells = HashMap::new();
        let latest =
            own.take_while(|read| *cells.entry(&read.spelling).or_insert(read.cell) == read.cell);
        latest.filter(|read| read.value.is_some()).collect()
    }

    /// The values that a test read. If it read none, it may test a variable that was just read.
    pub fn reads_of(&self, test: usize) -> Vec<&Action> {
        let Action { cell, line, .. } = self.actions[test];
        let own = self.reads_before(test, line);
        let copied = self.reads_before(test, 0).into_iter().filter(|read| read.cell == cell);
        if own.is_empty() { copied.collect() } else { own }
    }

    /// The reads in their order. Only those that `matter` are traced to where their value came from.
    pub fn shown(
        &self,
        reads: &[&Action],
        now: usize,
        matter: impl Fn(&Action) -> bool,
    ) -> Vec<Read> {
        let shown = |read: &&Action| Read {
            spelling: read.spelling.clone(),
            value: read.value.clone().unwrap_or_default(),
            origin: self.origin(read, now).filter(|_| matter(read)),
        };
        let mut spellings = HashSet::new();
        reads.iter().rev().filter(|read| spellings.insert(&read.spelling)).map(shown).collect()
    }

    /// Blames the line of an action, and its cell.
    pub fn blame(&self, role: Role, fault: StepFault, action: usize) -> Blamed {
        let Action { verb, cell, line, .. } = self.actions[action];
        let reads = if verb == Verb::Tests { self.reads_of(action) } else { Vec::new() };
        let reads = self.shown(&reads, action, |read| read.cell == cell);
        let cell = cell.filter(|&cell| self.map.contains(cell));
        (WrongStep { role: Some(role), fault, cell, line: Some(line), reads }, action)
    }

    /// The same, for a step to `cell`. The action may have asked of another.
    pub fn blame_at(&self, cell: Position, role: Role, fault: StepFault, action: usize) -> Blamed {
        let (step, _) = self.blame(role, fault, action);
        (WrongStep { cell: Some(cell), ..step }, action)
    }

    /// Where the value that was read came from, if that tells anything.
    fn origin(&self, read: &Action, now: usize) -> Option<Origin> {
        let is_write = |it: &&Action| it.verb == Verb::Writes && it.array() == read.array();
        let writes = || self.actions[..now].iter().rev().filter(is_write);
        let cell = read.cell?;
        if let Some(write) = writes().find(|write| write.cell == Some(cell)) {
            return (write.value == read.value).then_some(Origin::Written { line: write.line });
        }
        match read.value.as_deref()? {
            "'#'" | "'X'" => (self.map.cell(cell)? != Cell::Wall).then_some(Origin::Misread),
            "'.'" => (self.map.cell(cell)? != Cell::Floor).then_some(Origin::Misread),
            "0" if !self.habits.arrays_with_infinity.contains(read.array()) => None,
            "-1" | "false" | "False" => None,
            _ if read.is_of_symbol() || self.trace.is_of_later_case => None,
            // Rows that are all one list, or an index that wraps, bring a value from another cell.
            _ => {
                let write =
                    writes().find(|write| write.value == read.value && write.visit.is_some())?;
                let cell = write.cell.filter(|&cell| self.map.contains(cell))?;
                Some(Origin::WrittenElsewhere { line: write.line, cell })
            }
        }
    }
}
