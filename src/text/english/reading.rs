//! Input that cannot be read: the cause, and what to do about it.

use super::{InEnglish, count_of, place, with_help};
use crate::map::Map;
use crate::problem::{Found, Problem, Quantity, ReadError, ReadFault, Role, Title};

impl InEnglish for ReadError {
    fn english(&self) -> String {
        with_help(place_and_cause(self) + &self.excerpt(), help(&self.0.fault))
    }
}

pub(in crate::text) fn place_and_cause(error: &ReadError) -> String {
    let cause = cause(&error.0.fault);
    match error.0.line_and_column {
        Some((line, column)) => format!("{}: {cause}", place(error.case(), line, column)),
        None => cause,
    }
}

fn cause(fault: &ReadFault) -> String {
    use ReadFault::*;
    match fault {
        Io(error) => format!("cannot read the input: {error}"),
        Empty => "the input is empty".into(),
        OnlyTitles => "the input has text, but no map".into(),
        Binary => "this is binary data, not text".into(),
        MixedSymbols(problems) => {
            let person = |problem: Problem| char::from(problem.spec().symbols.person);
            let [one, other] =
                problems.map(|problem| format!("{problem} (its person is '{}')", person(problem)));
            format!("this map mixes the symbols of {one} and {other}")
        }
        NotThisProblem(problem) => format!("this does not begin as a {problem} input does"),
        SidesMissing => "expected the map's two sides before its rows".into(),
        NotANumber(found) => format!("expected a whole number, found {}", found.english()),
        Negative => "a count or side cannot be negative".into(),
        ZeroSide => "a side cannot be zero".into(),
        TooLarge => format!("the map is too large: the limit is {} (2^30) cells", Map::MAX_CELLS),
        SwappedSides { width, height, .. } => {
            let cells = count_of(height, "cell");
            format!("width and height are swapped: the rows have {cells}, not {width}")
        }
        RowLength { row, length, width, .. } => {
            let (cells, fault) =
                (count_of(length, "cell"), if length < width { "short" } else { "long" });
            format!("row {row} is too {fault}: it has {cells}, but the map is {width} wide")
        }
        LineLength { length, width, height } => {
            format!("this line's {length} cells are not {} of {width}", count_of(height, "row"))
        }
        MissingRows { rows, height, .. } => {
            format!("the map ends after {}, but its header says {height}", count_of(rows, "row"))
        }
        ExtraRow { height, .. } => {
            format!("the map has more than the {} that its header says", count_of(height, "row"))
        }
        UnknownSymbol { found, .. } => format!("unknown symbol {}", found.english()),
        Repeated { role, symbol, first } => {
            format!("a second {} '{symbol}'; the first is at {first}", role.english())
        }
        Missing { role, symbol, .. } => {
            format!("the map that ends here has no {} '{symbol}'", role.english())
        }
        ArraySyntax { allowed, found } => {
            let allowed: Vec<String> = allowed.iter().map(|symbol| format!("'{symbol}'")).collect();
            format!("expected {}, found {}", allowed.join(" or "), found.english())
        }
        ArrayRowTooShort { row, width } => {
            format!("row {row} is too short: the first row has {}", count_of(width, "cell"))
        }
        ArrayRowTooLong { row, width } => {
            format!("row {row} is too long: the first row has {}", count_of(width, "cell"))
        }
        CornerBlocked(Role::Person) => {
            "the person starts in the top left cell, which is not floor".into()
        }
        CornerBlocked(Role::Goal) => "the goal is the bottom right cell, which is not floor".into(),
        TooFewCases { found, count } => {
            format!("the input ends after {}, but the count says {count}", count_of(found, "case"))
        }
        ExtraCase { count } => {
            format!("there are more cases than the {} that the count says", count_of(count, "case"))
        }
        ExtraText { count } => {
            format!("text follows the {} that the count says", count_of(count, "case"))
        }
        NoMap => "the input holds no map".into(),
        SeveralMaps => "the input holds more than one map".into(),
    }
}

fn help(fault: &ReadFault) -> String {
    use ReadFault::*;
    match fault {
        Io(_) => "give a text file, or pipe its text in".into(),
        Empty | OnlyTitles => "give a file, or pipe in a problem's input".into(),
        Binary => "give a text file: UTF-8, or UTF-16 with its byte order mark".into(),
        MixedSymbols(_) => "say which it is with --problem".into(),
        NotThisProblem(_) => "leave out --problem, or name another".into(),
        SidesMissing | NotANumber(_) | Negative | ZeroSide => {
            "start each map with its two sides, whole numbers from 1 up".into()
        }
        TooLarge => "check the map's size".into(),
        SwappedSides { problem, width, height } => {
            let [first, second] = problem.spec().in_header_order([height, width]);
            format!("write the header as \"{first} {second}\"; {}", header_order(problem))
        }
        RowLength { problem, length, width, .. } => {
            let remedy = if length < width { "add the missing" } else { "remove the extra" };
            let floor = char::from(problem.spec().symbols.floor);
            format!("{remedy} cells, or correct the map's size; floor is '{floor}'")
        }
        LineLength { .. } => "put each row on a line of its own, or correct the header".into(),
        MissingRows { problem, .. } => {
            format!("add the missing rows, or correct the header; {}", header_order(problem))
        }
        ExtraRow { problem, .. } => {
            format!("remove the extra rows, or correct the header; {}", header_order(problem))
        }
        UnknownSymbol { problem, owner, .. } => {
            let or_else = owner.map(|owner| format!("; if this is {owner}, say --problem {owner}"));
            format!(
                "a {problem} map is made of {}{}",
                problem.spec().symbols,
                or_else.unwrap_or_default()
            )
        }
        Repeated { symbol, .. } => format!("keep exactly one '{symbol}' in each map"),
        Missing { symbol, problem, .. } => {
            format!("put one '{symbol}' in the map, which was read as {problem}")
        }
        ArraySyntax { .. } => "a head-start map is an array of rows of 0 (floor), 1 (fire) and \
            2 (wall), like [[0,1],[2,0]]"
            .into(),
        ArrayRowTooShort { .. } | ArrayRowTooLong { .. } => "make every row the same length".into(),
        CornerBlocked(_) => "make both corner cells 0".into(),
        TooFewCases { .. } => "add the missing cases, or correct the count at the top".into(),
        ExtraCase { .. } | ExtraText { .. } => {
            "correct the count at the top, or remove the rest".into()
        }
        NoMap | SeveralMaps => "use a Reader for any number of maps".into(),
    }
}

fn header_order(problem: &Problem) -> String {
    let [first, second] =
        problem.spec().in_header_order(Quantity::SIDES).map(|side| side.english());
    format!("{problem} gives the {first} first, then the {second}")
}

impl InEnglish for Found {
    fn english(&self) -> String {
        match self {
            Self::EndOfInput => "the end of the input".into(),
            Self::EndOfLine => "the end of the line".into(),
            Self::Character(character) => format!("'{character}'"),
        }
    }
}

impl InEnglish for Role {
    fn english(&self) -> String {
        match self {
            Self::Person => "person".into(),
            Self::Goal => "goal".into(),
        }
    }
}

impl InEnglish for Title {
    fn english(&self) -> String {
        format!("passed over line {}: {}", self.line, self.text)
    }
}
