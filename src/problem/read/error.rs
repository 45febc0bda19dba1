//! A fault in an input, and its place.

use super::excerpt::{Excerpt, escaped_first};
use super::fault::{Found, ReadErrorKind, ReadFault};
use super::form::Form;
use super::next::Next;
use super::source::{Input, Mark};

/// Input that cannot be read as maps.
///
/// `{}` prints one line. `{:#}` adds the input's line with a caret, and what to do about it.
///
/// ```
/// use fire_escape::{Map, ReadErrorKind};
/// let error = "#@#\n#?#".parse::<Map>().unwrap_err();
/// assert_eq!(error.kind(), ReadErrorKind::UnknownSymbol);
/// assert_eq!(error.to_string(), "case 1, line 2, column 2: unknown symbol '?'");
/// ```
#[derive(Debug)]
pub struct ReadError(pub(crate) Box<Details>);

#[derive(Debug)]
pub(crate) struct Details {
    pub fault: ReadFault,
    pub case: Option<u64>,
    pub line_and_column: Option<(u64, u64)>,
    excerpt: Option<Excerpt>,
}

impl ReadFault {
    pub(super) fn nowhere(self) -> ReadError {
        ReadError(Box::new(Details {
            fault: self,
            case: None,
            line_and_column: None,
            excerpt: None,
        }))
    }

    /// An error that points at `mark`. Where the text is in a form that is not read, that is the
    /// real cause of whatever went wrong.
    #[cold]
    pub(super) fn at(self, input: &mut Input, mark: Mark) -> ReadError {
        let around = input.around(mark);
        let form =
            around.and_then(Form::of).filter(|&form| form == Form::Binary || self.is_of_syntax());
        let (fault, excerpt) = (form.map_or(self, Self::NotRead), around.map(Excerpt::new));
        let line_and_column = Some((mark.line, mark.column));
        ReadError(Box::new(Details { fault, case: None, line_and_column, excerpt }))
    }

    /// An error that points at the cursor.
    #[cold]
    pub(super) fn here(self, input: &mut Input) -> ReadError {
        let mark = input.mark();
        self.at(input, mark)
    }
}

impl ReadError {
    pub(super) fn in_case(mut self, case: u64) -> Self {
        self.0.case.get_or_insert(case);
        self
    }

    /// The input's line and a caret, each after a line end; or nothing.
    pub(crate) fn excerpt(&self) -> String {
        let shown = self.line().zip(self.0.excerpt.as_ref());
        shown.map(|(line, excerpt)| format!("\n{}", excerpt.with_caret(line))).unwrap_or_default()
    }

    /// What was wrong.
    pub fn kind(&self) -> ReadErrorKind {
        self.0.fault.kind()
    }

    /// The case in which it was found, counted from 1.
    pub fn case(&self) -> Option<u64> {
        self.0.case
    }

    /// The line on which it was found, counted from 1.
    pub fn line(&self) -> Option<u64> {
        self.0.line_and_column.map(|(line, _)| line)
    }

    /// The column at which it was found, counted in characters from 1.
    pub fn column(&self) -> Option<u64> {
        self.0.line_and_column.map(|(_, column)| column)
    }
}

impl Found {
    pub(super) fn at_cursor(input: &mut Input) -> Self {
        match input.next() {
            Next::End => Self::EndOfInput,
            Next::LineEnd => Self::EndOfLine,
            _ => Self::Character(escaped_first(input.peek(4))),
        }
    }
}
