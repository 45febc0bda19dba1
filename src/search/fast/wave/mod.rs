//! A broad front: advance a tile of 16 × 16 cells with a handful of vector operations.
//!
//! A second's step is the same for every tile: shift the front four ways, and keep what is free.
//!
//! ```text
//! front    shifted    free    next front
//! 0000      0100      1111       0100
//! 0100      1010      1001       1000
//! 0000      0100      1111       0100
//! ```
//!
//! Sweeping the whole map would be ruinous, so the wave runs in laps of a few seconds. Before each,
//! the [`Agenda`] lists the tiles that the front could touch. Only those are stepped, with no
//! decision in the inner loop.
//!
//! An idle tile keeps its old front. That is harmless, as those cells have no free neighbour left.

mod agenda;
mod tiles;

use std::ops::ControlFlow::{Break, Continue};

use fearless_simd::prelude::*;
use fearless_simd::u16x16;

use super::Progress;
use super::board::Board;
use super::thresholds::{
    self, FIRST_LEAD, MOST_ABREAST, MOST_LEAD, SAMPLE, TILES_A_CELL, YOUNG_TILES,
};
use crate::map::{Map, Position, ones};
use agenda::{Agenda, LAP};
use tiles::{Layout, SIDE, Strips, any, colour, load};

#[derive(Default)]
pub(super) struct Wave {
    layout: Layout,
    free: Strips,
    front: Strips,
    next: Strips,
    agenda: Agenda,
    /// The exits of each tile that has any, and each tile's place in that list, counted from 1.
    exits: Vec<[u16; SIDE]>,
    exits_of: Vec<u32>,
    /// The agenda's tiles that have exits.
    watched: Vec<u32>,
}

/// Whether the empty border of tiles stays small beside the map, or does not matter.
pub(super) fn fits(map: &Map) -> bool {
    Layout::of(map).rows <= thresholds::most_wave_cells(map) / SIDE
}

/// Whether a front has `cells` to each tile that it touches, going by a sample.
#[inline(always)]
pub(super) fn is_broad(
    board: &Board,
    front: impl ExactSizeIterator<Item = usize>,
    cells: usize,
) -> bool {
    // Tiles 16 apart share a bit, which is close enough for a count.
    let (sampled, mut tiles) = (front.len().min(SAMPLE), [0u16; 16]);
    for at in front.take(SAMPLE).map(|cell| board.position(cell)) {
        tiles[at.row / SIDE % 16] |= 1 << (at.column / SIDE % 16);
    }
    let touched: u32 = tiles.iter().map(|row| row.count_ones()).sum();
    sampled >= cells * (touched as usize + YOUNG_TILES)
}

impl Wave {
    /// Begins the race here, for maps whose fires are too many to list.
    pub fn start(&mut self, board: &mut Board, map: &Map) {
        self.clear(board, map);
        board.first_front(map, |cell, board| self.add_to_front(board.position(cell)));
    }

    pub fn take_over(&mut self, board: &Board, map: &Map) {
        self.clear(board, map);
        board.front().for_each(|cell| self.add_to_front(board.position(cell)));
    }

    /// Copies in the free cells, after [`Wave::start`] or [`Wave::take_over`].
    #[inline(always)]
    pub fn load(&mut self, board: &Board, map: &Map) {
        self.layout.cut(board, map, &mut self.free);
    }

    pub fn hand_back(&self, board: &mut Board, map: &Map) {
        self.layout.join(&self.free, map, board);
        board.front.clear();
        for row in self.agenda.tiles().iter().flat_map(|&tile| tile as usize..tile as usize + SIDE)
        {
            for bit in ones(self.front[row].into()) {
                board.front.push(board.cell(self.layout.position(row, bit)) as u32);
            }
        }
    }

