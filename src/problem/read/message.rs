//! In English: why an input cannot be read and what to do about it, and the notes on one that can.

use std::error::Error;
use std::fmt;

use super::error::ReadError;
use super::fault::{ReadFault, Role};
use super::form::Form;
use super::notes::Note;
use crate::characters::escape_controls;
use crate::english::{count_of, place, with_help};
use crate::map::Map;
use crate::problem::{Problem, Quantity};

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some((line, column)) = self.0.line_and_column {
            write!(f, "{}: ", place(self.case(), line, column))?;
        }
        f.write_str(&cause(&self.0.fault))?;
        if f.alternate() {
            f.write_str(&with_help(self.excerpt(), help(&self.0.fault)))?;
        }
        Ok(())
    }
}

impl Error for ReadError {
    fn source(&self) -> Option<&(dyn Error + 'static)> {
        if let ReadFault::Io(cause) = &self.0.fault { Some(cause) } else { None }
    }
}

fn cause(fault: &ReadFault) -> String {
    use ReadFault::*;
    match fault {
        Io(error) => format!("cannot read the input: {error}"),
        Empty => "the input is empty".into(),
        OnlyTitles => "the input has text, but no map".into(),
        TooMuchText => "the text goes on for over 1000 lines with no map".into(),
        NotRead(Form::Binary) => "this is binary data, not text".into(),
        NotRead(Form::LineNumbers) => "the lines start with line numbers".into(),
        NotRead(Form::CommentMarks(mark)) => {
            format!("every line here starts with the comment mark '{mark}'")
        }
        NotRead(Form::Strings) => "this is a string, or a list of strings, from source code".into(),
        NotRead(Form::FullWidth) => "this line has full-width characters".into(),
        NotRead(Form::Escapes) => "this line has Markdown's backslash escapes".into(),
        NotRead(Form::Braces) => "this array has braces, as in Java or C".into(),
        MightHoldRow => "this line might contain a row of a map, so it cannot be skipped".into(),
        UnevenGaps => {
            "the gaps between cells are uneven, as if spaces were used for floor cells".into()
        }
        SplitRows { first_has_person } => {
            let which = if *first_has_person { "second" } else { "first" };
            format!("a blank line splits the rows into two blocks, and the {which} has no person")
        }
        MixedSymbols(problems) => {
            let person = |problem: Problem| char::from(problem.spec().symbols.person);
            let [one, other] =
                problems.map(|problem| format!("{problem} (its person is '{}')", person(problem)));
            format!("this map mixes the symbols of {one} and {other}")
        }
        NotThisProblem(problem) => format!("this does not start like a {problem} input"),
        SidesMissing => "expected the map's size (two numbers) before its rows".into(),
        StrayNumber => "there are too many numbers here for a case count and a map's size".into(),
        Negative => "a case count, width or height cannot be negative".into(),
        ZeroSide => "a width or height cannot be zero".into(),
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
        MissingRows { rows, height, .. } => {
            format!("the map ends after {}, but its header says {height}", count_of(rows, "row"))
        }
        ExtraRow { height, .. } => {
            format!("the map has too many rows: its header says {}", count_of(height, "row"))
        }
        UnknownSymbol { found, .. } => format!("unknown symbol {}", quoted(*found)),
        Repeated { role, symbol, first } => {
            format!("a second {role} '{symbol}'; the first is at {first}")
        }
        Missing { role, symbol, .. } => {
            format!("the map that ends here has no {role} '{symbol}'")
        }
        ArraySyntax { allowed, found } => {
            let allowed: Vec<String> = allowed.iter().map(|symbol| format!("'{symbol}'")).collect();
            let found = found.map_or("the end of the input".into(), quoted);
            format!("expected {}, found {found}", allowed.join(" or "))
        }
        CornerBlocked(Role::Person) => {
            "the person starts in the top left cell, which is not floor".into()
        }
        CornerBlocked(Role::Goal) => "the goal is the bottom right cell, which is not floor".into(),
        TooFewCases { found, count } => {
            format!(
                "the input ends after {}, but the case count says {count}",
                count_of(found, "case")
            )
        }
        ExtraCase { count } => {
            format!(
                "there are too many cases: the count at the top says {}",
                count_of(count, "case")
            )
        }
        ExtraText { count } => {
            format!(
                "there is extra text after the last case: the count at the top says {}",
                count_of(count, "case")
            )
        }
        NoMap => "the input contains no map".into(),
        SeveralMaps => "the input contains more than one map".into(),
    }
}

