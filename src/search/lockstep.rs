//! Lockstep: each second the fire's front advances, then the person's.
//!
//! A front is the set of cells first reached in this second. The fire moves first, so it wins every
//! tie. One mark a cell serves both sides: fire that followed the person into a cell would stay
//! behind the person for ever, so it need not follow at all.

use super::watch::{Source, Watcher};
use crate::map::{Grid, Map, Position};

pub(super) fn first_exit(map: &Map, watcher: &mut impl Watcher) -> Option<u32> {
    let mut fire: Vec<Position> = map.fires().collect();
    let mut person = vec![map.start()];
    let mut taken = Grid::over(map, false);
    for &at in fire.iter().chain(&person) {
        taken[at] = true;
    }

    let mut second = 0;
    while !person.is_empty() {
        if person.iter().any(|&at| map.is_exit(at)) {
            return Some(second);
        }
        second += 1;
        fire = advance(map, &fire, &mut taken);
        watcher.visit(Source::Fire, second, &fire);
        person = advance(map, &person, &mut taken);
        watcher.visit(Source::Person, second, &person);
    }
    None
}

/// Takes every free cell next to `front`. Those cells are the new front.
fn advance(map: &Map, front: &[Position], taken: &mut Grid<bool>) -> Vec<Position> {
    let mut reached = Vec::new();
    for next in front.iter().flat_map(|&at| map.neighbours(at)) {
        if !taken[next] {
            taken[next] = true;
            reached.push(next);
        }
    }
    reached
}
