//! A shortest route: the lockstep race again, noting the move by which each cell was entered.

use super::flood::Flood;
use crate::map::{Goal, Grid, Map, Move, Position, Route};

/// The same shortest route every time, for a map that is known to have one.
pub(crate) fn shortest_route(map: &Map) -> Option<Route> {
    if map.is_won_at_start() {
        return Some(Route::default());
    }
    // With the fires ahead of the person in one queue, they move first in every second.
    let mut race = Flood::new(map, map.fires().chain([map.start()]));
    let mut entered_by: Grid<Option<Move>> = Grid::over(map, None);
    let is_persons =
        |entered_by: &Grid<Option<Move>>, at| at == map.start() || entered_by[at].is_some();
    loop {
        let (here, _) = race.next_where(|from, _, step| {
            if is_persons(&entered_by, from) {
                entered_by[from.after(step)] = Some(step);
            }
            true
        })?;
        if is_persons(&entered_by, here) && map.is_exit(here) {
            return Some(trace_back(map, &entered_by, here));
        }
    }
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
