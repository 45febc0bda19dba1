//! The one step that tells data from the text around it. It goes from the start of the input, or the
//! end of a map, to the first cell of the next.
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

use super::error::ReadError;
use super::fault::ReadFault;
use super::header::{self, Number, at_number, at_numbers, ends_word};
use super::line::{LONGEST_TEXT, Label, Line};
use super::next::{Next, characters};
use super::notes::{Note, Notes};
use super::pasted::Pasted;
use super::source::{Input, Mark};
use crate::characters::{decoded, escape_controls};

/// The lines of text that may stand in one place, besides answers.
const MOST_LINES: u64 = 1000;

/// What is known of the input so far.
#[derive(Clone, Copy, Default)]
pub(super) struct SoFar {
    /// The cases whose answers may come. It is 0 only before the first.
    pub unanswered: u64,
    /// Whether there have been as many cases as the count says.
    pub is_complete: bool,
    /// Whether this input gives answers above their maps, where they are only titles.
    pub answers_lead: bool,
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

pub(super) struct Between {
    pub start: Start,
    pub count: Option<Number>,
    pub answers: Vec<Pasted>,
    /// Whether there was anything but blanks, a count and a header.
    pub has_text: bool,
    pub answers_lead: bool,
    /// The latest title's place, and its `tail`, if nothing but blanks follows it.
    pub title: Option<(Mark, usize)>,
}

/// A number or an answer.
struct Word {
    pasted: Pasted,
    number: Option<Number>,
    label: Label,
    /// The answers that its list still lacked before it.
    wanted: u64,
}

struct Walk<'a, 'i> {
    input: &'a mut Input<'i>,
    notes: &'a mut Notes,
    so_far: SoFar,
    words: Vec<Word>,
    /// That of the latest title.
    label: Label,
    /// The words before the latest line of text, if that is a rule.
    words_above_rule: Option<usize>,
    found: Between,
}

pub(super) fn read(
    input: &mut Input,
    so_far: SoFar,
    notes: &mut Notes,
) -> Result<Between, ReadError> {
    let found = Between {
        start: Start::End,
        count: None,
        answers: Vec::new(),
        has_text: false,
        answers_lead: so_far.answers_lead,
        title: None,
    };
    let (words, label, words_above_rule) = (Vec::new(), Label::None, None);
    let mut walk = Walk { input, notes, so_far, words, label, words_above_rule, found };
    // An answer may take three lines.
    for _ in 0..MOST_LINES + 3 * so_far.unanswered {
        if let Some(start) = walk.step()? {
            return walk.finish(start);
        }
    }
    Err(ReadFault::TooMuchText.here(walk.input))
}

impl Walk<'_, '_> {
    /// Passes a word or a line, or tells what starts here.
    fn step(&mut self) -> Result<Option<Start>, ReadError> {
        if self.input.skip_blanks() == Next::End {
            return Ok(Some(Start::End));
        } else if self.route_words() == 2 && self.at_moves() {
            self.read_moves();
            return Ok(None);
        } else if matches!(self.input.peek(4), [b'`', b'`', b'`', b'#'..=b'@' | b'[', ..]) {
            // In a chat, a fence shares a line with the data.
            self.input.advance(3);
        }
        let mark = self.input.mark();
        let is_mid_line = self.words.last().is_some_and(|word| word.pasted.line == mark.line);
        let is_plain = if is_mid_line { at_number(self.input) } else { at_numbers(self.input) };
        let line =
            if is_plain { Line::Data } else { Line::of(self.input.peek_at_most(LONGEST_TEXT)) };
        let is_rule = line == Line::Rule;
        match line {
            Line::Data if at_number(self.input) => return self.read_number(),
            Line::Data => {
                // A header may take two lines.
                let is_header = self.found.title.is_none() && self.last_numbers().is_some();
                return Ok(Some(if is_header { self.take_header() } else { Start::Bare }));
            }
            Line::TitleAndRow => return Err(ReadFault::RowOnTitleLine.here(self.input)),
            Line::Array { brackets_before } => {
                for bracket in 0..=brackets_before {
                    self.input.skip_while(|next| next != Next::Ascii(b'['));
                    self.input.skip_bytes(usize::from(bracket < brackets_before));
                }
                return Ok(Some(Start::Array));
            }
            Line::Rule => self.found.title = None,
            Line::Answers(words) if !self.is_first() && !self.found.answers_lead => {
                for (label, text) in words {
                    self.label = if label == Label::None { self.label } else { label };
                    self.push(Pasted { text, line: mark.line }, None);
                }
            }
            Line::Answers(_) => {
                self.found.answers_lead = true;
                self.pass_title(Label::Other, 0);
            }
            Line::Title { label, tail } => self.pass_title(label, tail),
        }
        (self.found.has_text, self.words_above_rule) = (true, is_rule.then_some(self.words.len()));
        self.input.skip_while(|next| next != Next::LineEnd);
        Ok(None)
    }

    fn is_first(&self) -> bool {
        self.so_far.unanswered == 0
    }

