//! A broad front: turn the map by 45 degrees, and run 16 seconds at a time in registers.
//!
//! Give each colour of the chessboard a plane of its own, whose rows are the map's diagonals. A cell's
//! four neighbours are then a square in the other plane, so a second is one shift up and one sideways.
//!
//! ```text
//! the map    colour 0    colour 1
//!  a A b       . a .       B A       The neighbours of c are where c is, above that,
//!  B c C       d c b       D C       and to the left of both. From colour 1, they are
//!  d D e       . e .                 where the cell is, below, and to the right.
//! ```
//!
//! In a *lap* of 16 seconds a front therefore grows by 8 cells on each side. So the part of it in the
//! middle of a [`Patch`] of 32 × 32 can run a whole lap without looking outside. On the upright map it
//! could run only 8 seconds, and a slanting front would need twice as many patches.
//!
//! Each patch runs alone, and the person and the fire ignore each other. Afterwards, a cell joins the next
//! front if some patch reached it in the lap's last second, and none reached it earlier.

mod front;
pub(super) mod layout;
mod patch;

use std::ops::ControlFlow::{Break, Continue};

use fearless_simd::Simd;

use super::Progress;
use super::board::Board;
use super::thresholds::{
    self, CELLS_A_PATCH, FIRST_CREDIT, MOST_ABREAST, MOST_CREDIT, SAMPLE, YOUNG_PATCHES,
};
use crate::map::{Map, Position, ones, positions};
use front::Front;
use layout::{Layout, SIDE, Tile};
use patch::{Patch, Saved};

const LAP: u32 = SIDE as u32;

/// Each pair is for colours 0 and 1. A lap is an even number of seconds, so a side keeps its colour.
#[derive(Default)]
pub(super) struct Wave {
    layout: Layout,
    /// The cells that are free or in the front.
    open: [Vec<Tile>; 2],
    fronts: [Front; 2],
    /// The exits of each patch that has any, and each patch's place in that list, counted from 1.
    exits: Vec<[Saved; 2]>,
    exits_of: Vec<u32>,
    scratch: Vec<u64>,
}

/// Whether the empty border of the planes stays small beside the map, or does not matter.
pub(super) fn fits(map: &Map) -> bool {
    Layout::of(map).tiles <= thresholds::most_wave_cells(map) / (SIDE * SIDE)
}

/// Whether a front has `cells` to each patch that it needs, going by a sample.
#[inline(always)]
pub(super) fn is_broad(
    board: &Board,
    map: &Map,
    front: impl ExactSizeIterator<Item = usize>,
    cells: usize,
) -> bool {
    // Patches 16 apart share a bit, which is close enough for a count.
    let (sampled, mut patches) = (front.len().min(SAMPLE), [0u16; 16]);
    let layout = Layout::of(map);
    for (_, row, column) in front.take(SAMPLE).map(|cell| layout.turn(board.position(cell))) {
        patches[row / SIDE % 16] |= 1 << (column / SIDE % 16);
    }
    let needed: u32 = patches.iter().map(|row| row.count_ones()).sum();
    sampled >= cells * (needed as usize + YOUNG_PATCHES)
}

impl Wave {
    /// Begins the race here, for maps whose fires are too many to list.
    pub fn start(&mut self, board: &mut Board, map: &Map) {
        self.clear(board, map);
        board.first_front(map, |cell, board| self.add_to_front(board, cell));
    }

    pub fn take_over(&mut self, board: &mut Board, map: &Map) {
        self.clear(board, map);
        for index in 0..board.front.len() {
            self.add_to_front(board, board.front[index] as usize);
        }
    }

    /// Gives the board the front and the cells just behind it, which seal off the rest.
    pub fn hand_back(&self, board: &mut Board, map: &Map) {
        board.front.clear();
        for (colour, (front, open)) in self.fronts.iter().zip(&self.open).enumerate() {
            for (index, (reached, open)) in front.reached.iter().zip(open).enumerate() {
                for row in 0..SIDE {
                    for bit in ones((reached.0[row] & open.0[row]).into()) {
                        let at = self.layout.position(colour, index, row, bit);
                        board.front.push(board.cell(at) as u32);
                        let behind = map.neighbours(at).filter(|&next| !self.is_open(next));
                        behind.chain([at]).for_each(|taken| _ = board.free.take(board.cell(taken)));
                    }
                }
            }
        }
    }

    /// The cells that the last run took, and that the board still has as free.
    pub fn cells_taken(&self, board: &Board, map: &Map) -> usize {
        let is_taken = |&at: &Position| board.free.get(board.cell(at)) && !self.is_open(at);
        positions(map.width(), map.height()).filter(is_taken).count()
    }

