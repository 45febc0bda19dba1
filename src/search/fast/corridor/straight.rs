//! How far a corridor runs straight.
//!
//! A run stops at a cell with a turning beside it, an exit on it, or nothing free ahead. Those are four
//! words of the planes, so a row is measured 64 cells at a time. A word holds few cells of a column, so
//! once there has been enough climbing, the board is copied on its side and columns become rows.
//!
//! That copy is never brought up to date. A runner may then pass cells that have since been taken,
//! but finds the run's end taken too. That does not hold after the wave, so the copy is then dropped.

use fearless_simd::prelude::*;
use fearless_simd::u64x4;

use crate::map::{LANES, Map, Plane, Position};
use crate::search::fast::bits::{trade, words_at};
use crate::search::fast::board::Board;
use crate::search::fast::thresholds::{LONGEST_RUN, WORDS_A_BLOCK};

/// The board is turned in blocks of 64 rows and this many columns.
const BLOCK_WIDTH: usize = 64 * LANES;

/// What a move adds to a cell, and how far off the cells on either side are.
#[derive(Clone, Copy)]
pub(super) struct Heading {
    pub step: isize,
    pub aside: usize,
}

impl Heading {
    #[inline(always)]
    pub fn all(board: &Board) -> [Self; 4] {
        let (across, down) =
            (|step| Self { step, aside: board.stride }, |step| Self { step, aside: 1 });
        [across(1), across(-1), down(board.stride as isize), down(-(board.stride as isize))]
    }
}

/// Whether to look for turnings above or to the left of a run, and below or to the right.
type Watched = [bool; 2];

#[derive(Clone, Copy)]
pub(super) struct Run {
    pub moves: usize,
    /// Whether it ends with no turning, no exit and nothing ahead.
    pub is_dead_end: bool,
}

#[derive(Default)]
pub struct Straights {
    /// The cells that may yet be climbed before the board is turned.
    allowance: isize,
    /// The turned board. Each column is a row of `pitch` bits, which is 0 until there is one.
    free: Plane,
    exits: Plane,
    pitch: usize,
}

impl Straights {
    #[inline(always)]
    pub fn reset(&mut self, board: &Board, map: &Map) {
        let blocks = map.width().div_ceil(BLOCK_WIDTH) * map.height().div_ceil(64);
        self.allowance = (blocks * WORDS_A_BLOCK * board.column.count_ones() as usize) as isize;
        self.pitch = 0;
    }

    /// How far one can go from `cell` without missing a turning or an exit.
    #[inline(always)]
    pub(super) fn run_from(
        &mut self,
        board: &Board,
        cell: usize,
        heading: Heading,
        watched: Watched,
    ) -> Run {
        let planes = [&board.free, &board.exits];
        if heading.step.abs() == 1 {
            measure(planes, cell, heading, u64::MAX, watched)
        } else if self.pitch == 0 {
            let run = measure(planes, cell, heading, board.column, watched);
            self.allowance -= run.moves as isize;
            run
        } else {
            let heading = Heading { step: heading.step.signum(), aside: self.pitch };
            let cell = self.turned(board.position(cell));
            measure([&self.free, &self.exits], cell, heading, u64::MAX, watched)
        }
    }

    #[inline(always)]
    pub fn turn_if_earned<S: Simd>(&mut self, simd: S, board: &Board, map: &Map) {
        if self.allowance < 0 {
            simd.vectorize(
                #[inline(always)]
                || self.turn(simd, board, map),
            );
        }
    }

    /// Two empty rows on either side are the turned board's margin.
    #[inline(always)]
    fn turned(&self, at: Position) -> usize {
        (at.column + 2) * self.pitch + at.row
    }

    #[inline(always)]
    pub fn turn<S: Simd>(&mut self, simd: S, board: &Board, map: &Map) {
        (self.allowance, self.pitch) = (0, (map.height() + 1).next_multiple_of(64));
        for plane in [&mut self.free, &mut self.exits] {
            plane.words.clear();
            plane.words.resize((map.width() + 4) * self.pitch / 64, 0);
        }
        for &exit in &board.open_exits {
            self.exits.set(self.turned(board.position(exit as usize)));
        }
        for top in (0..map.height()).step_by(64) {
            for left in (0..map.width()).step_by(BLOCK_WIDTH) {
                // Each lane is a square of 64 × 64 bits, and six rounds transpose it.
                let mut block = [u64x4::splat(simd, 0); 64];
                for (row, words) in (top..map.height()).zip(&mut block) {
                    *words =
                        words_at(simd, &board.free.words, board.cell(Position::new(row, left)));
                }
                for bits in [1, 2, 4, 8, 16, 32] {
                    for row in (0..32).map(|pair| pair + (pair & !(bits - 1))) {
                        (block[row], block[row + bits]) =
                            trade(block[row], block[row + bits], bits as u32);
                    }
                }
                let (first, pitch) = (self.turned(Position::new(top, left)) / 64, self.pitch / 64);
                for column in 0..BLOCK_WIDTH.min(map.width() - left) {
                    self.free.words[first + column * pitch] = block[column % 64][column / 64];
                }
            }
        }
    }
}

/// The run from `cell` to its first stop. `line` is the bits of a word that are whole steps apart.
#[inline(always)]
fn measure(
    [free, exits]: [&Plane; 2],
    cell: usize,
    heading: Heading,
    line: u64,
    watched: Watched,
) -> Run {
    let Heading { step, aside } = heading;
    let side = |is_watched: bool, first: usize| if is_watched { free.word_at(first) } else { 0 };
    // Going backwards, a word ends at the cell and is read from its top.
    let (line, mut first) =
        if step > 0 { (line, cell) } else { (line << line.leading_zeros(), cell - 63) };
    let mut moves = 0;
    while moves < LONGEST_RUN {
        let turnings = side(watched[0], first - aside) | side(watched[1], first + aside);
        let sights = turnings | exits.word_at(first);
        let stops = (sights | !free.word_at(first.wrapping_add_signed(step))) & line;
        if stops != 0 {
            let stop: u64 = 1 << if step > 0 { stops.trailing_zeros() } else { stops.ilog2() };
            let passed = if step > 0 { stop - 1 } else { !(stop - 1) ^ stop };
            moves += (passed & line).count_ones() as usize;
            return Run { moves, is_dead_end: sights & stop == 0 };
        }
        moves += line.count_ones() as usize;
        first = first.wrapping_add_signed(step * line.count_ones() as isize);
    }
    Run { moves, is_dead_end: false }
}
