//! The problems as text: symbols, headers, limits and answers.

mod read;
mod reader;
mod validate;
mod write;

use std::fmt;

pub(crate) use read::{Form, Note, ReadFault, Role};
pub use read::{ReadError, ReadErrorKind};
pub use reader::Reader;
pub use validate::Violation;
pub(crate) use validate::{Quantity, ViolationKind};
pub use write::GoalError;
pub(crate) use write::UNLIMITED_WAIT;

use crate::map::{Goal, Position, Question};
use crate::names::known_by_name;

/// One judge's version of the puzzle.
///
/// ```
/// use fire_escape::{Problem, Reader};
/// let reader = Reader::new("1 3\nS.D\n".as_bytes(), None)?;
/// assert_eq!(reader.problem(), Problem::Slikar);
/// assert_eq!(reader.problem().name(), "slikar");
/// # Ok::<(), fire_escape::ReadError>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Problem {
    /// BOJ 5427, Kattis fire2, BAPC 2012 F.
    #[default]
    Fire,
    /// UVa 11624.
    FireUva,
    /// BOJ 4179, Kattis fire3.
    FireSingle,
    /// BOJ 3055, Kattis slikar, COCI 2006/07.
    Slikar,
    /// CSES 1194.
    Monsters,
    /// LeetCode 2258.
    HeadStart,
}

/// All that sets one problem apart from its siblings. "The judge" here is the site that set it.
pub(crate) struct Spec {
    pub name: &'static str,
    /// Where a solver would know it from, as in "BOJ 5427". `--problem` also takes the number.
    pub judge: &'static str,
    pub layout: Layout,
    pub symbols: Symbols,
    pub danger: Danger,
    /// The kind of goal. A goal's cell comes from each map.
    pub goal: Goal,
    pub question: Question,
    /// The answer where there is no escape. For rows of symbols, it is one word in capitals.
    pub impossible: &'static str,
    pub limits: Limits,
    /// The judge's time limit. With none, nobody is warned of going over its time or its memory.
    pub seconds: Option<u64>,
    /// The judge's memory limit, or else the usual one.
    pub megabytes: u64,
    /// Whether the judge gives slower languages more time and memory, by BOJ's rules.
    pub has_extra_limits: bool,
    /// The function that the judge calls, if a solution is not a whole program.
    pub function: Option<&'static str>,
}

/// What spreads. It is only a word, so a new one needs nothing but its word in each language.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Danger {
    Fire,
    Water,
    Monster,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Layout {
    /// Rows of symbols under a line that gives their size.
    Rows { counted: bool, width_first: bool },
    /// One JSON array of rows. The person is top left and the goal bottom right.
    Json,
}

