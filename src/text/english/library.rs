//! Places, and what is wrong with a map, a name, a size or a route.

use super::InEnglish;
use crate::generate::SizeError;
use crate::map::{Map, MapError, ParseRouteError, Position};
use crate::names::ParseNameError;
use crate::problem::GoalError;
use crate::search::{RouteError, RouteFault};

impl InEnglish for Position {
    fn english(&self) -> String {
        format!("row {}, column {}", self.row.saturating_add(1), self.column.saturating_add(1))
    }
}

impl InEnglish for MapError {
    fn english(&self) -> String {
        match self {
            Self::NotRectangular { width, cells } => {
                format!("{cells} cells do not fill one or more rows of {width}")
            }
            Self::TooLarge => format!("a map may have at most {} cells", Map::MAX_CELLS),
            Self::NoPerson => "the map has no person".into(),
            Self::SecondPerson(at) => format!("a second person stands at {at}"),
            Self::GoalNotOnFloor(at) => format!("the goal at {at} is not a floor cell of the map"),
        }
    }
}

impl InEnglish for GoalError {
    fn english(&self) -> String {
        format!("map {} does not have the goal of {}", self.case, self.problem)
    }
}

impl InEnglish for ParseNameError {
    fn english(&self) -> String {
        format!("{:?} is not one of {}", self.found, self.known.join(", "))
    }
}

impl InEnglish for SizeError {
    fn english(&self) -> String {
        let Self { family, problem, width, height, too_large } = self;
        let fault = if *too_large { "large" } else { "small" };
        format!("cannot make a {family} map of {width}x{height} for {problem}: that is too {fault}")
    }
}

impl InEnglish for ParseRouteError {
    fn english(&self) -> String {
        format!("move {} is {:?}, but a route is made of U, D, L and R", self.number, self.found)
    }
}

impl InEnglish for RouteError {
    fn english(&self) -> String {
        let (number, Self { at, second, ignites, .. }) = (self.move_number(), self);
        match self.fault() {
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
        }
    }
}
