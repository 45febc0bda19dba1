//! Text that might be part of a map.
//!
//! A header counts its rows, so none of them can go missing. With no header, nothing but these tests
//! tells a row with a slip in it from a title: alone, `FFG.` is as good a word as `END.`

use std::sync::LazyLock;

use regex_lite::{Captures, Regex};

use super::Snippet;
use super::line::{after_fence, is_cells};
use crate::problem::read::error::ReadError;
use crate::problem::read::fault::ReadFault;
use crate::problem::read::form::pattern;
use crate::problem::{Problem, Symbols};

/// Refuses what was `passed` above or below a map with no header, unless it is certainly text. The
/// map's nearest row is on line `row`.
pub fn check(
    passed: &[Snippet],
    problem: Problem,
    width: usize,
    row: u64,
) -> Result<(), ReadError> {
    let symbols = &problem.spec().symbols;
    let distance = |line: &&Snippet| line.mark.line.abs_diff(row);
    let nearest = passed.iter().min_by_key(distance);
    let doubtful = nearest
        .filter(|line| might_be_row(&line.text, symbols, width, distance(line) == 1))
        .or_else(|| passed.iter().find(|line| might_be_map(&line.text, symbols)));
    doubtful.map_or(Ok(()), |line| Err(refusal(line, problem)))
}

/// A header rules out a row above it, but not a whole map of one cell.
pub fn check_for_lone_person(passed: &[Snippet], problem: Problem) -> Result<(), ReadError> {
    let person = problem.shown_symbols().person;
    let doubtful = passed.iter().find(|line| line.text.trim().as_bytes() == [person]);
    doubtful.map_or(Ok(()), |line| Err(refusal(line, problem)))
}

/// Whether the line next to a map might be one more of its rows.
fn might_be_row(line: &str, symbols: &Symbols, width: usize, touches_map: bool) -> bool {
    let line = after_fence(line).unwrap_or(line).replace(' ', "");
    let strays = Vec::from_iter(line.chars().filter(|&c| is_stray(symbols, c)));
    let length = line.chars().count();

    let has_one_slip = strays.len() <= 1 && length >= width;
    let holds_row = line.split(|c| is_stray(symbols, c)).any(|cells| cells.len() >= width);
    // Such as `xx*xx` or `+--+`.
    let has_own_symbols = strays.iter().all(|&stray| stray == strays[0])
        || !strays.iter().any(|stray| stray.is_alphanumeric());
    has_one_slip || holds_row || touches_map && length == width && has_own_symbols
}

/// Whether the line might be a whole map of one row with a slip in it, or hold one among its words.
fn might_be_map(line: &str, symbols: &Symbols) -> bool {
    static WORD: LazyLock<Regex> = LazyLock::new(|| pattern(r"\w+@\w+|[A-Z]?[a-z]+|[A-Z]+\b"));
    let keep_cells = |word: &Captures| if is_cells(&word[0]) { &word[0] } else { "" }.to_owned();
    let person = char::from(symbols.person);
    let words = Vec::from_iter(line.split_whitespace().map(|word| word.chars().count()));
    // With no person, `/*` and `## 2` are too short or too uneven to be taken for a map.
    let has_shape = words.iter().sum::<usize>() > 2 && words.iter().all(|&word| word == words[0]);
    let has_one_slip = line.matches(|c| is_stray(symbols, c)).count() == 1;
    has_one_slip && (has_shape || line.contains(person))
        || WORD.replace_all(line, keep_cells).contains(person)
}

/// If the line is cells and one unknown symbol, the error points at that.
fn refusal(Snippet { mark, text }: &Snippet, problem: Problem) -> ReadError {
    let is_unknown = |c: char| is_stray(&problem.spec().symbols, c);
    let is_only_fault = |stray: char| {
        let rest = text.replace([stray, ' '], "");
        !rest.is_empty() && !rest.contains(is_unknown)
    };
    let (at, fault) = match text.char_indices().find(|&(_, c)| is_unknown(c)) {
        Some((at, stray)) if is_only_fault(stray) => {
            (at, ReadFault::unknown_symbol(problem, stray))
        }
        _ => (0, ReadFault::MightHoldRow),
    };
    let around = [text[..at].to_owned(), text[at..].to_owned()];
    fault.placed(mark.line, mark.column + at as u64, Some(around))
}

fn is_stray(symbols: &Symbols, character: char) -> bool {
    character != ' ' && u8::try_from(character).ok().and_then(|byte| symbols.read(byte)).is_none()
}