fn help(fault: &ReadFault) -> String {
    use ReadFault::*;
    match fault {
        Io(_) => "give a text file, or pipe its text in".into(),
        Empty | OnlyTitles | TooMuchText => "give a file, or pipe in a problem's input".into(),
        NotRead(Form::Binary) => {
            "give a text file: UTF-8, or UTF-16 with its byte order mark".into()
        }
        NotRead(Form::LineNumbers) => "remove the line numbers".into(),
        NotRead(Form::CommentMarks(_)) => "remove the mark from each line".into(),
        NotRead(Form::Strings) => {
            "put each row on a line of its own, with no quotes or commas".into()
        }
        NotRead(Form::FullWidth) => "type them again in ASCII, such as # for ＃".into(),
        NotRead(Form::Escapes) => {
            "remove the backslashes, or copy from the displayed page instead of its Markdown \
             source"
                .into()
        }
        NotRead(Form::Braces) => "write square brackets, like [[0,1],[2,0]]".into(),
        MightHoldRow => {
            "put the row on a line of its own, or remove the line if it is only text".into()
        }
        UnevenGaps => {
            "write '.' for floor; if you put spaces between cells, space all the cells evenly"
                .into()
        }
        SplitRows { .. } => {
            "remove the blank line if this is one map, or give each map its person".into()
        }
        MixedSymbols(_) => "choose the problem with --problem".into(),
        NotThisProblem(_) => {
            "give input for only one problem, and check --problem if you used it".into()
        }
        SidesMissing | StrayNumber | Negative | ZeroSide => {
            "start each map with its size: two whole numbers, each at least 1".into()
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
        MissingRows { problem, .. } => {
            format!("add the missing rows, or correct the header; {}", header_order(problem))
        }
        ExtraRow { problem, .. } => {
            format!("remove the extra rows, or correct the header; {}", header_order(problem))
        }
        UnknownSymbol { problem, owner, .. } => {
            let or_else = owner.map(|owner| format!("; if this is {owner}, use --problem {owner}"));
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
        CornerBlocked(_) => "make both corner cells 0".into(),
        TooFewCases { .. } => "add the missing cases, or correct the count at the top".into(),
        ExtraCase { .. } | ExtraText { .. } => {
            "correct the count at the top, or remove the rest".into()
        }
        NoMap | SeveralMaps => "use a Reader for any number of maps".into(),
    }
}

fn header_order(problem: &Problem) -> String {
    let [first, second] = problem.spec().in_header_order(Quantity::SIDES);
    format!("{problem} gives the {first} first, then the {second}")
}

fn quoted(character: char) -> String {
    format!("'{}'", escape_controls(&character.to_string()))
}

impl fmt::Display for Role {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Person => "person",
            Self::Goal => "goal",
        })
    }
}

impl fmt::Display for Note {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&match self {
            Self::PassedOver { line, text } => format!("passed over line {line}: {text}"),
            Self::Differs { line, case, pasted, right } => {
                format!(
                    "the pasted answer {pasted} on line {line} is wrong: the answer to case \
                     {case} is {right}"
                )
            }
            Self::RouteFails { line, case } => format!(
                "the pasted answer on line {line} is wrong: it is not a safe route of the stated \
                 length for case {case}"
            ),
            Self::AnswerCount { line, answers, cases } => format!(
                "the pasted output from line {line} differs: it has {} for {}",
                count_of(answers, "answer"),
                count_of(cases, "case")
            ),
            Self::NotCompared { line } => {
                format!(
                    "the pasted output from line {line} was not compared: the maps are too large"
                )
            }
            Self::MoreLeftOut => "further notes are left out".into(),
        })
    }
}
