//! Rows as people bring them: spaced, indented, with any line ends, or all on one line.
//!
//! The rules are tight enough that a wrong header is never read as some other map. A row does not
//! cross a line end. Rows share a line only if all of the map's do, and each is then spaced evenly.

mod faults;

use fearless_simd::{Level, Simd, dispatch};

use super::draft::Draft;
use super::error::ReadError;
use super::fault::ReadFault;
use super::header::{at_number, ends_word};
use super::next::Next;
use super::scan::{self, LineEnds};
use super::source::{Input, Mark};
use crate::problem::Symbols;

/// Reads a map from its first cell, and returns where it ends.
#[inline(always)]
pub(super) fn read<S: Simd>(
    simd: S,
    input: &mut Input,
    mut draft: Draft,
    line_ends: &mut LineEnds,
    height: usize,
) -> Result<Mark, ReadError> {
    let (width, stride) = (draft.map.width, draft.map.stride());
    let clean = scan::clean_rows(simd, input, &mut draft, line_ends, height);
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
        Rows {
            level: simd.level(),
            input,
            draft: &mut draft,
            width,
            height,
            row,
            column,
            shared: false,
            first_word: None,
        }
        .read()?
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
    row: usize,
    column: usize,
    /// Whether the rows so far stand on one line.
    shared: bool,
    /// The cells before the map's first gap.
    first_word: Option<usize>,
}

impl Rows<'_, '_, '_> {
    /// Reads the remaining rows, and returns where the map ends.
    #[inline(never)]
    fn read(&mut self) -> Result<Mark, ReadError> {
        let mut end = self.input.mark();
        while self.row < self.height {
            if self.column == 0 {
                self.input.skip_blanks();
                if self.cell().is_none() && self.at_boundary() {
                    return Err(self.missing_rows(end));
                }
            }
            let evenly_spaced = self.read_cells()?;
            end = self.input.mark();
            self.end_row(evenly_spaced, self.row + 1 == self.height)?;
            (self.row, self.column) = (self.row + 1, 0);
        }
        Ok(end)
    }

    /// Completes the current row, and says whether it has a gap between every two cells or none.
    fn read_cells(&mut self) -> Result<bool, ReadError> {
        let first_bit = self.row * (self.width + 1);
        let (mut gaps, mut spaces) = (0, 0);
        while self.column < self.width {
            if gaps == 0 {
                let (bit, wanted) = (first_bit + self.column, self.width - self.column);
                self.column += dispatch!(self.level, simd => scan::plain_cells(simd, self.input, self.draft, bit, wanted));
                if self.column == self.width {
                    break;
                }
            }
            let (after_cell, is_gap) = (self.input.mark(), self.input.next() == Next::Gap);
            if is_gap {
                gaps += 1;
                self.first_word.get_or_insert(self.column);
            }
            let next = self.input.skip_gaps();
            match self.cell() {
                Some(symbol) => {
                    spaces += (self.input.mark().column - after_cell.column) as usize;
                    self.draft.set(self.input, symbol, first_bit + self.column)?;
                }
                None if next == Next::LineEnd
                    || (is_gap || ends_word(next)) && self.at_boundary() =>
                {
                    return Err(match gaps > 0 && self.column + spaces == self.width {
                        true => ReadFault::UnevenGaps.at(self.input, after_cell),
                        false => self.wrong_length(after_cell),
                    });
                }
                None => return Err(self.unknown_symbol()),
            }
            self.input.advance(1);
            self.column += 1;
        }
        Ok(gaps == 0 || gaps == self.width - 1)
    }

    /// Checks what follows a full row on its line.
    fn end_row(&mut self, evenly_spaced: bool, is_last: bool) -> Result<(), ReadError> {
        let separated = ends_word(self.input.next());
        self.input.skip_gaps();
        let mark = self.input.mark();
        if self.cell().is_some() {
            if !separated || !evenly_spaced || is_last || !(self.shared || self.row == 0) {
                return Err(self.wrong_length(mark));
            }
            self.shared = true;
            self.first_word.get_or_insert(self.width);
        } else if self.input.next() != Next::LineEnd
            && !(separated && (self.at_boundary() || self.shared && is_last))
        {
            return Err(self.unknown_symbol());
        } else if self.shared && !(evenly_spaced && is_last) {
            return Err(self.wrong_length(mark));
        }
        Ok(())
    }

    /// The symbol at the cursor, if there is one.
    #[inline]
    fn cell(&mut self) -> Option<u8> {
        symbol(self.draft.symbols, self.input.next())
    }

    /// Whether the cursor is at the next header or the end of the data.
    fn at_boundary(&mut self) -> bool {
        ends_word(self.input.next())
            || at_number(self.input)
            || self.input.peek(3).starts_with(b"~~~")
    }
}

#[inline(always)]
fn symbol(symbols: &Symbols, next: Next) -> Option<u8> {
    if let Next::Ascii(byte) = next { symbols.read(byte) } else { None }
}
