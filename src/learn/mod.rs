//! What the command and the web app teach: statements, a lesson, plain solutions, and a page for each
//! mistake. The prose is Markdown in `text/`. Here it is joined to the maps and the code, which are
//! the same in every language.

pub mod lesson;
pub mod markdown;
pub mod mistakes;
pub mod solutions;
pub mod statement;
#[cfg(test)]
mod tests;

use crate::Map;

/// A map of our own, written as row/row/row.
fn drawn(drawing: &str) -> Map {
    drawing.replace('/', "\n").parse().expect("it is a map")
}
