//! Open plans need no search: show that the distances are just what they look like.
//!
//! Nothing travels faster than it would with no walls, and a *beeline*, a route that never turns
//! back along either axis, is exactly that fast. So decide the race as if there were no walls, then
//! check the two things that walls could change. The person needs a beeline to the chosen exit, and
//! every nearer exit needs one from the fire that was to win it. If any is missing, give way.
//!
//! Beelines are found a row at a time. Adding a row's entry points to its free cells sends a carry
//! along each free run, which fills 64 cells in one addition.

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
}

/// Whether setting every exit against every fire is cheap beside a search.
pub(super) fn suits(board: &Board, map: &Map) -> bool {
    board.exit_count.saturating_mul(board.fire_count + 1) <= map.area() / 16
        && board.fire_count <= map.area() / 4096 + 4
}

impl Beeline {
    pub fn run(&mut self, board: &Board, map: &Map) -> Progress {
        self.swept = 0;
        self.fires.clear();
        map.fires().for_each(|fire| self.fires.push(fire));
        let mut won = std::mem::take(&mut self.won);
        won.resize(self.fires.len(), Vec::new());
        won.iter_mut().for_each(Vec::clear);

        let (mut best, mut best_walk) = (None, usize::MAX);
        map.each_exit(|exit| {
            let walk = exit.distance(map.start());
            if walk < best_walk {
                match self.fires.iter().position(|fire| fire.distance(exit) <= walk) {
                    Some(fire) => won[fire].push((exit, walk)),
                    None => (best, best_walk) = (Some(exit), walk),
                }
            }
        });

        let mut holds = self.reaches_all(board, map.start(), best.into_iter());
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
        [(false, false), (false, true), (true, false), (true, true)].into_iter().all(
            |(up, left)| {
                let in_quadrant =
                    |at: &Position| (at.row < source.row, at.column < source.column) == (up, left);
                let offset =
                    |at: Position| (at.row.abs_diff(source.row), at.column.abs_diff(source.column));
                let mut offsets = targets.clone().filter(in_quadrant).map(offset);
                let Some((rows, columns)) =
                    offsets.clone().reduce(|a, b| (a.0.max(b.0), a.1.max(b.1)))
                else {
                    return true;
                };
                let words = columns / 64 + 1;
                self.swept += (rows + 1) * (columns + 1) - 1;
                self.flood(board, board.cell(source), (up, left), rows + 1, words)
                    && offsets.all(|(row, column)| {
                        self.reached[(row + 1) * words + column / 64] >> (column % 64) & 1 != 0
                    })
            },
        )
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
        self.reached.clear();
        self.reached.resize(words, 0);
        self.reached[0] = 1;
        for row in 0..rows {
            let first = if up { source - row * board.stride } else { source + row * board.stride };
            self.reached.extend_from_within(row * words..);
            let (mut carry, mut alive) = (false, 0);
            for (word, reached) in self.reached[(row + 1) * words..].iter_mut().enumerate() {
                if *reached == 0 && !carry {
                    continue;
                }
                // A word may run on into another row, but nothing carries past a row's closed end.
                let free = match left {
                    true => board.free.word_at(first - 64 * word - 63).reverse_bits(),
                    false => board.free.word_at(first + 64 * word),
                } | u64::from(row == 0 && word == 0);
                let entries = *reached & free;
                let sum;
                (sum, carry) = free.carrying_add(entries, carry);
                *reached = (sum ^ free | entries) & free;
                alive |= *reached;
            }
            if alive == 0 {
                return false;
            }
        }
        true
    }
}
