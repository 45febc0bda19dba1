//! The numbers above a map.

use super::error::ReadError;
use super::fault::{Found, ReadFault};
use super::next::{CTRL_Z, Next, characters};
use super::source::{Input, Mark};
use crate::map::Map;

/// A whole number from a header. One too large to hold is the largest there is.
#[derive(Clone, Copy)]
pub(super) struct Number {
    pub value: u64,
    pub mark: Mark,
}

/// Whether a whole number, perhaps a negative one, stands at the cursor as a word of its own.
pub(super) fn at_number(input: &mut Input) -> bool {
    let bytes = input.peek_at_most(64);
    let digits = bytes.strip_prefix(b"-").unwrap_or(bytes);
    let mut rest = characters(digits).map(|(_, next)| next).filter(|&next| next != Next::Invisible);
    matches!(rest.next(), Some(Next::Ascii(b'0'..=b'9')))
        && rest.find(|next| !matches!(next, Next::Ascii(b'0'..=b'9'))).is_none_or(ends_word)
}

/// Ctrl-Z and a Markdown fence may follow the data with no space between.
pub(super) fn ends_word(next: Next) -> bool {
    matches!(next, Next::Gap | Next::LineEnd | Next::End | Next::Ascii(CTRL_Z | b'`'))
}

/// Reads a number that starts at the cursor.
pub(super) fn number(input: &mut Input) -> Result<Number, ReadError> {
    let mark = input.mark();
    if input.next() == Next::Ascii(b'-') && at_number(input) {
        return Err(ReadFault::Negative.here(input));
    }
    let mut value = None;
    while let Next::Ascii(digit @ b'0'..=b'9') = input.next() {
        value =
            Some(value.unwrap_or(0u64).saturating_mul(10).saturating_add(u64::from(digit - b'0')));
        input.advance(1);
    }
    match value {
        Some(value) if ends_word(input.next()) => Ok(Number { value, mark }),
        _ => Err(ReadFault::NotANumber(Found::at_cursor(input)).here(input)),
    }
}

/// Reads a map's two sides, in the order written.
#[inline(always)]
pub(super) fn sides(input: &mut Input) -> Result<[usize; 2], ReadError> {
    if let Some((sides, length)) = clean_sides(input.peek(16)) {
        input.advance(length);
        input.passed_lines(1, 0);
        return Ok(sides);
    }
    let first = number(input)?;
    input.skip_blanks();
    let second = number(input)?;
    check_sides(input, [first, second])
}

/// The common header, two numbers of up to four digits on a line, and its length.
#[inline(always)]
fn clean_sides(bytes: &[u8]) -> Option<([usize; 2], usize)> {
    let bytes: &[u8; 10] = bytes.first_chunk()?;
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
    Some((sides, at))
}

pub(super) fn check_sides(input: &mut Input, sides: [Number; 2]) -> Result<[usize; 2], ReadError> {
    if let Some(zero) = sides.iter().find(|side| side.value == 0) {
        return Err(ReadFault::ZeroSide.at(input, zero.mark));
    }
    if sides[0].value.saturating_mul(sides[1].value) > Map::MAX_CELLS as u64 {
        return Err(ReadFault::TooLarge.at(input, sides[0].mark));
    }
    Ok(sides.map(|side| side.value as usize))
}
