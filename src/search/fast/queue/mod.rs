//! A scattered front: two seconds a step, without branches.
//!
//! In a maze the processor cannot guess which neighbour is free, and wrong guesses are most of a
//! plain search's time. So nothing here is guessed, and half of the cells are never looked at. Two
//! moves, a *leap*, keep a cell's colour. Each cell of the person's colour gets a byte that says which
//! of its eight leaps are open, and the byte picks a row of a table: the steps onward, as one vector.
//! All eight lanes are written to the next front, which grows by the number that are real.
//!
//! ```text
//! ##a##    X can leap to b, d, f, g and h. Walls stand in the way of a, c and e.
//! #b#c#
//! d.X#e    If it was entered from d, then d has listed b and f already. That leaves g and h:
//! #f.g#    no leap need turn back by more than a right angle.
//! ##h##
//! ```
//!
//! A cell is taken when it leaves the front, by zeroing its byte. One that was listed twice then leads
//! nowhere the second time. The fire steps onto the person's colour first, and stays a second ahead.

pub(super) mod ways;

use std::ops::ControlFlow::{Break, Continue};

use fearless_simd::prelude::*;
use fearless_simd::u32x8;

use super::board::Board;
use super::thresholds::{self, BROAD_ENTRIES, MOST_ABREAST, SECONDS_A_CHANGE, UNSUITED_LAPS};
use super::{Progress, wave};
use crate::map::Map;
use ways::{EVEN_BITS, LEAPS, Ways};

/// An entry of the front is a cell times 16, plus 8 if it is the fire's, plus the leap that led to it.
const PER_CELL: usize = 16;
const FIRE: u32 = 8;
const LEAP: u32 = 7;

/// The byte that stands for [`ask_the_board`]. A cell that has it by chance only loses a little time.
const ASK: u8 = 0b1011_0110;

/// For each leap of arrival, the leaps that do not turn back.
const ONWARD: [u8; 8] = {
    let (mut onward, mut pair) = ([0; 8], 0);
    while pair < 64 {
        let (came, next) = (LEAPS[pair / 8], LEAPS[pair % 8]);
        onward[pair / 8] |= ((came.0 * next.0 + came.1 * next.1 >= 0) as u8) << (pair % 8);
        pair += 1;
    }
    onward
};

#[derive(Default)]
pub(super) struct Queue {
    ways: Ways,
    /// For each byte, what to add to an entry to get those that follow it, on a board of `stride`.
    steps: Vec<[u32; 8]>,
    stride: usize,
    /// The person's entries for this second, then the fire's for the next. Only `length` are real.
    front: Vec<u32>,
    next: Vec<u32>,
    length: usize,
    /// The entries moved from in this turn at the race.
    pub landings: usize,
}

/// Whether entries can name every cell, and the bytes and the front stay small beside the map.
pub(super) fn fits(board: &Board, map: &Map) -> bool {
    let cells = board.free.words.len() * 64;
    cells <= u32::MAX as usize / PER_CELL
        && cells < thresholds::most_queue_cells(map)
        && board.front.len() < thresholds::most_queued(map)
}

/// Whether the other colour has more of the turnings near the front. A leap that lands on a fork
/// lists each branch once, but one that passes over it has the branches list each other too.
pub(super) fn is_better_next_second(board: &Board) -> bool {
    let Some(cell) = board.front().next() else { return false };
    let turnings = |first: usize| {
        let [right, left, down, up] = board.neighbours(first).map(|cell| board.free.word_at(cell));
        board.free.word_at(first) & (right | left) & (down | up)
    };
    let (here, below) = (turnings(cell - 32), turnings(cell - 32 + board.stride));
    let count = |colour: u64| (here & colour | below & !colour).count_ones();
    (count(EVEN_BITS) < count(!EVEN_BITS)) == board.is_persons(cell)
}

impl Queue {
    #[inline(always)]
    pub fn take_over<S: Simd>(&mut self, simd: S, board: &Board, map: &Map) {
        self.learn_steps(board.stride);
        self.ways.load(simd, board, map);
        let bytes = &mut self.ways.bytes;
        let free_neighbours =
            |cell| board.neighbours(cell).into_iter().filter(|&next| board.free.get(next));
        board.each_exit(map, |exit| match board.cell(exit) {
            exit if board.is_persons(exit) => bytes[exit / 2] = ASK,
            exit => free_neighbours(exit).for_each(|next| bytes[next / 2] = ASK),
        });

        let persons = board.front().filter(|&cell| board.is_persons(cell));
        let fires = board.front().filter(|&cell| !board.is_persons(cell)).flat_map(free_neighbours);
        self.front.clear();
        persons.map(|cell| (cell, 0)).chain(fires.map(|cell| (cell, FIRE))).for_each(
            |(cell, side)| {
                self.front.push((cell * PER_CELL) as u32 | side);
                bytes[cell / 2] = ASK;
            },
        );
        self.length = self.front.len();
    }

