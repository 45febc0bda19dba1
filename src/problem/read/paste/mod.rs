//! Takes away what was pasted around the maps: titles, rules, fences and the expected output.
//!
//! [`line`](mod@line) says what a line is, and [`walk`] what the numbers among the lines mean.
//! [`doubt`] has the last word on the lines beside a map that has no header.

mod answers;
pub(super) mod doubt;
mod line;
mod walk;

pub(super) use line::{closes_map, is_data};

use super::error::ReadError;
use super::header::Number;
use super::notes::{Note, Notes};
use super::source::{Input, Mark};
use crate::characters::escape_controls;

/// What has been learnt from the text so far.
#[derive(Default)]
pub(crate) struct Paste {
    pub notes: Notes,
    /// What followed the latest map, for the caller to take.
    pub output: Option<Output>,
    /// Whether anything but a header has followed a map.
    pub has_text: bool,
    /// The cases above the latest output, and above the latest title.
    answered: u64,
    titled: u64,
    /// Whether this input gives answers above their maps, where they are only titles.
    answers_lead: bool,
}

/// The answers under a map. There are none if its input ended without any.
pub(crate) struct Output {
    /// They are in capitals. A route is `YES`, its length and its moves, with spaces between.
    pub answers: Vec<Snippet>,
    pub last_case: u64,
    /// The cases that lacked an answer, and those of them under the latest title.
    pub cases: u64,
    pub since_title: u64,
}

/// A line or a word, and where it starts.
#[derive(Clone)]
pub(crate) struct Snippet {
    pub mark: Mark,
    pub text: String,
}

/// The maps that have been read.
#[derive(Clone, Copy, Default)]
pub(super) struct Above {
    pub cases: u64,
    /// The line on which the last of them ends.
    pub last_row: u64,
    /// Whether they are as many as the count says.
    pub is_complete: bool,
}

/// What lay before the next map.
pub(super) struct Gap {
    pub start: Start,
    pub count: Option<Number>,
    answers: Vec<Snippet>,
    /// Everything but the count and the header.
    pub passed: Vec<Snippet>,
}

/// What comes next.
#[derive(Clone, Copy)]
pub(super) enum Start {
    /// Rows, under a header with these sides in the order written.
    Sized([Number; 2]),
    /// A line of data with no header above it.
    Bare,
    Array,
    End,
}

impl Paste {
    /// Moves on to the next map.
    pub(super) fn skip(&mut self, input: &mut Input, above: Above) -> Result<Gap, ReadError> {
        let mut gap = walk::walk(input, self, above)?;
        let (last_case, answers) = (above.cases, std::mem::take(&mut gap.answers));
        if last_case > 0 && (gap.count.is_some() || !gap.passed.is_empty()) {
            if gap.count.is_some() || !answers.is_empty() {
                let (cases, since_title) = (last_case - self.answered, last_case - self.titled);
                self.output = Some(Output { answers, last_case, cases, since_title });
                self.answered = last_case;
            }
            (self.titled, self.has_text) = (last_case, true);
        }
        input.skip_blanks();
        Ok(gap)
    }

    fn note(&mut self, title: &Snippet) {
        let (line, text) = (title.mark.line, escape_controls(title.text.trim()));
        self.notes.add(Note::PassedOver { line, text });
    }
}
