//! The walk from the start of the input, or the end of a map, to the first cell of the next.
//!
//! On the way it meets titles, and numbers whose meaning only their place tells:
//!
//! ```text
//! Output     a title
//! 2          an answer, as the map above still lacks one
//! Input      a title
//! 1          a count, as it comes before a header and is no answer
//! 3 3        a header, as two numbers share a line or a row follows them
//! ```

use super::answers::Label;
use super::line::{Line, after_fence, is_data};
use super::{Above, Gap, Paste, Snippet, Start};
use crate::map::Map;
use crate::problem::read::error::ReadError;
use crate::problem::read::fault::ReadFault;
use crate::problem::read::header::{Number, number_at};
use crate::problem::read::source::{Input, LONGEST_TEXT, Mark};

/// The lines of text that may stand in one place, besides answers.
const MOST_LINES: u64 = 1000;

/// A number or an answer.
struct Word {
    snippet: Snippet,
    number: Option<Number>,
    label: Label,
    /// How many cases still lacked an answer under that label when it came.
    wanted: u64,
}

struct Walk<'a, 'i> {
    input: &'a mut Input<'i>,
    paste: &'a mut Paste,
    above: Above,
    words: Vec<Word>,
    /// That of the latest title.
    label: Label,
    passed: Vec<Snippet>,
}

pub(super) fn walk(input: &mut Input, paste: &mut Paste, above: Above) -> Result<Gap, ReadError> {
    let (words, passed) = (Vec::new(), Vec::new());
    let mut walk = Walk { input, paste, above, words, label: Label::None, passed };
    // An answer may take three lines.
    for _ in 0..MOST_LINES + 3 * walk.unanswered() {
        if let Some(start) = walk.step()? {
            return walk.finish(start);
        }
    }
    Err(ReadFault::TooMuchText.here(walk.input))
}

impl Walk<'_, '_> {
    fn unanswered(&self) -> u64 {
        self.above.cases - self.paste.answered
    }

    /// Passes a word or a line, or tells what starts here.
    fn step(&mut self) -> Result<Option<Start>, ReadError> {
        if self.input.skip_blanks().is_none() {
            return Ok(Some(Start::End));
        } else if self.read_more_of_route().is_some() {
            return Ok(None);
        } else if self.read_number().is_some() {
            return Ok(self.is_at_end_of_header().then(|| self.take_header()));
        }
        let line = Snippet { mark: self.input.mark(), text: self.input.line(0) };
        // In a chat, a fence shares a line with the data.
        if let Some(rest) = after_fence(&line.text).filter(|rest| Line::of(rest) == Line::Data) {
            self.input.skip(line.text.len() - rest.len());
            return Ok(None);
        }
        match Line::of(&line.text) {
            Line::Data if self.is_heading(&line) => self.pass_title(&line, Label::Other),
            Line::Data => return Ok(Some(self.take_header())),
            Line::Mixed => return Err(ReadFault::MightHoldRow.here(self.input)),
            Line::Array(label) => {
                self.input.skip(label);
                return Ok(Some(Start::Array));
            }
            Line::Rule => {}
            Line::Title(label) => self.pass_title(&line, label),
            Line::Answers(_) if self.above.cases == 0 || self.paste.answers_lead => {
                self.paste.answers_lead = true;
                self.pass_title(&line, Label::Other);
            }
            Line::Answers(answers) => {
                for (label, text) in answers {
                    self.label = if label == Label::None { self.label } else { label };
                    self.push(line.mark, text, None);
                }
            }
        }
        self.input.skip(line.text.len());
        self.passed.push(line);
        Ok(None)
    }

    /// Markdown's `***` and the `A` above a header are made of cells, but are no rows if they stand
    /// apart from any map.
    fn is_heading(&mut self, Snippet { mark, text }: &Snippet) -> bool {
        let is_rule = text.contains("***") && text.trim_matches(['*', ' ']).is_empty();
        let is_letter = matches!(text.trim().as_bytes(), [letter] if letter.is_ascii_alphabetic());
        let next = text.len() + self.input.span(text.len(), LONGEST_TEXT, |byte| byte <= b' ');
        let is_apart = self.above.cases == 0 || mark.line > self.above.last_row + 1;
        let is_over_text = is_rule && !is_data(&self.input.line(next));
        let is_over_header =
            is_letter && number_at(self.input, next).is_some_and(|(value, _)| value > 0);
        is_apart && self.last_numbers().is_none() && (is_over_text || is_over_header)
    }

