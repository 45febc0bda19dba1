//! A map as a JSON array of rows, streamed, with the same care for spaces as any other input.

use super::draft::Draft;
use super::error::{ReadError, ReadErrorKind, describe_next};
use super::header::too_large;
use super::source::{Input, Mark, Next, characters};
use crate::map::{Map, Position};
use crate::words::count_of;

/// Says whether an array starts here, and if so passes a label such as `grid = ` before it.
pub(super) fn skip_label(input: &mut Input) -> bool {
    let ahead = input.peek_at_most(256);
    let Some(bracket) = ahead.iter().position(|&byte| byte == b'[') else { return false };
    let (label, array) = (&ahead[..bracket], &ahead[bracket + 1..]);
    let is_visible = |&next: &Next| matches!(next, Next::Ascii(_) | Next::Foreign);
    let visible = |bytes| characters(bytes).map(|(_, next)| next).filter(is_visible);
    let label_is_one_line = !label.trim_ascii().iter().any(|byte| b"\r\n".contains(byte));
    // "[Sample 1]" is a title, not an array.
    let is_array =
        matches!(visible(array).next(), None | Some(Next::Ascii(b'[' | b']' | b'0'..=b'9')))
            && matches!(visible(label).last(), None | Some(Next::Ascii(b'=')));
    label_is_one_line && is_array && input.skip_while(|next| next != Next::Ascii(b'[')) != Next::End
}

/// Reads one array, and returns where it ends.
pub(super) fn read(input: &mut Input, mut draft: Draft) -> Result<Mark, ReadError> {
    draft.keep_words(0);
    expect(input, b"[")?;
    let (mut height, mut last_cell) = (0, None);
    while height == 0 || expect(input, b",]")? == b',' {
        expect(input, b"[")?;
        let mut length = 0;
        while length == 0 || expect(input, b",]")? == b',' {
            if height > 0 && length == draft.map.width {
                return Err(uneven("long", height, draft.map.width).here(input));
            }
            if height * draft.map.width + length == Map::MAX_CELLS {
                return Err(too_large().here(input));
            }
            let (symbol, mark) = cell(input, &mut draft, Position::new(height, length))?;
            if last_cell.replace((symbol, mark)).is_none() && symbol != draft.symbols.floor {
                return Err(blocked(ReadErrorKind::Person, "the person starts in the top left")
                    .at(input, mark));
            }
            length += 1;
        }
        if height == 0 {
            draft.map.width = length;
        } else if length < draft.map.width {
            return Err(uneven("short", height, draft.map.width).here(input));
        }
        height += 1;
    }
    if let Some((_, mark)) = last_cell.filter(|&(symbol, _)| symbol != draft.symbols.floor) {
        return Err(blocked(ReadErrorKind::Goal, "the goal is the bottom right").at(input, mark));
    }
    let corner = Position::new(height - 1, draft.map.width - 1);
    draft.finish(height, Position::default(), corner);
    Ok(input.mark())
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
        Next::Ascii(byte) if allowed.contains(&byte) => {
            input.advance(1);
            Ok(byte)
        }
        next => {
            let allowed: Vec<String> =
                allowed.iter().map(|&byte| format!("'{}'", byte as char)).collect();
            let cause =
                format!("expected {}, found {}", allowed.join(" or "), describe_next(input));
            let help = "a head-start map is an array of rows of 0 (floor), 1 (fire) and 2 (wall), like [[0,1],[2,0]]";
            let mark = if next == Next::End { before } else { input.mark() };
            Err(ReadError::new(ReadErrorKind::UnknownSymbol, cause, help).at(input, mark))
        }
    }
}

fn uneven(fault: &str, row: usize, width: usize) -> ReadError {
    let cause =
        format!("row {} is too {fault}: the first row has {}", row + 1, count_of(width, "cell"));
    ReadError::new(ReadErrorKind::RowLength, cause, "make every row the same length")
}

fn blocked(kind: ReadErrorKind, role: &str) -> ReadError {
    ReadError::new(kind, format!("{role} cell, which is not floor"), "make both corner cells 0")
}
