//! How far the reading has come, and what may come next.

use fearless_simd::{Level, Simd, dispatch};

use super::draft::Draft;
use super::error::ReadError;
use super::fault::ReadFault;
use super::paste::{Above, Gap, Paste, Start, doubt};
use super::recognise::recognise;
use super::source::{Input, Mark};
use super::template::Template;
use super::{array, bare, header, rows};
use crate::map::Map;
use crate::problem::{Layout, Problem};

/// A size that has come so many times in a row is worth a template.
const LEAST_REPEATS: usize = 32;

/// The map whose first cell is at the cursor.
#[derive(Clone, Copy, PartialEq)]
enum Upcoming {
    /// The sides are in the order written.
    Sized([usize; 2]),
    /// The width and the height.
    Bare([usize; 2]),
    Array,
    End,
}

pub(crate) struct Cases {
    pub problem: Problem,
    pub level: Level,
    /// What the latest count says. A list of whole inputs has one for each.
    pub count: Option<u64>,
    pub paste: Paste,
    done: u64,
    since_count: u64,
    /// It is found as soon as a map ends, so that an answer pasted under it needs no copy of it.
    upcoming: Result<Upcoming, ReadError>,
    /// The headers in a row that have been the same as the one before.
    repeats: usize,
    template: Option<Template>,
}

impl Cases {
    pub fn open(input: &mut Input, problem: Option<Problem>) -> Result<Self, ReadError> {
        let mut paste = Paste::default();
        let gap = paste.skip(input, Above::default())?;
        if matches!(gap.start, Start::End) && gap.count.is_none() {
            let fault =
                if gap.passed.is_empty() { ReadFault::Empty } else { ReadFault::OnlyTitles };
            return Err(fault.here(input));
        }
        let mut cases = Self {
            problem: Problem::default(),
            level: Level::new(),
            count: None,
            paste,
            done: 0,
            since_count: 0,
            upcoming: Ok(Upcoming::End),
            repeats: 0,
            template: None,
        };
        cases.upcoming = Ok(cases.begin(input, &gap, problem).map_err(|error| error.in_case(1))?);
        Ok(cases)
    }

    /// Reads on as a part of a larger input, and says whether it has begun as one.
    pub fn begin_as_part(&mut self, is_first: bool) -> bool {
        let is_at_header = self.count.take().is_none() && self.paste.notes.all.is_empty();
        matches!(self.upcoming, Ok(Upcoming::Sized(_))) && (is_first || is_at_header)
    }

    /// Whether a map or an error is still to come.
    pub fn has_more(&self) -> bool {
        !matches!(self.upcoming, Ok(Upcoming::End))
    }

    #[inline(always)]
    pub fn next(&mut self, input: &mut Input, map: &mut Map) -> Result<bool, ReadError> {
        self.done += 1;
        let is_case = self.has_more();
        let mut read = dispatch!(self.level, simd => self.read_case(simd, input, map));
        // What looked like the end of the input may have been a failure to read more.
        if input.failure.is_some() && input.peek(1).is_empty() {
            read = input.failure.take().map_or(read, |error| Err(ReadFault::Io(error).nowhere()));
            self.upcoming = Ok(Upcoming::End);
        }
        let read = read.inspect_err(|error| self.paste.notes.take_back(error.line()));
        read.map(|()| is_case).map_err(|error| error.in_case(self.done))
    }

    /// Reads over `maps` for as long as the size repeats and the text is clean, and returns how many
    /// it read. The last case that a count promises is left, since no header need follow it.
    #[inline(always)]
    pub fn next_repeats(&mut self, input: &mut Input, maps: &mut [Map]) -> usize {
        let (Ok(Upcoming::Sized(sides)), LEAST_REPEATS..) = (&self.upcoming, self.repeats) else {
            return 0;
        };
        let spec = self.problem.spec();
        if self.template.as_ref().is_none_or(|template| template.sides != *sides) {
            self.template = Template::new(spec, *sides);
        }
        let left = self.count.map_or(u64::MAX, |count| count - self.since_count - 1);
        let wanted = left.min(maps.len() as u64) as usize;
        let count = self.template.as_ref().map_or(0, |template| {
            dispatch!(self.level, simd => template.read(simd, input, spec, &mut maps[..wanted]))
        });
        if count < maps.len() {
            self.repeats = 0;
        }
        (self.done, self.since_count) = (self.done + count as u64, self.since_count + count as u64);
        count
    }

