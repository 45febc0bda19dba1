//! A map as a JSON array of rows, streamed, with the same care for spaces as any other input.

use super::draft::Draft;
use super::error::ReadError;
use super::fault::{ReadFault, Role};
use super::source::{Input, Mark};
use crate::map::{Map, Position};

/// Reads one array, and returns where it ends.
pub(super) fn read(input: &mut Input, mut draft: Draft) -> Result<Mark, ReadError> {
    draft.keep_words(0);
    expect(input, b"[")?;
    let (mut height, mut last_cell) = (0, None);
    while starts_row(input, height)? {
        let mut length = 0;
        while length == 0 || expect(input, b",]")? == b',' {
            if height * draft.map.width + length == Map::MAX_CELLS {
                return Err(ReadFault::TooLarge.here(input));
            }
            let (symbol, mark) = cell(input, &mut draft, Position::new(height, length))?;
            if last_cell.replace((symbol, mark)).is_none() && symbol != draft.symbols.floor {
                return Err(ReadFault::CornerBlocked(Role::Person).at(input, mark));
            }
            length += 1;
        }
        if height == 0 {
            draft.map.width = length;
        } else if length != draft.map.width {
            let (problem, row, width) = (draft.problem, height + 1, draft.map.width);
            return Err(ReadFault::RowLength { problem, row, length, width }.here(input));
        }
        height += 1;
    }
    if let Some((_, mark)) = last_cell.filter(|&(symbol, _)| symbol != draft.symbols.floor) {
        return Err(ReadFault::CornerBlocked(Role::Goal).at(input, mark));
    }
    let corner = Position::new(height - 1, draft.map.width - 1);
    draft.finish(height, Position::default(), corner);
    Ok(input.mark())
}

/// Reads up to a row's first cell, or else to the array's end. A comma may follow the last row.
fn starts_row(input: &mut Input, rows_above: usize) -> Result<bool, ReadError> {
    if rows_above == 0 {
        return expect(input, b"[").map(|_| true);
    }
    Ok(expect(input, b",]")? == b',' && expect(input, b"[]")? == b'[')
}

fn cell(input: &mut Input, draft: &mut Draft, at: Position) -> Result<(u8, Mark), ReadError> {
    input.skip_blanks();
    let mark = input.mark();
    let symbol = expect(input, &[draft.symbols.floor, draft.symbols.fire, draft.symbols.wall])?;
    draft.set(input, symbol, draft.map.bit(at))?;
    Ok((symbol, mark))
}

/// Reads one of the `allowed` bytes.
fn expect(input: &mut Input, allowed: &[u8]) -> Result<u8, ReadError> {
    let before = input.mark();
    match input.skip_blanks() {
        Some(byte) if allowed.contains(&byte) => {
            input.advance(1);
            Ok(byte)
        }
        _ => {
            let allowed = allowed.iter().copied().map(char::from).collect();
            let found = input.line(0).chars().next();
            let mark = if found.is_none() { before } else { input.mark() };
            Err(ReadFault::ArraySyntax { allowed, found }.at(input, mark))
        }
    }
}