/// The cells of a row that are not capital letters. The reader takes any other sign for part of the
/// text around a map, such as a rule or a fence.
const SIGNS: [char; 4] = ['#', '.', '*', '@'];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Symbols {
    pub person: u8,
    /// Or whatever else spreads.
    pub fire: u8,
    pub wall: u8,
    pub floor: u8,
    /// The goal's cell, if the goal is one.
    pub door: Option<u8>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Limits {
    pub cases: usize,
    pub min_side: usize,
    pub max_side: usize,
    pub cells: usize,
}

const fn symbols(&[person, fire, wall, floor]: &[u8; 4]) -> Symbols {
    Symbols { person, fire, wall, floor, door: None }
}

const ONE_LARGE_MAP: Limits = Limits { cases: 1, min_side: 1, max_side: 1000, cells: 1_000_000 };
const ONE_CASE: Layout = Layout::Rows { counted: false, width_first: false };
/// Stands in for a goal's cell, since each map has its own.
const ANYWHERE: Position = Position::new(0, 0);

const FIRE: Spec = Spec {
    name: "fire",
    judge: "BOJ 5427",
    layout: Layout::Rows { counted: true, width_first: true },
    symbols: symbols(b"@*#."),
    danger: Danger::Fire,
    goal: Goal::Outside,
    question: Question::Seconds,
    impossible: "IMPOSSIBLE",
    limits: Limits { cases: 100, ..ONE_LARGE_MAP },
    seconds: Some(1),
    megabytes: 256,
    has_extra_limits: true,
    function: None,
};

const FIRE_UVA: Spec = Spec {
    name: "fire-uva",
    judge: "UVa 11624",
    layout: Layout::Rows { counted: true, width_first: false },
    symbols: symbols(b"JF#."),
    limits: Limits { cases: usize::MAX, ..ONE_LARGE_MAP },
    seconds: None,
    has_extra_limits: false,
    ..FIRE
};

const FIRE_SINGLE: Spec = Spec {
    name: "fire-single",
    judge: "BOJ 4179",
    layout: ONE_CASE,
    limits: ONE_LARGE_MAP,
    seconds: Some(1),
    has_extra_limits: true,
    ..FIRE_UVA
};

const SLIKAR: Spec = Spec {
    name: "slikar",
    judge: "BOJ 3055",
    layout: ONE_CASE,
    symbols: Symbols { door: Some(b'D'), ..symbols(b"S*X.") },
    danger: Danger::Water,
    goal: Goal::Shelter(ANYWHERE),
    question: Question::Seconds,
    impossible: "KAKTUS",
    limits: Limits { cases: 1, min_side: 1, max_side: 50, cells: 2500 },
    seconds: Some(1),
    megabytes: 128,
    has_extra_limits: true,
    function: None,
};

const MONSTERS: Spec = Spec {
    name: "monsters",
    judge: "CSES 1194",
    layout: ONE_CASE,
    symbols: symbols(b"AM#."),
    danger: Danger::Monster,
    goal: Goal::Edge,
    question: Question::Route,
    impossible: "NO",
    limits: ONE_LARGE_MAP,
    seconds: Some(1),
    megabytes: 512,
    has_extra_limits: false,
    function: None,
};

const HEAD_START: Spec = Spec {
    name: "head-start",
    judge: "LeetCode 2258",
    layout: Layout::Json,
    symbols: symbols(b"0120"),
    danger: Danger::Fire,
    goal: Goal::Safehouse(ANYWHERE),
    question: Question::Wait,
    impossible: "-1",
    limits: Limits { cases: 1, min_side: 2, max_side: 300, cells: 20_000 },
    seconds: None,
    megabytes: 256,
    has_extra_limits: false,
    function: Some("maximumMinutes"),
};

impl Problem {
    /// Every problem. A new one is added at the end.
    pub const ALL: &[Self] = &[
        Self::Fire,
        Self::FireUva,
        Self::FireSingle,
        Self::Slikar,
        Self::Monsters,
        Self::HeadStart,
    ];

    /// The name that `--problem` takes.
    pub fn name(self) -> &'static str {
        self.spec().name
    }

    /// The problems whose maps are rows of symbols on standard input.
    pub(crate) fn in_rows() -> impl Iterator<Item = Self> {
        Self::ALL.iter().copied().filter(|problem| problem.spec().layout != Layout::Json)
    }

    /// The symbols to show a map in. An array has none for the person or the goal, so it borrows them.
    pub(crate) fn shown_symbols(self) -> Symbols {
        match self.spec().layout {
            Layout::Json => Symbols { door: SLIKAR.symbols.door, ..FIRE.symbols },
            Layout::Rows { .. } => self.spec().symbols,
        }
    }

    pub(crate) fn spec(self) -> &'static Spec {
        match self {
            Self::Fire => &FIRE,
            Self::FireUva => &FIRE_UVA,
            Self::FireSingle => &FIRE_SINGLE,
            Self::Slikar => &SLIKAR,
            Self::Monsters => &MONSTERS,
            Self::HeadStart => &HEAD_START,
        }
    }
}

known_by_name!(Problem);

