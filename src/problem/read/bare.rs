//! The width of a map that has no header.

use super::error::ReadError;
use super::fault::ReadFault;
use super::next::{CTRL_Z, Next, classify};
use super::source::Input;
use crate::map::Map;

/// Measures the first line and reads nothing. If that line is the whole map, and is split into
/// words longer than a cell, each word is a row.
pub(super) fn width(input: &mut Input) -> Result<usize, ReadError> {
    let (mut offset, mut cells) = (0, 0);
    let (mut first_word, mut line_ended) = (None, false);
    loop {
        let (next, length) = classify(&input.peek(offset + 4)[offset..]);
        offset += length;
        match next {
            Next::Invisible => {}
            Next::Gap => first_word = first_word.or(Some(cells)),
            Next::LineEnd => line_ended = true,
            Next::End | Next::Ascii(CTRL_Z | b'`' | b'~') => {
                return Ok(first_word.filter(|&word| word > 1).unwrap_or(cells).max(1));
            }
            _ if line_ended => return Ok(cells),
            _ if cells == Map::MAX_CELLS => return Err(ReadFault::TooLarge.here(input)),
            Next::Ascii(b'!'..=b'~') => cells += 1,
            // The row reader will stop here, so binary data need not be measured to its end.
            _ => return Ok(cells + 1),
        }
    }
}
