//! Why an answer is right: the times, each exit's verdict, a route or the reason there is none.

mod ending;
mod exit;
mod frame;
mod recorder;
mod scene;
#[cfg(test)]
mod tests;
mod viewport;
mod working;

pub use ending::Ending;
pub use exit::{Exit, ExitVerdict};
pub use frame::{Frame, Ground, Moment};
pub use recorder::{Event, Step};
pub use scene::Scene;
pub use viewport::Viewport;
pub use working::Working;

use crate::map::{Goal, HeadStart, Map, Position, Route};
use crate::search::{Times, after_waiting, ignition_times, shortest_route, walking_times};

/// Everything there is to say about one map. Building it is linear in the cells.
///
/// ```
/// use fire_escape::{Explanation, HeadStart, Reason};
///
/// let won = Explanation::new(&"#####\n#*.@.\n#####".parse()?);
/// assert_eq!(won.route().unwrap().to_string(), "RR");
/// assert_eq!(won.head_start(), Some(HeadStart::Seconds(1)));
///
/// let lost = Explanation::new(&"*.#\n#@#\n###".parse()?);
/// let Some(Reason::FireWins(closest)) = lost.reason() else { panic!() };
/// assert_eq!((closest.person(), closest.fire()), (Some(1), Some(1)));
/// # Ok::<(), fire_escape::ReadError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Explanation {
    ignition: Times,
    walking: Times,
    exits: Vec<Exit>,
    route: Option<Route>,
    head_start: Option<HeadStart>,
}

/// Why there is no escape.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Reason {
    /// The map has no exit.
    NoExit,
    /// Walls stand between the person and every exit.
    WalledIn,
    /// The fire wins or ties at every exit that the person can walk to. This is the closest miss.
    FireWins(Exit),
}

impl Explanation {
    /// Works out the whole race on `map`.
    pub fn new(map: &Map) -> Self {
        let (ignition, walking) = (ignition_times(map), walking_times(map));
        let mut exits: Vec<Exit> =
            map.exits().map(|at| Exit::new(map, at, &walking, &ignition)).collect();
        exits.sort_by_key(Exit::rank);

        let head_start = if map.is_won_at_start() {
            Some(ignition.at(map.start()).map_or(HeadStart::Unlimited, HeadStart::Seconds))
        } else {
            exits.iter().filter_map(Exit::head_start).max()
        };
        // A safehouse may have two shortest ways in. Take the one that survives the longest wait.
        let route = match (map.goal(), head_start) {
            (_, None) => None,
            (Goal::Safehouse(_), Some(HeadStart::Seconds(wait))) => {
                shortest_route(after_waiting(map, wait).as_ref().unwrap_or(map))
            }
            _ => shortest_route(map),
        };
        let mut explanation = Self { ignition, walking, exits, route, head_start };
        explanation.put_first(explanation.exit_taken(map));
        explanation
    }

    fn exit_taken(&self, map: &Map) -> Option<Position> {
        let route = self.route.as_ref()?;
        route
            .cells_from(map.start())
            .nth(route.moves().len().checked_sub(map.goal().last_step() as usize)?)
    }

    fn put_first(&mut self, exit: Option<Position>) {
        if let Some(index) = self.exits.iter().position(|other| Some(other.position()) == exit) {
            self.exits[..=index].rotate_right(1);
        }
    }

    /// The fewest seconds to the goal, as [`solve`](crate::solve) gives them.
    pub fn seconds(&self) -> Option<u32> {
        self.route.as_ref().map(|route| route.moves().len() as u32)
    }

    /// A shortest route, the same one every time. It includes the step off the map where that counts.
    pub fn route(&self) -> Option<&Route> {
        self.route.as_ref()
    }

    /// How long the person could wait and still escape, perhaps by another exit.
    pub fn head_start(&self) -> Option<HeadStart> {
        self.head_start
    }

    /// Why there is no escape, or `None` if there is one.
    pub fn reason(&self) -> Option<Reason> {
        self.route.is_none().then(|| match self.exits.first() {
            None => Reason::NoExit,
            Some(exit) if exit.verdict() == ExitVerdict::Unreachable => Reason::WalledIn,
            Some(&closest) => Reason::FireWins(closest),
        })
    }

    /// Every exit: the one that the route takes, other safe ones, the closest misses, the rest.
    pub fn exits(&self) -> &[Exit] {
        &self.exits
    }

    /// See [`ignition_times`].
    pub fn ignition_times(&self) -> &Times {
        &self.ignition
    }

    /// See [`walking_times`].
    pub fn walking_times(&self) -> &Times {
        &self.walking
    }

    /// The person's lead at the best exit: 1 is the narrowest win, and 0 the narrowest loss.
    pub(crate) fn margin(&self) -> Option<i64> {
        self.exits.iter().filter_map(Exit::margin).max()
    }
}
