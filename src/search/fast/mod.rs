//! The tuned engine, and the one place that chooses between its strategies.
//!
//! | Strategy | Suits | Moves at once |
//! |---|---|---|
//! | [`pocket`] | maps of up to about 22 × 22 | the whole map |
//! | [`window`] | small maps, and races decided near the start | four rows of 64 cells |
//! | [`beeline`] | open plans with few fires | a row of 64 cells, with no clock |
//! | [`corridor`] | a few cells on straight runs | a whole run |
//! | [`walk`] | the first few seconds, and corners | a cell |
//! | [`queue`] | a scattered front | a cell, by two seconds |
//! | [`wave`] | a broad front | 32 × 32 cells, by 16 seconds |
//!
//! The pocket decides any map that it fits. The next two try in turn, and if neither can tell, the others
//! hand one [`Board`] to each other as the front changes shape. [`thresholds`] has the numbers that say when.

mod beeline;
mod bits;
mod board;
mod corridor;
mod pocket;
mod queue;
#[cfg(test)]
mod tests;
mod thresholds;
mod walk;
mod wave;
mod window;

use std::ops::ControlFlow::{self, Break, Continue};

use fearless_simd::{Level, Simd, dispatch};

use crate::map::Map;
use beeline::Beeline;
use board::Board;
use corridor::Corridor;
use pocket::Pocket;
use queue::Queue;
use thresholds::{
    BROAD_CELLS, CRAMPED_BITS, FIRST_WALK, LEAST_BEELINE_CELLS, LONG_JUMP, MOST_ABREAST,
    PATIENCE_GROWTH,
};
use wave::Wave;
use window::Window;

/// A strategy either decides the race, with the second of the first safe exit, or gives way.
type Progress<T = ()> = ControlFlow<Option<u32>, T>;

/// What the engine may do next. It asks first, so that a benchmark can time each or switch it off.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "the engine's table describes them")]
pub enum Stage {
    Pocket,
    Window,
    /// Setting up the board, which cannot be refused.
    Board,
    Beeline,
    Corridor,
    Walk,
    Queue,
    Wave,
}

/// Who is asked before each stage, if anyone.
pub(super) struct StageFilter<'a>(pub Option<&'a mut dyn FnMut(Stage) -> bool>);

impl StageFilter<'_> {
    #[inline(always)]
    fn allows(&mut self, stage: Stage) -> bool {
        self.0.as_mut().is_none_or(|ask| ask(stage))
    }
}

pub(super) struct Engine {
    level: Level,
    pocket: Pocket,
    window: Window,
    beeline: Beeline,
    board: Board,
    corridor: Corridor,
    queue: Queue,
    wave: Wave,
}

impl Default for Engine {
    fn default() -> Self {
        Self::new(Level::new())
    }
}

impl Engine {
    /// An engine that uses the vector instructions of `level`.
    pub fn new(level: Level) -> Self {
        let (pocket, window, beeline, board, corridor, queue, wave) = Default::default();
        Self { level, pocket, window, beeline, board, corridor, queue, wave }
    }

    pub fn first_exit(&mut self, map: &Map, filter: &mut StageFilter) -> Option<u32> {
        self.race(map, filter).break_value().flatten()
    }

    #[inline(always)]
    fn race(&mut self, map: &Map, filter: &mut StageFilter) -> Progress {
        if map.is_exit(map.start()) {
            return Break(Some(0));
        }
        let is_cramped =
            CRAMPED_BITS.contains(&(map.stride() * map.height())) && corridor::holds_start(map);
        if pocket::fits(map)
            && !(is_cramped && corridor::starts_straight(map))
            && filter.allows(Stage::Pocket)
        {
            self.board.fit(map);
            return Break(dispatch!(self.level, simd => self.pocket.run(simd, map, &self.board)));
        }
        if !is_cramped && filter.allows(Stage::Window) {
            dispatch!(self.level, simd => self.window.run(simd, map))?;
        }
        dispatch!(self.level, simd => self.race_on_board(simd, map, is_cramped, filter))
    }

