//! Where a failed run's output parts from the right answer, so that a report can quote that part.

use super::run::Run;
use crate::Problem;

/// Each counts from 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Divergence {
    /// The line of the right answer.
    pub answer_line: usize,
    /// The line of the output, and the character in it. If the output ends early, it is the next line.
    pub line: usize,
    pub column: usize,
}

impl Divergence {
    pub(super) fn of(problem: Problem, run: &Run) -> Self {
        // Each word of a right answer has a line of its own.
        let (answer_line, offset) = match run.complaint.as_ref().and_then(|it| it.wrong_case()) {
            Some(case) => (case, run.wrong_answer_at),
            None if run.is_over_a_limit() => return Self::default(),
            None => first_other_word(&problem.answer_bytes(&run.maps), &run.stdout),
        };
        let Some(offset) = offset else {
            return Self { answer_line, line: run.stdout.lines().count(), column: 0 };
        };
        let before = &run.stdout[..offset];
        let column = before.chars().rev().take_while(|&character| character != '\n').count();
        Self { answer_line, line: before.matches('\n').count(), column }
    }
}

/// How many words agree, and where the output's next one begins.
fn first_other_word(answers: &[u8], output: &str) -> (usize, Option<usize>) {
    let (answers, mut words) = (String::from_utf8_lossy(answers), output.split_ascii_whitespace());
    let agreeing =
        answers.lines().zip(words.clone()).take_while(|(right, said)| right == said).count();
    (agreeing, words.nth(agreeing).map(|word| offset_in(output, word)))
}

/// The byte at which `part`, which is a slice of `whole`, begins.
pub(super) fn offset_in(whole: &str, part: &str) -> usize {
    part.as_ptr().addr() - whole.as_ptr().addr()
}
