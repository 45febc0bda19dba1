//! Where the turned map lies in memory: in upright strips 16 cells wide.
//!
//! A plane holds each strip as a run of square tiles, and a tile loads as one vector. The turned map is a
//! slanting band, and each strip has room only for the rows in which it meets that band. Off the map, it
//! holds stray bits from the board's other rows. The closed cells around the map keep fronts from them.

use std::ops::Range;

use crate::map::{Map, Position};
use crate::search::fast::board::Board;

pub const SIDE: usize = 16;

/// A word of the board has cells of both colours for two strips.
const STRIPS_A_WORD: usize = 64 / (2 * SIDE);

/// The rows above the turned map's first cell: a patch's rim, and the slant of a word.
const ROWS_ABOVE: usize = 2 * SIDE;

/// 16 rows of a strip. Unaligned, half of them would lie in two cache lines.
#[derive(Clone, Copy, Default)]
#[repr(align(32))]
pub struct Tile(pub [u16; SIDE]);

#[derive(Clone, Copy, Default, PartialEq)]
pub struct Layout {
    /// What to add to a tile's index to move one strip to the right.
    pub pitch: usize,
    /// The length of a plane.
    pub tiles: usize,
    strips: usize,
    /// Added to a cell's column less its row, to leave an empty strip on the left.
    lift: usize,
    width: usize,
    height: usize,
}

impl Layout {
    pub fn of(map: &Map) -> Self {
        let (width, height) = (map.width(), map.height());
        let crossed = height.min(width + 64).div_ceil(SIDE);
        // A strip slants by one tile, the next may begin three higher, and one is left between them.
        // An odd number keeps neighbouring strips out of each other's cache sets.
        let pitch = (crossed + 1 + 3 + 1) | 1;
        let lift = height.next_multiple_of(2 * SIDE) + 2 * SIDE;
        let strips = (lift + width).div_ceil(64) * STRIPS_A_WORD;
        let depth = ROWS_ABOVE / SIDE + (width + height).div_ceil(2 * SIDE);
        let tiles = (strips + 1).saturating_mul(pitch).saturating_add(depth);
        Self { pitch, tiles, strips, lift, width, height }
    }

    /// The colour of `at`, and its row and column on the turned map.
    #[inline(always)]
    pub fn turn(self, at: Position) -> (usize, usize, usize) {
        let (down, across) = (at.column + at.row, at.column + self.lift - at.row);
        (down % 2, ROWS_ABOVE + down / 2, across / 2)
    }

    /// The tile that holds a cell of the turned map.
    #[inline(always)]
    pub fn index(self, row: usize, column: usize) -> usize {
        column / SIDE * self.pitch + row / SIDE
    }

    /// The reverse of those two, for the `bit` in a `row` of the tile at `index`.
    pub fn position(self, colour: usize, index: usize, row: usize, bit: usize) -> Position {
        let strip = (0..=self.strips.ilog2()).rev().fold(0, |strip, power| {
            let later = strip + (1 << power);
            if later < self.strips && self.top(later) <= index { later } else { strip }
        });
        let row = (index - strip * self.pitch) * SIDE + row - ROWS_ABOVE;
        let column = strip * SIDE + bit;
        Position::new(row + self.lift / 2 - column, row + column + colour - self.lift / 2)
    }

    /// The rows of the map crossed by the pair of strips that `strip` belongs to.
    #[inline(always)]
    fn crossed(self, strip: usize) -> Range<usize> {
        let left = strip / STRIPS_A_WORD * 64;
        self.lift.saturating_sub(left + 64)..self.height.min(self.lift + self.width - left)
    }

    /// The tile at which a strip begins.
    #[inline(always)]
    fn top(self, strip: usize) -> usize {
        self.index(
            strip * SIDE + self.crossed(strip).start + ROWS_ABOVE - self.lift / 2,
            strip * SIDE,
        )
    }

    /// Turns the board's free cells into `planes`, a word at a time. They must be closed wherever
    /// this layout writes nothing.
    ///
    /// ```text
    /// the map    each row read from     each two columns one row    the colours
    ///            one cell further on    lower than the two before   parted
    ///  a A b         . . a A b .              . . . . . .
    ///  B c C         . B c C . .              . B a A . .           . a .    B A .
    ///  d D e         d D e . . .              d D c C b .           d c b    D C .
    ///                                         . . e . . .           . e .    . . .
    /// ```
    #[inline(always)]
    pub fn turn_all(self, board: &Board, planes: &mut [Vec<Tile>; 2], words: &mut Vec<u64>) {
        for strip in (0..self.strips).step_by(STRIPS_A_WORD) {
            let rows = self.crossed(strip);
            let length = (rows.len() + SIDE).next_multiple_of(SIDE);
            words.clear();
            words.resize(length + SIDE, 0);
            let words = &mut words[..length + SIDE];
            for (row, word) in rows.zip(&mut words[SIDE - 1..]) {
                let cell = board.margin + row * (board.stride + 1) + 2 * SIDE * strip - self.lift;
                *word = board.free.word_at(cell);
            }
            // Pair p of a strip's columns must end p rows down. All begin 15 down, and rise by 15 - p.
            for rise in [1, 2, 4, 8] {
                let columns = u64::MAX / ((1 << (2 * rise)) + 1);
                for row in 0..words.len() - SIDE / 2 {
                    words[row] = words[row] & !columns | words[row + rise] & columns;
                }
            }
            words.iter_mut().for_each(|word| *word = parted(*word));
            for part in 0..2 * STRIPS_A_WORD {
                let tiles = &mut planes[part % 2][self.top(strip + part / 2)..][..length / SIDE];
                for (tile, words) in tiles.iter_mut().zip(words.as_chunks::<SIDE>().0) {
                    tile.0 = std::array::from_fn(|row| (words[row] >> (part * SIDE)) as u16);
                }
            }
        }
    }
}

/// In each half of `word`, the even bits and then the odd. Each round swaps the middle two of every
/// four fields, so `aAbB` becomes `abAB`.
#[inline(always)]
fn parted(word: u64) -> u64 {
    [1, 2, 4, 8].into_iter().fold(word, |word, bits| {
        let second_fields = (u64::MAX / ((1 << (4 * bits)) - 1) * ((1 << bits) - 1)) << bits;
        let difference = (word ^ word >> bits) & second_fields;
        word ^ difference ^ difference << bits
    })
}
