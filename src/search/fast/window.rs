//! Look near first: race in a window of up to 64 × 64 cells around the start, a word a row.
//!
//! A small map fits whole. A large one is often decided here too, with the rest never touched.
//! Leaving out distant fires can only help the person, so one who is caught inside the window is
//! caught on the map. An escape counts if it is too quick for anything outside to have interfered.
//! Here are three corridors, in windows that reach five cells from the start, with `E` for an exit.
//!
//! ```text
//! *[.#...@*....]E    caught, whatever lies outside
//! *[...E.@.....].    out in 2 seconds, when no fire from outside can be there yet
//! *[..E..@.....].    out in 3, but a fire from outside may be there too, so the window gives way
//! ```

use std::ops::ControlFlow::{Break, Continue};

use fearless_simd::prelude::*;
use fearless_simd::u64x4;

use super::Progress;
use super::thresholds::{whole_window_seconds, window_seconds};
use crate::map::{LANES, Map, Position, low_bits};

const SIDE: usize = 64;
/// A window that leaves cells out holds at least those within this many moves of the start.
const RADIUS: usize = SIDE / 2 - 1;

/// The window's rows, with an empty one above, and empty ones below to fill the last vector.
type Rows = [u64; 1 + SIDE + LANES + 1];

pub(super) struct Window {
    free: Rows,
    exits: Rows,
    /// The fronts of even and odd seconds.
    fire: [Rows; 2],
    person: [Rows; 2],
}

impl Default for Window {
    fn default() -> Self {
        let empty = [0; _];
        Self { free: empty, exits: empty, fire: [empty; 2], person: [empty; 2] }
    }
}

/// The part of a map that the window covers.
struct Frame {
    corner: Position,
    width: usize,
    height: usize,
}

impl Frame {
    #[inline(always)]
    fn around_start(map: &Map) -> Self {
        let (width, height) = (map.width().min(SIDE), map.height().min(SIDE));
        let row = map.start().row.saturating_sub(RADIUS).min(map.height() - height);
        let column = map.start().column.saturating_sub(RADIUS).min(map.width() - width);
        Self { corner: Position::new(row, column), width, height }
    }

    /// The free and the burning cells of one row at second 0, the start counted as free.
    #[inline(always)]
    fn row(&self, map: &Map, row: usize) -> (u64, u64) {
        let first = map.bit(self.corner) + row * map.stride();
        let fire = map.fire.word_at(first) & low_bits(self.width);
        (map.open.word_at(first) & low_bits(self.width) & !fire, fire)
    }

    /// The index in [`Rows`] and the bit of `at`, if the window covers it.
    #[inline(always)]
    fn place(&self, at: Position) -> Option<(usize, u64)> {
        let (row, column) =
            (at.row.wrapping_sub(self.corner.row), at.column.wrapping_sub(self.corner.column));
        (row < self.height && column < self.width).then(|| (1 + row, 1 << column))
    }
}

impl Window {
    /// Tries to decide a race in which the person does not start on an exit.
    #[inline(always)]
    pub fn run<S: Simd>(&mut self, simd: S, map: &Map) -> Progress {
        let frame = Frame::around_start(map);
        self.load(map, &frame);
        let is_whole = frame.width * frame.height == map.area();
        let last_second =
            if is_whole { whole_window_seconds(map) } else { RADIUS.min(window_seconds(map)) };

        for second in 1..=last_second {
            let (now, before) = (second % 2, 1 - second % 2);
            let (mut alive, mut out) = (u64x4::splat(simd, 0), u64x4::splat(simd, 0));
            for row in (0..frame.height.div_ceil(LANES)).map(|group| 1 + group * LANES) {
                let free = load(simd, &self.free, row);
                let fire = spread(simd, &self.fire[before], row) & free;
                let person = spread(simd, &self.person[before], row) & (free ^ fire);
                (free ^ fire ^ person).store_slice(&mut self.free[row..row + LANES]);
                fire.store_slice(&mut self.fire[now][row..row + LANES]);
                person.store_slice(&mut self.person[now][row..row + LANES]);
                alive |= person;
                out |= person & load(simd, &self.exits, row);
            }
            if out.simd_eq(0).any_false() {
                // A fire that reaches this exit in time starts within twice its distance.
                return if is_whole || 2 * second <= RADIUS {
                    Break(Some(second as u32))
                } else {
                    Continue(())
                };
            }
            if alive.simd_eq(0).all_true() {
                return Break(None);
            }
        }
        Continue(())
    }

    #[inline(always)]
    fn load(&mut self, map: &Map, frame: &Frame) {
        let Position { row: top, column: left } = frame.corner;
        let door = map.goal().door();
        let edge = |is_edge: bool, cells: u64| if is_edge && door.is_none() { cells } else { 0 };
        let sides =
            edge(left == 0, 1) | edge(left + frame.width == map.width(), 1 << (frame.width - 1));
        for row in 0..frame.height {
            (self.free[1 + row], self.fire[0][1 + row]) = frame.row(map, row);
            (self.person[0][1 + row], self.exits[1 + row]) = (0, sides);
        }
        self.exits[1] |= edge(top == 0, u64::MAX);
        self.exits[frame.height] |= edge(top + frame.height == map.height(), u64::MAX);
        if let Some(door) = door {
            for (row, bit) in map.neighbours(door).filter_map(|exit| frame.place(exit)) {
                self.exits[row] |= bit;
            }
        }

        let [fire, next_fire] = &mut self.fire;
        let [person, next_person] = &mut self.person;
        for rows in [&mut self.free, fire, next_fire, person, next_person] {
            rows[1 + frame.height..][..LANES].fill(0);
        }
        if let Some((row, bit)) = frame.place(map.start()) {
            self.free[row] ^= bit;
            self.person[0][row] = bit;
        }
    }

    /// The cells that the last run, on `map`, took.
    pub fn cells_taken(&self, map: &Map) -> usize {
        let frame = Frame::around_start(map);
        let taken = |row| (frame.row(map, row).0 ^ self.free[1 + row]).count_ones() as usize;
        (0..frame.height).map(taken).sum::<usize>() - 1
    }
}

#[inline(always)]
fn load<S: Simd>(simd: S, rows: &Rows, row: usize) -> u64x4<S> {
    u64x4::from_slice(simd, &rows[row..row + LANES])
}

/// The cells of four rows that lie next to `front`.
#[inline(always)]
fn spread<S: Simd>(simd: S, front: &Rows, row: usize) -> u64x4<S> {
    let here = load(simd, front, row);
    here << 1 | here >> 1 | load(simd, front, row - 1) | load(simd, front, row + 1)
}
