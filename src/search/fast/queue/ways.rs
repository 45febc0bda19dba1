//! The queue's layout: a byte of open leaps for each cell of the person's colour.
//!
//! Whether one leap is open is found for 256 cells at once, by shifting the plane of free cells. That
//! gives eight planes, and transposing them gives the bytes.

use fearless_simd::prelude::*;
use fearless_simd::{u8x32, u64x4};

use crate::map::{LANES, Map, Plane, low_bits};
use crate::search::fast::bits::{trade, words_at};
use crate::search::fast::board::Board;

/// The cells two moves away, as rows and columns, in the order of a byte's bits.
pub(super) const LEAPS: [(isize, isize); 8] =
    [(0, 2), (0, -2), (2, 0), (-2, 0), (1, 1), (1, -1), (-1, 1), (-1, -1)];

const EVEN_BITS: u64 = 0x5555_5555_5555_5555;

#[derive(Default)]
pub struct Ways {
    /// Cell `n` has byte `n / 2`, since of two neighbours in a row only one has the colour.
    pub bytes: Vec<u8>,
    /// The cells, row ends too, whose row + column is even, and the size that they were found for.
    even: Plane,
    even_for: (usize, usize),
    /// All ones if the bytes are for the odd cells.
    flip: u64,
}

/// The byte of one cell, found plainly.
pub fn of_cell(board: &Board, cell: usize) -> u8 {
    let is_free = |rows: isize, columns: isize| {
        (rows, columns) != (0, 0)
            && board.free.get(cell.wrapping_add_signed(rows * board.stride as isize + columns))
    };
    LEAPS.iter().rev().fold(0, |byte, &(rows, columns)| {
        let has_way = is_free(rows.signum(), 0) || is_free(0, columns.signum());
        byte << 1 | u8::from(has_way && is_free(rows, columns))
    })
}

impl Ways {
    #[inline(always)]
    pub fn load<S: Simd>(&mut self, simd: S, board: &Board, map: &Map) {
        if self.even_for != (map.width(), map.height()) {
            self.lay_out(board, map);
        }
        self.flip = 0u64.wrapping_sub(board.persons_colour() as u64);
        // Each vector is seen with a margin on either side, so the shifts are the same for all.
        let (cell, stride) = (board.margin, board.stride);
        let surroundings = board.free.words.windows(2 * cell / 64 + LANES).step_by(LANES);
        let even = &self.even.words[cell / 64..].as_chunks().0[..board.vectors];
        let bytes = self.bytes[cell / 2..].as_chunks_mut().0;
        for (free, (&even, bytes)) in surroundings.zip(even.iter().zip(bytes)) {
            let [right, left, down, up] = board.neighbours(cell);
            let (right, left) = (words_at(simd, free, right), words_at(simd, free, left));
            let (down, up) = (words_at(simd, free, down), words_at(simd, free, up));
            let leaps = [
                words_at(simd, free, cell + 2) & right,
                words_at(simd, free, cell - 2) & left,
                words_at(simd, free, cell + 2 * stride) & down,
                words_at(simd, free, cell - 2 * stride) & up,
                words_at(simd, free, cell + stride + 1) & (down | right),
                words_at(simd, free, cell + stride - 1) & (down | left),
                words_at(simd, free, cell - stride + 1) & (up | right),
                words_at(simd, free, cell - stride - 1) & (up | left),
            ];
            transpose(leaps, u64x4::load_array(simd, even) ^ self.flip, bytes);
        }
    }

    /// Takes from the board each cell whose byte is zero. Those that were leapt over stay free.
    #[inline(always)]
    pub fn hand_back<S: Simd>(&self, simd: S, board: &mut Board) {
        let words = board.free.words.iter_mut().zip(&self.even.words);
        for ((free, even), bytes) in words.zip(self.bytes.chunks_exact(32)) {
            let bytes = u8x32::from_slice(simd, bytes);
            let (low, high) = bytes.interleave(bytes);
            let taken = low.simd_eq(0).to_bitmask() | high.simd_eq(0).to_bitmask() << 32;
            *free &= !(taken & (even ^ self.flip));
        }
    }

    fn lay_out(&mut self, board: &Board, map: &Map) {
        self.even_for = (map.width(), map.height());
        self.bytes.resize(board.free.words.len() * 32, 0);
        self.even.words.clear();
        self.even.words.resize(board.free.words.len(), 0);
        for row in 0..map.height() {
            for left in (0..board.stride).step_by(64) {
                let cells = EVEN_BITS << (row % 2) & low_bits(board.stride - left);
                self.even.set_word_at(board.margin + row * board.stride + left, cells);
            }
        }
    }
}

/// Turns eight planes into a byte for each cell of `colour`: bits join in twos, fours and eights.
#[inline(always)]
fn transpose<S: Simd>(planes: [u64x4<S>; 8], colour: u64x4<S>, bytes: &mut [u8; 32 * LANES]) {
    let [a, b, c, d, e, f, g, h] = planes;
    let (ab, cd) = (pair(a & colour, b & colour), pair(c & colour, d & colour));
    let (ef, gh) = (pair(e & colour, f & colour), pair(g & colour, h & colour));
    let ((abcd_even, abcd_odd), (efgh_even, efgh_odd)) = (trade(ab, cd, 2), trade(ef, gh, 2));
    let ((first, third), (second, fourth)) =
        (trade(abcd_even, efgh_even, 4), trade(abcd_odd, efgh_odd, 4));
    let (even_low, even_high) = first.bitcast::<u8x32<S>>().interleave(third.bitcast::<u8x32<S>>());
    let (odd_low, odd_high) = second.bitcast::<u8x32<S>>().interleave(fourth.bitcast::<u8x32<S>>());
    let (low, high) = (even_low.interleave(odd_low), even_high.interleave(odd_high));
    for (part, bytes) in [low.0, low.1, high.0, high.1].into_iter().zip(bytes.chunks_exact_mut(32))
    {
        part.store_slice(bytes);
    }
}

/// Of each two bits, `low` and `high` have at most one set. They become the two bits of the result.
#[inline(always)]
fn pair<S: Simd>(low: u64x4<S>, high: u64x4<S>) -> u64x4<S> {
    (low | low >> 1) & EVEN_BITS | (high | high << 1) & !EVEN_BITS
}
