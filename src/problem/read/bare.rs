//! The size of a map that has no header, found by looking ahead.
//!
//! With no header to check them against, only their evenness shows that blanks mean nothing. So all
//! cells must be equally far apart, and all rows. A wider space between rows starts another map.

use std::iter::successors;
use std::sync::LazyLock;

use super::error::ReadError;
use super::fault::ReadFault;
use super::paste::is_data;
use super::row::{MOST_BLANKS, Row};
use super::source::Input;
use crate::map::Map;
use crate::problem::Problem;

/// The rows that show how far apart rows usually are, and which problem a faulty map is for.
const SAMPLE_ROWS: usize = 100;

/// For each byte, whether some problem has it as a cell, and if so, whether as its person.
static IS_PERSON: LazyLock<[Option<bool>; 256]> = LazyLock::new(|| {
    std::array::from_fn(|byte| {
        let mut all = Problem::in_rows().map(|problem| problem.spec().symbols);
        all.find_map(|symbols| Some(symbols.read(byte as u8)? == symbols.person))
    })
});

/// A row and its place. Offsets count from the cursor.
struct Line {
    row: Row,
    start: usize,
    lines_before: usize,
    indent: usize,
    has_person: bool,
}

/// The width and the height. Unless it is an error, nothing is read. A faulty row is counted, and the
/// row reader then says what is wrong with it.
pub(super) fn size(input: &mut Input) -> Result<[usize; 2], ReadError> {
    let first = Line::at(input, 0);
    let width = first.row.cells();
    let sample = successors(first.next(input, first.has_person), |line| line.next(input, true));
    let usual = sample.take(SAMPLE_ROWS).min_by_key(|line| line.lines_before);
    match (usual, first.row.word_length()) {
        _ if width > Map::MAX_CELLS => Err(ReadFault::TooLarge.here(input)),
        (Some(usual), _) if !first.row.is_closed || first.row.pitch().is_some() => {
            Ok([width, height(input, first, &usual)?])
        }
        _ if !first.row.is_closed => Ok([width, 1]),
        // A map on one line has a cell a word, or else a row a word.
        (None, Some(1)) => Ok([width, 1]),
        (None, Some(word)) => Ok([word, width / word]),
        _ => Err(ReadFault::UnevenGaps.here(input)),
    }
}

/// Counts the rows from `first`. They must be spaced like the `usual` one.
fn height(input: &mut Input, first: Line, usual: &Line) -> Result<usize, ReadError> {
    let (width, pitch) = (first.row.cells(), first.row.pitch());
    let is_in_block = |line: &Line| line.lines_before <= usual.lines_before;
    let (mut height, mut has_person, mut is_sound) = (1, first.has_person, first.row.is_closed);
    let mut last = first;
    while let Some(line) = last.next(input, has_person).filter(|_| is_sound || height < SAMPLE_ROWS)
    {
        let (start, cells) = (line.start, line.row.cells());
        let is_askew =
            line.indent != usual.indent || cells.min(width) > 1 && line.row.pitch() != pitch;
        let fault = if !is_in_block(&line) {
            // That is another map, if both have a person.
            let mut block =
                successors(Some(line), |line| line.next(input, false).filter(is_in_block));
            if !is_sound || has_person && block.any(|line| line.has_person || !line.row.is_closed) {
                break;
            }
            ReadFault::SplitRows { first_has_person: has_person }
        } else if (height + 1) * width > Map::MAX_CELLS {
            ReadFault::TooLarge
        } else if is_sound && line.row.is_closed && is_askew {
            ReadFault::UnevenGaps
        } else {
            is_sound &= line.row.is_closed && cells == width && !(has_person && line.has_person);
            (height, has_person, last) = (height + 1, has_person || line.has_person, line);
            continue;
        };
        input.skip(start);
        return Err(fault.here(input));
    }
    Ok(height)
}

impl Line {
    /// The line of the first word after `offset`. If it is not all cells, it is taken whole.
    fn at(input: &mut Input, offset: usize) -> Self {
        let blanks = input.text(offset, MOST_BLANKS, |byte| byte == b' ' || byte == b'\n');
        let (start, is_person) = (offset + blanks.len(), &*IS_PERSON);
        let mut row =
            Row::at(input, start, Map::MAX_CELLS, |byte| is_person[usize::from(byte)].is_some());
        let has_person = row.text.bytes().any(|byte| is_person[usize::from(byte)] == Some(true));
        if !row.is_closed || row.text.is_empty() {
            row.text += &input.line(start + row.text.len());
            row.is_closed = false;
        }
        let indent = blanks.len() - blanks.trim_end_matches(' ').len();
        Self { row, start, lines_before: blanks.matches('\n').count(), indent, has_person }
    }

    /// The line under this one, if it is a row. Until the map has its person, so is text of the
    /// same length: there must be an error, and a slip is the likeliest.
    fn next(&self, input: &mut Input, has_person: bool) -> Option<Self> {
        let line = Self::at(input, self.start + self.row.text.len());
        let has_slip = || {
            let starts_as_row = |c: char| c.is_alphabetic() || "#.*".contains(c);
            line.row.cells() == self.row.cells() && line.row.text.starts_with(starts_as_row)
        };
        let is_row = line.row.is_closed || is_data(&line.row.text) || !has_person && has_slip();
        (line.lines_before > 0 && is_row).then_some(line)
    }
}
