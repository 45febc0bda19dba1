//! An expected output that was pasted with its input. Published answers are sometimes wrong, so each
//! is compared with ours.

use super::notes::{Note, Notes};
use crate::map::{Answer, Map};
use crate::problem::Problem;
use crate::search::{Solver, check_route};

/// Copies of maps are kept up to this many cells: enough for any example, and too few to take time.
const MOST_CELLS: usize = 1 << 18;
const CELLS_A_MAP: usize = 256;

/// One case's answer, in capitals. A route is `YES`, its length and its moves, with spaces between.
pub(super) struct Pasted {
    pub text: String,
    pub line: u64,
}

/// The latest cases, whose answers may yet follow.
#[derive(Default)]
pub(super) struct Unanswered {
    /// The last of them is still in the reader's hands.
    pub cases: u64,
    /// How many of them came after the latest title.
    since_title: u64,
    /// The first of them.
    copies: Vec<Map>,
    cells: usize,
}

impl Unanswered {
    /// One that never copies a map.
    #[cfg(all(feature = "cli", unix))]
    pub fn forgetful() -> Self {
        Self { cells: MOST_CELLS, ..Self::default() }
    }

    #[inline(always)]
    pub fn count_one(&mut self) {
        (self.cases, self.since_title) = (self.cases + 1, self.since_title + 1);
    }

    /// Call this when another map follows `map`, with no answer between.
    #[inline(always)]
    pub fn keep(&mut self, map: &Map, has_title: bool) {
        if has_title {
            self.since_title = 0;
        }
        if self.cells < MOST_CELLS {
            self.cells += map.area() + CELLS_A_MAP;
            self.copies.extend((self.cells < MOST_CELLS).then(|| map.clone()));
        }
    }

    /// `answers` follow `last`, whose case is `last_case`. They are for all the cases, or else for
    /// those under the latest title.
    pub fn compare(
        self,
        problem: Problem,
        (last_case, last): (u64, &Map),
        answers: &[Pasted],
        notes: &mut Notes,
    ) {
        let Some(&Pasted { line, .. }) = answers.first() else { return };
        let count = answers.len() as u64;
        if count != self.cases && count != self.since_title {
            return notes.add(Note::AnswerCount {
                line,
                answers: answers.len(),
                cases: self.cases,
            });
        }
        if count > 1 && self.copies.len() as u64 + 1 < self.cases {
            return notes.add(Note::NotCompared { line });
        }
        let maps = self.copies[self.copies.len() + 1 - answers.len()..].iter().chain([last]);
        for ((case, map), answer) in (last_case + 1 - count..).zip(maps).zip(answers) {
            answer.fault(problem, case, map).into_iter().for_each(|note| notes.add(note));
        }
    }
}

impl Pasted {
    fn fault(&self, problem: Problem, case: u64, map: &Map) -> Option<Note> {
        let answer = Solver::default().answer(map, problem.spec().question);
        let (line, right) = (self.line, problem.brief_answer(&answer));
        let words = Vec::from_iter(self.text.split(' '));
        // The judge takes any safe route, so it need not be ours.
        if let (Answer::Route(_), ["YES", rest @ ..]) = (&answer, &words[..]) {
            let moves = match rest {
                ["0"] => "",
                [_, moves] => moves,
                _ => return None,
            };
            let is_safe = moves.parse().is_ok_and(|route| check_route(map, &route, 0).is_ok());
            let is_right = is_safe && rest[0] == moves.len().to_string();
            return (!is_right).then_some(Note::RouteFails { line, case });
        }
        let pasted = words[..words.len().min(2)].join(" ");
        (pasted != right).then_some(Note::Differs { line, case, pasted, right })
    }
}
