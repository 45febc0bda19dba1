//! The cells on one line, measured by looking ahead.

use super::paste::closes_map;
use super::source::Input;

/// A longer run of blanks is not looked past.
pub(super) const MOST_BLANKS: usize = 1 << 16;

pub(super) struct Row {
    /// The cells and the spaces, up to anything else.
    pub text: String,
    /// Whether that is the line's end or a fence, or too far away to matter.
    pub is_closed: bool,
}

impl Row {
    /// Looks from `start`, but not far past `most` cells, for they may go on for ever.
    pub fn at(input: &mut Input, start: usize, most: usize, is_cell: impl Fn(u8) -> bool) -> Self {
        let longest = most.saturating_mul(8).saturating_add(MOST_BLANKS).min(i32::MAX as usize);
        let text = input.text(start, longest, |byte| byte == b' ' || is_cell(byte));
        let stop = start + text.len();
        let is_closed = match input.byte(stop) {
            None | Some(b'\n') => true,
            // A header, on a line that may hold a great many.
            Some(b'0'..=b'9') => false,
            _ => text.len() == longest || closes_map(&input.line(stop)),
        };
        Self { text, is_closed }
    }

    pub fn cells(&self) -> usize {
        self.text.bytes().filter(|&byte| byte != b' ').count()
    }

    /// The length of its words, if they all have the same.
    pub fn word_length(&self) -> Option<usize> {
        let mut lengths = self.text.split_ascii_whitespace().map(str::len);
        lengths.next().filter(|&first| lengths.all(|length| length == first))
    }

    /// How far it is from each cell to the next, if that is always the same.
    pub fn pitch(&self) -> Option<usize> {
        let text = self.text.trim().as_bytes();
        let pitch = 1 + text.iter().skip(1).take_while(|&&byte| byte == b' ').count();
        let is_in_step = pitch == 1 || text.iter().step_by(pitch).all(|&byte| byte != b' ');
        (is_in_step && text.len().div_ceil(pitch) == self.cells()).then_some(pitch)
    }
}
