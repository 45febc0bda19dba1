//! Inputs and answers, byte for byte as the judges write them.

use std::error::Error;
use std::{fmt, slice};

use super::{Layout, Problem, Spec, Symbols};
use crate::map::{Answer, Cell, Goal, HeadStart, Map, Position};
use crate::search::Solver;

/// The answer that stands for "any wait works".
pub(crate) const UNLIMITED_WAIT: u32 = 1_000_000_000;

/// A map's goal is not the one that a problem sets, so the problem's text cannot hold it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GoalError {
    problem: Problem,
    case: usize,
}

impl fmt::Display for GoalError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "map {} does not have the goal of {}", self.case, self.problem)
    }
}

impl Error for GoalError {}

impl Problem {
    /// A whole input file that holds `maps`. They may be beyond the statement's limits.
    ///
    /// ```
    /// use fire_escape::{Map, Problem};
    /// let maps: [Map; 1] = ["###\n*@.".parse()?];
    /// assert_eq!(Problem::Fire.input_text(&maps)?, "1\n3 2\n###\n*@.\n");
    /// assert_eq!(Problem::FireSingle.input_text(&maps)?, "2 3\n###\nFJ.\n");
    /// assert!(Problem::Slikar.input_text(&maps).is_err()); // The map has no den.
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn input_text(self, maps: &[Map]) -> Result<String, GoalError> {
        self.check_goals(maps).map(|()| ascii(self.input_bytes(maps)))
    }

    /// Exactly what the judge expects for `maps`.
    ///
    /// ```
    /// use fire_escape::Problem;
    /// assert_eq!(Problem::Slikar.answer_text(&["S*D".parse()?])?, "KAKTUS\n");
    /// assert_eq!(Problem::Monsters.answer_text(&["###\nMA.\n###".parse()?])?, "YES\n1\nR\n");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn answer_text(self, maps: &[Map]) -> Result<String, GoalError> {
        self.check_goals(maps).map(|()| ascii(self.answer_bytes(maps)))
    }

    fn check_goals(self, maps: &[Map]) -> Result<(), GoalError> {
        let stranger = maps.iter().position(|map| !self.sets_goal_of(map));
        stranger.map_or(Ok(()), |index| Err(GoalError { problem: self, case: index + 1 }))
    }

    /// Whether the statement allows `map`. It is not fair to fail a solution on any other.
    pub(crate) fn allows(self, map: &Map) -> bool {
        self.sets_goal_of(map) && self.spec().limits.allow(map.width(), map.height())
    }

    /// The most maps of one input that a solution can be judged on. Where a file holds only one,
    /// the judge runs them one by one.
    pub(crate) fn most_given_maps(self) -> usize {
        if self.spec().is_counted() { self.spec().limits.cases } else { usize::MAX }
    }

    fn sets_goal_of(self, map: &Map) -> bool {
        let last = Position::new(map.height() - 1, map.width() - 1);
        match self.spec().goal {
            Goal::Safehouse(_) => {
                (map.start(), map.goal()) == (Position::default(), Goal::Safehouse(last))
            }
            goal => goal.moved_to(map.goal().door().unwrap_or_default()) == map.goal(),
        }
    }

    /// [`Problem::input_text`], for maps that are known to have this problem's goal.
    pub(crate) fn input_bytes(self, maps: &[Map]) -> Vec<u8> {
        let mut text = self.count_line(maps.len());
        maps.iter().for_each(|map| self.write_case(map, &mut text));
        text
    }

    /// The line that opens a file of `cases` maps, if this problem has one.
    pub(crate) fn count_line(self, cases: usize) -> Vec<u8> {
        if self.spec().is_counted() { format!("{cases}\n").into_bytes() } else { Vec::new() }
    }

    pub(crate) fn write_case(self, map: &Map, text: &mut Vec<u8>) {
        let spec = self.spec();
        if spec.layout == Layout::Json {
            for row in 0..map.height() {
                text.extend_from_slice(if row == 0 { b"[[" } else { b",[" });
                text.extend(spec.symbols.of_row(map, row).flat_map(|symbol| [symbol, b',']));
                text.pop();
                text.push(b']');
            }
            text.extend_from_slice(b"]\n");
        } else {
            let [first, second] = spec.in_header_order([map.width(), map.height()]);
            text.extend_from_slice(format!("{first} {second}\n").as_bytes());
            spec.symbols.write_rows(map, text);
        }
    }

    /// [`Problem::answer_text`], for maps that are known to have this problem's goal.
    pub(crate) fn answer_bytes(self, maps: &[Map]) -> Vec<u8> {
        let mut text = Vec::new();
        self.write_answers(maps, &mut Solver::default(), &mut text);
        text
    }

    #[inline(always)]
    pub(crate) fn write_answers(self, maps: &[Map], solver: &mut Solver, text: &mut Vec<u8>) {
        let Spec { question, impossible, .. } = *self.spec();
        let mut digits = itoa::Buffer::new();
        for map in maps {
            let answer = solver.answer(map, question);
            match (&answer, answer.number()) {
                (Answer::Route(route), Some(length)) => {
                    text.extend(format!("YES\n{length}\n{route}").bytes());
                }
                (_, Some(digit @ ..10)) => text.push(b'0' + digit as u8),
                (_, Some(number)) => text.extend_from_slice(digits.format(number).as_bytes()),
                (_, None) => text.extend_from_slice(impossible.as_bytes()),
            }
            text.push(b'\n');
        }
    }

    /// An answer on one line, for a table or a sentence.
    pub(crate) fn brief_answer(self, answer: &Answer) -> String {
        match (answer, answer.number()) {
            (_, None) => self.spec().impossible.to_owned(),
            (Answer::Route(_), Some(length)) => format!("YES {length}"),
            (_, Some(number)) => number.to_string(),
        }
    }
}

