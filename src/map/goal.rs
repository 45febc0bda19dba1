//! What counts as getting out, and what a problem may ask about it.

use super::{Position, Route};

/// Where the person is trying to go.
///
/// Every goal comes down to *exits*: cells on which the person, standing there safely, has won or
/// wins with one more step.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Goal {
    /// Step off the map. The exits are the edge cells, and the step off counts.
    Outside,
    /// Stand on an edge cell.
    Edge,
    /// Enter this cell, which fire neither enters nor passes. Its neighbours are the exits.
    Shelter(Position),
    /// Enter this cell no later than the second it ignites. Its neighbours are the exits.
    Safehouse(Position),
}

impl Goal {
    /// The cell to be entered, if the goal is one.
    pub(crate) fn door(self) -> Option<Position> {
        match self {
            Self::Outside | Self::Edge => None,
            Self::Shelter(door) | Self::Safehouse(door) => Some(door),
        }
    }

    /// The seconds from an exit to the goal.
    pub(crate) fn last_step(self) -> u32 {
        u32::from(self != Self::Edge)
    }

    /// The same kind of goal, with its cell, if it has one, at `door`.
    pub(crate) fn moved_to(self, door: Position) -> Self {
        match self {
            Self::Outside | Self::Edge => self,
            Self::Shelter(_) => Self::Shelter(door),
            Self::Safehouse(_) => Self::Safehouse(door),
        }
    }
}

/// How long the person could stand still at the start and then escape.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum HeadStart {
    /// This many seconds, and not one more.
    Seconds(u32),
    /// Any wait works: the fire never reaches the way out.
    Unlimited,
}

/// What a problem asks about a map.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Question {
    Seconds,
    Route,
    Wait,
}

/// The answer to a [`Question`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Answer {
    Impossible,
    Seconds(u32),
    Route(Route),
    Wait(HeadStart),
}
