//! Places on a map, and the moves between them.

use std::error::Error;
use std::fmt;
use std::str::FromStr;

/// A cell's place. The fields count from 0; `Display` counts from 1, as people do.
///
/// ```
/// use fire_escape::Position;
/// assert_eq!(Position::new(0, 2).to_string(), "row 1, column 3");
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Position {
    /// Rows above this one.
    pub row: usize,
    /// Columns to the left of this one.
    pub column: usize,
}

impl Position {
    /// The place in `row` and `column`.
    pub const fn new(row: usize, column: usize) -> Self {
        Self { row, column }
    }

    /// The number of moves to `other` if there were no walls.
    pub(crate) fn distance(self, other: Self) -> usize {
        self.row.abs_diff(other.row) + self.column.abs_diff(other.column)
    }

    /// One move on. A move past the top or left wraps to a place that no map contains.
    pub(crate) fn after(self, step: Move) -> Self {
        let Self { row, column } = self;
        match step {
            Move::Up => Self::new(row.wrapping_sub(1), column),
            Move::Down => Self::new(row.wrapping_add(1), column),
            Move::Left => Self::new(row, column.wrapping_sub(1)),
            Move::Right => Self::new(row, column.wrapping_add(1)),
        }
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "row {}, column {}", self.row.saturating_add(1), self.column.saturating_add(1))
    }
}

/// One second's step.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Move {
    /// `U`
    Up,
    /// `D`
    Down,
    /// `L`
    Left,
    /// `R`
    Right,
}

impl Move {
    pub(crate) const ALL: [Self; 4] = [Self::Up, Self::Down, Self::Left, Self::Right];

    pub(crate) fn letter(self) -> char {
        ['U', 'D', 'L', 'R'][self as usize]
    }

    pub(crate) fn reversed(self) -> Self {
        [Self::Down, Self::Up, Self::Right, Self::Left][self as usize]
    }
}

/// The person's moves, written as the letters `UDLR`. Parsing allows lower case and spaces.
///
/// ```
/// use fire_escape::{Move, Route};
/// let route: Route = "ur".parse()?;
/// assert_eq!(route.moves(), [Move::Up, Move::Right]);
/// assert_eq!(route.to_string(), "UR");
/// # Ok::<(), fire_escape::ParseRouteError>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Route(Vec<Move>);

impl Route {
    /// The moves, one a second.
    pub fn moves(&self) -> &[Move] {
        &self.0
    }

    /// `start`, then the place after each move, which may be off the map.
    pub(crate) fn cells_from(&self, start: Position) -> impl Iterator<Item = Position> {
        let onward = self.0.iter().scan(start, |at, &step| {
            *at = at.after(step);
            Some(*at)
        });
        [start].into_iter().chain(onward)
    }
}

impl FromIterator<Move> for Route {
    fn from_iter<I: IntoIterator<Item = Move>>(moves: I) -> Self {
        Self(moves.into_iter().collect())
    }
}

impl fmt::Display for Route {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.0.iter().map(|step| step.letter()).collect::<String>())
    }
}

/// A route's text held something other than `U`, `D`, `L` and `R`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ParseRouteError {
    pub(crate) number: usize,
    pub(crate) found: char,
}

impl fmt::Display for ParseRouteError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { number, found } = self;
        write!(f, "move {number} is {found:?}, but a route is made of U, D, L and R")
    }
}

impl Error for ParseRouteError {}

impl FromStr for Route {
    type Err = ParseRouteError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let letters = text.chars().filter(|letter| !letter.is_whitespace());
        let parse = |(found, number): (char, usize)| {
            let named = |step: &Move| step.letter() == found.to_ascii_uppercase();
            Move::ALL.into_iter().find(named).ok_or(ParseRouteError { number, found })
        };
        letters.zip(1..).map(parse).collect()
    }
}
