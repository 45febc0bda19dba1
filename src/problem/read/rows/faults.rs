//! What to say when rows do not match their header.

use super::{Rows, symbol};
use crate::problem::read::error::{ReadError, ReadErrorKind, describe_next};
use crate::problem::read::source::{Mark, Next, characters};
use crate::problem::{Problem, Symbols};
use crate::words::count_of;

impl Rows<'_, '_, '_> {
    pub(super) fn missing_rows(&mut self, height: usize, end: Mark) -> ReadError {
        let cause = format!(
            "the map ends after {}, but its header says {height}",
            count_of(self.row, "row")
        );
        let help = format!("add the missing rows, or correct the header; {}", self.header_order());
        ReadError::new(ReadErrorKind::RowCount, cause, help).at(self.input, end)
    }

    pub(super) fn extra_row(&mut self) -> ReadError {
        let cause =
            format!("the map has more than the {} that its header says", count_of(self.row, "row"));
        let help = format!("remove the extra rows, or correct the header; {}", self.header_order());
        ReadError::new(ReadErrorKind::RowCount, cause, help).here(self.input)
    }

    pub(super) fn unknown_symbol(&mut self) -> ReadError {
        let (problem, next) = (self.draft.problem, self.input.next());
        let mut help = format!("a {problem} map is made of {}", self.draft.symbols);
        let owns = |other: &&Problem| {
            other.spec().symbols.all().any(|own| next == Next::Ascii(own) && !own.is_ascii_digit())
        };
        if let Some(other) = Problem::ALL.iter().find(owns) {
            help += &format!("; if this is {other}, say --problem {other}");
        }
        ReadError::new(
            ReadErrorKind::UnknownSymbol,
            format!("unknown symbol {}", describe_next(self.input)),
            help,
        )
        .here(self.input)
    }

    /// The error for a row that ends too soon or runs on. The cursor is where that showed.
    #[cold]
    pub(super) fn wrong_length(&mut self, mark: Mark) -> ReadError {
        let (width, symbols) = (self.width, self.draft.symbols);
        let (row, before) =
            if self.shared { (0, self.row * width + self.column) } else { (self.row, self.column) };
        // Far enough to measure this line and the next, if the sides are swapped.
        let ahead = self
            .input
            .peek_at_most(self.height.unwrap_or(0).saturating_mul(8).saturating_add(1 << 16));
        let lines: Vec<usize> = line_lengths(ahead, symbols).collect();
        let length = before + lines.first().unwrap_or(&0);
        let next_length = lines.iter().skip(1).find(|&&length| length > 0);
        let first_word = self.first_word.unwrap_or(before + word_length(ahead, symbols));

        let is_swapped = |height: usize| {
            let by_lines = length == height && next_length.is_none_or(|&next| next == height);
            let on_one_line = length == width * height && first_word == height;
            row == 0 && height != width && (by_lines || on_one_line)
        };
        let error = match self.height {
            Some(height) if is_swapped(height) => self.swapped_sides(height),
            Some(height) if self.shared && length > 2 * width => {
                let cause = format!(
                    "this line's {length} cells are not {} of {width}",
                    count_of(height, "row")
                );
                let help = "put each row on a line of its own, or correct the header";
                ReadError::new(ReadErrorKind::RowLength, cause, help)
            }
            _ => self.uneven_row(row + 1, length),
        };
        error.at(self.input, mark)
    }

    fn swapped_sides(&self, height: usize) -> ReadError {
        let (cells, width) = (count_of(height, "cell"), self.width);
        let [first, second] = self.draft.problem.spec().in_header_order([height, width]);
        let cause = format!("width and height are swapped: the rows have {cells}, not {width}");
        let help = format!("write the header as \"{first} {second}\"; {}", self.header_order());
        ReadError::new(ReadErrorKind::SwappedSides, cause, help)
    }

    fn uneven_row(&self, row: usize, length: usize) -> ReadError {
        let (cells, width) = (count_of(length, "cell"), self.width);
        let (fault, remedy) = if length < width {
            ("short", "add the missing")
        } else {
            ("long", "remove the extra")
        };
        let cause =
            format!("row {row} is too {fault}: it has {cells}, but the map is {width} wide");
        let floor = char::from(self.draft.symbols.floor);
        let help = format!("{remedy} cells, or correct the map's size; floor is '{floor}'");
        ReadError::new(ReadErrorKind::RowLength, cause, help)
    }

    fn header_order(&self) -> String {
        let [first, second] = self.draft.problem.spec().in_header_order(["width", "height"]);
        format!("{} gives the {first} first, then the {second}", self.draft.problem)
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
