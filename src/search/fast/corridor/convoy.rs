//! Several cells abreast in a wide corridor.
//!
//! There the front is a slanting line that keeps its shape. Each cell has a lane, and need not look
//! into the lane of a *mate*, a cell that it touches at a corner: the mate gets there no later. So all
//! jump together, by the shortest of their runs.
//!
//! ```text
//! ###########                       ###########
//! --a.......#    seven seconds on   ---.....-a#
//! -b........#                       --.....-b.#
//! #########.#                       #########.#
//! ```

use super::straight::{Heading, Straights};
use crate::search::fast::board::Board;

/// Whether any cell of the front has a mate.
#[inline(always)]
pub(super) fn is_abreast(board: &Board) -> bool {
    board.front().any(|cell| has_mate(board, cell + board.stride, 1))
}

/// Whether the front holds a cell that is one `step` ahead of `beside`, or one behind.
#[inline(always)]
fn has_mate(board: &Board, beside: usize, step: isize) -> bool {
    board.front().any(|other| other.abs_diff(beside) == step.unsigned_abs())
}

/// Moves the whole front straight on, for as long as it would keep its shape.
#[inline(always)]
pub(super) fn advance(board: &mut Board, straights: &mut Straights) {
    for heading @ Heading { step, aside } in Heading::all(board) {
        let is_free = |cell: usize, step| board.free.get(cell.wrapping_add_signed(step));
        if !board.front().all(|cell| is_free(cell, step) && !is_free(cell, -step)) {
            continue;
        }
        let mut run = usize::MAX;
        for cell in board.front() {
            let watched =
                [!has_mate(board, cell - aside, step), !has_mate(board, cell + aside, step)];
            run = run.min(straights.run_from(board, cell, heading, watched).moves);
            if run == 0 {
                break;
            }
        }
        if run > 0 {
            board.second += run as u32;
            return board.front.retain_mut(|cell| {
                let end = (*cell as usize).wrapping_add_signed(step * run as isize);
                *cell = end as u32;
                board.free.take(end.wrapping_add_signed(-step));
                board.free.take(end)
            });
        }
    }
}
