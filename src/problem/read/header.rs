//! The numbers above a map.

use super::error::ReadError;
use super::fault::ReadFault;
use super::source::{Input, Mark};
use crate::map::Map;

/// A whole number in the input. One too large to hold is the largest there is.
#[derive(Clone, Copy)]
pub(super) struct Number {
    pub value: i64,
    pub mark: Mark,
}

/// The value and the length of the whole number at `offset`, if one stands there as a word.
pub(super) fn number_at(input: &mut Input, offset: usize) -> Option<(i64, usize)> {
    const LONGEST: usize = 64;
    let word = input.text(offset, LONGEST, |byte| !b" \n`".contains(&byte));
    let is_digits = word.len() < LONGEST && word.bytes().all(|byte| byte.is_ascii_digit());
    let too_large = (is_digits && !word.is_empty()).then_some(i64::MAX);
    Some((word.parse().ok().or(too_large)?, word.len()))
}

/// Reads the common header, two numbers of up to four digits on a line, if that is what comes next.
#[inline(always)]
pub(super) fn clean_sides(input: &mut Input) -> Option<[usize; 2]> {
    let bytes: &[u8; 10] = input.peek(10).first_chunk()?;
    let mut at = 0;
    let mut sides = [0; 2];
    for (side, end) in sides.iter_mut().zip(*b" \n") {
        let first = at;
        while at < first + 4 && bytes[at].is_ascii_digit() {
            *side = *side * 10 + usize::from(bytes[at] - b'0');
            at += 1;
        }
        if *side == 0 || bytes[at] != end {
            return None;
        }
        at += 1;
    }
    input.advance(at);
    input.passed_lines(1, 0);
    Some(sides)
}

pub(super) fn check_count(input: &mut Input, count: Number) -> Result<u64, ReadError> {
    count.value.try_into().map_err(|_| ReadFault::Negative.at(input, count.mark))
}

pub(super) fn check_sides(input: &mut Input, sides: [Number; 2]) -> Result<[usize; 2], ReadError> {
    let values = [check_count(input, sides[0])?, check_count(input, sides[1])?];
    if let Some(zero) = sides.iter().find(|side| side.value == 0) {
        return Err(ReadFault::ZeroSide.at(input, zero.mark));
    }
    if values[0].saturating_mul(values[1]) > Map::MAX_CELLS as u64 {
        return Err(ReadFault::TooLarge.at(input, sides[0].mark));
    }
    Ok(values.map(|side| side as usize))
}
