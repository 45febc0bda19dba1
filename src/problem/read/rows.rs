//! A map of a known size, as people bring it: spaced, indented, or all on one line.
//!
//! The rules are tight enough that a wrong header is never read as some other map. A line holds one
//! row, or else all of them, with spaces between the rows or between all the cells.

use fearless_simd::{Level, Simd, dispatch};

use super::draft::Draft;
use super::error::ReadError;
use super::fault::ReadFault;
use super::header::number_at;
use super::row::Row;
use super::scan;
use super::source::{Input, Mark};

/// Reads a map from its first cell, and returns where it ends.
#[inline(always)]
pub(super) fn read<S: Simd>(
    simd: S,
    input: &mut Input,
    mut draft: Draft,
    height: usize,
    has_header: bool,
) -> Result<Mark, ReadError> {
    let (width, stride) = (draft.map.width, draft.map.stride());
    let clean = scan::clean_rows(simd, input, &mut draft, height);
    let is_whole = clean + 1 == stride * height;
    let (row, column) =
        if is_whole { (height - 1, width) } else { (clean / stride, clean % stride) };
    input.passed_lines(row, column);

    let end = if is_whole && input.peek(1).starts_with(b"\n") {
        let end = input.mark();
        input.advance(1);
        input.passed_lines(1, 0);
        end
    } else {
        let (level, draft) = (simd.level(), &mut draft);
        Rows { level, input, draft, width, height, has_header, row, column }.read()?
    };
    draft.finish_rows(input, end, height)?;
    Ok(end)
}

struct Rows<'a, 'i, 'm> {
    level: Level,
    input: &'a mut Input<'i>,
    draft: &'a mut Draft<'m>,
    width: usize,
    height: usize,
    has_header: bool,
    row: usize,
    column: usize,
}

impl Rows<'_, '_, '_> {
    /// Reads the remaining rows, and returns where the map ends.
    #[inline(never)]
    fn read(&mut self) -> Result<Mark, ReadError> {
        let mut end = self.input.mark();
        while self.row < self.height {
            if self.column == 0 {
                self.input.skip_blanks();
            }
            let (bit, wanted) = (self.bit(self.column), self.width - self.column);
            self.column += dispatch!(self.level, simd => scan::plain_cells(simd, self.input, self.draft, bit, wanted));
            // Windows's line ends are too common to have every line measured.
            let is_done = self.column == self.width && self.input.peek(2).starts_with(b"\r\n");
            for _ in 0..if is_done { 1 } else { self.rows_on_line(end)? } {
                self.read_cells(self.width)?;
                (self.row, self.column) = (self.row + 1, 0);
            }
            end = self.input.mark();
        }
        Ok(end)
    }

    /// Reads the current row up to column `end`. The cells are known to be there.
    fn read_cells(&mut self, end: usize) -> Result<(), ReadError> {
        for column in self.column..end {
            let symbol = self.input.skip_blanks().and_then(|byte| self.draft.symbols.read(byte));
            let bit = self.bit(column);
            self.draft.set(self.input, symbol.expect("the line was measured"), bit)?;
            self.input.advance(1);
        }
        Ok(())
    }

    fn bit(&self, column: usize) -> usize {
        self.row * (self.width + 1) + column
    }

    fn measure(&mut self, start: usize) -> Row {
        let (symbols, most) = (self.draft.symbols, self.width * self.height);
        Row::at(self.input, start, most, |byte| symbols.read(byte).is_some())
    }

    /// How many rows the current line holds. The row above it ends at `above`.
    fn rows_on_line(&mut self, above: Mark) -> Result<usize, ReadError> {
        let (problem, width, height) = (self.draft.problem, self.width, self.height);
        let mut line = self.measure(0);
        if line.is_closed && self.column + line.cells() == width {
            return Ok(1);
        }
        let stop = line.text.len();
        line.text.insert_str(0, &"#".repeat(self.column));
        // The next header may share the line, and so may text after a whole map.
        let is_at_word = line.text.is_empty() || line.text.ends_with(' ');
        let is_at_header = self.has_header && is_at_word && number_at(self.input, stop).is_some();
        if !line.is_closed {
            line.text.truncate(line.text.rfind(' ').unwrap_or(0));
        }
        let (cells, word) = (line.cells(), line.word_length().unwrap_or(0));
        if self.row == 0 && height > 1 && cells == width * height && (word == 1 || word == width) {
            Ok(height)
        } else if !line.is_closed && !is_at_header {
            self.input.skip(stop);
            let found = self.input.line(0).chars().next().unwrap_or_default();
            Err(ReadFault::unknown_symbol(problem, found).here(self.input))
        } else if cells == 0 {
            Err(ReadFault::MissingRows { problem, rows: self.row, height }.at(self.input, above))
        } else if cells != width {
            let fault = self.wrong_length(&line, stop);
            // The error points just after the cells that fit.
            self.read_cells(width.min(cells))?;
            Err(fault.here(self.input))
        } else {
            Ok(1)
        }
    }

    /// Why `line`, which ends at `stop`, is too short or too long.
    #[cold]
    fn wrong_length(&mut self, line: &Row, stop: usize) -> ReadFault {
        let (problem, width, height) = (self.draft.problem, self.width, self.height);
        let length = line.cells();
        let below = self.input.byte(stop).map_or(0, |_| self.measure(stop + 1).cells());
        let fits_by_lines = length == height && (below == height || below == 0);
        let fits_on_one_line = length == width * height && line.word_length() == Some(height);
        if line.text.trim_end().len() == width {
            ReadFault::UnevenGaps
        } else if self.row == 0 && (fits_by_lines || fits_on_one_line) {
            ReadFault::SwappedSides { problem, width, height }
        } else {
            ReadFault::RowLength { problem, row: self.row + 1, length, width }
        }
    }
}
