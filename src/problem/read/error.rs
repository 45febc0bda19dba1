//! A fault in an input, and its place.

use unicode_width::UnicodeWidthStr;

use super::fault::{ReadErrorKind, ReadFault};
use super::form::Form;
use super::source::{Input, Mark};
use crate::characters::escape_controls;
use crate::problem::Problem;

/// The characters of a line that are shown on each side of a fault.
const SHOWN: usize = 36;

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
    /// The text on either side of that place.
    around: Option<[String; 2]>,
}

impl ReadFault {
    pub(in crate::problem) fn nowhere(self) -> ReadError {
        ReadError(Box::new(Details {
            fault: self,
            case: None,
            line_and_column: None,
            around: None,
        }))
    }

    /// Where the text `around` is in a form that is not read, that is the real cause of the fault.
    pub(super) fn placed(self, line: u64, column: u64, around: Option<[String; 2]>) -> ReadError {
        let form = around.as_ref().and_then(Form::of);
        let form = form.filter(|&form| form == Form::Binary || self.is_of_syntax());
        let (fault, line_and_column) = (form.map_or(self, Self::NotRead), Some((line, column)));
        ReadError(Box::new(Details { fault, case: None, line_and_column, around }))
    }

    #[cold]
    pub(super) fn at(self, input: &mut Input, mark: Mark) -> ReadError {
        self.placed(mark.line, mark.column, input.around(mark))
    }

    /// An error that points at the cursor.
    #[cold]
    pub(super) fn here(self, input: &mut Input) -> ReadError {
        let mark = input.mark();
        self.at(input, mark)
    }

    pub(super) fn unknown_symbol(problem: Problem, found: char) -> Self {
        let has_it =
            |other: &Problem| other.spec().symbols.all().any(|own| found == char::from(own));
        Self::UnknownSymbol { problem, found, owner: Problem::in_rows().find(has_it) }
    }
}

impl ReadError {
    pub(super) fn in_case(mut self, case: u64) -> Self {
        self.0.case.get_or_insert(case);
        self
    }

    /// The input's line and a caret, each after a line end; or nothing.
    pub(crate) fn excerpt(&self) -> String {
        let Some((line, [before, after])) = self.line().zip(self.0.around.as_ref()) else {
            return String::new();
        };
        let before = String::from_iter(shortened(before.chars().rev()).chars().rev());
        let (before, after) =
            (escape_controls(&before), escape_controls(&shortened(after.chars())));
        let (gutter, indent) = (" ".repeat(line.to_string().len()), " ".repeat(before.width()));
        format!("\n {line} | {before}{}\n {gutter} | {indent}^", after.trim_end())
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

/// The characters up to the line's end, or the first of them and an ellipsis.
fn shortened(characters: impl Iterator<Item = char>) -> String {
    let mut line = characters.take_while(|&character| character != '\n').fuse();
    let shown = String::from_iter(line.by_ref().take(SHOWN));
    if line.next().is_some() { shown + "…" } else { shown }
}
