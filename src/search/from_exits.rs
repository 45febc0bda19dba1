//! From the exits: ask each exit who is nearer, the person or a fire.
//!
//! Search inward from an exit, one level of distance at a time. The exit is usable when the person
//! is met strictly before any fire. A level is finished before it is judged, because a fire in the
//! same level as the person is a tie, and the fire wins ties. Nothing along the way needs checking:
//! a fire that could cut the route could also follow it to the exit in time.
//!
//! This costs exits × cells at worst. The best answer so far prunes the rest: a search stops at
//! that depth, and the exits that look nearest go first so that a good answer comes early.

use super::watch::{Source, Watcher};
use crate::map::{Cell, Grid, Map, Position};

pub(super) fn first_exit(map: &Map, watcher: &mut impl Watcher) -> Option<u32> {
    let mut exits: Vec<Position> = map.exits().collect();
    exits.sort_by_key(|exit| exit.distance(map.start()));

    let mut search = Inward { map, seen_in: Grid::over(map, 0), round: 0 };
    let mut best = None;
    for exit in exits {
        let limit = best.unwrap_or(u32::MAX);
        if exit.distance(map.start()) >= limit as usize || watcher.has_had_enough() {
            break;
        }
        watcher.search_begins(exit);
        let distance = search.distance_if_usable(exit, limit, watcher);
        watcher.search_ends(distance.is_some());
        best = distance.or(best);
    }
    best
}

struct Inward<'a> {
    map: &'a Map,
    /// Marks carry the number of their search, so the grid is never cleared.
    seen_in: Grid<u32>,
    round: u32,
}

impl Inward<'_> {
    /// The person's distance from `exit`, if it is less than `limit` and than every fire's.
    fn distance_if_usable(
        &mut self,
        exit: Position,
        limit: u32,
        watcher: &mut impl Watcher,
    ) -> Option<u32> {
        self.round += 1;
        self.seen_in[exit] = self.round;
        let mut level = vec![exit];
        for distance in 0..limit {
            let holds = |cell| level.iter().any(|&at| self.map.cell(at) == Some(cell));
            if level.is_empty() || holds(Cell::Fire) {
                return None;
            }
            if holds(Cell::Person) {
                return Some(distance);
            }
            level = self.next_level(&level);
            watcher.visit(Source::Exit, distance + 1, &level);
        }
        None
    }

    fn next_level(&mut self, level: &[Position]) -> Vec<Position> {
        let mut deeper = Vec::new();
        for next in level.iter().flat_map(|&at| self.map.neighbours(at)) {
            if self.seen_in[next] != self.round {
                self.seen_in[next] = self.round;
                deeper.push(next);
            }
        }
        deeper
    }
}
