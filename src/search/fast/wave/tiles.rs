//! The wave's layout: the map cut into upright strips 16 cells wide.
//!
//! A strip's rows are consecutive `u16`s, so any 16 of them load as one vector. A tile is 16 rows
//! that start at a multiple of 16. The cells above and below a tile's are then the same load moved
//! by one row. A border of empty tiles spares every test for the edge.

use std::ops::{Deref, DerefMut};

use fearless_simd::prelude::*;
use fearless_simd::u16x16;

use crate::map::{Map, Position, low_bits};
use crate::search::fast::board::Board;

pub(super) const SIDE: usize = 16;

/// Where a map's cells lie in a plane of strips. A tile is named by the index of its first row.
#[derive(Clone, Copy, Default)]
pub(super) struct Layout {
    /// The rows from a tile to the one on its right.
    pub pitch: usize,
    /// The rows in a whole plane.
    pub rows: usize,
}

impl Layout {
    pub fn of(map: &Map) -> Self {
        // An odd number of tiles keeps neighbouring strips out of each other's cache sets.
        let pitch = ((map.height().div_ceil(SIDE) + 2) | 1) * SIDE;
        Self { pitch, rows: pitch * (map.width().next_multiple_of(64) / SIDE + 2) }
    }

    /// The index of the row that holds `at`, and the cell's bit in it.
    #[inline(always)]
    pub fn place(self, at: Position) -> (usize, u16) {
        ((at.column / SIDE + 1) * self.pitch + SIDE + at.row, 1 << (at.column % SIDE))
    }

    #[inline(always)]
    pub fn position(self, row: usize, bit: usize) -> Position {
        Position::new(row % self.pitch - SIDE, (row / self.pitch - 1) * SIDE + bit)
    }

    /// Copies the board's free cells into `strips`, which must be empty of cells.
    #[inline(always)]
    pub fn cut(self, board: &Board, map: &Map, strips: &mut [u16]) {
        for top in (0..map.height()).step_by(SIDE) {
            let rows = SIDE.min(map.height() - top);
            for left in (0..map.width()).step_by(64) {
                let corner = Position::new(top, left);
                let (first, columns) = (board.cell(corner), low_bits(map.width() - left));
                let mut words = [0; SIDE];
                for (row, word) in words[..rows].iter_mut().enumerate() {
                    *word = board.free.word_at(first + row * board.stride) & columns;
                }
                for strip in 0..64 / SIDE {
                    let tile = self.place(corner).0 + strip * self.pitch;
                    strips[tile..][..SIDE]
                        .copy_from_slice(&words.map(|word| (word >> (strip * SIDE)) as u16));
                }
            }
        }
    }

    /// The reverse of [`Layout::cut`].
    #[inline(always)]
    pub fn join(self, strips: &[u16], map: &Map, board: &mut Board) {
        board.free.words.fill(0);
        for row in 0..map.height() {
            for left in (0..map.width()).step_by(64) {
                let at = Position::new(row, left);
                let part = |strip| {
                    u64::from(strips[self.place(at).0 + strip * self.pitch]) << (strip * SIDE)
                };
                board.free.set_word_at(board.cell(at), part(0) | part(1) | part(2) | part(3));
            }
        }
    }
}

/// A plane of strips whose tiles never straddle a cache line.
#[derive(Default)]
pub(super) struct Strips {
    rows: Vec<u16>,
    first: usize,
}

impl Strips {
    /// Empties the plane. Planes with different `stagger`s keep one tile in different cache sets.
    pub fn clear(&mut self, layout: Layout, stagger: usize) {
        const PAGE: usize = 4096 / size_of::<u16>();
        self.rows.clear();
        self.rows.reserve(layout.rows + 2 * PAGE);
        self.first = self.rows.as_ptr().align_offset(4096) % PAGE + stagger * 40 * SIDE;
        self.rows.resize(self.first + layout.rows, 0);
    }
}

impl Deref for Strips {
    type Target = [u16];

    #[inline(always)]
    fn deref(&self) -> &[u16] {
        &self.rows[self.first..]
    }
}

impl DerefMut for Strips {
    #[inline(always)]
    fn deref_mut(&mut self) -> &mut [u16] {
        &mut self.rows[self.first..]
    }
}

/// The 16 rows that start at `row`.
#[inline(always)]
pub(super) fn load<S: Simd>(simd: S, strips: &[u16], row: usize) -> u16x16<S> {
    u16x16::from_slice(simd, &strips[row..row + SIDE])
}

#[inline(always)]
pub(super) fn any<S: Simd>(cells: u16x16<S>) -> bool {
    cells.simd_eq(0).any_false()
}

/// The cells of a tile whose row + column has this parity.
#[inline(always)]
pub(super) fn colour<S: Simd>(simd: S, parity: usize) -> u16x16<S> {
    let even = u16x16::from_fn(simd, |row| 0x5555 << (row % 2));
    even ^ u16x16::splat(simd, 0u16.wrapping_sub(parity as u16))
}