    fn is_open(&self, at: Position) -> bool {
        let (colour, row, column) = self.layout.turn(at);
        self.open[colour][self.layout.index(row, column)].0[row % SIDE] >> (column % SIDE) & 1 != 0
    }

    /// Runs the race until it is decided. It gives way with `true` if the queue would be quicker, and with
    /// `false` if the front has stayed small and steady, as in a corridor, for `patience` seconds of a patch.
    #[inline(always)]
    pub fn run<S: Simd>(&mut self, simd: S, board: &mut Board, patience: usize) -> Progress<bool> {
        self.layout.turn_all(board, &mut self.open, &mut self.scratch);
        let (pitch, person) = (self.layout.pitch, board.persons_colour());
        // The credit is the queue's cost of late, less the wave's.
        let (mut credit, mut last_size, mut steady_work) = (FIRST_CREDIT, 0, 0);
        loop {
            let (mut size, mut patches) = (0, 0);
            for (front, open) in self.fronts.iter_mut().zip(&self.open) {
                size += front.measure(simd, pitch, open);
                patches += front.patches().len();
            }
            if self.fronts[person].patches().len() == 0 {
                return Break(None);
            } else if credit < 0 || steady_work > patience {
                return Continue(credit < 0);
            }
            // An exit 0 or 1 seconds off is safe. The fire may win a further one, so run no further than it.
            let seconds = match self.soonest_exit(simd, person) {
                sure @ ..2 => return Break(Some(board.second + sure)),
                unsure => unsure / 2 * 2,
            };
            // Written out, so that each colour's shifts are known when it is compiled.
            self.fronts[0].run_ahead(simd, pitch, &self.open, 0, seconds);
            self.fronts[1].run_ahead(simd, pitch, &self.open, 1, seconds);
            for front in &mut self.fronts {
                front.catch_up(simd, pitch, &mut self.open);
            }
            board.second += seconds;

            let work = LAP as usize * patches;
            let is_steady = size == last_size && size <= MOST_ABREAST;
            steady_work =
                if is_steady { steady_work + work } else { steady_work.saturating_sub(work) };
            let gain = size as isize - (CELLS_A_PATCH * patches) as isize;
            (credit, last_size) = (MOST_CREDIT.min(credit + gain), size);
        }
    }

    /// The seconds to the nearest exit that the fire has not reached yet, or a lap if that is less.
    #[inline(always)]
    fn soonest_exit<S: Simd>(&self, simd: S, person: usize) -> u32 {
        let (fire, pitch, mut soonest) = (1 - person, self.layout.pitch, LAP);
        for corner in self.fronts[person].patches() {
            let Some(place) = self.exits_of[corner].checked_sub(1) else { continue };
            let exits = &self.exits[place as usize];
            let burning = Patch::load(simd, &self.fronts[fire].reached, pitch, corner);
            let reached = Patch::load(simd, &self.fronts[person].reached, pitch, corner);
            let mut front = Patch::load(simd, &self.open[person], pitch, corner).front(reached);
            for second in 0..soonest {
                let colour = (person + second as usize) % 2;
                let open = Patch::load(simd, &self.open[colour], pitch, corner);
                front = front & if colour == fire { open & !burning } else { open };
                if !(front & Patch::restore(simd, &exits[colour])).is_empty() {
                    soonest = second;
                    break;
                }
                front = front.interleaved().neighbours(colour).interleaved();
            }
        }
        soonest
    }

    fn clear(&mut self, board: &Board, map: &Map) {
        let layout = Layout::of(map);
        if std::mem::replace(&mut self.layout, layout) != layout {
            self.open = [(); 2].map(|()| vec![Tile::default(); layout.tiles]);
        }
        self.fronts.iter_mut().for_each(|front| front.clear(layout));
        self.exits.clear();
        self.exits_of.clear();
        self.exits_of.resize(layout.tiles, 0);
        for &exit in &board.open_exits {
            let (colour, row, column) = layout.turn(board.position(exit as usize));
            // Patches overlap, so four of them hold the exit.
            for (up, left) in [(0, 0), (0, SIDE), (SIDE, 0), (SIDE, SIDE)] {
                let place = &mut self.exits_of[layout.index(row - up, column - left)];
                if *place == 0 {
                    self.exits.push(Default::default());
                    *place = self.exits.len() as u32;
                }
                self.exits[*place as usize - 1][colour].set(row % SIDE + up, column % SIDE + left);
            }
        }
    }

    /// The wave needs its front open, so the cell is freed on the board before that is copied.
    fn add_to_front(&mut self, board: &mut Board, cell: usize) {
        board.free.set(cell);
        let (colour, row, column) = self.layout.turn(board.position(cell));
        self.fronts[colour].add(self.layout, row, column);
    }
}