    fn pass_title(&mut self, title: &Snippet, label: Label) {
        self.paste.note(title);
        self.label = label;
    }

    /// Reads a number, unless it starts a title such as `5427 불`.
    fn read_number(&mut self) -> Option<()> {
        let ((value, length), mark) = (number_at(self.input, 0)?, self.input.mark());
        let next = self.after_spaces(length);
        let is_mid_line = self.words.last().is_some_and(|word| word.snippet.mark.line == mark.line);
        (is_mid_line || self.is_line_end(next) || number_at(self.input, next).is_some()).then(
            || {
                self.input.skip(next);
                self.push(mark, value.to_string(), Some(Number { value, mark }));
            },
        )
    }

    /// Reads the length or the moves that a `YES` still lacks. They may be longer than any text.
    fn read_more_of_route(&mut self) -> Option<()> {
        let route = self.words.last().filter(|word| word.snippet.text.starts_with("YES"))?;
        let allowed = *["0123456789", "UDLR "].get(route.snippet.text.matches(' ').count())?;
        let part = self.input.text(0, Map::MAX_CELLS, |byte| allowed.contains(char::from(byte)));
        let next = self.after_spaces(part.len());
        if part.is_empty() || !self.is_line_end(next) {
            return None;
        }
        self.input.skip(next);
        self.words.last_mut()?.snippet.text += &format!(" {}", part.replace(' ', ""));
        Some(())
    }

    fn after_spaces(&mut self, offset: usize) -> usize {
        offset + self.input.span(offset, LONGEST_TEXT, |byte| byte == b' ')
    }

    fn is_line_end(&mut self, offset: usize) -> bool {
        matches!(self.input.byte(offset), None | Some(b'\n' | b'`'))
    }

    fn push(&mut self, mark: Mark, text: String, number: Option<Number>) {
        let wanted = match self.words.last() {
            _ if self.label == Label::Other => 0,
            Some(word) if word.label == self.label => word.wanted.saturating_sub(1),
            _ => self.unanswered(),
        };
        self.words.push(Word {
            snippet: Snippet { mark, text },
            number,
            label: self.label,
            wanted,
        });
    }

    /// Whether the last two numbers of a line have just been read, and are no answers.
    fn is_at_end_of_header(&mut self) -> bool {
        let expects_answers = self.label > Label::None || self.above.is_complete;
        self.last_numbers().is_some_and(|[first, second]| first.mark.line == second.mark.line)
            && !(expects_answers && self.words.last().is_some_and(|word| word.wanted > 0))
            && number_at(self.input, 0).is_none()
    }

    /// The last two words, if they are numbers with no text under them.
    fn last_numbers(&self) -> Option<[Number; 2]> {
        let [first, second] = self.words.last_chunk()?;
        let numbers = [first.number?, second.number?];
        self.passed
            .last()
            .is_none_or(|text| text.mark.line <= numbers[0].mark.line)
            .then_some(numbers)
    }

    fn take_header(&mut self) -> Start {
        let Some(sides) = self.last_numbers() else { return Start::Bare };
        self.words.truncate(self.words.len() - 2);
        Start::Sized(sides)
    }

    /// Sorts the words that are left into a count and answers.
    fn finish(mut self, start: Start) -> Result<Gap, ReadError> {
        let is_first = self.above.cases == 0;
        // After a whole input, only a count can make room for another map.
        let needs_count = self.above.is_complete && self.label == Label::None;
        let is_count = |word: &mut Word| match start {
            Start::Sized(_) | Start::Bare => needs_count || word.wanted == 0,
            Start::Array => false,
            Start::End => is_first,
        };
        let count = self.words.pop_if(|word| word.number.is_some() && is_count(word));
        let count = count.and_then(|word| word.number);

        // Above the first count, one number on a line of its own is a title, such as the problem's.
        if is_first && let Some(Word { snippet: title, .. }) = self.words.first() {
            if self.words.len() > 1 || count.is_some_and(|it| it.mark.line == title.mark.line) {
                return Err(ReadFault::StrayNumber.at(self.input, title.mark));
            }
            self.paste.note(title);
        }
        let numbers = self.words.iter().filter(|word| word.number.is_some());
        self.passed.extend(numbers.map(|word| word.snippet.clone()));

        let best = self.words.iter().map(|word| word.label).max();
        let answers = self.words.into_iter().filter(|word| Some(word.label) == best);
        let answers = answers.map(|word| word.snippet).collect();
        Ok(Gap { start, count, answers, passed: self.passed })
    }
}
