//! The tuned engine, and the one place that chooses between its strategies.
//!
//! | Strategy | Suits | Moves at once |
//! |---|---|---|
//! | [`pocket`] | maps of up to about 22 × 22 | the whole map |
//! | [`window`] | small maps, and races decided near the start | four rows of 64 cells |
//! | [`beeline`] | open plans with few fires | a row of 64 cells, with no clock |
//! | [`corridor`] | the person alone | a straight run |
//! | [`walk`] | a steady front of a few cells | a cell |
//! | [`queue`] | a scattered front | a cell, without branches |
//! | [`wave`] | a broad front | a tile of 16 × 16 cells |
//!
//! The first three try in turn. If none can tell, the others hand one [`Board`] to each other as the
//! front changes [`Shape`].

mod agenda;
mod beeline;
mod board;
mod corridor;
mod pocket;
mod queue;
mod shape;
#[cfg(test)]
mod tests;
mod tiles;
mod walk;
mod wave;
mod window;

use std::ops::ControlFlow::{self, Break, Continue};

use fearless_simd::{Level, dispatch};

use crate::map::Map;
use beeline::Beeline;
use board::Board;
use corridor::Corridor;
use pocket::Pocket;
use queue::Queue;
use shape::Shape;
use wave::Wave;
use window::Window;

/// A strategy either decides the race, with the second of the first safe exit, or gives way.
type Progress<T = ()> = ControlFlow<Option<u32>, T>;

pub(super) struct Engine {
    level: Level,
    pocket: Pocket,
    window: Window,
    beeline: Beeline,
    board: Board,
    corridor: Corridor,
    queue: Queue,
    wave: Wave,
    /// The strategy that has the race, or had it when it was decided.
    in_charge: Strategy,
}

#[derive(Clone, Copy, Default)]
enum Strategy {
    #[default]
    None,
    Pocket,
    Window,
    Beeline,
    Board,
    Queue,
    Wave,
}

impl Default for Engine {
    fn default() -> Self {
        Self::new(Level::new())
    }
}

impl Engine {
    /// An engine that uses the vector instructions of `level`.
    pub fn new(level: Level) -> Self {
        let (pocket, window, beeline, board, corridor, queue, wave, in_charge) = Default::default();
        Self { level, pocket, window, beeline, board, corridor, queue, wave, in_charge }
    }

    pub fn first_exit(&mut self, map: &Map) -> Option<u32> {
        self.race(map).break_value().flatten()
    }

    fn race(&mut self, map: &Map) -> Progress {
        self.in_charge = Strategy::None;
        if map.is_exit(map.start()) {
            return Break(Some(0));
        }
        self.in_charge = Strategy::Pocket;
        dispatch!(self.level, simd => self.pocket.run(simd, map))?;
        self.in_charge = Strategy::Window;
        dispatch!(self.level, simd => self.window.run(simd, map))?;
        self.race_on_board(map)
    }

    #[inline(never)]
    fn race_on_board(&mut self, map: &Map) -> Progress {
        self.in_charge = Strategy::Board;
        self.corridor.reset();
        dispatch!(self.level, _ => self.board.load(map))?;
        if beeline::suits(&self.board, map) {
            self.in_charge = Strategy::Beeline;
            self.beeline.run(&self.board, map)?;
            self.in_charge = Strategy::Board;
        }

        // The queue and the wave each cost a pass over the map to set up. Walking a share of the
        // cells before each try keeps those passes from ever adding up to more than the search.
        let (mut patience, most_patience) = (map.area() / 512, map.area() / 16);
        if tiles::fit(map) && self.board.fire_count > 16 + patience {
            self.wave.start(&mut self.board, map);
            self.run_wave(map)?;
        } else {
            self.board.start(map);
        }
        loop {
            match self.walk_while_it_suits(map, patience)? {
                Shape::Broad if tiles::fit(map) => {
                    self.wave.take_over(&self.board, map);
                    self.run_wave(map)?;
                }
                _ if queue::fits(&self.board, map) => self.run_queue(map, most_patience)?,
                _ => {}
            }
            patience = most_patience.min(4 * patience + 1);
        }
    }

    /// Walks at least `patience` cells, then on until the front is no longer steady.
    fn walk_while_it_suits(&mut self, map: &Map, patience: usize) -> Progress<Shape> {
        let (board, mut work) = (&mut self.board, 0);
        loop {
            if !board.person_is_alive() {
                return Break(None);
            }
            if board.front.len() == 1 {
                dispatch!(self.level, _ => self.corridor.run(board, map))?;
            }
            let lap = dispatch!(self.level, _ => walk::run(board, map))?;
            work += lap.work;
            match Shape::of(board, lap, board.front.iter().map(|&cell| cell as usize)) {
                shape if shape != Shape::Steady && work >= patience => return Continue(shape),
                _ => {}
            }
        }
    }

    fn run_queue(&mut self, map: &Map, patience: usize) -> Progress {
        dispatch!(self.level, simd => self.queue.take_over(simd, &mut self.board, map))?;
        self.in_charge = Strategy::Queue;
        dispatch!(self.level, simd => self.queue.run(simd, &mut self.board, patience))?;
        self.hand_back(map);
        Continue(())
    }

    fn run_wave(&mut self, map: &Map) -> Progress {
        self.in_charge = Strategy::Wave;
        dispatch!(self.level, _ => self.wave.load(&self.board, map));
        dispatch!(self.level, simd => self.wave.run(simd, &mut self.board))?;
        self.hand_back(map);
        Continue(())
    }

    fn hand_back(&mut self, map: &Map) {
        match std::mem::replace(&mut self.in_charge, Strategy::Board) {
            Strategy::Queue => {
                dispatch!(self.level, simd => self.queue.hand_back(simd, &mut self.board))
            }
            Strategy::Wave => self.wave.hand_back(&mut self.board, map),
            _ => {}
        }
    }

    /// Solves `map` and counts the cells taken. Counting afterwards keeps it out of the search.
    pub fn cells_visited(&mut self, map: &Map) -> usize {
        self.first_exit(map);
        let free_at_first = map.open.count() - map.fire.count() - 1;
        match self.in_charge {
            Strategy::None => 0,
            Strategy::Pocket => free_at_first - self.pocket.cells_free(),
            Strategy::Window => self.window.cells_taken(map),
            Strategy::Beeline => self.beeline.swept,
            Strategy::Board | Strategy::Queue | Strategy::Wave => {
                self.hand_back(map);
                free_at_first - self.board.free.count() + self.corridor.skipped
            }
        }
    }
}
