//! Reading maps, a case at a time, from input as people really bring it.
//!
//! Clean text goes through [`scan`] alone. At the first byte that is not clean, [`rows`] takes over
//! from that very cell, so tolerance costs clean input nothing.

mod bare;
mod draft;
mod error;
mod header;
mod json;
mod opening;
mod recognise;
mod rows;
mod scan;
mod source;
#[cfg(test)]
mod tests;

use std::fmt;
use std::io::Read;
use std::str::FromStr;

use encoding_rs_io::{DecodeReaderBytes, DecodeReaderBytesBuilder};
use fearless_simd::{Level, dispatch};

pub(super) use error::escaped_first;
pub use error::{ReadError, ReadErrorKind};

use super::{Layout, Problem};
use crate::map::Map;
use crate::words::count_of;
use draft::Draft;
use opening::Opening;
use source::{Input, Mark, Next, Source};

const CTRL_Z: u8 = 0x1A;

/// The maps of an input, one at a time. Memory follows the map being read, not the input's length.
///
/// It accepts any line ends, spaces and blank lines, UTF-8 or UTF-16, a title or Markdown fence,
/// and a missing count or header. Anything that could be misread is an error, and ends the maps.
///
/// ```
/// use fire_escape::{Reader, solve};
/// let input = "2\n3 1\n#@#\n3 3\n###\n#@#\n###\n";
/// let mut answers = Vec::new();
/// for map in Reader::new(input.as_bytes(), None)? {
///     answers.push(solve(&map?));
/// }
/// assert_eq!(answers, [Some(1), None]);
/// # Ok::<(), fire_escape::ReadError>(())
/// ```
pub struct Reader<R> {
    cases: Cases,
    notes: Vec<String>,
    source: Source<DecodeReaderBytes<R, Vec<u8>>>,
}

impl<R: Read> Reader<R> {
    /// Reads up to the first map. With no `problem` given, that map's symbols tell which it is.
    ///
    /// The reader has its own buffer, so `input` needs none.
    pub fn new(input: R, problem: Option<Problem>) -> Result<Self, ReadError> {
        let mut source = decoded(input);
        let mut notes = Vec::new();
        match Cases::open(&mut source, problem, &mut notes) {
            Ok(cases) => Ok(Self { cases, notes, source }),
            Err(error) => Err(source.failure.map_or(error, ReadError::io)),
        }
    }

    /// Reads a run of whole cases from the start of an input, or from a header within it. Whether
    /// they add up to the count is the caller's to check.
    pub(crate) fn part(input: R, problem: Problem, is_first: bool) -> Result<Self, ReadError> {
        let mut reader = match is_first {
            true => Self::new(input, Some(problem))?,
            false => Self {
                cases: Cases::new(problem, None, None),
                notes: Vec::new(),
                source: decoded(input),
            },
        };
        reader.cases.count = None;
        Ok(reader)
    }

    /// The number of cases that the input says it has.
    pub(crate) fn promised(&self) -> Option<u64> {
        self.cases.count
    }

    /// Whether not even a closing fence or Ctrl-Z is left.
    pub(crate) fn is_exhausted(&mut self) -> bool {
        (&mut self.source as &mut Input).peek(1).is_empty()
    }

    /// The problem that the input is read as.
    pub fn problem(&self) -> Problem {
        self.cases.problem
    }

    /// One line for each piece of text, such as a title, that was passed over.
    pub fn notes(&self) -> &[String] {
        &self.notes
    }

    /// Reads the next map over `map`, and says whether there was one. An error leaves `map` unusable.
    pub(crate) fn read_into(&mut self, map: &mut Map) -> Result<bool, ReadError> {
        self.cases.next(&mut self.source, map)
    }
}

fn decoded<R: Read>(input: R) -> Source<DecodeReaderBytes<R, Vec<u8>>> {
    Source::new(DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(input))
}

impl<R: Read> Iterator for Reader<R> {
    type Item = Result<Map, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        let mut map = Map::blank();
        self.read_into(&mut map).map(|found| found.then_some(map)).transpose()
    }
}

impl<R> fmt::Debug for Reader<R> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Reader").field("problem", &self.cases.problem).finish_non_exhaustive()
    }
}

impl FromStr for Map {
    type Err = ReadError;

    /// Reads an input that holds exactly one map.
    fn from_str(text: &str) -> Result<Self, ReadError> {
        let mut reader = Reader::new(text.as_bytes(), None)?;
        let error =
            |kind, cause| Err(ReadError::new(kind, cause, "use a Reader for any number of maps"));
        match (reader.next().transpose()?, reader.next().transpose()?) {
            (Some(map), None) => Ok(map),
            (None, _) => error(ReadErrorKind::Empty, "the input holds no map"),
            _ => error(ReadErrorKind::CaseCount, "the input holds more than one map"),
        }
    }
}

