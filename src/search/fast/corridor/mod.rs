//! A few cells in corridors: jump from corner to corner.
//!
//! Nothing can happen on a straight run with no turning and no exit. So each way out of a cell gets
//! a *runner*, who is due at the run's end after as many seconds as it is long. Runners land in order
//! of time, as in Dijkstra's algorithm, and one who finds the end still free starts the next ones.
//!
//! ```text
//! ##########
//! #*..@...a#    The run between * and @ is a dead end for both, so nobody takes it.
//! ########.#    One runner lands on a in second 4, the next on b in second 6,
//! ........b#    and the last on the exit in second 14.
//! ##########
//! ```
//!
//! Only a run's last two cells are taken, since that seals the rest. In a wide corridor every cell has
//! a turning beside it, and the front moves as a [`convoy`] instead.

mod convoy;
mod straight;

use std::ops::ControlFlow::{Break, Continue};

use fearless_simd::Simd;

use super::Progress;
use super::board::Board;
use super::thresholds::{JUMP_COST, JUMP_CREDIT, MOST_RUNNERS};
use crate::map::Map;
use straight::{Heading, Straights};

/// Someone on a straight run of `length` steps, who will stand at its `end` in second `due`.
#[derive(Clone, Copy)]
struct Runner {
    end: usize,
    step: isize,
    length: u32,
    due: u32,
    is_person: bool,
}

impl Runner {
    #[inline(always)]
    fn short_of_end(self, moves: u32) -> usize {
        self.end.wrapping_add_signed(-self.step * moves as isize)
    }
}

#[derive(Default)]
pub(super) struct Corridor {
    /// The next to land is the last.
    runners: Vec<Runner>,
    pub straights: Straights,
}

/// Whether the start has a row above and below, and is in no open square of 2 × 2 cells.
#[inline(always)]
pub(super) fn holds_start(map: &Map) -> bool {
    let Some(corner) = map.bit(map.start()).checked_sub(map.stride() + 1) else { return false };
    let row = |down: usize| map.open.word_at(corner + down * map.stride());
    let squares = |both_rows: u64| both_rows & both_rows >> 1 & 0b11;
    map.start().row + 1 < map.height() && squares(row(0) & row(1)) | squares(row(1) & row(2)) == 0
}

/// Whether the start has a straight way out that is long enough to jump.
#[inline(always)]
pub(super) fn starts_straight(map: &Map) -> bool {
    let (start, stride) = (map.bit(map.start()), map.stride() as isize);
    let is_open = |bit: usize| bit < map.stride() * map.height() && map.open.get(bit);
    let is_long =
        |step: isize| (1..JUMP_COST).all(|moves| is_open(start.wrapping_add_signed(moves * step)));
    is_long(1) || is_long(-1) || is_long(stride) || is_long(-stride)
}

impl Corridor {
    /// Whether every way from the start is a dead end, which can be told before the fire is lit.
    #[inline(always)]
    pub fn is_walled_in(&mut self, board: &Board, map: &Map) -> bool {
        let (start, [right, left, down, up]) = (board.cell(map.start()), Heading::all(board));
        // Written out, as in `set_off`.
        self.run_length(board, start, right).is_none()
            && self.run_length(board, start, left).is_none()
            && self.run_length(board, start, down).is_none()
            && self.run_length(board, start, up).is_none()
    }

    /// The moves to the end of the run that leaves `cell` by `heading`, if it leads anywhere.
    #[inline(always)]
    fn run_length(&mut self, board: &Board, cell: usize, heading: Heading) -> Option<u32> {
        let next = cell.wrapping_add_signed(heading.step);
        if !board.free.get(next) {
            return None;
        }
        let run = self.straights.run_from(board, next, heading, [true; 2]);
        (!run.is_dead_end).then_some(1 + run.moves as u32)
    }

    /// Runs the race until it is decided, or the runs have grown too short or too many to pay.
    #[inline(always)]
    pub fn run<S: Simd>(&mut self, simd: S, board: &mut Board, map: &Map) -> Progress {
        if convoy::is_abreast(board) {
            self.straights.turn_if_earned(simd, board, map);
            convoy::advance(board, &mut self.straights);
            return Continue(());
        }
        if 2 * board.front.len() > MOST_RUNNERS {
            return Continue(());
        }
        self.runners.clear();
        let (mut persons, mut credit) = (0, JUMP_CREDIT);
        for cell in board.front() {
            persons += self.set_off(board, cell, 0, board.is_persons(cell))?;
        }
        while let Some(&runner) = self.runners.last().filter(|_| persons > 0) {
            let is_between_seconds = runner.due > board.second;
            if is_between_seconds && (credit < 0 || self.runners.len() > MOST_RUNNERS) {
                self.hand_back(board);
                return Continue(());
            }
            self.runners.pop();
            board.second = runner.due;
            persons -= usize::from(runner.is_person);
            credit = JUMP_CREDIT.min(credit + runner.length as isize - JUMP_COST);
            if board.free.get(runner.end) {
                persons += self.set_off(board, runner.end, -runner.step, runner.is_person)?;
                board.free.take(runner.end);
                board.free.take(runner.short_of_end(1));
                self.straights.turn_if_earned(simd, board, map);
            }
        }
        Break(None)
    }

    /// Starts a runner on each way from `cell` but the step `back`, and counts the person's.
    #[inline(always)]
    fn set_off(
        &mut self,
        board: &Board,
        cell: usize,
        back: isize,
        is_person: bool,
    ) -> Progress<usize> {
        if is_person && board.exits.get(cell) {
            return Break(Some(board.second));
        }
        let before = self.runners.len();
        // Written out, so that each heading gets code and a branch history of its own.
        let [right, left, down, up] = Heading::all(board);
        self.try_way(board, cell, right, back, is_person);
        self.try_way(board, cell, left, back, is_person);
        self.try_way(board, cell, down, back, is_person);
        self.try_way(board, cell, up, back, is_person);
        Continue(if is_person { self.runners.len() - before } else { 0 })
    }

    #[inline(always)]
    fn try_way(
        &mut self,
        board: &Board,
        cell: usize,
        heading: Heading,
        back: isize,
        is_person: bool,
    ) {
        let step = heading.step;
        if step == back {
            return;
        }
        let Some(length) = self.run_length(board, cell, heading) else { return };
        let end = cell.wrapping_add_signed(step * length as isize);
        let runner = Runner { end, step, length, due: board.second + length, is_person };
        let mut place = self.runners.len();
        self.runners.push(runner);
        while place > 0 && self.runners[place - 1].due < runner.due {
            self.runners[place] = self.runners[place - 1];
            place -= 1;
            self.runners[place] = runner;
        }
    }

    /// Puts each runner on the board, as far as it has come.
    fn hand_back(&self, board: &mut Board) {
        board.front.clear();
        for runner in &self.runners {
            let left = runner.due - board.second;
            board.free.take(runner.short_of_end(left));
            board.free.take(runner.short_of_end(runner.length.min(left + 1)));
            board.front.push(runner.short_of_end(left) as u32);
        }
        board.front.sort_unstable();
        board.front.dedup();
    }
}
