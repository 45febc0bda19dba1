//! What a program did on one map: its actions, and the visits of its two searches.

use super::calibration::Role;
use crate::Position;

#[derive(Clone, Debug, Default)]
pub struct Trace {
    pub actions: Vec<Action>,
    /// The starts come first, whether or not the program found them.
    pub visits: Vec<Visit>,
    /// Each number that is assigned, returned or added to a list, and is no cell.
    pub(super) numbers: Vec<Number>,
    /// Whether the program went on after the last action.
    pub is_cut_short: bool,
    /// If so, any value may be left over from an earlier case.
    pub(super) is_of_later_case: bool,
    /// Whether the searches take turns, rather than one ending before the other begins.
    pub takes_turns: bool,
}

#[derive(Clone, Debug)]
pub struct Action {
    pub verb: Verb,
    pub line: usize,
    /// It may be off the map.
    pub cell: Option<Position>,
    /// What was read or written, or whether a test held.
    pub value: Option<String>,
    /// See [`super::rewrite::Site::spelling`].
    pub spelling: String,
    /// The visit that a search is going on from.
    pub from: Option<usize>,
    /// The visit that it marks or queues.
    pub visit: Option<usize>,
    pub(super) site: usize,
    /// The numbers that it stores, other than those that name its cell.
    pub(super) stored: Vec<i64>,
}

impl Action {
    /// Whether a test was true. C has 1 for that.
    pub fn held(&self) -> bool {
        matches!(self.value.as_deref(), Some("true" | "True" | "1"))
    }

    pub(super) fn outcome(&self) -> Option<Outcome> {
        let outcome = Outcome { site: self.site, line: self.line, held: self.held() };
        (self.verb == Verb::Tests).then_some(outcome)
    }

    pub(super) fn array(&self) -> &str {
        self.spelling.split(['[', '(']).next().unwrap_or_default()
    }

    /// Whether its value is a character, as on the map itself.
    pub(super) fn is_of_symbol(&self) -> bool {
        self.value.as_ref().is_some_and(|value| value.starts_with('\''))
    }
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Number {
    pub line: usize,
    pub value: i64,
    /// How many actions came before it.
    pub after: usize,
}

/// One of the two ways that a test can go.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Outcome {
    pub site: usize,
    pub line: usize,
    pub held: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verb {
    /// From a queue, to go on from it.
    Takes,
    /// Works out where a neighbour is.
    Looks,
    Reads,
    Tests,
    Writes,
    /// To a queue or a set.
    Adds,
    Prints,
}

#[derive(Clone, Debug)]
pub struct Visit {
    pub role: Role,
    pub cell: Position,
    /// The moves from the start.
    pub second: u32,
    pub parent: Option<usize>,
    /// The action that first marked or queued it.
    pub entered: Option<usize>,
    /// The action that first took it.
    pub taken: Option<usize>,
    /// Some programs go on from every burning cell in every second.
    pub(super) last_taken: Option<usize>,
}

impl Visit {
    /// A start may be one that the program never found.
    pub(super) fn is_known(&self) -> bool {
        self.entered.or(self.taken).is_some()
    }
}
