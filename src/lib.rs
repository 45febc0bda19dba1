//! A person races a spreading fire out of a grid building. This crate reads six well-known versions
//! of that puzzle, solves them, and explains the answers.
//!
//! Each second the fire spreads to the four neighbouring cells and the person moves to one. Walls
//! stop both. The person may leave a cell in the second it ignites, but may not enter one.
//!
//! ```
//! use fire_escape::{Explanation, Map, Position, solve};
//!
//! let map: Map = "#####\n*.@..\n#####".parse()?;
//! assert_eq!(solve(&map), Some(3));
//!
//! let why = Explanation::new(&map);
//! assert_eq!(why.route().unwrap().to_string(), "RRR");
//! assert_eq!(why.ignition_times().at(Position::new(1, 4)), Some(4));
//! # Ok::<(), fire_escape::ReadError>(())
//! ```
//!
//! | To | Use |
//! |---|---|
//! | get maps | [`Reader`], `text.parse::<Map>()`, [`Map::from_cells`], [`Generator`] |
//! | get answers | [`solve`], or a [`Solver`] for many maps or another [`Method`] |
//! | write text | [`Problem::input_text`], [`Problem::answer_text`], `map.to_string()` |
//! | check text strictly | [`Problem::validate`] |
//! | see why | [`Explanation`], [`ignition_times`], [`walking_times`], [`check_route`] |
//!
//! With `default-features = false` the crate has no terminal, picture or process code, and builds
//! for wasm.

// Only the command and `native` may touch the system; `clippy.toml` says what that means.
#![warn(clippy::disallowed_methods, clippy::disallowed_types)]

mod characters;
#[cfg(any(feature = "cli", feature = "web"))]
mod draw;
mod explain;
#[cfg(feature = "cli")]
mod export;
mod generate;
mod map;
mod names;
#[cfg(feature = "cli")]
#[allow(clippy::disallowed_methods, clippy::disallowed_types)]
mod native;
mod problem;
mod search;
#[cfg(test)]
mod testing;

// The hidden modules serve this project's own front ends. They are no part of the API, and may
// change in any release.
#[cfg(feature = "cli")]
#[doc(hidden)]
#[allow(clippy::disallowed_methods, clippy::disallowed_types)]
pub mod cli;
#[doc(hidden)]
pub mod judge;
#[doc(hidden)]
pub mod report;
#[doc(hidden)]
pub mod text;
#[cfg(feature = "web")]
#[doc(hidden)]
pub mod web;

pub use explain::{Exit, ExitVerdict, Explanation, Reason};
pub use generate::{Family, Generator, SizeError};
pub use map::{Cell, Goal, HeadStart, Map, MapError, Move, ParseRouteError, Position, Route};
pub use names::ParseNameError;
pub use problem::{GoalError, Problem, ReadError, ReadErrorKind, Reader, Violation};
#[doc(hidden)]
pub use search::Stage;
pub use search::{
    Method, RouteError, RouteFault, Solver, Times, check_route, ignition_times, solve,
    walking_times,
};

#[cfg(doctest)]
#[doc = include_str!("../README.md")]
#[doc = include_str!("../README.ko.md")]
struct ReadmeExamples;
