//! A scattered front: two seconds a step, without branches.
//!
//! In a maze the processor cannot guess which neighbour is free, and wrong guesses are most of a
//! plain search's time. So nothing here is guessed, and half of the cells are never looked at. Two
//! moves, a *leap*, keep a cell's colour. Each cell of the person's colour gets a byte that says which
//! of its eight leaps are open, and the byte picks a row of a table: the steps onward, as one vector.
//! All eight lanes are written at the queue's tail, which moves on by the number that are real.
//!
//! ```text
//! ##a##    X can leap to b, d, f, g and h. Walls stand in the way of a, c and e.
//! #b#c#
//! d.X#e    If it was entered from d, then d has listed b and f already. That leaves g and h:
//! #f.g#    no leap need turn back by more than a right angle.
//! ##h##
//! ```
//!
//! A cell is taken when it leaves the queue, by zeroing its byte. One that was listed twice then leads
//! nowhere the second time. Bits would be slower: neighbours share a word, so each step would wait for
//! the last one's store. The fire steps onto the person's colour first, and stays a second ahead.
//!
//! Where one leap's entries end would be a guess too, so the search does not stop there. Each entry has
//! a *tick*, a bit that flips with each leap, and the time is found afterwards by counting the flips.

pub(super) mod ways;

use std::hint::select_unpredictable;
use std::ops::ControlFlow::{Break, Continue};

use fearless_simd::prelude::*;
use fearless_simd::{mask32x8, u32x8};

use super::board::Board;
use super::thresholds::{self, BROAD_ENTRIES, MOST_ABREAST, SECONDS_A_CHANGE, UNSUITED_ROUNDS};
use super::{Progress, wave};
use crate::map::Map;
use ways::{LEAPS, Ways};

/// An entry is a cell times 32, plus its tick, plus 8 if it is the fire's, plus the leap that led to it.
const PER_CELL: usize = 32;
const TICK: u32 = 16;
const FIRE: u32 = 8;
const LEAP: u32 = 7;

/// The entries that are loaded together before any is stored. A load may have to wait for each earlier store.
/// Their bytes are not prefetched: that costs a tenth at 1000², and saves as much only at 10000².
const GROUP: usize = 4;

/// The entries moved from between two counts of the time: few enough to stay in the nearest cache.
const BATCH: usize = 1024;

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

/// What to add to an entry to get those that follow it.
#[derive(Clone, Copy, Default)]
#[repr(align(32))]
struct Steps([u32; 8]);

#[derive(Default)]
pub(super) struct Queue {
    ways: Ways,
    /// Those of each byte, on a board of `stride`.
    steps: Vec<Steps>,
    stride: usize,
    /// The person's entries for this second, then the fire's for the next. Only `length` are real.
    entries: Vec<u32>,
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

impl Queue {
    #[inline(always)]
    pub fn take_over<S: Simd>(&mut self, simd: S, board: &Board, map: &Map) {
        self.landings = 0;
        self.learn_steps(simd, board.stride);
        self.ways.load(simd, board, map);
        let bytes = &mut self.ways.bytes;
        let free_neighbours =
            |cell| board.neighbours(cell).into_iter().filter(|&next| board.free.get(next));
        for exit in board.open_exits.iter().map(|&exit| exit as usize) {
            match board.is_persons(exit) {
                true => bytes[exit / 2] = ASK,
                false => free_neighbours(exit).for_each(|next| bytes[next / 2] = ASK),
            }
        }

        let persons = board.front().filter(|&cell| board.is_persons(cell));
        let fires = board.front().filter(|&cell| !board.is_persons(cell)).flat_map(free_neighbours);
        // The entries are written over, since the room beyond them takes long to make.
        self.entries.resize(self.entries.len().max(4 * board.front.len()), 0);
        self.length = 0;
        for (cell, side) in persons.map(|cell| (cell, 0)).chain(fires.map(|cell| (cell, FIRE))) {
            self.entries[self.length] = (cell * PER_CELL) as u32 | side;
            self.length += 1;
            bytes[cell / 2] = ASK;
        }
    }

