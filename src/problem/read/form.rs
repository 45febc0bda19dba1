//! Forms in which people bring maps, but which are not read. An error names the form, not a symbol.

use std::sync::LazyLock;

use regex_lite::Regex;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Form {
    Binary,
    LineNumbers,
    CommentMarks(&'static str),
    /// A program's string, or a list of them.
    Strings,
    FullWidth,
    /// Markdown's, as in `\*`.
    Escapes,
    /// An array as Java and C write it.
    Braces,
}

/// The forms that a single line shows.
static CODE: LazyLock<[(Form, Regex); 3]> = LazyLock::new(|| {
    let row = r#"["'][#.*@JFSXDAM]+["']"#;
    let strings = format!(r"{row} *, *{row}|\[ *{row}|^{row}[\]}},; ]*$|\\n[#.*@\d]");
    [(Form::Strings, &*strings), (Form::Escapes, r"\\[*#]|\\\[\d *,"), (Form::Braces, r"\{ *\d *,")]
        .map(|(form, pattern)| (form, Regex::new(pattern).expect("the pattern is valid")))
});

const COMMENT_MARKS: [&str; 7] = ["//", "--", "#", "*", ";", "%", ">"];

impl Form {
    /// The form of the text on either side of an error.
    pub(super) fn of([before, after]: [&[u8]; 2]) -> Option<Self> {
        let is_control = |byte: &&u8| byte.is_ascii_control() && !byte.is_ascii_whitespace();
        if after.contains(&0) || after.iter().filter(is_control).count() >= 12 {
            return Some(Self::Binary);
        }
        let text = String::from_utf8_lossy(&[before, after].concat()).into_owned();
        let lines = text.split(['\r', '\n']).map(str::trim);
        let above = before.iter().filter(|byte| b"\r\n".contains(byte)).count();
        let (line, is_written) = (lines.clone().nth(above)?, |line: &&str| !line.is_empty());
        let index = lines.clone().take(above).filter(is_written).count();
        let lines = Vec::from_iter(lines.filter(is_written));
        // The lines around this one, for as long as each is `alike` the one before.
        let run = |alike: &dyn Fn(&str, &str) -> bool| {
            let mut end = 0;
            let mut runs = lines.chunk_by(|one, next| alike(one, next));
            let holds_line = |run: &&[&str]| {
                end += run.len();
                end > index
            };
            runs.find(holds_line).filter(|run| run.len() > 1).unwrap_or_default()
        };

        let mark = COMMENT_MARKS.into_iter().find(|mark| line.starts_with(mark));
        let commented = |mark: &&str| {
            are_commented(run(&|one, next| one.starts_with(mark) && next.starts_with(mark)), mark)
        };
        if line.contains(|c| half_width(c) != c && !"：（）".contains(c)) {
            Some(Self::FullWidth)
        } else if are_numbered(run(&|one, next| {
            number(one).zip(number(next)).is_some_and(|(one, next)| one + 1 == next)
        })) {
            Some(Self::LineNumbers)
        } else {
            in_code(line).or(mark.filter(commented).map(Self::CommentMarks))
        }
    }
}

fn in_code(line: &str) -> Option<Form> {
    CODE.iter().find(|(_, pattern)| pattern.is_match(line)).map(|&(form, _)| form)
}

/// Whether a line holds a map as a program would write it, whatever words stand before that.
pub(super) fn is_code(line: &str) -> bool {
    in_code(line).is_some() || line.contains("[[")
}

/// The ASCII character that a full-width one stands for. Any other stays as it is.
pub(super) fn half_width(character: char) -> char {
    match character {
        '！'..='～' => char::from((character as u32 - '！' as u32) as u8 + b'!'),
        _ => character,
    }
}

/// The number that a line starts with.
fn number(line: &str) -> Option<u64> {
    line.split(|c: char| !c.is_ascii_digit()).next()?.parse::<u32>().ok().map(u64::from)
}

/// A count and a header may be in sequence by chance, but no row starts with a number.
fn are_numbered(lines: &[&str]) -> bool {
    let is_row = |line: &&str| {
        let rest = line.trim_start_matches(|c: char| c.is_ascii_digit() || " \t:|)".contains(c));
        rest.len() > 1 && !line[..line.len() - rest.len()].trim().contains(' ')
    };
    lines.len() > 3 || lines.iter().any(is_row)
}

/// `#` and `*` are cells too, so a space or a number must follow, in a way that no row has it.
fn are_commented(lines: &[&str], mark: &str) -> bool {
    let rests = || lines.iter().map(|line| &line[mark.len()..]);
    let is_spaced_row = |rest: &str| rest.split(' ').all(|word| word.len() < 2);
    let has_header =
        rests().any(|rest| rest.split_whitespace().flat_map(str::parse::<u32>).count() == 2);
    let is_set_off = rests().all(|rest| rest.starts_with(' ')) && !rests().all(is_spaced_row);
    has_header || is_set_off || !lines.is_empty() && !"#*".contains(mark)
}
