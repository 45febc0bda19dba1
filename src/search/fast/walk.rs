//! A cell at a time, on the board itself.
//!
//! This is plain breadth-first search: each cell of the front takes its free neighbours, and they
//! are the next front. Here it is in a part of a map, with `-` for the cells left behind.
//!
//! ```text
//! second 0    second 1    second 2
//!   *...        -*@.        ---@
//!   .#@.        *#-@        -#--
//!   ....        ..@.        *@-@
//! ```
//!
//! It needs no set-up and fits any map, so the other strategies fall back on it.

use std::ops::ControlFlow::{Break, Continue};

use super::Progress;
use super::board::Board;

/// Runs the race for whole seconds, until it has moved from at least `quota` cells.
#[inline(always)]
pub(super) fn run(board: &mut Board, quota: usize) -> Progress {
    let mut work = 0;
    while work < quota && !board.front.is_empty() {
        work += board.front.len();
        board.next_front.clear();
        for cell in board.front.iter().map(|&cell| cell as usize) {
            if board.exits.get(cell) && board.is_persons(cell) {
                return Break(Some(board.second));
            }
            for next in board.neighbours(cell) {
                if board.free.get(next) {
                    board.free.take(next);
                    board.next_front.push(next as u32);
                }
            }
        }
        std::mem::swap(&mut board.front, &mut board.next_front);
        board.second += 1;
    }
    if board.front().any(|cell| board.is_persons(cell)) { Continue(()) } else { Break(None) }
}