    /// Runs the race until it is decided, or the front has grown too thin for tiles to pay, or it has
    /// been a few cells that keep their number, as in a corridor, for `patience` cells.
    #[inline(always)]
    pub fn run<S: Simd>(&mut self, simd: S, board: &mut Board, patience: usize) -> Progress {
        self.watch_exits();
        self.check_exits(simd, board)?;
        // The lead is the queue's cost of late, less the wave's.
        let (mut lead, mut last_size, mut steady_work) = (FIRST_LEAD, 0, 0);
        while lead > 0 && steady_work <= patience {
            let front = self.agenda.plan(simd, &self.front, &self.free);
            if !any(front.overlaid & colour(simd, board.persons_colour())) {
                return Break(None);
            }
            self.watch_exits();
            for _ in 0..LAP {
                self.step(simd);
                board.second += 1;
                self.check_exits(simd, board)?;
            }
            let gain = (TILES_A_CELL * front.size) as isize - self.agenda.tiles().len() as isize;
            let is_steady = front.size == last_size && front.size <= MOST_ABREAST;
            let work = LAP * front.size;
            steady_work =
                if is_steady { steady_work + work } else { steady_work.saturating_sub(work) };
            (lead, last_size) = (MOST_LEAD.min(lead + gain), front.size);
        }
        Continue(())
    }

    #[inline(always)]
    #[allow(unsafe_code)]
    fn step<S: Simd>(&mut self, simd: S) {
        let Layout { pitch, rows } = self.layout;
        let (front, next, free) =
            (&self.front[..rows], &mut self.next[..rows], &mut self.free[..rows]);
        assert!(pitch > 0 && rows >= 2 * pitch + SIDE);
        let last = rows - 2 * pitch - SIDE;
        for &tile in self.agenda.tiles() {
            let tile = tile as usize;
            assert!(tile.wrapping_sub(pitch) <= last);
            // SAFETY: by the two assertions, all three planes reach `pitch` rows before this tile
            // and `pitch` rows past its end. This is one check a tile in place of eight.
            unsafe {
                let at =
                    |row: usize| u16x16::from_slice(simd, front.get_unchecked(row..row + SIDE));
                let here = at(tile);
                let from_left = here << 1 | at(tile - pitch) >> 15;
                let from_right = here >> 1 | at(tile + pitch) << 15;
                let free = free.get_unchecked_mut(tile..tile + SIDE);
                let was_free = u16x16::from_slice(simd, free);
                let reached = (at(tile - 1) | at(tile + 1) | from_left | from_right) & was_free;
                (was_free ^ reached).store_slice(free);
                reached.store_slice(next.get_unchecked_mut(tile..tile + SIDE));
            }
        }
        std::mem::swap(&mut self.front, &mut self.next);
    }

    #[inline(always)]
    fn check_exits<S: Simd>(&self, simd: S, board: &Board) -> Progress {
        let mut reached = u16x16::splat(simd, 0);
        for &tile in &self.watched {
            let exits = &self.exits[self.exits_of[tile as usize / SIDE] as usize - 1];
            reached |= load(simd, &self.front, tile as usize) & load(simd, exits, 0);
        }
        if any(reached & colour(simd, board.persons_colour())) {
            Break(Some(board.second))
        } else {
            Continue(())
        }
    }

    #[inline(always)]
    fn watch_exits(&mut self) {
        self.watched.clear();
        self.watched.extend(
            self.agenda.tiles().iter().filter(|&&tile| self.exits_of[tile as usize / SIDE] != 0),
        );
    }

    fn clear(&mut self, board: &Board, map: &Map) {
        self.layout = Layout::of(map);
        for (stagger, plane) in
            [&mut self.free, &mut self.front, &mut self.next].into_iter().enumerate()
        {
            plane.clear(self.layout, stagger);
        }
        self.agenda.clear(self.layout);
        self.exits.clear();
        self.exits_of.clear();
        self.exits_of.resize(self.layout.rows / SIDE, 0);
        board.each_exit(map, |exit| {
            let (row, bit) = self.layout.place(exit);
            let place = &mut self.exits_of[row / SIDE];
            if *place == 0 {
                self.exits.push([0; SIDE]);
                *place = self.exits.len() as u32;
            }
            self.exits[*place as usize - 1][row % SIDE] |= bit;
        });
    }

    fn add_to_front(&mut self, at: Position) {
        let (row, bit) = self.layout.place(at);
        self.front[row] |= bit;
        self.agenda.add(row - row % SIDE);
    }
}
