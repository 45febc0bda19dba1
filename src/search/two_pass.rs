//! Two passes: first the fire, then the person.
//!
//! The fire takes no notice of the person, so its whole future can be written down first. One
//! breadth-first search from *all* fires at once gives the second at which each cell ignites. A
//! second search then walks the person, but only through cells reached strictly earlier than that.

use std::collections::VecDeque;

use super::watch::{Source, Watcher};
use crate::map::{Grid, Map};

const NEVER: u32 = u32::MAX;

pub(super) fn first_exit(map: &Map, watcher: &mut impl Watcher) -> Option<u32> {
    let ignites = spread_fire(map, watcher);

    let mut seen = Grid::over(map, false);
    seen[map.start()] = true;
    let mut queue = VecDeque::from([(map.start(), 0)]);
    while let Some((here, second)) = queue.pop_front() {
        if map.is_exit(here) {
            return Some(second);
        }
        for next in map.neighbours(here) {
            // Strictly earlier: the fire wins a tie.
            if !seen[next] && second + 1 < ignites[next] {
                seen[next] = true;
                queue.push_back((next, second + 1));
                watcher.visit(Source::Person, second + 1, &[next]);
            }
        }
    }
    None
}

fn spread_fire(map: &Map, watcher: &mut impl Watcher) -> Grid<u32> {
    let mut ignites = Grid::over(map, NEVER);
    let mut queue = VecDeque::new();
    for fire in map.fires() {
        ignites[fire] = 0;
        queue.push_back(fire);
    }
    while let Some(here) = queue.pop_front() {
        for next in map.neighbours(here) {
            if ignites[next] == NEVER {
                ignites[next] = ignites[here] + 1;
                queue.push_back(next);
                watcher.visit(Source::Fire, ignites[next], &[next]);
            }
        }
    }
    ignites
}
