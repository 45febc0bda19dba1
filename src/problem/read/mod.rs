//! Reading maps, a case at a time, from input as people really bring it.
//!
//! Clean text goes through [`scan`] alone. At the first byte that is not clean, [`rows`] takes over
//! from that very cell, so tolerance costs clean input nothing.

mod bare;
mod draft;
mod error;
mod excerpt;
mod fault;
mod header;
mod json;
mod next;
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
use std::sync::OnceLock;

use encoding_rs_io::{DecodeReaderBytes, DecodeReaderBytesBuilder};
use fearless_simd::{Level, dispatch};

pub use error::ReadError;
pub(super) use excerpt::escaped_first;
pub use fault::ReadErrorKind;
pub(crate) use fault::{Found, ReadFault, Role};
pub(crate) use opening::Title;

use super::{Layout, Problem};
use crate::map::Map;
use draft::Draft;
use opening::Opening;
use source::{Input, Mark, Source};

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
    pub(crate) titles: Vec<Title>,
    /// The titles in words, once they are asked for.
    pub(crate) notes: OnceLock<Vec<String>>,
    source: Source<DecodeReaderBytes<R, Vec<u8>>>,
}

impl<R: Read> Reader<R> {
    /// Reads up to the first map. With no `problem` given, that map's symbols tell which it is.
    ///
    /// The reader has its own buffer, so `input` needs none.
    pub fn new(input: R, problem: Option<Problem>) -> Result<Self, ReadError> {
        let mut source = decoded(input);
        let mut titles = Vec::new();
        match Cases::open(&mut source, problem, &mut titles) {
            Ok(cases) => Ok(Self { cases, titles, notes: OnceLock::new(), source }),
            Err(error) => Err(source.failure.map_or(error, |cause| ReadFault::Io(cause).nowhere())),
        }
    }

    /// The problem that the input is read as.
    pub fn problem(&self) -> Problem {
        self.cases.problem
    }

    /// Reads the next map over `map`, and says whether there was one. An error leaves `map` unusable.
    pub(crate) fn read_into(&mut self, map: &mut Map) -> Result<bool, ReadError> {
        self.cases.next(&mut self.source, map)
    }
}

/// For reading the parts of a file side by side.
#[cfg(all(feature = "cli", unix))]
impl<R: Read> Reader<R> {
    /// Reads a run of whole cases from the start of an input, or from a header within it. Whether
    /// they add up to the count is the caller's to check.
    pub(crate) fn part(input: R, problem: Problem, is_first: bool) -> Result<Self, ReadError> {
        let mut reader = match is_first {
            true => Self::new(input, Some(problem))?,
            false => Self {
                cases: Cases::new(problem, None, None),
                titles: Vec::new(),
                notes: OnceLock::new(),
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
        match (reader.next().transpose()?, reader.next().transpose()?) {
            (Some(map), None) => Ok(map),
            (None, _) => Err(ReadFault::NoMap.nowhere()),
            _ => Err(ReadFault::SeveralMaps.nowhere()),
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
        titles: &mut Vec<Title>,
    ) -> Result<Self, ReadError> {
        let opening = opening::read(input, titles)?;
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
            return Err(ReadFault::NotThisProblem(problem).here(input));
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
            found = input.failure.take().map_or(found, |error| Err(ReadFault::Io(error).nowhere()));
        }
        self.done += 1;
        self.stopped = !matches!(found, Ok(true));
        found.map_err(|error| error.in_case(self.done))
    }

    #[inline(always)]
    fn read_case(&mut self, input: &mut Input, map: &mut Map) -> Result<bool, ReadError> {
        let spec = self.problem.spec();
        if self.first.is_none() && input.at_end() {
            return match self.count {
                Some(count) if self.done < count => {
                    Err(ReadFault::TooFewCases { found: self.done, count }.at(input, self.last_end))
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
        let (count, is_case) = (self.done, self.first.is_some() || header::at_number(input));
        if is_case { ReadFault::ExtraCase { count } } else { ReadFault::ExtraText { count } }
            .here(input)
    }
}
