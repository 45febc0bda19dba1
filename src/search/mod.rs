//! The methods, and the one place that turns their result into an answer.
//!
//! Each method finds the same thing: the first second at which the person can stand safely on an
//! exit. None of them knows which problem it is solving.

mod check;
mod fast;
mod flood;
mod from_exits;
mod head_start;
mod lockstep;
mod route;
#[cfg(test)]
mod tests;
mod two_pass;
mod watch;

use std::fmt;

pub use check::{RouteError, RouteFault, check_route};
pub use fast::Stage;
pub(crate) use flood::Flood;
pub use flood::{Times, ignition_times, walking_times};
pub(crate) use head_start::after_waiting;
pub(crate) use route::shortest_route;
pub(crate) use watch::{Source, Watcher};

use crate::map::{Answer, Goal, Map, Question};
use crate::names::known_by_name;
use fast::StageFilter;
use watch::Counter;

/// A way to search. All give the same answers.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Method {
    /// The bit-parallel engine. Linear in the cells.
    #[default]
    Fast,
    /// Record when each cell ignites, then walk through cells reached earlier. Linear.
    TwoPass,
    /// Each second, advance the fire's front and then the person's. Linear.
    Lockstep,
    /// Search inward from each exit. Costs exits × cells at worst.
    FromExits,
}

impl Method {
    /// Every method.
    pub const ALL: &[Self] = &[Self::Fast, Self::TwoPass, Self::Lockstep, Self::FromExits];

    /// Those whose steps can be watched.
    pub(crate) const CLASSIC: &[Self] = Self::ALL.split_at(1).1;

    /// The name that `--method` takes.
    pub fn name(self) -> &'static str {
        match self {
            Self::Fast => "fast",
            Self::TwoPass => "two-pass",
            Self::Lockstep => "lockstep",
            Self::FromExits => "from-exits",
        }
    }
}

known_by_name!(Method);

/// The fewest seconds in which the person reaches the goal, or `None` if there is no way.
///
/// ```
/// let escape = "####\n#*@.\n####".parse()?;
/// assert_eq!(fire_escape::solve(&escape), Some(2));
///
/// // The fire reaches the only exit in the same second as the person.
/// let tie = "*.#\n#@#\n###".parse()?;
/// assert_eq!(fire_escape::solve(&tie), None);
/// # Ok::<(), fire_escape::ReadError>(())
/// ```
pub fn solve(map: &Map) -> Option<u32> {
    Solver::default().solve(map)
}

/// Solves maps by one method, and keeps its buffers from one map to the next.
///
/// ```
/// use fire_escape::{Map, Method, Solver};
/// let map: Map = "#.#\n#@#\n###".parse()?;
/// for &method in Method::ALL {
///     assert_eq!(Solver::new(method).solve(&map), Some(2));
/// }
/// # Ok::<(), fire_escape::ReadError>(())
/// ```
#[derive(Default)]
pub struct Solver {
    method: Method,
    engine: fast::Engine,
}

impl Solver {
    /// A solver that uses `method`.
    pub fn new(method: Method) -> Self {
        Self { method, ..Self::default() }
    }

    /// The same as [`solve`], by this solver's method.
    #[inline(always)]
    pub fn solve(&mut self, map: &Map) -> Option<u32> {
        let goal = map.goal();
        if map.is_won_at_start() {
            return Some(0);
        }
        let seconds = self.first_exit(map, &mut ())? + goal.last_step();
        match goal {
            Goal::Safehouse(door)
                if flood::ignition_time(map, door).is_some_and(|fire| fire < seconds) =>
            {
                None
            }
            _ => Some(seconds),
        }
    }

    #[inline(always)]
    pub(crate) fn first_exit(&mut self, map: &Map, watcher: &mut impl Watcher) -> Option<u32> {
        match self.method {
            Method::Fast => self.engine.first_exit(map, &mut StageFilter(None)),
            Method::TwoPass => two_pass::first_exit(map, watcher),
            Method::Lockstep => lockstep::first_exit(map, watcher),
            Method::FromExits => from_exits::first_exit(map, watcher),
        }
    }

    /// For this project's benchmarks, and no part of the API: runs the engine, asking before each stage.
    #[doc(hidden)]
    pub fn first_exit_asking(
        &mut self,
        map: &Map,
        mut may: impl FnMut(Stage) -> bool,
    ) -> Option<u32> {
        self.engine.first_exit(map, &mut StageFilter(Some(&mut may)))
    }

    #[inline(always)]
    pub(crate) fn answer(&mut self, map: &Map, question: Question) -> Answer {
        let answer = match question {
            Question::Seconds => self.solve(map).map(Answer::Seconds),
            Question::Route => self.solve(map).and_then(|_| shortest_route(map)).map(Answer::Route),
            Question::Wait => {
                head_start::at_safehouse(map, |map| self.solve(map)).map(Answer::Wait)
            }
        };
        answer.unwrap_or(Answer::Impossible)
    }

    /// The cells that the method steps into on its way to an answer, fire and person together.
    /// They are an error if it gave up, for having visited more than `most`.
    pub(crate) fn cells_visited(&mut self, map: &Map, most: usize) -> Result<usize, usize> {
        if self.method == Method::Fast {
            return Ok(self.engine.cells_visited(map));
        }
        let mut counter = Counter { visited: 0, most };
        self.first_exit(map, &mut counter);
        if counter.has_had_enough() { Err(counter.visited) } else { Ok(counter.visited) }
    }
}

impl fmt::Debug for Solver {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Solver").field("method", &self.method).finish_non_exhaustive()
    }
}
