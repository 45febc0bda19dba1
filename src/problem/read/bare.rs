//! The size of a map that has no header, found by looking ahead.
//!
//! With no header to check them against, only their evenness shows that blanks mean nothing. So all
//! cells must be equally far apart, and all rows. A wider space between rows starts another map.

use super::error::ReadError;
use super::fault::ReadFault;
use super::header::starts_with_number;
use super::line::{LONGEST_TEXT, Line, is_cell, is_person, is_sign};
use super::next::{CTRL_Z, Next, classify};
use super::source::Input;
use crate::map::Map;

/// A longer run of blanks is not looked past.
const MOST_BLANKS: usize = 1 << 16;
/// The rows that show how far apart rows usually are.
const SAMPLE_ROWS: usize = 100;

/// A line of words. Its offsets are from the cursor.
#[derive(Clone, Copy, Default)]
struct Row {
    start: usize,
    end: usize,
    lines_before: usize,
    indent: usize,
    cells: usize,
    first_word: usize,
    /// The width of its first gap, or 0.
    gap: usize,
    has_unequal_words: bool,
    has_unequal_gaps: bool,
    has_person: bool,
    /// Whether it has what is no cell, which the row reader will report.
    has_stray: bool,
}

/// The width and the height. Unless it is an error, nothing is read.
pub(super) fn size(input: &mut Input) -> Result<[usize; 2], ReadError> {
    let first = Row::at(input, 0);
    let sample = Vec::from_iter(first.followers(input).take(SAMPLE_ROWS));
    let Some(usual) = sample.into_iter().min_by_key(|row| row.lines_before) else {
        // A map on one line has a row a word, or else a cell a word.
        return match first {
            Row { cells, .. } if cells > Map::MAX_CELLS => Err(ReadFault::TooLarge.here(input)),
            Row { has_stray: true, .. } | Row { cells: 0, .. } => Ok([first.cells.max(1), 1]),
            Row { has_unequal_words: true, .. } => Err(ReadFault::UnevenGaps.here(input)),
            Row { first_word: 1, cells, .. } => Ok([cells, 1]),
            Row { first_word, cells, .. } => Ok([first_word, cells / first_word]),
        };
    };
    let is_in_block = |row: &Row| row.lines_before <= usual.lines_before;

    let (mut last, mut height) = (first, 1);
    let (mut has_person, mut is_sound) = (first.has_person, !first.has_stray);
    while let Some(row) = last.next(input) {
        let fault = if !is_in_block(&row) {
            let mut block = [row].into_iter().chain(row.followers(input).take_while(is_in_block));
            if !is_sound || has_person && block.any(|row| row.has_person) {
                break;
            }
            Some((ReadFault::SplitRows { first_has_person: has_person }, row))
        } else if (height + 1) * first.cells > Map::MAX_CELLS {
            Some((ReadFault::TooLarge, row))
        } else {
            let is_askew = |one: &Row| {
                !one.is_spaced_like(first) || one.start > 0 && one.indent != usual.indent
            };
            let askew = [first, row].into_iter().find(is_askew);
            askew.filter(|_| is_sound && !row.has_stray).map(|row| (ReadFault::UnevenGaps, row))
        };
        if let Some((fault, row)) = fault {
            input.skip_bytes(row.start);
            return Err(fault.here(input));
        }
        has_person |= row.has_person;
        is_sound &= !row.has_stray && row.cells == first.cells;
        (last, height) = (row, height + 1);
    }
    Ok([first.cells, height])
}

impl Row {
    fn at(input: &mut Input, start: usize) -> Self {
        let mut row = Self { start, end: start, ..Self::default() };
        let (mut offset, mut gap) = (start, 0);
        loop {
            let before = row.cells;
            if !starts_with_number(ahead(input, offset, 64)) {
                offset = row.pass_word(input, offset);
            }
            let word = row.cells - before;
            match before {
                _ if word == 0 => return row,
                0 => row.first_word = word,
                _ if row.gap == 0 => row.gap = gap,
                _ => row.has_unequal_gaps |= gap != row.gap,
            }
            row.has_unequal_words |= word != row.first_word;
            row.end = offset;
            let lines;
            (offset, lines, gap) = pass_blanks(input, offset);
            if lines > 0 || gap == 0 {
                return row;
            }
        }
    }

    fn pass_word(&mut self, input: &mut Input, mut offset: usize) -> usize {
        while self.cells <= Map::MAX_CELLS {
            let bytes = &input.peek(offset + 4)[offset..];
            let cells = bytes.iter().take_while(|&&byte| is_cell(byte.into())).count();
            self.has_person |= bytes[..cells].iter().any(|&byte| is_person(byte));
            (self.cells, offset) = (self.cells + cells, offset + cells);
            match classify(ahead(input, offset, 4)) {
                (Next::Gap | Next::LineEnd | Next::End | Next::Ascii(CTRL_Z | b'`' | b'~'), _) => {
                    break;
                }
                (Next::Invisible, length) => offset += length,
                (Next::Ascii(byte), _) if is_cell(byte.into()) => {}
                (_, length) => {
                    (self.cells, self.has_stray) = (self.cells + 1, true);
                    offset += length;
                    // Binary data need not be measured to its end.
                    if offset > self.start + LONGEST_TEXT {
                        break;
                    }
                }
            }
        }
        offset
    }

    /// The next line, unless it is text or numbers.
    fn next(self, input: &mut Input) -> Option<Self> {
        let (start, lines_before, indent) = pass_blanks(input, self.end);
        let row = (lines_before > 0).then(|| Self::at(input, start)).filter(|row| row.cells > 0)?;
        let is_only_cells = !row.has_stray && pass_blanks(input, row.end).1 > 0;
        let text = ahead(input, start, LONGEST_TEXT);
        // Right under a row, `### wall` is no heading.
        let fits_under = lines_before == 1 && row.first_word == self.cells;
        let is_row = is_sign(text[0].into()) && (is_only_cells || fits_under)
            || Line::of(text) == Line::Data;
        is_row.then_some(Self { lines_before, indent, ..row })
    }

    fn followers(self, input: &mut Input) -> impl Iterator<Item = Self> {
        let mut last = self;
        std::iter::from_fn(move || last.next(input).inspect(|&row| last = row))
    }

    fn is_spaced_like(self, first: Self) -> bool {
        let is_even = self.gap == 0 || self.first_word == 1 && !self.has_unequal_words;
        is_even
            && !self.has_unequal_gaps
            && (self.gap == first.gap || self.cells.min(first.cells) == 1)
    }
}

fn ahead<'a>(input: &'a mut Input, offset: usize, length: usize) -> &'a [u8] {
    &input.peek_at_most(offset + length)[offset..]
}

/// Where the blanks from `start` end, their line ends, and their gaps after the last of those.
fn pass_blanks(input: &mut Input, start: usize) -> (usize, usize, usize) {
    let (mut offset, mut lines, mut gaps) = (start, 0, 0);
    while offset < start + MOST_BLANKS {
        let (next, length) = classify(ahead(input, offset, 4));
        match next {
            Next::LineEnd => (lines, gaps) = (lines + 1, 0),
            Next::Gap => gaps += 1,
            Next::Invisible => {}
            _ => break,
        }
        offset += length;
    }
    (offset, lines, gaps)
}
