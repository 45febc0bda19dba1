//! Looking on while a classic method works, to count its steps or to show them.

use crate::map::Position;

/// What a breadth-first search spreads from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Source {
    Fire,
    Person,
    Exit,
}

pub(crate) trait Watcher {
    /// The search from `source` has stepped into `cells`, which lie at `distance` from it.
    fn visit(&mut self, _source: Source, _distance: u32, _cells: &[Position]) {}

    fn search_begins(&mut self, _exit: Position) {}

    fn search_ends(&mut self, _is_usable: bool) {}

    /// A method that can take more than linear time asks this, and then gives up.
    fn has_had_enough(&self) -> bool {
        false
    }
}

/// Nobody is looking, and that costs nothing.
impl Watcher for () {}

pub(super) struct Counter {
    pub visited: usize,
    pub most: usize,
}

impl Watcher for Counter {
    fn visit(&mut self, _: Source, _: u32, cells: &[Position]) {
        self.visited += cells.len();
    }

    fn has_had_enough(&self) -> bool {
        self.visited > self.most
    }
}
