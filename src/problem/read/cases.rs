//! How far the reading has come, and what may come next.

use fearless_simd::{Level, Simd, dispatch};

use super::between::{self, Between, SoFar, Start};
use super::draft::Draft;
use super::error::ReadError;
use super::fault::ReadFault;
use super::next::Next;
use super::notes::Notes;
use super::pasted::Unanswered;
use super::source::{Input, Mark};
use super::{bare, header, json, recognise, rows, scan};
use crate::map::Map;
use crate::problem::{Layout, Problem};

/// The map whose first cell is at the cursor.
#[derive(Clone, Copy)]
enum Upcoming {
    /// The sides are in the order written.
    Sized([usize; 2]),
    /// The width and the height.
    Bare([usize; 2]),
    Array,
    End,
}

pub(super) struct Cases {
    pub problem: Problem,
    pub level: Level,
    /// What the latest count says. A list of whole inputs has one for each.
    pub count: Option<u64>,
    pub notes: Notes,
    /// Whether the maps have had nothing between or after them but headers.
    pub is_plain: bool,
    done: u64,
    since_count: u64,
    /// It is found as soon as a map ends, so that an answer pasted under it needs no copy of it.
    upcoming: Result<Upcoming, ReadError>,
    unanswered: Unanswered,
    answers_lead: bool,
    line_ends: scan::LineEnds,
}

impl Cases {
    pub fn open(input: &mut Input, problem: Option<Problem>) -> Result<Self, ReadError> {
        let mut notes = Notes::default();
        let between = between::read(input, SoFar::default(), &mut notes)?;
        let count = between.count.map(|count| header::check_count(input, count)).transpose()?;
        let upcoming = match (between.start, between.count) {
            (Start::End, None) if notes.all.is_empty() => return Err(ReadFault::Empty.here(input)),
            (Start::End, None) => return Err(ReadFault::OnlyTitles.here(input)),
            (Start::End, Some(number)) if number.value > 0 => {
                Err(ReadFault::TooFewCases { found: 0, count: number.value as u64 }
                    .at(input, number.mark))
            }
            _ => Upcoming::measure(input, &between, count.is_some()),
        };
        let upcoming = upcoming.map_err(|error| error.in_case(1))?;
        input.skip_blanks();
        let problem = match (problem, upcoming) {
            (Some(problem), _) => problem,
            (None, Upcoming::Array) => Problem::HeadStart,
            (None, Upcoming::End) => Problem::Fire,
            (None, Upcoming::Bare([width, height])) => {
                recognise::recognise(input, width * height, None)?
            }
            (None, Upcoming::Sized([first, second])) => {
                recognise::recognise(input, first * second, Some(count.is_some()))?
            }
        };
        if matches!(upcoming, Upcoming::Array) != (problem.spec().layout == Layout::Json) {
            return Err(ReadFault::NotThisProblem(problem).here(input));
        }
        let is_surplus = count == Some(0) && !matches!(upcoming, Upcoming::End);
        Ok(Self {
            problem,
            level: Level::new(),
            count,
            notes,
            is_plain: true,
            done: 0,
            since_count: 0,
            upcoming: if is_surplus {
                Err(ReadFault::ExtraCase { count: 0 }.here(input))
            } else {
                Ok(upcoming)
            },
            unanswered: Unanswered::default(),
            answers_lead: between.answers_lead,
            line_ends: scan::LineEnds::default(),
        })
    }

