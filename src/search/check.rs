//! Replays a route against the rules. It shares nothing with the searches that find routes.

use std::error::Error;
use std::fmt;

use super::flood::ignition_times;
use crate::map::{Cell, Goal, Map, Position, Route};

/// What is wrong with a route.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum RouteFault {
    /// The start ignites while the person is still waiting on it.
    BurnsWaiting,
    /// A move enters a wall.
    Wall,
    /// A move leaves the map, and that is not the goal.
    OffTheMap,
    /// A move enters a cell in the very second it ignites.
    Tie,
    /// A move enters a cell that is already burning.
    Burning,
    /// A move comes after the goal has been reached.
    PastTheGoal,
    /// Every move is legal, but the last does not reach the goal.
    StopsShort,
}

/// The first thing that goes wrong on a route.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RouteError {
    pub(crate) fault: RouteFault,
    pub(crate) move_number: usize,
    pub(crate) at: Position,
    pub(crate) second: u64,
    pub(crate) ignites: u32,
}

impl RouteError {
    /// What is wrong.
    pub fn fault(&self) -> RouteFault {
        self.fault
    }

    /// The illegal move, counted from 1. For [`RouteFault::StopsShort`] it is the last move, and for
    /// [`RouteFault::BurnsWaiting`] it is 0.
    pub fn move_number(&self) -> usize {
        self.move_number
    }
}

impl fmt::Display for RouteError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { fault, move_number: number, at, second, ignites } = self;
        f.write_str(&match fault {
            RouteFault::BurnsWaiting => {
                format!("the start ignites at second {ignites}, during the wait")
            }
            RouteFault::Wall => format!("move {number} walks into the wall at {at}"),
            RouteFault::OffTheMap => {
                format!("move {number} leaves the map from {at}, which is not the goal")
            }
            RouteFault::Tie => format!(
                "move {number} enters {at} at second {second}, just as it ignites: a tie, which \
                 the fire wins"
            ),
            RouteFault::Burning => format!(
                "move {number} enters {at} at second {second}, but it has burned since second \
                 {ignites}"
            ),
            RouteFault::PastTheGoal => {
                format!("move {number} comes after the goal has been reached")
            }
            RouteFault::StopsShort => format!("the route stops at {at}, short of the goal"),
        })
    }
}

impl Error for RouteError {}

/// Checks that the person, after standing still for `wait` seconds, reaches the goal by `route`.
///
/// ```
/// use fire_escape::{RouteFault, check_route};
/// let map = "*.#\n#@.\n###".parse()?;
/// assert!(check_route(&map, &"RR".parse()?, 0).is_ok());
///
/// let error = check_route(&map, &"UU".parse()?, 0).unwrap_err();
/// assert_eq!((error.fault(), error.move_number()), (RouteFault::Tie, 1));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn check_route(map: &Map, route: &Route, wait: u32) -> Result<(), RouteError> {
    let ignition = ignition_times(map);
    let fail = |fault, move_number: usize, at| {
        let (second, ignites) =
            (u64::from(wait) + move_number as u64, ignition.at(at).unwrap_or(0));
        Err(RouteError { fault, move_number, at, second, ignites })
    };
    let harm = |at, second: u64| match ignition.at(at).map(u64::from) {
        Some(ignites) if ignites < second => Some(RouteFault::Burning),
        Some(ignites) if ignites == second && map.goal() != Goal::Safehouse(at) => {
            Some(RouteFault::Tie)
        }
        _ => None,
    };

    let mut here = map.start();
    if harm(here, wait.into()).is_some() {
        return fail(RouteFault::BurnsWaiting, 0, here);
    }
    let mut arrived = map.goal().door() == Some(here);
    for (number, &step) in (1..).zip(route.moves()) {
        if arrived {
            return fail(RouteFault::PastTheGoal, number, here);
        }
        let next = here.after(step);
        match map.cell(next) {
            None if map.goal() == Goal::Outside => arrived = true,
            None => return fail(RouteFault::OffTheMap, number, here),
            Some(Cell::Wall) => return fail(RouteFault::Wall, number, next),
            Some(_) => match harm(next, u64::from(wait) + number as u64) {
                Some(fault) => return fail(fault, number, next),
                None => (here, arrived) = (next, map.goal().door() == Some(next)),
            },
        }
    }
    if arrived || (map.goal() == Goal::Edge && map.is_exit(here)) {
        Ok(())
    } else {
        fail(RouteFault::StopsShort, route.moves().len(), here)
    }
}
