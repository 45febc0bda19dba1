//! Open plans need no search: show that the distances are just what they look like.
//!
//! Nothing travels faster than it would with no walls, and a *beeline*, a route that never turns
//! back along either axis, is exactly that fast. So decide the race as if there were no walls, then
//! check the two things that walls could change. The person needs a beeline to the chosen exit, and
//! every nearer exit needs one from the fire that was to win it. If any is missing, give way.
//!
//! ```text
//! #A#####    With no walls, the person needs 3 seconds to A and the fire 1, so A is lost.
//! #*..#.#    The person needs 4 to B and the fire 6, so B is the guess.
//! #.@...B    There are beelines from * to A and from @ to B, so it holds.
//! #######
//! ```
//!
//! Beelines are found a row at a time. Adding a row's entry points to its free cells sends a carry
//! along each free run, which fills 64 cells in one addition.
//!
//! ```text
//! free       1111011110    (the lowest bit is on the left)
//! entries    0100000100    reached in the row before
//! reached    0111000110
//! ```

use std::ops::ControlFlow::{Break, Continue};

use super::Progress;
use super::board::Board;
use crate::map::{Map, Position};

#[derive(Default)]
pub(super) struct Beeline {
    fires: Vec<Position>,
    /// For each fire, the exits that it would win, with the person's distance from each.
    won: Vec<Vec<(Position, usize)>>,
    /// The cells reached in one quadrant, in rows of words that run away from the source.
    reached: Vec<u64>,
    /// The cells swept by the last run's floods.
    pub swept: usize,
    words_left: usize,
}

impl Beeline {
    /// Gives way, too, past `most_work` pairs of an exit and a fire, or as many words of floods.
    pub fn run(&mut self, board: &Board, map: &Map, most_work: usize) -> Progress {
        (self.swept, self.words_left) = (0, most_work);
        let mut pairs_left = most_work as isize;
        self.fires.clear();
        self.fires.extend(map.fire.ones().map(|bit| board.position(board.margin + bit)));
        let mut won = std::mem::take(&mut self.won);
        won.resize(self.fires.len(), Vec::new());
        won.iter_mut().for_each(Vec::clear);

        let (mut best, mut best_walk) = (None, usize::MAX);
        for exit in board.open_exits.iter().map(|&exit| board.position(exit as usize)) {
            let walk = exit.distance(map.start());
            if walk < best_walk && pairs_left >= 0 {
                pairs_left -= self.fires.len() as isize + 1;
                match self.fires.iter().position(|fire| fire.distance(exit) <= walk) {
                    Some(fire) => won[fire].push((exit, walk)),
                    None => (best, best_walk) = (Some(exit), walk),
                }
            }
        }

        let mut holds = pairs_left >= 0 && self.reaches_all(board, map.start(), best.into_iter());
        for (fire, exits) in won.iter().enumerate() {
            let nearer = exits.iter().filter(|&&(_, walk)| walk < best_walk).map(|&(exit, _)| exit);
            holds = holds && self.reaches_all(board, self.fires[fire], nearer);
        }
        self.won = won;
        if holds { Break(best.map(|_| best_walk as u32)) } else { Continue(()) }
    }

    fn reaches_all(
        &mut self,
        board: &Board,
        source: Position,
        targets: impl Iterator<Item = Position> + Clone,
    ) -> bool {
        let offset =
            |at: Position| (at.row.abs_diff(source.row), at.column.abs_diff(source.column));
        let quadrant = |at: Position| (at.row < source.row, at.column < source.column);
        for way in [(false, false), (false, true), (true, false), (true, true)] {
            let mut offsets = targets.clone().filter(|&at| quadrant(at) == way).map(offset);
            let farthest = offsets.clone().reduce(|a, b| (a.0.max(b.0), a.1.max(b.1)));
            let Some((rows, columns)) = farthest else { continue };
            let words = columns / 64 + 1;
            if (rows + 1) * words > self.words_left {
                return false;
            }
            self.words_left -= (rows + 1) * words;
            self.swept += (rows + 1) * (columns + 1) - 1;
            let holds = self.flood(board, board.cell(source), way, rows + 1, words)
                && offsets.all(|(row, column)| {
                    self.reached[(row + 1) * words + column / 64] >> (column % 64) & 1 != 0
                });
            if !holds {
                return false;
            }
        }
        true
    }

    /// Fills a quadrant with the beelines from `source`, unless they die out before its last row.
    fn flood(
        &mut self,
        board: &Board,
        source: usize,
        (up, left): (bool, bool),
        rows: usize,
        words: usize,
    ) -> bool {
        // One row of zeros, with the source in it, lies before the first.
        if self.reached.len() < (rows + 1) * words {
            self.reached.resize((rows + 1) * words, 0);
        }
        let (mut before, rest) = self.reached.split_at_mut(words);
        before.fill(0);
        before[0] = 1;
        for (row, reached) in rest.chunks_exact_mut(words).take(rows).enumerate() {
            let first = if up { source - row * board.stride } else { source + row * board.stride };
            let (mut carry, mut alive) = (false, 0);
            for (word, (reached, &before)) in reached.iter_mut().zip(&*before).enumerate() {
                if before == 0 && !carry {
                    *reached = 0;
                    continue;
                }
                // A word may run on into another row, but nothing carries past a row's closed end.
                let free = match left {
                    true => board.free.word_at(first - 64 * word - 63).reverse_bits(),
                    false => board.free.word_at(first + 64 * word),
                } | u64::from(row == 0 && word == 0);
                let entries = before & free;
                let sum;
                (sum, carry) = free.carrying_add(entries, carry);
                *reached = (sum ^ free | entries) & free;
                alive |= *reached;
            }
            if alive == 0 {
                return false;
            }
            before = reached;
        }
        true
    }
}
