//! The race as a single search: one bit a cell, and one front for both sides.
//!
//! Colour the map like a chessboard. The person changes colour every second, and so does each
//! fire's front. A fire that starts on the other colour from the person can never tie. One that
//! starts on the same colour arrives an even number of seconds before or after the person, so
//! lighting it one second early turns its ties into wins and changes nothing else.
//!
//! ```text
//! *...@    both would reach the middle in second 2
//! -*..@    second 0 on the board, with - for burnt out: now the fire is there in second 1
//! ```
//!
//! With no ties left it does not matter who moves first. Both sides share one front, and a cell's
//! colour says whose it is.
//!
//! A strategy may pass over a cell and leave it free, if it is no exit and all that lies beyond it is
//! reached in time. Whoever takes such a cell later finds that it leads nowhere. It may also leave
//! free a whole region that it has been through, exits and all, if taken cells seal it off.

use std::ops::ControlFlow::{Break, Continue};

use fearless_simd::prelude::*;
use fearless_simd::u64x4;

use super::Progress;
use crate::map::{Goal, LANES, Map, Plane, Position, column_bits, low_bits, ones};

/// A cell is named by its bit in the map's planes, plus a margin of more than two rows, so that
/// no move or pair of moves needs a test for the edge.
#[derive(Default)]
pub(super) struct Board {
    /// Open cells that neither side has taken.
    pub free: Plane,
    /// The places that are exits if they are open.
    pub exits: Plane,
    /// The open ones, in reading order.
    pub open_exits: Vec<u32>,
    /// The cells taken in this second.
    pub front: Vec<u32>,
    pub next_front: Vec<u32>,
    pub second: u32,
    pub stride: usize,
    pub margin: usize,
    /// The vectors that the map fills, after the margin.
    pub vectors: usize,
    /// The bits of a word that lie in the same column as its first.
    pub column: u64,
    /// 2⁶⁴ over the stride, rounded up. A 32-bit number times this has their quotient in its top 64 bits.
    reciprocal: u64,
    start: Position,
    /// Margins and exits' places depend only on the size and goal, which files tend to repeat.
    laid_out_for: Option<(usize, usize, Goal)>,
}

impl Board {
    /// Copies in `map`, with an empty front. A map with no exit is decided here.
    #[inline(always)]
    pub fn load<S: Simd>(&mut self, simd: S, map: &Map) -> Progress {
        self.fit(map);
        (self.second, self.start) = (0, map.start());
        self.front.clear();
        self.open_exits.clear();

        let (first, vectors) = (self.margin / 64, self.vectors);
        let [open, fire, exits] =
            [&map.open.words[..], &map.fire.words, &self.exits.words[first..]]
                .map(|words| &words.as_chunks::<LANES>().0[..vectors]);
        let free = &mut self.free.words[first..].as_chunks_mut::<LANES>().0[..vectors];
        for vector in 0..vectors {
            let open = u64x4::load_array(simd, open[vector]);
            free[vector] = (open & !u64x4::load_array(simd, fire[vector])).into();
            let exits = open & u64x4::load_array(simd, exits[vector]);
            for lane in ones(exits.simd_ne(0).to_bitmask()) {
                for bit in ones(exits[lane]) {
                    self.open_exits.push((64 * (first + LANES * vector + lane) + bit) as u32);
                }
            }
        }
        self.free.take(self.cell(map.start()));
        if self.open_exits.is_empty() { Break(None) } else { Continue(()) }
    }

    /// Makes the margins and the exits' places those of `map`.
    #[inline(always)]
    pub fn fit(&mut self, map: &Map) {
        if self.laid_out_for != Some((map.width(), map.height(), map.goal())) {
            self.lay_out(map);
        }
    }

    fn lay_out(&mut self, map: &Map) {
        self.laid_out_for = Some((map.width(), map.height(), map.goal()));
        self.stride = map.stride();
        self.reciprocal = u64::MAX / self.stride as u64 + 1;
        self.margin = (2 * self.stride).next_multiple_of(64) + 64;
        self.vectors = (self.stride * map.height()).div_ceil(64 * LANES);
        self.column = column_bits(self.stride);
        for plane in [&mut self.free, &mut self.exits] {
            plane.words.clear();
            // The extra words let a vector start at any cell.
            plane.words.resize(2 * self.margin / 64 + (self.vectors + 1) * LANES, 0);
        }
        if let Some(door) = map.goal().door() {
            return self.neighbours(self.cell(door)).into_iter().for_each(|at| self.exits.set(at));
        }
        let (width, bottom) = (map.width(), self.cell(Position::new(map.height() - 1, 0)));
        for left in (0..width).step_by(64) {
            self.exits.set_word_at(self.margin + left, low_bits(width - left));
            self.exits.set_word_at(bottom + left, low_bits(width - left));
        }
        for row in 1..map.height() {
            // A row's last cell and the next row's first lie on either side of a line end.
            self.exits.set_word_at(self.cell(Position::new(row, 0)) - 2, 0b101);
        }
    }

    /// Calls `add` for each cell of second 0's front, the person first.
    #[inline(always)]
    pub fn first_front(&mut self, map: &Map, mut add: impl FnMut(usize, &mut Self)) {
        add(self.cell(self.start), self);
        for bit in map.fire.ones() {
            let fire = self.margin + bit;
            if !self.is_persons(fire) {
                add(fire, self);
                continue;
            }
            for next in self.neighbours(fire) {
                if self.free.take(next) {
                    add(next, self);
                }
            }
        }
    }

    #[inline(always)]
    pub fn front(&self) -> impl ExactSizeIterator<Item = usize> + Clone {
        self.front.iter().map(|&cell| cell as usize)
    }

    #[inline(always)]
    pub fn cell(&self, at: Position) -> usize {
        self.margin + at.row * self.stride + at.column
    }

    #[inline(always)]
    pub fn position(&self, cell: usize) -> Position {
        let bit = cell - self.margin;
        let row = ((bit as u128 * u128::from(self.reciprocal)) >> 64) as usize;
        Position::new(row, bit - row * self.stride)
    }

    #[inline(always)]
    pub fn neighbours(&self, cell: usize) -> [usize; 4] {
        [cell + 1, cell - 1, cell + self.stride, cell - self.stride]
    }

    /// The parity of row + column on which the person stands in this second.
    #[inline(always)]
    pub fn persons_colour(&self) -> usize {
        (self.start.row + self.start.column + self.second as usize) % 2
    }

    /// Whether a cell has that colour, and so is the person's if it is in this second's front.
    #[inline(always)]
    pub fn is_persons(&self, cell: usize) -> bool {
        let at = self.position(cell);
        (at.row + at.column) % 2 == self.persons_colour()
    }
}
