//! Which problem is this? The first map's symbols tell, and the count line breaks ties.

use std::collections::BTreeSet;

use super::error::ReadError;
use super::fault::ReadFault;
use super::source::Input;
use crate::problem::Problem;

const BLOCK: usize = 1024;

/// Looks ahead through a map of `cells` cells, only as far as needed, and reads nothing.
/// `counted` says whether a count came before its header, if it has one.
pub(super) fn recognise(
    input: &mut Input,
    mut cells: usize,
    counted: Option<bool>,
) -> Result<Problem, ReadError> {
    let (mut seen, mut looked, mut is_settled) = (BTreeSet::new(), 0, false);
    while cells > 0 && !is_settled {
        let block = &input.peek_at_most(looked + BLOCK)[looked..];
        looked += block.len();
        let found = block.iter().map(|&byte| u16::from(byte.is_ascii_graphic())).sum::<u16>();
        let found = cells.min(found.into());
        // Blanks or binary data may go on for ever.
        cells = if found == 0 { 0 } else { cells - found };
        // Floor says nothing, and neither does one more wall. That is all that most blocks hold.
        let known = if seen.contains(&b'#') { b'#' } else { b'.' };
        let is_news = |&byte: &u8| (byte > b' ') & (byte != b'.') & (byte != known);
        if block.iter().fold(false, |has_news, byte| has_news | is_news(byte)) {
            let symbols = block.iter().copied().filter(u8::is_ascii_graphic).take(found);
            seen.extend(symbols.filter(is_news));
            let fitting = Problem::in_rows().filter(|&problem| strays(problem, &seen) == 0);
            is_settled = BTreeSet::from_iter(fitting.map(person)).len() == 1;
        }
    }

    let misfit = |&problem: &Problem| {
        (strays(problem, &seen), counted == Some(!problem.spec().is_counted()))
    };
    let best = Problem::in_rows().min_by_key(misfit).unwrap_or_default();
    let is_rival = |other: &Problem| {
        let has_both = seen.contains(&person(best)) && seen.contains(&person(*other));
        has_both && person(*other) != person(best) && strays(*other, &seen) == strays(best, &seen)
    };
    match Problem::in_rows().filter(is_rival).min_by_key(misfit) {
        None => Ok(best),
        Some(other) => Err(ReadFault::MixedSymbols([best, other]).here(input)),
    }
}

fn strays(problem: Problem, seen: &BTreeSet<u8>) -> usize {
    seen.iter().filter(|&&byte| problem.spec().symbols.read(byte).is_none()).count()
}

fn person(problem: Problem) -> u8 {
    problem.spec().symbols.person
}
