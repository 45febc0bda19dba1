//! Which fault it is, when rows do not match their header.

use super::{Rows, symbol};
use crate::problem::read::error::ReadError;
use crate::problem::read::fault::{Found, ReadFault};
use crate::problem::read::next::{Next, characters};
use crate::problem::read::source::Mark;
use crate::problem::{Problem, Symbols};

impl Rows<'_, '_, '_> {
    pub(super) fn missing_rows(&mut self, end: Mark) -> ReadError {
        ReadFault::MissingRows { problem: self.draft.problem, rows: self.row, height: self.height }
            .at(self.input, end)
    }

    pub(super) fn unknown_symbol(&mut self) -> ReadError {
        let (problem, next) = (self.draft.problem, self.input.next());
        let owner = Problem::in_rows()
            .find(|other| other.spec().symbols.all().any(|own| next == Next::Ascii(own)));
        ReadFault::UnknownSymbol { problem, found: Found::at_cursor(self.input), owner }
            .here(self.input)
    }

    /// The error for a row that ends too soon or runs on. The cursor is where that showed.
    #[cold]
    pub(super) fn wrong_length(&mut self, mark: Mark) -> ReadError {
        let (width, height, symbols) = (self.width, self.height, self.draft.symbols);
        let (row, before) =
            if self.shared { (0, self.row * width + self.column) } else { (self.row, self.column) };
        // Far enough to measure this line and the next, if the sides are swapped.
        let ahead = self.input.peek_at_most(height.saturating_mul(8).saturating_add(1 << 16));
        let lines: Vec<usize> = line_lengths(ahead, symbols).collect();
        let length = before + lines.first().unwrap_or(&0);
        let next_length = lines.iter().skip(1).find(|&&length| length > 0);
        let first_word = self.first_word.unwrap_or(before + word_length(ahead, symbols));

        let by_lines = length == height && next_length.is_none_or(|&next| next == height);
        let on_one_line = length == width * height && first_word == height;
        let problem = self.draft.problem;
        let fault = if row == 0 && height != width && (by_lines || on_one_line) {
            ReadFault::SwappedSides { problem, width, height }
        } else if self.shared && length > 2 * width {
            ReadFault::LineLength { length, width, height }
        } else {
            ReadFault::RowLength { problem, row: row + 1, length, width }
        };
        fault.at(self.input, mark)
    }
}

/// The cells on each line of `bytes`, up to the next number.
fn line_lengths<'a>(bytes: &'a [u8], symbols: &'a Symbols) -> impl Iterator<Item = usize> + 'a {
    let rest = characters(bytes).map(|(_, next)| next);
    let mut rest = rest.take_while(|next| !matches!(next, Next::Ascii(b'0'..=b'9'))).peekable();
    std::iter::from_fn(move || {
        rest.peek()?;
        Some(
            rest.by_ref()
                .take_while(|&next| next != Next::LineEnd)
                .filter(|&next| symbol(symbols, next).is_some())
                .count(),
        )
    })
}

fn word_length(bytes: &[u8], symbols: &Symbols) -> usize {
    characters(bytes).take_while(|&(_, next)| symbol(symbols, next).is_some()).count()
}
