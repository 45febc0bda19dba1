//! A cell at a time, on the board itself.
//!
//! This is plain breadth-first search. It needs no set-up, so every race on the board begins here,
//! and it stays best while the front is a few cells whose moves the processor can predict.

use std::ops::ControlFlow::{Break, Continue};

use super::Progress;
use super::board::Board;
use super::shape::Lap;

/// Runs the race for one lap.
#[inline(always)]
pub(super) fn run(board: &mut Board) -> Progress<Lap> {
    let mut lap = Lap::default();
    let (mut front, mut next) =
        (std::mem::take(&mut board.front), std::mem::take(&mut board.spare));
    let mut free = std::mem::take(&mut board.free.words);
    let escaped = 'lap: loop {
        next.clear();
        for &cell in &front {
            let cell = cell as usize;
            if board.is_escape(cell) {
                break 'lap true;
            }
            for neighbour in board.neighbours(cell) {
                let (word, bit) = (&mut free[neighbour / 64], 1 << (neighbour % 64));
                if *word & bit != 0 {
                    *word ^= bit;
                    next.push(neighbour as u32);
                }
            }
        }
        lap.count(front.len(), next.len());
        std::mem::swap(&mut front, &mut next);
        board.second += 1;
        if lap.is_over() {
            break false;
        }
    };
    (board.front, board.spare, board.free.words) = (front, next, free);
    if escaped { Break(Some(board.second)) } else { Continue(lap) }
}