impl Spec {
    /// Whether a file starts with its number of cases.
    pub fn is_counted(&self) -> bool {
        matches!(self.layout, Layout::Rows { counted: true, .. })
    }

    /// Whether the person starts in the first cell, and the goal is the last.
    pub fn is_corner_to_corner(&self) -> bool {
        self.layout == Layout::Json
    }

    /// Whether a program has the function that the judge calls, as any language spells it.
    pub fn has_its_function(&self, source: &str) -> bool {
        let spelled_plainly = |text: &str| text.to_lowercase().replace('_', "");
        self.function.is_some_and(|name| spelled_plainly(source).contains(&spelled_plainly(name)))
    }

    /// Turns a header's two numbers into width and height, or back.
    pub fn in_header_order<T>(&self, [first, second]: [T; 2]) -> [T; 2] {
        match self.layout {
            Layout::Rows { width_first: true, .. } => [first, second],
            _ => [second, first],
        }
    }
}

impl Limits {
    /// The side of the largest square map.
    pub fn max_square(&self) -> usize {
        self.max_side.min(self.cells.isqrt())
    }

    pub fn allow(&self, width: usize, height: usize) -> bool {
        [width, height].iter().all(|side| (self.min_side..=self.max_side).contains(side))
            && width * height <= self.cells
    }
}

impl Symbols {
    /// Every symbol, as the statement writes it.
    pub fn all(&self) -> impl Iterator<Item = u8> {
        [self.person, self.fire, self.wall, self.floor].into_iter().chain(self.door)
    }

    /// The symbol that `byte` stands for. The person and the fire may be in lower case.
    pub fn read(&self, byte: u8) -> Option<u8> {
        let upper = byte.to_ascii_uppercase();
        if upper == self.person || upper == self.fire {
            return Some(upper);
        }
        self.all().find(|&symbol| symbol == byte)
    }
}

impl fmt::Display for Symbols {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut symbols: Vec<String> = Vec::new();
        for symbol in self.all().map(|symbol| char::from(symbol).to_string()) {
            if !symbols.contains(&symbol) {
                symbols.push(symbol);
            }
        }
        f.write_str(&symbols.join(" "))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_problem_has_an_input_of_its_own() {
        for (index, problem) in Problem::ALL.iter().enumerate() {
            let Spec { layout, symbols, .. } = problem.spec();
            let mut earlier = Problem::ALL[..index].iter().map(|other| other.spec());
            assert!(earlier.all(|it| (&it.layout, &it.symbols) != (layout, symbols)), "{problem}");
        }
    }

    /// `fire-single` has the symbols of `fire-uva`, and only its lack of a count tells them apart.
    #[test]
    fn a_problems_person_is_no_symbol_of_another() {
        let problems = || Problem::in_rows().filter(|&problem| problem != Problem::FireSingle);
        for problem in problems() {
            let person = problem.spec().symbols.person;
            let users = problems().filter(|other| other.spec().symbols.read(person).is_some());
            assert_eq!(Vec::from_iter(users), [problem]);
        }
    }

    #[test]
    fn each_symbol_of_a_row_is_a_capital_or_one_of_the_signs() {
        for symbol in Problem::in_rows().flat_map(|problem| problem.spec().symbols.all()) {
            let symbol = char::from(symbol);
            assert!(symbol.is_ascii_uppercase() || SIGNS.contains(&symbol), "{symbol}");
        }
    }

    /// The judge's small maps have such sides.
    #[test]
    fn a_map_of_rows_may_have_sides_from_1_to_30() {
        for problem in Problem::in_rows() {
            let limits = problem.spec().limits;
            assert!(limits.allow(1, 1) && limits.allow(30, 30), "{problem}");
        }
    }

    #[test]
    fn no_escape_from_rows_is_one_word_in_capitals() {
        for word in Problem::in_rows().map(|problem| problem.spec().impossible) {
            assert!(word.bytes().all(|letter| letter.is_ascii_uppercase()), "{word}");
        }
    }
}