/// How far the reading has come.
struct Cases {
    problem: Problem,
    level: Level,
    count: Option<u64>,
    done: u64,
    /// The width and height of the first map, whose header the opening has read.
    first: Option<(usize, Option<usize>)>,
    last_end: Mark,
    line_ends: scan::LineEnds,
    stopped: bool,
}

impl Cases {
    fn open(
        input: &mut Input,
        problem: Option<Problem>,
        notes: &mut Vec<String>,
    ) -> Result<Self, ReadError> {
        let opening = opening::read(input, notes)?;
        input.skip_blanks();
        let problem = match (problem, &opening) {
            (Some(problem), _) => problem,
            (None, Opening::Json) => Problem::HeadStart,
            (None, Opening::NoCases) => Problem::Fire,
            (None, Opening::Bare) => recognise::recognise(input, Map::MAX_CELLS, None)?,
            (None, Opening::Sized { count, sides }) => {
                recognise::recognise(input, sides[0] * sides[1], Some(count.is_some()))?
            }
        };
        if matches!(opening, Opening::Json) != (problem.spec().layout == Layout::Json) {
            let cause = format!("this does not begin as a {problem} input does");
            return Err(ReadError::new(
                ReadErrorKind::Header,
                cause,
                "leave out --problem, or name another",
            )
            .here(input));
        }
        let (count, first) = match opening {
            Opening::Json => (None, None),
            Opening::NoCases => (Some(0), None),
            Opening::Bare => (None, Some((bare::width(input)?, None))),
            Opening::Sized { count, sides } => {
                let [width, height] = problem.spec().in_header_order(sides);
                (count, Some((width, Some(height))))
            }
        };
        Ok(Self::new(problem, count, first))
    }

    fn new(problem: Problem, count: Option<u64>, first: Option<(usize, Option<usize>)>) -> Self {
        let (last_end, line_ends) = Default::default();
        Self {
            problem,
            level: Level::new(),
            count,
            done: 0,
            first,
            last_end,
            line_ends,
            stopped: false,
        }
    }

    fn next(&mut self, input: &mut Input, map: &mut Map) -> Result<bool, ReadError> {
        if self.stopped {
            return Ok(false);
        }
        let mut found = self.read_case(input, map);
        // What looked like the end of the input may have been a failure to read more.
        if input.failure.is_some() && input.peek(1).is_empty() {
            found = input.failure.take().map_or(found, |error| Err(ReadError::io(error)));
        }
        self.done += 1;
        self.stopped = !matches!(found, Ok(true));
        found.map_err(|error| error.in_case(self.done))
    }

    #[inline(always)]
    fn read_case(&mut self, input: &mut Input, map: &mut Map) -> Result<bool, ReadError> {
        let spec = self.problem.spec();
        if self.first.is_none() && at_end(input) {
            return match self.count {
                Some(count) if self.done < count => {
                    Err(too_few_cases(self.done, count).at(input, self.last_end))
                }
                _ => Ok(false),
            };
        }
        if self.count == Some(self.done) {
            return Err(self.surplus(input));
        }
        if spec.layout == Layout::Json {
            json::skip_label(input);
            self.last_end = json::read(input, Draft::new(map, self.problem, 0))?;
            return Ok(true);
        }
        let (width, height) = match self.first.take() {
            Some(size) => size,
            None => {
                let [width, height] = spec.in_header_order(header::sides(input)?);
                (width, Some(height))
            }
        };
        input.skip_blanks();
        let draft = Draft::new(map, self.problem, width);
        self.last_end = dispatch!(self.level, simd => rows::read(simd, input, draft, &mut self.line_ends, height))?;
        Ok(true)
    }

    #[cold]
    fn surplus(&self, input: &mut Input) -> ReadError {
        let promised = count_of(self.done, "case");
        let cause = if self.first.is_some() || header::at_number(input) {
            format!("there are more cases than the {promised} that the count says")
        } else {
            format!("text follows the {promised} that the count says")
        };
        ReadError::new(
            ReadErrorKind::CaseCount,
            cause,
            "correct the count at the top, or remove the rest",
        )
        .here(input)
    }
}

fn too_few_cases(found: u64, count: u64) -> ReadError {
    let cause =
        format!("the input ends after {}, but the count says {count}", count_of(found, "case"));
    ReadError::new(
        ReadErrorKind::CaseCount,
        cause,
        "add the missing cases, or correct the count at the top",
    )
}

/// Skips blanks, and says whether nothing is left but a closing fence or Ctrl-Z.
#[inline(always)]
fn at_end(input: &mut Input) -> bool {
    let closes = |next| {
        matches!(
            next,
            Next::Gap | Next::LineEnd | Next::Invisible | Next::Ascii(CTRL_Z | b'`' | b'~')
        )
    };
    match input.skip_blanks() {
        Next::End => true,
        next if closes(next) => {
            const LONGEST_CLOSING: usize = 4096;
            let rest = input.peek_at_most(LONGEST_CLOSING);
            rest.len() < LONGEST_CLOSING && source::characters(rest).all(|(_, next)| closes(next))
        }
        _ => false,
    }
}
