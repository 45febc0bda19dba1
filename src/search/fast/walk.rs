//! A cell at a time, on the board itself.
//!
//! This is plain breadth-first search. It needs no set-up, so every race on the board begins here,
//! and it stays best while the front is a few cells whose moves the processor can predict.

use std::ops::ControlFlow::{Break, Continue};

use super::Progress;
use super::board::{Board, is_persons};
use super::shape::Lap;
use crate::map::Map;

/// Runs the race for one lap.
#[inline(always)]
pub(super) fn run(board: &mut Board, map: &Map) -> Progress<Lap> {
    // On a small map a full lap would be most of the race, with no look at the front.
    let quota = Lap::WORK.min(map.area() / 16 + 1);
    // A lap moves from its quota of cells and at most one front more, and each adds up to four.
    let room = 5 * (4 * quota + board.front.len());
    if board.spare.len() < room {
        board.spare.resize(room, 0);
    }
    board.spare[..board.front.len()].copy_from_slice(&board.front);
    let (mut head, mut tail) = (0, board.front.len());

    let (free, queue, stride) = (&mut board.free.words[..], &mut board.spare[..], board.stride);
    let exits = &board.exits.words[..free.len()];
    let mut lap = Lap::default();
    while !lap.has_done(quota) && head < tail {
        let (first, end) = (head, tail);
        while head < end {
            let cell = queue[head] as usize;
            head += 1;
            if exits[cell / 64] >> (cell % 64) & 1 != 0 {
                let second = board.second + lap.seconds as u32;
                if is_persons(cell - board.margin, stride, board.start, second) {
                    return Break(Some(second));
                }
            }
            for next in [cell + 1, cell - 1, cell + stride, cell - stride] {
                let word = &mut free[next / 64];
                if *word >> (next % 64) & 1 != 0 {
                    *word &= !(1 << (next % 64));
                    queue[tail] = next as u32;
                    tail += 1;
                }
            }
        }
        lap.count(end - first, tail - end);
    }
    board.second += lap.seconds as u32;
    board.front.clear();
    board.front.extend_from_slice(&queue[head..tail]);
    Continue(lap)
}
