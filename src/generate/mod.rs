//! Seeded families of maps.

mod close_race;
mod dice;
mod families;
mod request;
mod sketch;
mod terrain;
#[cfg(test)]
mod tests;
pub(crate) mod tiny;

use std::error::Error;
use std::fmt;

pub(crate) use close_race::with_margin;
pub(crate) use dice::Dice;
pub(crate) use sketch::{Sketch, Turn};

use crate::map::Map;
use crate::names::known_by_name;
use crate::problem::Problem;
use request::Request;

type Build = fn(&mut Request) -> Option<Sketch>;

/// Declares [`Family`] from one table, so that a new family is one row and one function.
macro_rules! families {
    ($($variant:ident, $name:literal, $build:ident, $about:literal;)*) => {
        /// A kind of map, named for what it is or what it breaks.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum Family {
            $(#[doc = $about] $variant,)*
        }

        impl Family {
            /// Every family.
            pub const ALL: &[Self] = &[$(Self::$variant),*];
            const TABLE: &[(&str, Build)] = &[$(($name, families::$build)),*];
        }
    };
}

families! {
    Field, "field", field, "No walls and a few fires; every edge cell is an exit";
    Hall, "hall", hall, "One empty room with one far exit";
    Rooms, "rooms", rooms, "Rooms joined by doors";
    Rubble, "rubble", rubble, "A room strewn with single walls";
    Maze, "maze", maze, "A maze with one way between any two cells";
    Braid, "braid", braid, "A maze with loops";
    Snake, "snake", snake, "One corridor to and fro, for the longest answers";
    Spiral, "spiral", spiral, "One corridor that winds out from the middle";
    Forks, "forks", forks, "Corridors that keep forking, for the widest front";
    Thin, "thin", thin, "One side cut to between 1 and 3 cells";
    Scatter, "scatter", scatter, "Walls and a few fires at random";
    Blaze, "blaze", blaze, "A fifth of the cells on fire";
    AllFire, "all-fire", all_fire, "Every cell on fire but the person's";
    WonByOne, "won-by-one", won_by_one, "A race that the person wins with no second to spare";
    LostByOne, "lost-by-one", lost_by_one, "A race that the person loses by one second: a tie at the exit";
}

impl Family {
    /// The name that `generate` takes.
    pub fn name(self) -> &'static str {
        Self::TABLE[self as usize].0
    }
}

known_by_name!(Family);

/// A family has no map of the size asked for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SizeError {
    pub(crate) family: Family,
    pub(crate) problem: Problem,
    pub(crate) width: usize,
    pub(crate) height: usize,
    pub(crate) too_large: bool,
}

impl fmt::Display for SizeError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { family, problem, width, height, too_large } = self;
        let fault = if *too_large { "large" } else { "small" };
        write!(
            f,
            "cannot make a {family} map of {width}x{height} for {problem}: that is too {fault}"
        )
    }
}

impl Error for SizeError {}

/// A stream of maps. The same seed and calls give the same maps on every platform and release.
///
/// ```
/// use fire_escape::{Explanation, Family, Generator, HeadStart, Problem};
/// let map = Generator::new(Problem::Fire, 7).map(Family::WonByOne, 20, 12)?;
/// assert_eq!(Explanation::new(&map).head_start(), Some(HeadStart::Seconds(0)));
/// # Ok::<(), fire_escape::SizeError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Generator {
    problem: Problem,
    pub(crate) dice: Dice,
}

impl Generator {
    /// A generator of maps that have `problem`'s goal.
    pub fn new(problem: Problem, seed: u64) -> Self {
        Self { problem, dice: Dice::new(seed) }
    }

    /// The next map. Its size may exceed the problem's limits, up to [`Map::MAX_CELLS`].
    pub fn map(&mut self, family: Family, width: usize, height: usize) -> Result<Map, SizeError> {
        let too_large = width.saturating_mul(height) > Map::MAX_CELLS;
        let error = SizeError { family, problem: self.problem, width, height, too_large };
        if too_large || width == 0 || height == 0 {
            return Err(error);
        }
        let mut request =
            Request { dice: &mut self.dice, width, height, goal: self.problem.spec().goal };
        Family::TABLE[family as usize].1(&mut request)
            .and_then(|sketch| sketch.to_map())
            .ok_or(error)
    }
}
