//! One breadth-first search for all that need not be fast: when each cell ignites, how far it is
//! to walk, and whatever else a caller asks with a closure.

use std::collections::VecDeque;

use crate::map::{Cell, Goal, Grid, Map, Move, Plane, Position};

/// A second for each cell that something reaches.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Times(Grid<u32>);

const NEVER: u32 = u32::MAX;

impl Times {
    fn from_sources(map: &Map, sources: impl IntoIterator<Item = Position>) -> Self {
        let mut seconds = Grid::over(map, NEVER);
        Flood::new(map, sources).for_each(|(at, second)| seconds[at] = second);
        Self(seconds)
    }

    /// The second at which `at` is reached. `None` means never, a wall, or off the map.
    pub fn at(&self, at: Position) -> Option<u32> {
        self.0.get(at).copied().filter(|&second| second != NEVER)
    }

    /// The last second at which any cell is reached.
    pub(crate) fn latest(&self) -> Option<u32> {
        self.0.values().iter().copied().filter(|&second| second != NEVER).max()
    }
}

/// The second at which each cell ignites. Linear in the cells.
///
/// ```
/// use fire_escape::{Position, ignition_times};
/// let times = ignition_times(&"*.@#.".parse()?);
/// let row: Vec<_> = (0..5).map(|column| times.at(Position::new(0, column))).collect();
/// assert_eq!(row, [Some(0), Some(1), Some(2), None, None]);
/// # Ok::<(), fire_escape::ReadError>(())
/// ```
pub fn ignition_times(map: &Map) -> Times {
    Times::from_sources(map, map.fires())
}

/// The seconds that the person would need to reach each cell if nothing burned. Linear in the cells.
///
/// The person can reach a cell safely exactly when this is less than its ignition time.
///
/// ```
/// use fire_escape::{Position, walking_times};
/// let times = walking_times(&"*.@#.".parse()?);
/// assert_eq!(times.at(Position::new(0, 1)), Some(1));
/// assert_eq!(times.at(Position::new(0, 4)), None);
/// # Ok::<(), fire_escape::ReadError>(())
/// ```
pub fn walking_times(map: &Map) -> Times {
    let mut times = Times::from_sources(map, [map.start()]);
    if let Goal::Shelter(door) = map.goal() {
        let nearest = map.exits().filter_map(|exit| times.at(exit)).min();
        times.0[door] = nearest.map_or(NEVER, |second| second + 1);
    }
    times
}

/// The second at which one open cell ignites.
pub(super) fn ignition_time(map: &Map, at: Position) -> Option<u32> {
    Flood::new(map, [at]).distance_to(Cell::Fire)
}

/// Yields every cell that the sources reach, with its distance, nearest first.
pub(crate) struct Flood<'a> {
    map: &'a Map,
    free: Plane,
    queue: VecDeque<(Position, u32)>,
}

impl<'a> Flood<'a> {
    pub fn new(map: &'a Map, sources: impl IntoIterator<Item = Position>) -> Self {
        let mut free = map.open.clone();
        let queue =
            sources.into_iter().filter(|&at| free.take(map.bit(at))).map(|at| (at, 0)).collect();
        Self { map, free, queue }
    }

    pub fn distance_to(mut self, cell: Cell) -> Option<u32> {
        let map = self.map;
        self.find(|&(at, _)| map.cell(at) == Some(cell)).map(|(_, distance)| distance)
    }

    /// The next cell and its distance. `may_step` gets both, with each move from there into a cell
    /// that is not yet reached, and says whether the search takes it.
    pub fn next_where(
        &mut self,
        mut may_step: impl FnMut(Position, u32, Move) -> bool,
    ) -> Option<(Position, u32)> {
        let (here, distance) = self.queue.pop_front()?;
        for step in Move::ALL {
            let next = here.after(step);
            let is_free = self.map.contains(next) && self.free.get(self.map.bit(next));
            if is_free && may_step(here, distance, step) {
                self.free.take(self.map.bit(next));
                self.queue.push_back((next, distance + 1));
            }
        }
        Some((here, distance))
    }
}

impl Iterator for Flood<'_> {
    type Item = (Position, u32);

    fn next(&mut self) -> Option<Self::Item> {
        self.next_where(|_, _, _| true)
    }
}
