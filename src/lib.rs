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
//! With `default-features = false` the crate is only this library: it has no judge, and no terminal,
//! picture or process code. It then builds for wasm too.

// Only the command and `native` may touch the system; `clippy.toml` says what that means.
#![warn(clippy::disallowed_methods, clippy::disallowed_types)]
// The command uses all of the crate, so it is the build that finds dead code.
#![cfg_attr(not(feature = "cli"), allow(dead_code, unused_imports))]

// The library.
mod characters;
mod english;
mod explain;
mod generate;
mod map;
mod names;
mod problem;
mod search;
#[cfg(test)]
mod testing;

// What the command and the web app share.
#[cfg(feature = "front-end")]
mod archive;
#[cfg(feature = "front-end")]
mod class;
#[cfg(feature = "front-end")]
mod draw;
#[cfg(feature = "front-end")]
mod error;
#[cfg(feature = "front-end")]
mod judge;
#[cfg(feature = "front-end")]
mod learn;
#[cfg(feature = "front-end")]
mod report;
#[cfg(feature = "front-end")]
mod text;
#[cfg(feature = "front-end")]
mod trace;

// The two front ends. They are no part of the API, and may change in any release.
#[cfg(feature = "cli")]
#[doc(hidden)]
#[allow(clippy::disallowed_methods, clippy::disallowed_types)]
pub mod cli;
#[cfg(feature = "cli")]
mod export;
#[cfg(feature = "cli")]
#[allow(clippy::disallowed_methods, clippy::disallowed_types)]
mod native;
#[cfg(all(feature = "front-end", target_family = "wasm"))]
#[doc(hidden)]
#[warn(dead_code, unused_imports)]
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
