//! A run on a known map, and how well a site's cells fit the rooms there.

use std::collections::BTreeSet;

use super::{Reach, Role};
use crate::map::positions;
use crate::trace::layout::{Layout, is_near, touch};
use crate::trace::log::Log;
use crate::{Map, Position, ignition_times, walking_times};

pub(super) struct Rooms<'a> {
    pub map: &'a Map,
    pub log: &'a Log,
    /// Those that each role can reach.
    cells: [BTreeSet<Position>; 2],
}

impl<'a> Rooms<'a> {
    pub fn new(map: &'a Map, log: &'a Log) -> Self {
        let cells = [ignition_times(map), walking_times(map)].map(|times| {
            positions(map.width(), map.height()).filter(|&at| times.at(at).is_some()).collect()
        });
        Self { map, log, cells }
    }

    pub fn numbers(&self, site: usize) -> impl Iterator<Item = &'a [i64]> {
        let events = self.log.events.iter().filter(move |event| event.site == site);
        events.map(|event| &event.numbers[..])
    }

    /// `None` if any is far from the map.
    pub fn cells_by(&self, layout: Layout, numbers: &[&[i64]]) -> Option<Vec<Position>> {
        let cell = |numbers| layout.cell(numbers, self.map).filter(|&at| is_near(self.map, at));
        numbers.iter().copied().map(cell).collect()
    }

    /// `None` if no search would handle these cells in this order.
    pub fn reach(&self, cells: &[Position]) -> Option<Reach> {
        let starts = Role::BOTH.map(|role| role.starts(self.map)).concat();
        if cells.iter().all(|cell| starts.contains(cell)) {
            Some(Reach::Starts)
        } else if starts.contains(&cells[0]) {
            Some(Reach::FromStart)
        } else if starts.iter().any(|&start| touch(start, cells[0])) {
            cells.iter().any(|&cell| cell != cells[0]).then_some(Reach::Neighbours)
        } else {
            // A loop that reads the map may set the starts apart.
            let mut others = self.cells.iter().flatten().filter(|cell| !starts.contains(cell));
            others.all(|cell| cells.contains(cell)).then_some(Reach::All)
        }
    }

    /// Whether all of its cells are in a room or beside one.
    pub fn is_in_search(&self, site: usize, layout: Layout) -> bool {
        let is_by_a_room = |at| self.cells.iter().flatten().any(|&cell| touch(cell, at));
        let cells = self.cells_by(layout, &Vec::from_iter(self.numbers(site)));
        cells.is_some_and(|cells| !cells.is_empty() && cells.into_iter().all(is_by_a_room))
    }

    /// Whether it comes to that room by its start, and not through a wall.
    pub fn serves(&self, role: Role, cells: &[Position]) -> bool {
        let first = cells.iter().find(|cell| self.cells[role as usize].contains(cell));
        first.is_some_and(|&first| role.starts(self.map).iter().any(|&start| touch(start, first)))
    }

    /// The right layout puts the most cells in the rooms, and the fewest off the map.
    pub fn score(&self, cells: &[Position]) -> usize {
        let starts = Role::BOTH.map(|role| role.starts(self.map)).concat();
        let points = |cell: &Position| match () {
            _ if starts.contains(cell) => 4,
            _ if self.cells.iter().any(|room| room.contains(cell)) => 3,
            _ => usize::from(self.map.contains(*cell)),
        };
        BTreeSet::from_iter(cells).into_iter().map(points).sum()
    }
}
