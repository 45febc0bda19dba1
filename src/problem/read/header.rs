//! The numbers above a map.

use super::error::ReadError;
use super::fault::{Found, ReadFault};
use super::next::{CTRL_Z, Next, characters};
use super::source::{Input, Mark};
use crate::map::Map;

/// A whole number in the input. One too large to hold is the largest there is.
#[derive(Clone, Copy)]
pub(super) struct Number {
    pub value: i64,
    pub mark: Mark,
}

/// The bytes that tell whether a word is a number.
const LONGEST_NUMBER: usize = 64;

/// Whether a whole number, perhaps a negative one, stands at the cursor as a word of its own.
pub(super) fn at_number(input: &mut Input) -> bool {
    starts_with_number(input.peek_at_most(LONGEST_NUMBER))
}

pub(super) fn starts_with_number(bytes: &[u8]) -> bool {
    after_number(bytes).is_some()
}

/// Whether a number stands at the cursor, and then another or the line's end. No title starts so.
pub(super) fn at_numbers(input: &mut Input) -> bool {
    after_number(input.peek_at_most(LONGEST_NUMBER)).is_some_and(|rest| {
        match characters(rest).find(|&(_, next)| !matches!(next, Next::Gap | Next::Invisible)) {
            None | Some((_, Next::LineEnd)) => true,
            Some((offset, _)) => starts_with_number(&rest[offset..]),
        }
    })
}

fn after_number(bytes: &[u8]) -> Option<&[u8]> {
    let digits = bytes.strip_prefix(b"-").unwrap_or(bytes);
    let is_part = |next| matches!(next, Next::Ascii(b'0'..=b'9') | Next::Invisible);
    let (end, next) =
        characters(digits).find(|&(_, next)| !is_part(next)).unwrap_or((digits.len(), Next::End));
    (digits.first()?.is_ascii_digit() && ends_word(next)).then(|| &digits[end..])
}

/// Ctrl-Z and a Markdown fence may follow the data with no space between.
pub(super) fn ends_word(next: Next) -> bool {
    matches!(next, Next::Gap | Next::LineEnd | Next::End | Next::Ascii(CTRL_Z | b'`'))
}

/// Reads the number that starts at the cursor.
pub(super) fn number(input: &mut Input) -> Result<Number, ReadError> {
    let mark = input.mark();
    let sign = if input.next() == Next::Ascii(b'-') && at_number(input) { -1 } else { 1 };
    input.advance(usize::from(sign < 0));
    let mut value = None;
    while let Next::Ascii(digit @ b'0'..=b'9') = input.next() {
        value =
            Some(value.unwrap_or(0i64).saturating_mul(10).saturating_add(i64::from(digit - b'0')));
        input.advance(1);
    }
    match value {
        Some(value) if ends_word(input.next()) => Ok(Number { value: sign * value, mark }),
        _ => Err(ReadFault::NotANumber(Found::at_cursor(input)).here(input)),
    }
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