impl Answer {
    /// The number that the judge expects, if there is an escape. For a route it is the length.
    #[inline]
    pub(crate) fn number(&self) -> Option<u32> {
        match self {
            Self::Impossible => None,
            Self::Seconds(seconds) | Self::Wait(HeadStart::Seconds(seconds)) => Some(*seconds),
            Self::Wait(HeadStart::Unlimited) => Some(UNLIMITED_WAIT),
            Self::Route(route) => Some(route.moves().len() as u32),
        }
    }
}

impl Symbols {
    pub fn at(&self, map: &Map, at: Position) -> u8 {
        match (map.cell(at), self.door) {
            (Some(Cell::Floor), Some(door)) if map.goal().door() == Some(at) => door,
            (Some(Cell::Floor), _) => self.floor,
            (Some(Cell::Person), _) => self.person,
            (Some(Cell::Fire), _) => self.fire,
            (Some(Cell::Wall) | None, _) => self.wall,
        }
    }

    fn of_row(&self, map: &Map, row: usize) -> impl Iterator<Item = u8> {
        (0..map.width()).map(move |column| self.at(map, Position::new(row, column)))
    }

    fn write_rows(&self, map: &Map, text: &mut Vec<u8>) {
        for row in 0..map.height() {
            text.extend(self.of_row(map, row));
            text.push(b'\n');
        }
    }
}

/// The symbols are those of the first problem that sets the map's goal. No problem has a safehouse
/// away from the corners: such a map is shown with `@` and `D`, and does not parse.
impl fmt::Display for Map {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut text = Vec::new();
        match Problem::ALL.iter().find(|problem| problem.sets_goal_of(self)) {
            Some(Problem::HeadStart) => {
                text = Problem::HeadStart.input_bytes(slice::from_ref(self))
            }
            problem => {
                problem.unwrap_or(&Problem::HeadStart).shown_symbols().write_rows(self, &mut text)
            }
        }
        f.write_str(ascii(text).trim_end())
    }
}

fn ascii(bytes: Vec<u8>) -> String {
    bytes.into_iter().map(char::from).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Reader;
    use crate::testing::{random_maps, tiny_maps};

    #[test]
    fn whatever_is_written_reads_back_the_same() {
        for &own in Problem::ALL {
            for map in tiny_maps(own, 4).chain(random_maps(own, 5, 16).take(60)) {
                assert_eq!(map.to_string().parse::<Map>().ok().as_ref(), Some(&map), "{map}");
                for &problem in Problem::ALL {
                    let written = problem.input_text(slice::from_ref(&map));
                    assert_eq!(written.is_ok(), problem.spec().goal == own.spec().goal);
                    if let Ok(text) = written {
                        let read = Reader::new(text.as_bytes(), Some(problem)).unwrap().next();
                        assert_eq!(read.unwrap().unwrap(), map);
                    }
                }
            }
        }
    }

    #[test]
    fn a_safehouse_away_from_its_corner_is_shown_but_never_misread() {
        let goal = Goal::Safehouse(Position::new(0, 1));
        let map = Map::from_cells(3, &[Cell::Person, Cell::Floor, Cell::Floor], goal).unwrap();
        assert_eq!(map.to_string(), "@D.");
        assert!(map.to_string().parse::<Map>().is_err());
        let error = Problem::HeadStart.answer_text(&["[[0]]".parse().unwrap(), map]).unwrap_err();
        assert_eq!(error.to_string(), "map 2 does not have the goal of head-start");
    }
}
