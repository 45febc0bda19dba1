//! What the words and symbols that a source quotes say of it.

use std::path::{Component, Path, PathBuf};

use crate::Problem;

/// The person's symbol and one more sign will hardly be there by chance.
pub(super) const ENOUGH_SIGNS: usize = 2;

/// How many signs of `problem` the source has. Without the person's symbol, it has none.
pub(super) fn signs(problem: Problem, source: &str) -> usize {
    let spec = problem.spec();
    let quotes = |symbol: u8| {
        let quoted = |quote| format!("{quote}{}{quote}", char::from(symbol));
        source.contains(&quoted('\'')) || source.contains(&quoted('"'))
    };
    match spec.function {
        // That outweighs all three symbols of any other.
        Some(_) => 4 * usize::from(spec.has_its_function(source)),
        None if !quotes(spec.symbols.person) => 0,
        None => {
            1 + usize::from(quotes(spec.symbols.fire))
                + usize::from(source.contains(spec.impossible))
        }
    }
}

/// The problems that `source` looks written for. There are two where they have the same symbols.
pub fn problems_by_source(source: &str) -> Vec<Problem> {
    let problems = Problem::ALL.iter().copied();
    let most =
        problems.clone().map(|problem| signs(problem, source)).fold(ENOUGH_SIGNS, usize::max);
    problems.filter(|&problem| signs(problem, source) == most).collect()
}

/// Whether the source has what any solution to `problem` must: its function, or its word for "no escape".
pub(super) fn has_word_of(problem: Problem, source: &str) -> bool {
    let spec = problem.spec();
    let mut words = source.split(|letter: char| !letter.is_ascii_alphabetic());
    // A word as short as NO is often there in lower case, in a comment.
    let is_it = |word: &str| {
        word == spec.impossible || word.len() > 3 && word.eq_ignore_ascii_case(spec.impossible)
    };
    spec.has_its_function(source) || words.any(is_it)
}

/// The quoted words in `text` that look like the name of an input file.
pub(super) fn file_names(text: &str) -> Vec<PathBuf> {
    const ENDINGS: [&str; 6] = [".txt", ".in", ".inp", ".dat", "stdin", "input"];
    let quoted = text.lines().flat_map(|line| line.split(['"', '\'', '`']).skip(1));
    let is_data = |name: &&str| name.len() < 200 && ENDINGS.iter().any(|end| name.ends_with(end));
    quoted.filter(is_data).map(|name| name.replace("\\\\", "\\").into()).collect()
}

/// Only names that stay inside the scratch folder are ever written.
pub(super) fn stays_inside(name: &Path) -> bool {
    name.components().all(|part| matches!(part, Component::Normal(_) | Component::CurDir))
}
