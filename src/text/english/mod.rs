//! English.

mod clues;
mod commands;
mod help;
mod hints;
mod judging;
mod legend;
mod library;
mod narration;
mod page;
mod race;
mod reading;
mod validating;

use std::fmt::Display;

pub(super) use help::HELP;
pub(super) use page::PAGE;
pub(super) use reading::place_and_cause;

pub trait InEnglish {
    fn english(&self) -> String;
}

/// "1 row", "2 rows".
fn count_of(count: impl Display, noun: &str) -> String {
    match count.to_string() {
        one if one == "1" => format!("1 {noun}"),
        many => format!("{many} {noun}s"),
    }
}

fn with_help(message: impl Display, help: impl Display) -> String {
    format!("{message}\nhelp: {help}")
}

/// A place in an input.
fn place(case: Option<u64>, line: u64, column: u64) -> String {
    match case {
        Some(case) => format!("case {case}, line {line}, column {column}"),
        None => format!("line {line}, column {column}"),
    }
}
