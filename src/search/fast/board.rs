//! The race as a single search: one bit a cell, and one front for both sides.
//!
//! Colour the map like a chessboard. The person changes colour every second, and so does each
//! fire's front. A fire that starts on the other colour from the person can never tie. One that
//! starts on the same colour arrives an even number of seconds before or after the person, so
//! lighting it one second early turns its ties into wins and changes nothing else.
//!
//! With no ties left it does not matter who moves first. Both sides share one front, and a cell's
//! colour says whose it is.

use std::ops::ControlFlow::{Break, Continue};

use super::Progress;
use crate::map::{Map, Plane, Position};

/// A cell is named by its bit in the map's planes, plus a margin of at least one row, so that
/// every cell has four neighbours and no move needs a test for the edge.
#[derive(Default)]
pub(super) struct Board {
    /// Open cells that neither side has taken.
    pub free: Plane,
    pub exits: Plane,
    /// The cells taken in this second.
    pub front: Vec<u32>,
    /// Room for a walk's queue.
    pub spare: Vec<u32>,
    pub second: u32,
    pub stride: usize,
    pub margin: usize,
    pub exit_count: usize,
    pub fire_count: usize,
    pub start: Position,
}

impl Board {
    /// Lays out `map` with an empty front. A map with no exit is decided here.
    #[inline(always)]
    pub fn load(&mut self, map: &Map) -> Progress {
        let margin_words = map.stride().div_ceil(64) + 1;
        (self.stride, self.margin) = (map.stride(), margin_words * 64);
        (self.second, self.start) = (0, map.start());
        self.front.clear();

        let free = &mut self.free.words;
        free.clear();
        free.resize(margin_words, 0);
        free.extend(map.open.words.iter().zip(&map.fire.words).map(|(open, fire)| open & !fire));
        free.resize(free.len() + margin_words, 0);
        self.free.take(self.cell(map.start()));

        self.exits.words.clear();
        self.exits.words.resize(self.free.words.len(), 0);
        (self.exit_count, self.fire_count) = (0, map.fire.count());
        map.each_exit(|exit| {
            self.exits.set(self.cell(exit));
            self.exit_count += 1;
        });
        if self.exit_count == 0 { Break(None) } else { Continue(()) }
    }

    /// Fills the front for second 0.
    pub fn start(&mut self, map: &Map) {
        let mut front = std::mem::take(&mut self.front);
        self.first_front(map, |cell, _| front.push(cell as u32));
        self.front = front;
    }

    /// Calls `add` for each cell of second 0's front, the person first.
    #[inline(always)]
    pub fn first_front(&mut self, map: &Map, mut add: impl FnMut(usize, &Self)) {
        add(self.cell(self.start), self);
        map.fire.ones().for_each(|bit| {
            let fire = self.margin + bit;
            if !self.is_persons(fire) {
                return add(fire, self);
            }
            for next in self.neighbours(fire) {
                if self.free.take(next) {
                    add(next, self);
                }
            }
        });
    }

    #[inline(always)]
    pub fn cell(&self, at: Position) -> usize {
        self.margin + at.row * self.stride + at.column
    }

    #[inline(always)]
    pub fn position(&self, cell: usize) -> Position {
        let (bit, stride) = ((cell - self.margin) as u32, self.stride as u32);
        Position::new((bit / stride) as usize, (bit % stride) as usize)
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

    /// Whether a cell of this second's front is the person's.
    #[inline(always)]
    pub fn is_persons(&self, cell: usize) -> bool {
        is_persons(cell - self.margin, self.stride, self.start, self.second)
    }

    /// Whether a cell of this second's front is the person standing on an exit.
    #[inline(always)]
    pub fn is_escape(&self, cell: usize) -> bool {
        self.exits.get(cell) && self.is_persons(cell)
    }

    #[inline(always)]
    pub fn person_is_alive(&self) -> bool {
        self.front.iter().any(|&cell| self.is_persons(cell as usize))
    }
}

/// Whether the map's cell `bit` has the colour on which the person stands at `second`.
#[inline(never)]
#[cold]
pub(super) fn is_persons(bit: usize, stride: usize, start: Position, second: u32) -> bool {
    let (row, column) = (bit as u32 / stride as u32, bit as u32 % stride as u32);
    (row ^ column ^ second) as usize % 2 == (start.row + start.column) % 2
}
