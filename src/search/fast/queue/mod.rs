//! A cell at a time, without branches.
//!
//! In a maze the processor cannot guess which neighbour is free, and wrong guesses are most of a
//! plain search's time. So each cell gets a byte that says which neighbours are free. With the
//! direction of arrival, that byte picks a row of a table: the steps onward, as one vector. All
//! four lanes are written to the next front, and the front grows by the number that are real.
//!
//! A cell is taken when it leaves the front, by zeroing its byte. One that was listed twice then
//! leads nowhere the second time.

use std::ops::ControlFlow::{Break, Continue};

use fearless_simd::prelude::*;
use fearless_simd::{mask8x64, u8x64, u32x4};

use super::Progress;
use super::board::Board;
use super::shape::{Lap, Shape};
use crate::map::Map;

/// The low four bits of a cell's byte follow the order of [`Board::neighbours`].
const NEIGHBOURS: u8 = 0b1111;
const FREE: u8 = 1 << 4;
const EXIT: u8 = 1 << 5;

/// An entry of the front is a cell times four, plus the direction in which it was entered.
const DIRECTIONS: usize = 4;

/// What to add to an entry to get the entries that follow it, and how many those are. Both are
/// indexed by a cell's free neighbours, times four, plus the direction of arrival.
struct Onward {
    steps: [[u32; DIRECTIONS]; 64],
    counts: [u8; 64],
}

pub(super) struct Queue {
    cells: Vec<u8>,
    onward: Onward,
    stride: usize,
    /// Both have slack at the end. The front is the first `length` entries.
    front: Vec<u32>,
    next: Vec<u32>,
    length: usize,
}

impl Default for Queue {
    fn default() -> Self {
        let (cells, front, next) = Default::default();
        Self {
            cells,
            onward: Onward { steps: [[0; _]; _], counts: [0; _] },
            stride: 0,
            front,
            next,
            length: 0,
        }
    }
}

/// Whether entries can name every cell, and the bytes and the front stay small beside the map.
pub(super) fn fits(board: &Board, map: &Map) -> bool {
    let cells = board.free.words.len() * 64;
    cells <= u32::MAX as usize / DIRECTIONS
        && cells < 2 * map.area() + 4096
        && board.front.len() < 1024 + cells / 256
}

impl Queue {
    /// Takes the race from the board. It moves on a second, so that each entry has a direction.
    #[inline(always)]
    pub fn take_over<S: Simd>(&mut self, simd: S, board: &mut Board, map: &Map) -> Progress {
        self.learn_steps(board);
        self.front.clear();
        for cell in board.front.iter().map(|&cell| cell as usize) {
            if board.is_escape(cell) {
                return Break(Some(board.second));
            }
            let onward = board
                .neighbours(cell)
                .into_iter()
                .enumerate()
                .filter(|&(_, next)| board.free.get(next));
            self.front
                .extend(onward.map(|(direction, next)| (next * DIRECTIONS + direction) as u32));
        }
        self.length = self.front.len();
        board.second += 1;

        let (free, margin) = (&board.free, board.margin);
        self.cells.resize(free.words.len() * 64, 0);
        let inside = margin..self.cells.len() - margin;
        for (bytes, first) in
            self.cells[inside.clone()].chunks_exact_mut(64).zip(inside.step_by(64))
        {
            let [right, left, down, up] = board.neighbours(first);
            let mut flags = u8x64::splat(simd, 0);
            for (cell, flag) in [(right, 1), (left, 2), (down, 4), (up, 8), (first, FREE)] {
                let is_free = mask8x64::from_bitmask(simd, free.word_at(cell));
                flags |= is_free.to_vector().bitcast::<u8x64<S>>() & flag;
            }
            flags.store_slice(bytes);
        }
        map.each_exit(|exit| self.cells[board.cell(exit)] |= EXIT);
        Continue(())
    }