    /// Gives the board the next second: the fire is there already, and the person takes a step.
    #[inline(always)]
    pub fn hand_back<S: Simd>(&mut self, simd: S, board: &mut Board) -> Progress {
        board.front.clear();
        for &entry in &self.entries[..self.length] {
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

    /// Runs the race in rounds of `patience` entries, until it is decided or would suit another strategy.
    #[inline(always)]
    pub fn run<S: Simd>(
        &mut self,
        simd: S,
        board: &mut Board,
        map: &Map,
        patience: usize,
    ) -> Progress {
        let mut unsuited_rounds = 0;
        while unsuited_rounds < UNSUITED_ROUNDS {
            let (length, landings, second) = (self.length, self.landings, board.second);
            while self.landings < landings + patience {
                self.batch(simd, board, patience.min(BATCH))?;
            }
            // In a corridor the front is a few cells that mostly keep their number.
            let seconds = (board.second - second) as usize;
            let changes = (self.landings - landings).abs_diff(length * seconds / 2);
            let is_steady = self.length == length
                && length <= 2 * MOST_ABREAST
                && SECONDS_A_CHANGE * changes <= seconds;
            let cells = self.entries[..self.length].iter().map(|&entry| entry as usize / PER_CELL);
            let is_unsuited = is_steady || wave::is_broad(board, map, cells, BROAD_ENTRIES);
            unsuited_rounds = if is_unsuited { unsuited_rounds + 1 } else { 0 };
        }
        Continue(())
    }

    /// Moves from `quota` entries, and then on to the end of a leap.
    #[inline(always)]
    fn batch<S: Simd>(&mut self, simd: S, board: &mut Board, mut quota: usize) -> Progress {
        // Each entry lists at most eight: first those of the quota, and then those that end the leap.
        let room = 9 * (self.length + 8 * (quota + GROUP));
        if self.entries.len() < room {
            self.entries.resize(room, 0);
        }
        let mut search = Search {
            bytes: &mut self.ways.bytes,
            steps: &self.steps[..256],
            entries: &mut self.entries,
            head: 0,
            tail: self.length,
            persons_end: self.length,
        };
        let mut escapes = [None; 2];
        while search.head < search.persons_end {
            let Search { head, tail, .. } = search;
            if head >= quota || escapes != [None; 2] {
                if leaps_in(&search.entries[head - 1..=head]) > 0 {
                    break;
                }
            } else if tail - head >= GROUP {
                search.advance::<S, GROUP>(simd, board, &mut escapes);
                continue;
            } else if tail - head == 1 {
                let leaps = search.follow_alone(quota);
                board.second += 2 * leaps as u32;
                (self.landings, quota) = (self.landings + leaps, quota - leaps);
            }
            search.advance::<S, 1>(simd, board, &mut escapes);
        }
        let Search { head, tail, persons_end, .. } = search;
        self.landings += head;
        if escapes != [None; 2] || head >= persons_end {
            return Break(escapes.into_iter().flatten().min());
        }
        board.second += 2 * leaps_in(&self.entries[..=head]);
        self.entries.copy_within(head..tail, 0);
        self.length = tail - head;
        Continue(())
    }

    #[inline(always)]
    fn learn_steps<S: Simd>(&mut self, simd: S, stride: usize) {
        if std::mem::replace(&mut self.stride, stride) == stride {
            return;
        }
        let all = u32x8::from_fn(simd, |leap| {
            let (rows, columns) = LEAPS[leap];
            ((rows * stride as isize + columns) * PER_CELL as isize + leap as isize) as u32
        });
        self.steps.resize(256, Steps::default());
        for (byte, steps) in (0..).zip(&mut self.steps) {
            steps.0 = all.compress(mask32x8::from_bitmask(simd, byte)).into();
        }
    }
}

/// The second of the person's first escape by a leap, and of the first by a leap and a move.
type Escapes = [Option<u32>; 2];

/// The queue during a batch.
struct Search<'a> {
    bytes: &'a mut [u8],
    steps: &'a [Steps],
    entries: &'a mut [u32],
    head: usize,
    tail: usize,
    /// No entry from here on is the person's.
    persons_end: usize,
}

impl Search<'_> {
    /// Moves from the next `N` entries.
    #[inline(always)]
    fn advance<S: Simd, const N: usize>(
        &mut self,
        simd: S,
        board: &mut Board,
        escapes: &mut Escapes,
    ) {
        let queued = &self.entries[self.head..][..N];
        let mut group = [(0, 0, u32x8::splat(simd, 0)); N];
        for (index, (entry, onward, steps)) in group.iter_mut().enumerate() {
            *entry = queued[index];
            *onward = match std::mem::take(&mut self.bytes[*entry as usize / PER_CELL / 2]) {
                ASK => ask_the_board(board, &self.entries[..=self.head + index], escapes),
                byte => byte & ONWARD[(*entry & LEAP) as usize],
            };
            *steps = u32x8::load_array(simd, self.steps[usize::from(*onward)].0);
        }
        let (room, mut listed) = (&mut self.entries[self.tail..][..8 * N], 0);
        for (entry, onward, steps) in group {
            (steps + (u32x8::splat(simd, entry) & !LEAP ^ TICK))
                .store_slice(&mut room[listed..][..8]);
            listed += onward.count_ones() as usize;
            self.persons_end =
                select_unpredictable(entry & FIRE == 0, self.tail + listed, self.persons_end);
        }
        (self.head, self.tail) = (self.head + N, self.tail + listed);
    }

    /// Moves a lone entry on for as long as it has one way, up to `most` leaps, and counts them. With
    /// nothing else to do meanwhile, the processor would spend half of its time waiting for each store.
    #[inline(always)]
    fn follow_alone(&mut self, most: usize) -> usize {
        let (mut here, mut leaps) = (self.entries[self.head], 0);
        while leaps < most {
            let byte = &mut self.bytes[here as usize / PER_CELL / 2];
            let onward = *byte & ONWARD[(here & LEAP) as usize];
            if *byte == ASK || !onward.is_power_of_two() {
                break;
            }
            *byte = 0;
            here = (here & !LEAP).wrapping_add(self.steps[usize::from(onward)].0[0]);
            leaps += 1;
        }
        self.entries[self.head] = here;
        leaps
    }
}

/// The leaps from the first of `entries` to the last.
#[inline(always)]
fn leaps_in(entries: &[u32]) -> u32 {
    entries.iter().zip(&entries[1..]).map(|(one, next)| (one ^ next) / TICK % 2).sum()
}

/// The leaps from the last of `entries`, if no leap led to it, or it is on or beside an exit. An exit
/// beside it is taken on the board, and the person's escape is noted.
#[cold]
#[inline(never)]
fn ask_the_board(board: &mut Board, entries: &[u32], escapes: &mut Escapes) -> u8 {
    let entry = entries[entries.len() - 1];
    let cell = entry as usize / PER_CELL;
    let leaps = ways::of_cell(board, cell);
    let mut moves = board.exits.get(cell).then_some(0);
    for next in board.neighbours(cell) {
        if board.exits.get(next) && board.free.take(next) {
            moves = moves.or(Some(1));
        }
    }
    if let Some(moves) = moves.filter(|_| entry & FIRE == 0) {
        escapes[moves as usize].get_or_insert_with(|| board.second + 2 * leaps_in(entries) + moves);
    }
    leaps
}
