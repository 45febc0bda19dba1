//! A shortest route: the lockstep race again, noting the move by which each cell was entered.

use std::collections::VecDeque;

use crate::map::{Goal, Grid, Map, Move, Position, Route};

/// The same shortest route every time, for a map that is known to have one.
pub(crate) fn shortest_route(map: &Map) -> Option<Route> {
    if map.goal() == Goal::Safehouse(map.start()) {
        return Some(Route::default());
    }
    let mut free = map.open.clone();
    // With the fires ahead of the person in one queue, they move first in every second.
    let sources = map.fire.ones().map(|bit| (bit, false)).chain([(map.bit(map.start()), true)]);
    let mut queue: VecDeque<(u32, bool)> = VecDeque::new();
    for (bit, is_person) in sources {
        free.take(bit);
        queue.push_back((bit as u32, is_person));
    }

    let mut entered_by = Grid::over(map, None);
    while let Some((bit, is_person)) = queue.pop_front() {
        let here = map.position(bit as usize);
        if is_person && map.is_exit(here) {
            return Some(trace_back(map, &entered_by, here));
        }
        for step in Move::ALL {
            let next = here.after(step);
            if map.contains(next) && free.take(map.bit(next)) {
                entered_by[next] = Some(step);
                queue.push_back((map.bit(next) as u32, is_person));
            }
        }
    }
    None
}

fn trace_back(map: &Map, entered_by: &Grid<Option<Move>>, exit: Position) -> Route {
    let finishes = |&step: &Move| match map.goal() {
        Goal::Edge => false,
        Goal::Outside => !map.contains(exit.after(step)),
        Goal::Shelter(door) | Goal::Safehouse(door) => exit.after(step) == door,
    };
    let mut backwards = Vec::from_iter(Move::ALL.into_iter().find(finishes));
    let mut here = exit;
    while let Some(step) = entered_by[here] {
        backwards.push(step);
        here = here.after(step.reversed());
    }
    backwards.into_iter().rev().collect()
}