    #[inline(always)]
    fn race_on_board<S: Simd>(
        &mut self,
        simd: S,
        map: &Map,
        is_cramped: bool,
        filter: &mut StageFilter,
    ) -> Progress {
        filter.allows(Stage::Board);
        self.board.load(simd, map)?;
        self.corridor.straights.reset(&self.board, map);
        if is_cramped
            && filter.allows(Stage::Corridor)
            && self.corridor.is_walled_in(&self.board, map)
        {
            return Break(None);
        }
        let fires = map.fire.count();
        if (!is_cramped || map.area() >= LEAST_BEELINE_CELLS)
            && fires <= thresholds::most_beeline_fires(map)
            && filter.allows(Stage::Beeline)
        {
            self.beeline.run(&self.board, map, thresholds::most_beeline_work(map))?;
        }

        let mut walk = thresholds::first_walk(map);
        let mut patience = thresholds::first_patience(map);
        let mut wave_fell_behind = false;
        let mut is_winding = is_cramped && !corridor::starts_straight(map);
        if fires > thresholds::most_listed_fires(map)
            && wave::fits(map)
            && filter.allows(Stage::Wave)
        {
            self.wave.start(&mut self.board, map);
            wave_fell_behind = self.run_wave(map, patience)?;
        } else {
            self.board.first_front(map, |cell, board| board.front.push(cell as u32));
        }
        loop {
            if !std::mem::take(&mut is_winding) {
                self.run_on_foot(simd, map, walk, filter)?;
            }
            // A front that was too thin for the wave may still look broad, so the queue gets its turn.
            if !std::mem::take(&mut wave_fell_behind)
                && wave::is_broad(&self.board, map, self.board.front(), BROAD_CELLS)
                && wave::fits(map)
                && filter.allows(Stage::Wave)
            {
                self.wave.take_over(&mut self.board, map);
                wave_fell_behind = self.run_wave(map, patience)?;
            } else if queue::fits(&self.board, map) && filter.allows(Stage::Queue) {
                self.run_queue(map, patience)?;
            } else {
                // Whatever else is refused, the race moves on.
                walk::run(&mut self.board, 1)?;
            }
            walk = thresholds::later_walk(map);
            patience = map.area().min(patience.saturating_mul(PATIENCE_GROWTH));
        }
    }

    /// Jumps where it can, and walks where it cannot, for `allowance` cells more than the jumps save.
    #[inline(always)]
    fn run_on_foot<S: Simd>(
        &mut self,
        simd: S,
        map: &Map,
        mut allowance: usize,
        filter: &mut StageFilter,
    ) -> Progress {
        let (board, mut stretch) = (&mut self.board, FIRST_WALK);
        loop {
            let (before, cells) = (board.second, board.front.len());
            if cells <= MOST_ABREAST && filter.allows(Stage::Corridor) {
                self.corridor.run(simd, board, map)?;
            }
            let jumped = (board.second - before) as usize;
            if jumped > LONG_JUMP {
                (allowance, stretch) = (allowance + jumped * cells, FIRST_WALK);
            }
            if !filter.allows(Stage::Walk) {
                return Continue(());
            }
            walk::run(board, stretch)?;
            if stretch >= allowance {
                return Continue(());
            }
            (allowance, stretch) = (allowance - stretch, stretch + stretch / 4);
        }
    }

    #[inline(never)]
    fn run_queue(&mut self, map: &Map, patience: usize) -> Progress {
        dispatch!(self.level, simd => self.queue.take_over(simd, &self.board, map));
        dispatch!(self.level, simd => self.queue.run(simd, &mut self.board, map, patience))?;
        dispatch!(self.level, simd => self.queue.hand_back(simd, &mut self.board))
    }

    #[inline(never)]
    fn run_wave(&mut self, map: &Map, patience: usize) -> Progress<bool> {
        let fell_behind =
            dispatch!(self.level, simd => self.wave.run(simd, &mut self.board, patience))?;
        self.wave.hand_back(&mut self.board, map);
        // Going by an old copy of the board, a runner could jump the seal and land on a burnt exit.
        self.corridor.straights.reset(&self.board, map);
        Continue(fell_behind)
    }

    /// Solves `map` and counts the cells taken. They are counted afterwards, so that no other search pays.
    /// Of several turns by the wave or the queue, only the last is then known in full.
    pub fn cells_visited(&mut self, map: &Map) -> usize {
        let mut stages = Vec::new();
        let mut note = |stage| {
            stages.push(stage);
            true
        };
        self.first_exit(map, &mut StageFilter(Some(&mut note)));
        let free_at_first = map.open.count() - map.fire.count() - 1;
        let taken = || {
            let by_wave =
                stages.contains(&Stage::Wave).then(|| self.wave.cells_taken(&self.board, map));
            (free_at_first + by_wave.unwrap_or(0)).saturating_sub(self.board.free.count())
        };
        match stages.last() {
            None => 0,
            Some(Stage::Pocket) => free_at_first - self.pocket.cells_free(),
            Some(Stage::Window) => self.window.cells_taken(map),
            Some(Stage::Beeline) => self.beeline.swept,
            Some(Stage::Board | Stage::Corridor | Stage::Walk | Stage::Wave) => taken(),
            Some(Stage::Queue) => taken() + self.queue.landings,
        }
    }
}
