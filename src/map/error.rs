//! Cells that do not make a map.

use std::error::Error;
use std::fmt;

use super::{Map, Position};
use crate::english::count_of;

/// Why some cells do not make a map.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum MapError {
    /// The cells are none, or do not fill whole rows.
    NotRectangular {
        /// The width asked for.
        width: usize,
        /// The number of cells given.
        cells: usize,
    },
    /// There are more than [`Map::MAX_CELLS`] cells.
    TooLarge,
    /// No cell is [`Cell::Person`](crate::Cell::Person).
    NoPerson,
    /// Another person stands here.
    SecondPerson(Position),
    /// The goal names this place, which is not a floor cell of the map.
    GoalNotOnFloor(Position),
}

impl fmt::Display for MapError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::NotRectangular { width, cells } => {
                write!(f, "{} cannot fill one or more rows of {width}", count_of(cells, "cell"))
            }
            Self::TooLarge => write!(f, "a map may have at most {} cells", Map::MAX_CELLS),
            Self::NoPerson => write!(f, "the map has no person"),
            Self::SecondPerson(at) => write!(f, "a second person stands at {at}"),
            Self::GoalNotOnFloor(at) => {
                write!(f, "the goal at {at} is not a floor cell of the map")
            }
        }
    }
}

impl Error for MapError {}
