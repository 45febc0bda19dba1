//! The person alone in a corridor: skip whole straight runs.
//!
//! Once the front is one cell the fire has nowhere left to go, and until the way forks there is
//! nothing to search. Along a row, a run is counted 64 cells at a time in the planes. Along a
//! column it is crossed a band of rows at a time, with a summary that is built on first need.
//! Only a run's last two cells are marked as taken, since that seals the rest.

use std::ops::ControlFlow::{Break, Continue};

use super::Progress;
use super::board::Board;
use crate::map::{Map, Plane, low_bits};

/// Rows in a band.
const BAND: usize = 16;
/// Steps in one direction after which a long run is likely enough to look for.
const STRAIGHT: u32 = 4;

#[derive(Default)]
pub(super) struct Corridor {
    /// For each band and column: is it an upright corridor, free of exits, all the way through?
    shafts: Plane,
    /// Cells that were passed without being marked.
    pub skipped: usize,
}

impl Corridor {
    pub fn reset(&mut self) {
        self.shafts.words.clear();
        self.skipped = 0;
    }

    /// Walks the front's only cell, which is the person's, up to the next fork.
    #[inline(always)]
    pub fn run(&mut self, board: &mut Board, map: &Map) -> Progress {
        let mut cell = board.front[0] as usize;
        let (mut heading, mut straight) = (0, 0);
        while !board.exits.get(cell) {
            // Branches, not arithmetic: a guessed step lets the next one start at once.
            let [right, left, down, up] = board.neighbours(cell);
            let free = |cell| board.free.get(cell);
            let next = if free(right) {
                Some(right).filter(|_| !(free(left) | free(down) | free(up)))
            } else if free(left) {
                Some(left).filter(|_| !(free(down) | free(up)))
            } else if free(down) {
                Some(down).filter(|_| !free(up))
            } else {
                Some(up).filter(|_| free(up))
            };
            let Some(next) = next else {
                board.front[0] = cell as u32;
                return Continue(());
            };
            let step = next as isize - cell as isize;
            straight = if step == heading { straight + 1 } else { 0 };
            heading = step;
            board.free.take(next);
            board.second += 1;
            cell = next;

            if straight >= STRAIGHT {
                let run = match heading {
                    1 => run_right(board, cell),
                    -1 => run_left(board, cell),
                    _ => self.run_upright(board, map, cell, heading > 0),
                };
                if run > 0 {
                    cell = cell.wrapping_add_signed(heading * run as isize);
                    board.free.take(cell.wrapping_add_signed(-heading));
                    board.free.take(cell);
                    board.second += run as u32;
                    self.skipped += run.saturating_sub(2);
                }
            }
        }
        Break(Some(board.second))
    }

    /// The cells to skip up or down from `cell`: whole bands, if it stands at the brink of one.
    #[inline(always)]
    fn run_upright(&mut self, board: &Board, map: &Map, cell: usize, downward: bool) -> usize {
        let at = board.position(cell);
        let [right, left, down, up] = board.neighbours(cell);
        let (border, ahead) = if downward { (at.row + 1, down) } else { (at.row, up) };
        if border % BAND != 0
            || !board.free.get(ahead)
            || board.free.get(left)
            || board.free.get(right)
            || board.exits.get(cell)
        {
            return 0;
        }
        if self.shafts.words.is_empty() {
            self.find_shafts(board, map);
        }
        let is_shaft = |band: &usize| self.shafts.get(band * map.stride() + at.column);
        let bands = if downward {
            (border / BAND..map.height() / BAND).take_while(is_shaft).count()
        } else {
            (0..border / BAND).rev().take_while(is_shaft).count()
        };
        bands * BAND
    }

    #[inline(always)]
    fn find_shafts(&mut self, board: &Board, map: &Map) {
        let (stride, bands) = (map.stride(), map.height() / BAND);
        self.shafts.words.resize((bands + 1) * stride / 64 + 2, 0);
        for band in 0..bands {
            // Each word's outer two bits only serve as the walls of the 62 between them.
            for left in (0..map.width()).step_by(62) {
                let (mut always_free, mut ever_free) = (u64::MAX, 0);
                for row in band * BAND..(band + 1) * BAND {
                    let cell = board.margin + row * stride + left - 1;
                    let free = board.free.word_at(cell);
                    always_free &= free;
                    ever_free |= free;
                }
                let shafts = always_free & !(ever_free << 1 | ever_free >> 1);
                let columns = low_bits((map.width() - left).min(62));
                self.shafts.set_word_at(band * stride + left, shafts >> 1 & columns);
            }
        }
        map.each_exit(|exit| {
            self.shafts.take(exit.row / BAND * stride + exit.column);
        });
    }
}

/// Among 64 cells from `first`, those at which a run along the row must stop to look around.
#[inline(always)]
fn stops(board: &Board, first: usize) -> u64 {
    let beside =
        board.free.word_at(first - board.stride) | board.free.word_at(first + board.stride);
    beside | board.exits.word_at(first)
}

/// The cells that can be passed to the right of `cell` without missing a turning or an exit.
#[inline(always)]
fn run_right(board: &Board, cell: usize) -> usize {
    let mut run = 0;
    loop {
        let passable = board.free.word_at(cell + run + 1) & !stops(board, cell + run);
        run += passable.trailing_ones() as usize;
        if passable != u64::MAX {
            return run;
        }
    }
}

#[inline(always)]
fn run_left(board: &Board, cell: usize) -> usize {
    let mut run = 0;
    loop {
        let passable = board.free.word_at(cell - run - 64) & !stops(board, cell - run - 63);
        run += passable.leading_ones() as usize;
        if passable != u64::MAX {
            return run;
        }
    }
}
