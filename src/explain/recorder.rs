//! Writing down the steps of a classic method, as it reports them.

use std::ops::Range;

use crate::map::{Cell, Map, Position};
use crate::search::{Source, Watcher};

/// What happens in a step.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Event {
    Begins,
    BeginsAfterWait,
    FireSpreads,
    PersonWalks,

    SearchBegins,
    SearchWidens,
    /// These five are the last level of a search from an exit.
    Usable,
    Tie,
    FireNearer,
    TooFar,
    DeadEnd,

    /// These four are the last step of all.
    FindsExit,
    FindsNoExit,
    GivesUp,
    AlreadyThere,
}

impl Event {
    pub const ALL: [Self; 15] = [
        Self::Begins,
        Self::BeginsAfterWait,
        Self::FireSpreads,
        Self::PersonWalks,
        Self::SearchBegins,
        Self::SearchWidens,
        Self::Usable,
        Self::Tie,
        Self::FireNearer,
        Self::TooFar,
        Self::DeadEnd,
        Self::FindsExit,
        Self::FindsNoExit,
        Self::GivesUp,
        Self::AlreadyThere,
    ];
}

/// One level of a breadth-first search.
#[derive(Clone, Debug)]
pub struct Step {
    pub event: Event,
    /// The level's second, or its distance from the exit.
    pub number: u32,
    /// The exit that is being searched from, or has been found.
    pub exit: Option<Position>,
    /// The level's cells, as a part of the list of all.
    pub front: Range<u32>,
    /// The cells stepped into so far, as `compare` counts them.
    pub visited: u32,
}

pub(super) struct Recorder<'a> {
    pub map: &'a Map,
    /// The seconds that have passed before the method begins.
    pub wait: u32,
    pub most_visits: u32,
    pub steps: Vec<Step>,
    pub cells: Vec<Position>,
    /// The nearest usable exit so far, and its distance.
    pub best: Option<(Position, u32)>,
}

impl Recorder<'_> {
    pub fn add_step(&mut self, event: Event, number: u32, exit: Option<Position>) {
        let end = self.cells.len() as u32;
        let visited = self.steps.last().map_or(0, |step| step.visited);
        self.steps.push(Step { event, number, exit, front: end..end, visited });
    }

    fn last_step(&mut self) -> &mut Step {
        self.steps.last_mut().expect("a record opens with a step")
    }
}

impl Watcher for Recorder<'_> {
    fn visit(&mut self, source: Source, distance: u32, cells: &[Position]) {
        let (event, number) = match source {
            Source::Fire => (Event::FireSpreads, self.wait + distance),
            Source::Person => (Event::PersonWalks, self.wait + distance),
            Source::Exit => (Event::SearchWidens, distance),
        };
        // A queue reports a level one cell at a time.
        let last = self.last_step().clone();
        if (last.event, last.number) != (event, number) && !cells.is_empty() {
            self.add_step(event, number, last.exit);
        }
        self.cells.extend(cells);
        self.last_step().front.end += cells.len() as u32;
        self.last_step().visited += cells.len() as u32;
    }

    fn search_begins(&mut self, exit: Position) {
        self.add_step(Event::SearchBegins, 0, Some(exit));
        self.cells.push(exit);
        self.last_step().front.end += 1;
    }

    fn search_ends(&mut self, is_usable: bool) {
        let Step { number, exit, front, .. } = self.last_step().clone();
        let level = &self.cells[front.start as usize..];
        let holds = |cell| level.iter().any(|&at| self.map.cell(at) == Some(cell));
        self.last_step().event = match (holds(Cell::Fire), holds(Cell::Person)) {
            _ if is_usable => Event::Usable,
            (true, true) => Event::Tie,
            (true, false) => Event::FireNearer,
            _ if self.best.is_some_and(|(_, best)| best == number) => Event::TooFar,
            _ => Event::DeadEnd,
        };
        if is_usable {
            self.best = exit.zip(Some(number));
        }
    }

    fn has_had_enough(&self) -> bool {
        self.steps.last().is_some_and(|step| step.visited > self.most_visits)
    }
}
