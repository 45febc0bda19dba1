//! Errors that name the place, the cause and the remedy.

use std::{fmt, io};

use super::source::{Input, Mark, Next, characters, first_char};
use crate::words::escape_controls;

/// What was wrong with an input.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ReadErrorKind {
    /// The input could not be read.
    Io,
    /// It holds no map.
    Empty,
    /// It is not text.
    Binary,
    /// It fits two problems equally well.
    Ambiguous,
    /// A count or size is missing, zero, negative or not a number.
    Header,
    /// A map has more than [`Map::MAX_CELLS`](crate::Map::MAX_CELLS) cells.
    TooLarge,
    /// The header gives width and height in the wrong order.
    SwappedSides,
    /// A row is shorter or longer than the map is wide.
    RowLength,
    /// A map has fewer or more rows than its header says.
    RowCount,
    /// A character has no meaning where it stands.
    UnknownSymbol,
    /// A map has no person, or more than one.
    Person,
    /// A map's goal is missing, repeated or blocked.
    Goal,
    /// There are fewer or more cases than promised.
    CaseCount,
}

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
pub struct ReadError(Box<Details>);

#[derive(Debug)]
struct Details {
    kind: ReadErrorKind,
    cause: String,
    help: String,
    case: Option<u64>,
    line_and_column: Option<(u64, u64)>,
    excerpt: Option<Excerpt>,
    source: Option<io::Error>,
}

impl ReadError {
    pub(super) fn new(
        kind: ReadErrorKind,
        cause: impl Into<String>,
        help: impl Into<String>,
    ) -> Self {
        let (cause, help) = (cause.into(), help.into());
        Self(Box::new(Details {
            kind,
            cause,
            help,
            case: None,
            line_and_column: None,
            excerpt: None,
            source: None,
        }))
    }

    pub(super) fn io(error: io::Error) -> Self {
        let cause = format!("cannot read the input: {error}");
        let mut failed =
            Self::new(ReadErrorKind::Io, cause, "give a text file, or pipe its text in");
        failed.0.source = Some(error);
        failed
    }

    /// Points the error at `mark`. Whatever went wrong in binary data, that is the real cause.
    #[cold]
    pub(super) fn at(mut self, input: &mut Input, mark: Mark) -> Self {
        let excerpt = input.excerpt(mark);
        if excerpt.as_ref().is_some_and(|excerpt| excerpt.is_binary) {
            let help = "give a text file: UTF-8, or UTF-16 with its byte order mark";
            self = Self::new(ReadErrorKind::Binary, "this is binary data, not text", help);
        }
        (self.0.line_and_column, self.0.excerpt) = (Some((mark.line, mark.column)), excerpt);
        self
    }

    /// Points the error at the cursor.
    #[cold]
    pub(super) fn here(self, input: &mut Input) -> Self {
        let mark = input.mark();
        self.at(input, mark)
    }

    pub(super) fn in_case(mut self, case: u64) -> Self {
        self.0.case = Some(case);
        self
    }

    /// What was wrong.
    pub fn kind(&self) -> ReadErrorKind {
        self.0.kind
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

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Details { cause, help, case, line_and_column, excerpt, .. } = &*self.0;
        if let Some((line, column)) = line_and_column {
            if let Some(case) = case {
                write!(f, "case {case}, ")?;
            }
            write!(f, "line {line}, column {column}: ")?;
        }
        f.write_str(cause)?;
        if f.alternate() {
            if let (Some((line, _)), Some(Excerpt { before, after, .. })) =
                (line_and_column, excerpt)
            {
                let gutter = " ".repeat(line.to_string().len());
                let indent = " ".repeat(before.chars().count());
                write!(f, "\n {line} | {before}{after}\n {gutter} | {indent}^")?;
            }
            write!(f, "\nhelp: {help}")?;
        }
        Ok(())
    }
}

impl std::error::Error for ReadError {
    fn source(&self) -> Option<&(dyn std::error::Error + 'static)> {
        self.0.source.as_ref().map(|error| error as _)
    }
}

/// A line of the input on either side of a caret, safe to print.
#[derive(Debug)]
pub(super) struct Excerpt {
    before: String,
    after: String,
    is_binary: bool,
}

impl Excerpt {
    /// The bytes needed on each side of the caret.
    pub const REACH: usize = 256;
    /// The characters shown on each side.
    const SHOWN: usize = 36;

    pub fn new(before: &[u8], after: &[u8]) -> Self {
        let is_control = |byte: &&u8| byte.is_ascii_control() && !byte.is_ascii_whitespace();
        let is_binary = after.contains(&0) || after.iter().filter(is_control).count() >= 12;

        let mut left: Vec<String> =
            Self::shown(before).collect::<Vec<_>>().into_iter().rev().map_while(|c| c).collect();
        let mut right: Vec<String> = Self::shown(after).map_while(|c| c).collect();
        for side in [&mut left, &mut right] {
            if side.len() > Self::SHOWN {
                side.truncate(Self::SHOWN);
                side.push("…".to_owned());
            }
        }
        left.reverse();
        Self { before: left.concat(), after: right.concat(), is_binary }
    }

    /// Each character as it is shown, or `None` for a line end.
    fn shown(bytes: &[u8]) -> impl Iterator<Item = Option<String>> {
        characters(bytes).map(|(offset, next)| match next {
            Next::LineEnd => None,
            Next::Gap => Some(" ".to_owned()),
            _ => Some(escaped_first(&bytes[offset..])),
        })
    }
}

/// The first character of `bytes`, which must not be empty, escaped if need be.
pub(crate) fn escaped_first(bytes: &[u8]) -> String {
    match first_char(bytes) {
        Some(found) => escape_controls(found.encode_utf8(&mut [0; 4])),
        None => format!("\\x{:02x}", bytes[0]),
    }
}

/// The next character in quotes, or words for the end of a line or of the input.
pub(super) fn describe_next(input: &mut Input) -> String {
    match input.next() {
        Next::End => "the end of the input".to_owned(),
        Next::LineEnd => "the end of the line".to_owned(),
        _ => format!("'{}'", escaped_first(input.peek(4))),
    }
}