    /// Gives the board the next second: the fire is there already, and the person takes a step.
    #[inline(always)]
    pub fn hand_back<S: Simd>(&mut self, simd: S, board: &mut Board) -> Progress {
        board.front.clear();
        for &entry in &self.front[..self.length] {
            let cell = entry as usize / PER_CELL;
            if std::mem::take(&mut self.ways.bytes[cell / 2]) == 0 {
                continue;
            }
            if entry & FIRE != 0 {
                board.front.push(cell as u32);
            } else if board.exits.get(cell) {
                return Break(Some(board.second));
            } else {
                let steps =
                    board.neighbours(cell).into_iter().filter(|&next| board.free.take(next));
                board.front.extend(steps.map(|next| next as u32));
            }
        }
        board.second += 1;
        self.ways.hand_back(simd, board);
        Continue(())
    }

    /// Runs the race in laps of `patience` entries, until it is decided or would suit another strategy.
    #[inline(always)]
    pub fn run<S: Simd>(&mut self, simd: S, board: &mut Board, patience: usize) -> Progress {
        let mut unsuited_laps = 0;
        while unsuited_laps < UNSUITED_LAPS {
            let is_steady = self.lap(simd, board, patience)?;
            let cells = self.front[..self.length].iter().map(|&entry| entry as usize / PER_CELL);
            let is_unsuited = is_steady || wave::is_broad(board, cells, BROAD_ENTRIES);
            unsuited_laps = if is_unsuited { unsuited_laps + 1 } else { 0 };
        }
        Continue(())
    }

    /// Says whether the front was a few cells that mostly kept their number, as in a corridor.
    #[inline(always)]
    fn lap<S: Simd>(&mut self, simd: S, board: &mut Board, quota: usize) -> Progress<bool> {
        let (mut front, mut next, mut length) = (&mut self.front, &mut self.next, self.length);
        let (bytes, steps) = (&mut self.ways.bytes[..], &self.steps[..256]);
        let (goal, began) = (self.landings + quota, board.second);
        let (mut is_swapped, mut changes, mut escape) = (false, 0, None);
        while self.landings < goal || is_swapped {
            if length == 1 {
                let leaps = follow_alone(&mut front[0], bytes, steps, quota);
                (self.landings, board.second) =
                    (self.landings + leaps, board.second + 2 * leaps as u32);
            }
            if next.len() < 8 * length {
                next.resize(8 * length, 0);
            }
            let (room, mut reached) = (&mut next[..], 0u32);
            for &entry in &front[..length] {
                let onward = match std::mem::take(&mut bytes[entry as usize / PER_CELL / 2]) {
                    ASK => ask_the_board(board, entry, &mut escape),
                    byte => byte & ONWARD[(entry & LEAP) as usize],
                };
                (u32x8::load_array(simd, steps[usize::from(onward)]) + (entry & !LEAP))
                    .store_slice(&mut room[reached as usize..reached as usize + 8]);
                reached += onward.count_ones();
            }
            let reached = reached as usize;
            self.landings += length;
            if escape.is_some() || reached == 0 || room[0] & FIRE != 0 {
                return Break(escape);
            }
            (is_swapped, changes) = (!is_swapped, changes + u32::from(reached != length));
            (front, next, length) = (next, front, reached);
            board.second += 2;
        }
        self.length = length;
        Continue(length <= 2 * MOST_ABREAST && SECONDS_A_CHANGE * changes <= board.second - began)
    }

    /// Each row is that of its byte without the top leap, and then that leap.
    fn learn_steps(&mut self, stride: usize) {
        if std::mem::replace(&mut self.stride, stride) == stride {
            return;
        }
        self.steps.resize(256, [0; 8]);
        for byte in 1..256_usize {
            let leap = byte.ilog2() as usize;
            let (rest, (rows, columns)) = (byte - (1 << leap), LEAPS[leap]);
            let step = (rows * stride as isize + columns) * PER_CELL as isize + leap as isize;
            self.steps[byte] = self.steps[rest];
            self.steps[byte][rest.count_ones() as usize] = step as u32;
        }
    }
}

/// Moves a lone entry on for as long as it has one way, up to `most` leaps, and counts them. With nothing
/// else to do meanwhile, the processor would spend half of its time waiting for the front to be stored.
#[inline(always)]
fn follow_alone(entry: &mut u32, bytes: &mut [u8], steps: &[[u32; 8]], most: usize) -> usize {
    let (mut here, mut leaps) = (*entry, 0);
    while leaps < most {
        let byte = &mut bytes[here as usize / PER_CELL / 2];
        let onward = *byte & ONWARD[(here & LEAP) as usize];
        if *byte == ASK || !onward.is_power_of_two() {
            break;
        }
        *byte = 0;
        (here, leaps) = ((here & !LEAP).wrapping_add(steps[usize::from(onward)][0]), leaps + 1);
    }
    *entry = here;
    leaps
}

/// The leaps from a cell that no leap led to, or that is on or beside an exit. An exit beside it is
/// taken on the board, and the person's earliest is noted in `escape`.
#[cold]
#[inline(never)]
fn ask_the_board(board: &mut Board, entry: u32, escape: &mut Option<u32>) -> u8 {
    let cell = entry as usize / PER_CELL;
    let leaps = ways::of_cell(board, cell);
    let mut reached = board.exits.get(cell).then_some(board.second);
    for next in board.neighbours(cell) {
        if board.exits.get(next) && board.free.take(next) {
            reached = reached.or(Some(board.second + 1));
        }
    }
    if entry & FIRE == 0 {
        *escape = escape.iter().copied().chain(reached).min();
    }
    leaps
}
