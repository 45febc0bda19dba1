//! Pieces of English that the library's errors and the front ends' sentences share.

use std::fmt::Display;

/// "1 row", "2 rows".
pub(crate) fn count_of(count: impl Display, noun: &str) -> String {
    match count.to_string() {
        one if one == "1" => format!("1 {noun}"),
        many => format!("{many} {noun}s"),
    }
}

pub(crate) fn with_help(message: impl Display, help: impl Display) -> String {
    format!("{message}\nhelp: {help}")
}

/// A place in an input.
pub(crate) fn place(case: Option<u64>, line: u64, column: u64) -> String {
    match case {
        Some(case) => format!("case {case}, line {line}, column {column}"),
        None => format!("line {line}, column {column}"),
    }
}
