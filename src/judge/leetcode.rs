//! What a runner and its drivers agree on, to run a solution in LeetCode's own form.

use regex_lite::Regex;

use super::runner::{Crash, End, Outcome};
use crate::characters::escape_controls;

/// Patterns for the sources that a driver can call.
pub const ITS_FUNCTION: &str = r"maximumMinutes\s*[(=]";
pub const SOLUTION_CLASS: &str = r"(?s)(class|struct)\s+Solution\b.*maximumMinutes\s*\(";

pub fn can_drive(pattern: Option<&str>, source: &str) -> bool {
    pattern.is_some_and(|pattern| Regex::new(pattern).expect("it is valid").is_match(source))
}

/// Whether its author has kept the code that tried it at home. In a script that code runs too, and it
/// may take all of the input for one array.
pub(super) fn reads_input_itself(source: &str) -> bool {
    ["stdin", "readFile", "open("].iter().any(|sign| source.contains(sign))
}

/// LeetCode lets a solution print what it likes, so a driver marks the lines that count.
pub(super) fn returned_values(output: &[u8]) -> Vec<u8> {
    let lines = output.split_inclusive(|&byte| byte == b'\n');
    lines.filter_map(|line| line.strip_prefix(b"returned: ")).flatten().copied().collect()
}

/// What the solution needs and only LeetCode has, if that is why its driver ended.
pub(super) fn missing_library(Outcome { end, stderr, .. }: &Outcome) -> Option<String> {
    (*end == End::Crash(Crash::Status(97)))
        .then(|| escape_controls(stderr.lines().last().unwrap_or_default()))
}
