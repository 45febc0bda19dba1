//! An expected output that was pasted with its input. Published answers are sometimes wrong, so each
//! is compared with ours.

use crate::map::{Answer, Map};
use crate::problem::Problem;
use crate::problem::read::{Note, Output, Paste, Snippet};
use crate::search::{Solver, check_route};

/// Copies of maps are kept up to this many cells: enough for any example, and too few to take time.
const MOST_CELLS: usize = 1 << 18;
const CELLS_A_MAP: usize = 256;

#[derive(Default)]
pub(super) struct Checker {
    /// The maps whose answers may yet follow, for as long as they fit.
    copies: Vec<Map>,
    cells: usize,
}

impl Checker {
    /// One that never copies a map.
    pub fn forgetful() -> Self {
        Self { cells: MOST_CELLS, ..Self::default() }
    }

    #[inline(always)]
    pub fn keep(&mut self, map: &Map) {
        if self.cells < MOST_CELLS {
            self.cells += map.area() + CELLS_A_MAP;
            self.copies.extend((self.cells < MOST_CELLS).then(|| map.clone()));
        }
    }

    /// Takes the output that follows the map `last`, and notes what is wrong with it.
    #[cold]
    pub fn check(&mut self, paste: &mut Paste, problem: Problem, last: &Map) {
        let Self { copies, .. } = std::mem::take(self);
        let Some(Output { answers, last_case, cases, since_title }) = paste.output.take() else {
            return;
        };
        let Some(line) = answers.first().map(|answer| answer.mark.line) else { return };
        let count = answers.len() as u64;
        if count != cases && count != since_title {
            paste.notes.add(Note::AnswerCount { line, answers: answers.len(), cases });
        } else if count > 1 && copies.len() as u64 + 1 < cases {
            paste.notes.add(Note::NotCompared { line });
        } else {
            let maps = copies[copies.len() + 1 - answers.len()..].iter().chain([last]);
            for ((case, map), answer) in (last_case + 1 - count..).zip(maps).zip(&answers) {
                if let Some(note) = fault(answer, problem, case, map) {
                    paste.notes.add(note);
                }
            }
        }
    }
}

fn fault(pasted: &Snippet, problem: Problem, case: u64, map: &Map) -> Option<Note> {
    let answer = Solver::default().answer(map, problem.spec().question);
    let (line, right) = (pasted.mark.line, problem.brief_answer(&answer));
    let words = Vec::from_iter(pasted.text.split(' '));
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