    /// Reads on as a part of a larger input, and says whether it has begun as one.
    #[cfg(all(feature = "cli", unix))]
    pub fn begin_as_part(&mut self, is_first: bool) -> bool {
        self.unanswered = Unanswered::forgetful();
        let is_at_header = self.count.take().is_none() && self.notes.all.is_empty();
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
        read.map(|()| is_case).map_err(|error| error.in_case(self.done))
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
            None => json::read(input, Draft::new(map, self.problem, 0))?,
            Some([width, height]) => {
                input.skip_blanks();
                rows::read(
                    simd,
                    input,
                    Draft::new(map, self.problem, width),
                    &mut self.line_ends,
                    height,
                )?
            }
        };
        self.since_count += 1;
        self.unanswered.count_one();
        if size.is_some()
            && !self.is_complete()
            && let Some(sides) = header::clean_sides(input)
        {
            self.unanswered.keep(map, false);
            self.upcoming = Ok(Upcoming::Sized(sides));
        } else {
            self.look_past(input, map, end, has_header)?;
        }
        Ok(())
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
        let (problem, is_complete, answers_lead) =
            (self.problem, self.is_complete(), self.answers_lead);
        let so_far = SoFar { unanswered: self.unanswered.cases, is_complete, answers_lead };
        let between = match between::read(input, so_far, &mut self.notes) {
            Ok(between) => between,
            Err(error) => {
                self.upcoming = Err(error);
                return Ok(());
            }
        };
        let is_bare = matches!(between.start, Start::Bare);
        let is_row = is_bare
            && matches!(input.next(), Next::Ascii(byte) if problem.spec().symbols.read(byte).is_some());
        if is_row && has_header && !between.has_text {
            return Err(ReadFault::ExtraRow { problem, height: map.height() }.here(input));
        }
        self.is_plain &= !between.has_text && between.count.is_none();

        let (found, count) = (self.since_count, self.count.unwrap_or_default());
        let is_over = between.count.is_some() || matches!(between.start, Start::End);
        let fault = match between.start {
            _ if is_over && found < count => {
                Some(ReadFault::TooFewCases { found, count }.at(input, end))
            }
            Start::End => None,
            Start::Sized([first, _]) if is_complete && !is_over => {
                Some(ReadFault::ExtraCase { count }.at(input, first.mark))
            }
            _ if is_complete && !is_over && is_row => {
                Some(ReadFault::ExtraCase { count }.here(input))
            }
            _ if is_complete && !is_over => Some(ReadFault::ExtraText { count }.here(input)),
            start if matches!(start, Start::Array) != (problem.spec().layout == Layout::Json) => {
                Some(ReadFault::NotThisProblem(problem).here(input))
            }
            Start::Bare if has_header && !between.has_text => header::number(input).err(),
            _ => None,
        };
        if let Some(error) = fault {
            self.upcoming = Err(error);
            return Ok(());
        }

        if between.answers.is_empty() && !is_over {
            self.unanswered.keep(map, between.has_text);
        } else {
            let unanswered = std::mem::take(&mut self.unanswered);
            unanswered.compare(problem, (self.done, map), &between.answers, &mut self.notes);
        }
        self.upcoming = self.begin(input, &between);
        Ok(())
    }

    fn begin(&mut self, input: &mut Input, between: &Between) -> Result<Upcoming, ReadError> {
        if let Some(count) = between.count {
            let (count, mark) = (header::check_count(input, count)?, count.mark);
            if count == 0 {
                return Err(ReadFault::ExtraCase { count }.at(input, mark));
            }
            (self.count, self.since_count) = (Some(count), 0);
        }
        Upcoming::measure(input, between, self.count.is_some())
    }
}

impl Upcoming {
    fn measure(input: &mut Input, between: &Between, is_counted: bool) -> Result<Self, ReadError> {
        match between.start {
            Start::Sized(sides) => header::check_sides(input, sides).map(Self::Sized),
            Start::Bare if is_counted => Err(ReadFault::SidesMissing.here(input)),
            Start::Bare => match (bare::size(input)?, between.title) {
                // With no header to count the rows, one on the title's line would not be missed.
                ([width, _], Some((mark, tail))) if tail >= width.min(3) => {
                    Err(ReadFault::RowOnTitleLine.at(input, mark))
                }
                (size, _) => Ok(Self::Bare(size)),
            },
            Start::Array => Ok(Self::Array),
            Start::End => Ok(Self::End),
        }
    }
}
