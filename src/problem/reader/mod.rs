//! The public reader. It takes maps from [`read`](super::read), which solves nothing, and has the answers
//! that were pasted with them checked.

mod check;
#[cfg(test)]
mod tests;

use std::fmt;
use std::io::Read;
use std::str::FromStr;

use encoding_rs_io::DecodeReaderBytes;

use super::Problem;
use super::read::{Cases, InputBuffer, Notes, ReadError, ReadFault};
use crate::map::Map;
use check::Checker;

/// The maps of an input, one at a time. Memory follows the map being read, not the input's length.
///
/// It accepts any line ends, spaces and blank lines, UTF-8 or UTF-16, a missing count or header, and
/// text around the maps, such as titles and the expected output; see [`Reader::notes`]. A line that
/// might be part of a map is never passed over: what cannot be read is an error, and ends the maps.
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
    checker: Checker,
    source: InputBuffer<DecodeReaderBytes<R, Vec<u8>>>,
}

impl<R: Read> Reader<R> {
    /// Reads up to the first map. With no `problem` given, that map's symbols tell which it is.
    ///
    /// The reader has its own buffer, so `input` needs none.
    pub fn new(input: R, problem: Option<Problem>) -> Result<Self, ReadError> {
        // This turns UTF-16 into UTF-8, and lets all else through.
        let mut source = InputBuffer::new(DecodeReaderBytes::new(input));
        match Cases::open(&mut source, problem) {
            Ok(cases) => Ok(Self { cases, checker: Checker::default(), source }),
            Err(error) => Err(source.failure.map_or(error, |cause| ReadFault::Io(cause).nowhere())),
        }
    }

    /// The problem that the input is read as.
    pub fn problem(&self) -> Problem {
        self.cases.problem
    }

    /// Reads the next map over `map`, and says whether there was one. An error leaves `map` unusable.
    #[inline(always)]
    fn read_into(&mut self, map: &mut Map) -> Result<bool, ReadError> {
        let is_found = self.cases.next(&mut self.source, map)?;
        if is_found && self.cases.paste.output.is_some() {
            self.checker.check(&mut self.cases.paste, self.cases.problem, map);
        } else if is_found {
            self.checker.keep(map);
        }
        Ok(is_found)
    }

    /// Reads the next maps over `slots`, and returns them: one, or several small ones of one size.
    #[inline(always)]
    pub(crate) fn read_batch<'a>(&mut self, slots: &'a mut [Map]) -> Result<&'a [Map], ReadError> {
        let mut count = self.cases.next_repeats(&mut self.source, slots);
        slots[..count].iter().for_each(|map| self.checker.keep(map));
        if count == 0 && self.read_into(&mut slots[0])? {
            count = 1;
        }
        Ok(&slots[..count])
    }

    /// Reads a run of whole cases from the start of an input, or from a header within it. Whether
    /// they add up to the count is the caller's to check.
    pub(crate) fn part(input: R, problem: Problem, is_first: bool) -> Option<Self> {
        let mut reader = Self::new(input, Some(problem)).ok()?;
        reader.checker = Checker::forgetful();
        reader.cases.begin_as_part(is_first).then_some(reader)
    }
}

impl<R> Reader<R> {
    /// One line for each piece of text, such as a title, that has been passed over so far, and for each
    /// pasted answer that is not the right one.
    pub fn notes(&self) -> &[String] {
        let notes = self.noted();
        notes.worded.get_or_init(|| notes.all.iter().map(ToString::to_string).collect())
    }

    /// The same, for any language to word.
    pub(crate) fn noted(&self) -> &Notes {
        &self.cases.paste.notes
    }

    pub(crate) fn has_more(&self) -> bool {
        self.cases.has_more()
    }

    /// The number of cases that the input says it has.
    pub(crate) fn promised(&self) -> Option<u64> {
        self.cases.count
    }

    /// Whether the maps so far had nothing between or after them but headers.
    pub(crate) fn is_plain(&self) -> bool {
        !self.cases.paste.has_text
    }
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