    #[inline(always)]
    fn read_case<S: Simd>(
        &mut self,
        simd: S,
        input: &mut Input,
        map: &mut Map,
    ) -> Result<(), ReadError> {
        let (size, has_header) = match self.upcoming {
            Ok(Upcoming::Sized(sides)) => (Some(self.problem.spec().in_header_order(sides)), true),
            Ok(Upcoming::Bare(size)) => (Some(size), false),
            Ok(Upcoming::Array) => (None, false),
            _ => return std::mem::replace(&mut self.upcoming, Ok(Upcoming::End)).map(drop),
        };
        self.upcoming = Ok(Upcoming::End);
        let end = match size {
            None => array::read(input, Draft::new(map, self.problem, 0))?,
            Some([width, height]) => {
                let draft = Draft::new(map, self.problem, width);
                rows::read(simd, input, draft, height, has_header)?
            }
        };
        self.since_count += 1;
        if has_header
            && !self.is_complete()
            && let Some(sides) = header::clean_sides(input)
        {
            let is_repeat = size == Some(self.problem.spec().in_header_order(sides));
            self.repeats = if is_repeat { self.repeats + 1 } else { 0 };
            self.upcoming = Ok(Upcoming::Sized(sides));
            return Ok(());
        }
        self.look_past(input, map, end, has_header)
    }

    fn is_complete(&self) -> bool {
        self.count == Some(self.since_count)
    }

    /// Reads on from `map` to the next. An error is returned only if it casts doubt on `map` itself.
    #[inline(never)]
    fn look_past(
        &mut self,
        input: &mut Input,
        map: &Map,
        end: Mark,
        has_header: bool,
    ) -> Result<(), ReadError> {
        let (problem, is_complete) = (self.problem, self.is_complete());
        let gap =
            self.paste.skip(input, Above { cases: self.done, last_row: end.line, is_complete });
        let is_cell = |byte: u8| problem.spec().symbols.read(byte).is_some();
        match &gap {
            _ if problem.spec().layout == Layout::Json => {}
            Err(_) if !has_header => return gap.map(drop),
            Ok(gap) if !has_header => doubt::check(&gap.passed, problem, map.width(), end.line)?,
            Ok(Gap { start: Start::Bare, passed, .. })
                if passed.is_empty() && input.byte(0).is_some_and(is_cell) =>
            {
                return Err(ReadFault::ExtraRow { problem, height: map.height() }.here(input));
            }
            _ => {}
        }
        self.upcoming = gap.and_then(|gap| {
            // Another count ends this input.
            self.check_count(input, gap.count.map_or(gap.start, |_| Start::End), end)?;
            self.begin(input, &gap, Some(problem))
        });
        Ok(())
    }

    /// An input must have as many cases as its count says. What has been read of it ends at `end`.
    fn check_count(&self, input: &mut Input, next: Start, end: Mark) -> Result<(), ReadError> {
        let (found, Some(count)) = (self.since_count, self.count) else { return Ok(()) };
        match (next, found < count) {
            (Start::End, true) => Err(ReadFault::TooFewCases { found, count }.at(input, end)),
            (Start::End, false) | (_, true) => Ok(()),
            (Start::Sized([side, _]), _) => {
                Err(ReadFault::ExtraCase { count }.at(input, side.mark))
            }
            _ => Err(ReadFault::ExtraText { count }.here(input)),
        }
    }

    /// Sizes up the map that follows `gap`. If the `problem` is not known, that map tells it.
    fn begin(
        &mut self,
        input: &mut Input,
        gap: &Gap,
        problem: Option<Problem>,
    ) -> Result<Upcoming, ReadError> {
        if let Some(count) = gap.count {
            (self.count, self.since_count) = (Some(header::check_count(input, count)?), 0);
            self.check_count(input, gap.start, count.mark)?;
        }
        let upcoming = match gap.start {
            Start::Sized(sides) => Upcoming::Sized(header::check_sides(input, sides)?),
            Start::Bare if self.count.is_some() => return Err(ReadFault::SidesMissing.here(input)),
            Start::Bare => Upcoming::Bare(bare::size(input)?),
            Start::Array => Upcoming::Array,
            Start::End => Upcoming::End,
        };
        self.problem = match (problem, upcoming) {
            (Some(problem), _) => problem,
            (None, Upcoming::Sized([a, b])) => recognise(input, a * b, Some(self.count.is_some()))?,
            (None, Upcoming::Bare([width, height])) => recognise(input, width * height, None)?,
            (None, Upcoming::Array) => Problem::HeadStart,
            (None, Upcoming::End) => Problem::default(),
        };
        let is_array = upcoming == Upcoming::Array;
        if upcoming != Upcoming::End && is_array != (self.problem.spec().layout == Layout::Json) {
            return Err(ReadFault::NotThisProblem(self.problem).here(input));
        }
        match upcoming {
            Upcoming::Bare([width, _]) => {
                doubt::check(&gap.passed, self.problem, width, input.mark().line)?
            }
            _ => doubt::check_for_lone_person(&gap.passed, self.problem)?,
        }
        Ok(upcoming)
    }
}