    #[inline(always)]
    pub fn hand_back<S: Simd>(&self, simd: S, board: &mut Board) {
        let margin = board.margin;
        let inside = self.cells[margin..self.cells.len() - margin].chunks_exact(64);
        for (word, bytes) in board.free.words[margin / 64..].iter_mut().zip(inside) {
            *word = !(u8x64::from_slice(simd, bytes) & FREE).simd_eq(0).to_bitmask();
        }
        board.front.clear();
        board
            .front
            .extend(self.front().filter(|&cell| board.free.take(cell)).map(|cell| cell as u32));
    }

    /// Runs the race until it is decided, or the front has had another shape for `patience` cells.
    #[inline(always)]
    pub fn run<S: Simd>(&mut self, simd: S, board: &mut Board, patience: usize) -> Progress {
        let mut unsuited_work = 0;
        while unsuited_work <= patience {
            let lap = self.lap(simd, board)?;
            if !self.front().any(|cell| board.is_persons(cell)) {
                return Break(None);
            }
            unsuited_work = if Shape::of(board, lap, self.front()) == Shape::Scattered {
                0
            } else {
                unsuited_work + lap.work
            };
        }
        Continue(())
    }

    #[inline(always)]
    fn lap<S: Simd>(&mut self, simd: S, board: &mut Board) -> Progress<Lap> {
        let mut lap = Lap::default();
        let (mut front, mut next, mut length) = (&mut self.front, &mut self.next, self.length);
        let (cells, onward, ahead) = (&mut self.cells[..], &self.onward, 4 * self.stride);
        // An even number of seconds leaves the front in the buffer where it began.
        for second in 0.. {
            if length == 0 || second % 2 == 0 && lap.has_done(Lap::WORK) {
                break;
            }
            if next.len() < DIRECTIONS * length {
                next.resize(DIRECTIONS * length, 0);
            }
            let (room, mut reached) = (&mut next[..], 0);
            for &entry in &front[..length] {
                let (cell, direction) = (entry as usize / DIRECTIONS, entry as usize % DIRECTIONS);
                let flags = std::mem::take(&mut cells[cell]);
                prefetch(cells, cell + ahead);
                prefetch(cells, cell.wrapping_sub(ahead));
                if flags & EXIT != 0 && board.is_persons(cell) {
                    return Break(Some(board.second));
                }
                let row = usize::from(flags & NEIGHBOURS) * DIRECTIONS + direction;
                (u32x4::load_array(simd, onward.steps[row]) + entry)
                    .store_slice(&mut room[reached..reached + DIRECTIONS]);
                reached += usize::from(onward.counts[row]);
            }
            lap.count(length, reached);
            (front, next, length) = (next, front, reached);
            board.second += 1;
        }
        self.length = length;
        Continue(lap)
    }

    #[inline(always)]
    fn front(&self) -> impl ExactSizeIterator<Item = usize> {
        self.front[..self.length].iter().map(|&entry| entry as usize / DIRECTIONS)
    }

    fn learn_steps(&mut self, board: &Board) {
        if std::mem::replace(&mut self.stride, board.stride) == board.stride {
            return;
        }
        let from = board.margin;
        for (row, (steps, count)) in
            self.onward.steps.iter_mut().zip(&mut self.onward.counts).enumerate()
        {
            let (free, arrival) = (row / DIRECTIONS, row % DIRECTIONS);
            *count = 0;
            for (direction, to) in board.neighbours(from).into_iter().enumerate() {
                if free >> direction & 1 != 0 && direction != arrival ^ 1 {
                    steps[usize::from(*count)] = (to * DIRECTIONS + direction)
                        .wrapping_sub(from * DIRECTIONS + arrival)
                        as u32;
                    *count += 1;
                }
            }
        }
    }
}

/// Each row that a front enters is another cache line, and a thin front would wait for every one.
#[inline(always)]
#[allow(unsafe_code, unused_variables)]
fn prefetch(cells: &[u8], cell: usize) {
    #[cfg(target_arch = "x86_64")]
    // SAFETY: a prefetch never faults, whatever the address, and every x86-64 processor has it.
    unsafe {
        use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
        _mm_prefetch::<_MM_HINT_T0>(cells.as_ptr().wrapping_add(cell).cast());
    }
}