    fn pass_title(&mut self, label: Label, tail: usize) {
        let (mark, ahead) = (self.input.mark(), self.input.peek_at_most(LONGEST_TEXT));
        let end = characters(ahead).find(|&(_, next)| next == Next::LineEnd);
        let text = decoded(&ahead[..end.map_or(ahead.len(), |(offset, _)| offset)]);
        self.notes.add(Note::PassedOver { line: mark.line, text: escape_controls(text.trim()) });
        (self.label, self.found.title) = (label, Some((mark, tail)));
    }

    fn read_number(&mut self) -> Result<Option<Start>, ReadError> {
        let number = header::number(self.input)?;
        self.push(Pasted { text: number.value.to_string(), line: number.mark.line }, Some(number));
        if self.last_numbers().is_none_or(|[first, _]| first.mark.line != number.mark.line) {
            return Ok(None);
        }
        // The count may share a line with the first side.
        match self.is_first() && self.words.len() == 2 {
            true => self.input.skip_blanks(),
            false => self.input.skip_gaps(),
        };
        let expects_answers = self.label > Label::None || self.so_far.is_complete;
        let are_answers = expects_answers && self.words.last().is_some_and(|word| word.wanted > 0);
        Ok((!are_answers && !at_number(self.input)).then(|| self.take_header()))
    }

    fn push(&mut self, pasted: Pasted, number: Option<Number>) {
        self.found.title = None;
        let belongs_to_route = match self.route_words() {
            1 => pasted.text.parse::<u64>().is_ok(),
            2 => pasted.text.bytes().all(|byte| b"UDLR".contains(&byte)),
            _ => false,
        };
        let label = self.label;
        let above = self.words.last().filter(|word| word.label == label);
        let wanted = match above {
            Some(word) => word.wanted.saturating_sub(1),
            None if label == Label::Other => 0,
            None => self.so_far.unanswered,
        };
        match self.words.last_mut() {
            Some(route) if belongs_to_route => route.pasted.text += &format!(" {}", pasted.text),
            _ => self.words.push(Word { pasted, number, label, wanted }),
        }
    }

    /// How much of `YES 2 RD` the latest answer has so far.
    fn route_words(&self) -> usize {
        let route = self.words.last().filter(|word| word.pasted.text.starts_with("YES"));
        route.map_or(0, |word| word.pasted.text.split(' ').count())
    }

    fn at_moves(&mut self) -> bool {
        let word =
            characters(self.input.peek_at_most(64)).take_while(|&(_, next)| !ends_word(next));
        word.map(|(_, next)| is_move(next)).reduce(|all, one| all && one) == Some(true)
    }

    /// They may be longer than any line of text.
    fn read_moves(&mut self) {
        let (line, mut text) = (self.input.mark().line, String::new());
        while let next @ Next::Ascii(letter) = self.input.skip_gaps()
            && is_move(next)
        {
            text.push(letter.into());
            self.input.advance(1);
        }
        self.push(Pasted { text, line }, None);
    }

    fn last_numbers(&self) -> Option<[Number; 2]> {
        let [first, second] = self.words.last_chunk()?;
        Some([first.number?, second.number?])
    }

    fn take_header(&mut self) -> Start {
        let sides = self.last_numbers();
        self.words.truncate(self.words.len().saturating_sub(2));
        sides.map_or(Start::Bare, Start::Sized)
    }

    fn finish(mut self, start: Start) -> Result<Between, ReadError> {
        let may_have_count = match start {
            Start::Sized(_) | Start::Bare => true,
            Start::Array => false,
            Start::End => self.is_first(),
        };
        // A lone number between a rule and a map belongs with the map.
        let is_set_off = self.label == Label::None
            && self.words_above_rule.is_some_and(|above| above + 1 == self.words.len());
        let is_count = |word: &mut Word| word.number.is_some() && (is_set_off || word.wanted == 0);
        let count = self.words.pop_if(|word| may_have_count && is_count(word));
        self.found.count = count.and_then(|word| word.number);
        if self.is_first() {
            self.pass_number_as_title()?;
        }
        let best = self.words.iter().map(|word| word.label).max();
        self.words.retain(|word| Some(word.label) == best);
        let answers = Vec::from_iter(self.words.into_iter().map(|word| word.pasted));
        let has_text = self.found.has_text || !answers.is_empty();
        Ok(Between { start, answers, has_text, ..self.found })
    }

    /// Above the first count, one number on a line of its own is a title, such as the problem's.
    fn pass_number_as_title(&mut self) -> Result<(), ReadError> {
        let Some(Number { value, mark }) = self.words.first().and_then(|word| word.number) else {
            return Ok(());
        };
        if self.words.len() > 1 || self.found.count.is_some_and(|next| next.mark.line == mark.line)
        {
            return Err(ReadFault::StrayNumber.at(self.input, mark));
        }
        self.words.clear();
        self.notes.add(Note::PassedOver { line: mark.line, text: value.to_string() });
        Ok(())
    }
}

fn is_move(next: Next) -> bool {
    matches!(next, Next::Ascii(b'U' | b'D' | b'L' | b'R'))
}
