//! Which problem is this? The first map's symbols vote, and the header breaks ties.

use super::error::ReadError;
use super::fault::ReadFault;
use super::source::Input;
use crate::problem::{Problem, Symbols};

const BLOCK: usize = 1024;

/// How badly a problem fits: the symbols it lacks, then whether the count line is not as it expects.
type Misfit = (usize, bool);

/// Looks ahead through a map of `cells` cells, only as far as needed, and reads nothing.
/// `counted` says whether a count came before its header, if it has one.
pub(super) fn recognise(
    input: &mut Input,
    cells: usize,
    counted: Option<bool>,
) -> Result<Problem, ReadError> {
    let Symbols { floor, wall, .. } = Problem::default().spec().symbols;
    let mut tally = [0usize; 128];
    let (mut looked, mut cells_left) = (0, cells);
    let mut ranking = rank(&tally, counted);
    while cells_left > 0 && !is_settled(&ranking) {
        let block = &input.peek_at_most(looked + BLOCK)[looked..];
        // Blanks or binary data may go on for ever.
        if !block.iter().any(u8::is_ascii_graphic) {
            break;
        }
        looked += block.len();
        // Floor and line ends say nothing, and neither does one more wall of a kind already seen.
        let count =
            |wanted: u8| block.iter().map(|&byte| u16::from(byte == wanted)).sum::<u16>() as usize;
        let (floors, walls) = (count(floor), count(wall));
        if floors + walls + count(b'\n') == block.len()
            && floors + walls <= cells_left
            && (walls == 0 || tally[usize::from(wall)] > 0)
        {
            tally[usize::from(wall)] += walls;
            cells_left -= floors + walls;
            continue;
        }
        for &byte in block.iter().filter(|byte| byte.is_ascii_graphic()).take(cells_left) {
            tally[usize::from(byte)] += 1;
            cells_left -= 1;
        }
        ranking = rank(&tally, counted);
    }

    let ranking = rank(&tally, counted);
    let ((strays, _), best) = ranking[0];
    let person = |problem: Problem| problem.spec().symbols.person;
    let has_person = |problem| tally[usize::from(person(problem))] > 0;
    let is_rival = |&&((misfits, _), other): &&(Misfit, Problem)| {
        misfits == strays && person(other) != person(best) && has_person(other) && has_person(best)
    };
    match ranking.iter().find(is_rival) {
        None => Ok(best),
        Some(&(_, other)) => Err(ReadFault::MixedSymbols([best, other]).here(input).in_case(1)),
    }
}

/// The problems, best fit first.
fn rank(tally: &[usize; 128], counted: Option<bool>) -> Vec<(Misfit, Problem)> {
    let misfit = |problem: Problem| {
        let spec = problem.spec();
        let seen = (0..).zip(tally).filter(|(_, count)| **count > 0);
        let strays =
            seen.filter(|&(byte, _)| spec.symbols.read(byte).is_none()).map(|(_, count)| count);
        (strays.sum(), counted.is_some_and(|counted| counted != spec.is_counted()))
    };
    let mut ranking: Vec<_> =
        Problem::in_rows().map(|problem| (misfit(problem), problem)).collect();
    ranking.sort_by_key(|&(misfit, _)| misfit);
    ranking
}

/// Whether the leader fits perfectly, and no problem with other symbols does.
fn is_settled(ranking: &[(Misfit, Problem)]) -> bool {
    let (misfit, best) = ranking[0];
    let is_out = |&((strays, _), other): &(Misfit, Problem)| {
        strays > 0 || other.spec().symbols == best.spec().symbols
    };
    misfit == (0, false) && ranking.iter().all(is_out)
}
