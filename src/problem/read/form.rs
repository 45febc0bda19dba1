//! Forms in which people bring maps, but which are not read. An error names the form, not a symbol.

use std::sync::LazyLock;

use regex_lite::Regex;

use crate::problem::{Problem, SIGNS};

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

/// A regular expression in which `CELL` is any problem's cell, and `LETTER` one that is a letter.
pub(super) fn pattern(source: &str) -> Regex {
    let cells = Problem::in_rows().flat_map(|problem| problem.spec().symbols.all());
    let letters = String::from_iter(cells.filter(u8::is_ascii_alphabetic).map(char::from));
    let cell = format!("[{}{letters}]", String::from_iter(SIGNS));
    let source = source.replace("CELL", &cell).replace("LETTER", &format!("[{letters}]"));
    Regex::new(&source).expect("the pattern is valid")
}

/// The forms that a single line shows.
static IN_A_LINE: LazyLock<[(Form, Regex); 4]> = LazyLock::new(|| {
    let row = r#"["']CELL+["']"#;
    let strings = format!(r"{row} *, *{row}|\[ *{row}|^{row}[\]}},; ]*$|\\n[#.*@\d]");
    [
        (Form::Strings, pattern(&strings)),
        (Form::Escapes, pattern(r"\\[*#]|\\\[\d *,")),
        (Form::Braces, pattern(r"\{ *\d *,")),
        (Form::FullWidth, pattern("[＃＊．＠，０-９Ａ-Ｚａ-ｚ]")),
    ]
});

/// The forms that show in two lines, the second of them a row.
static IN_TWO_LINES: LazyLock<Vec<(Form, Regex)>> = LazyLock::new(|| {
    let numbered = r"(?m)^ *\d+\b.*\n *\d+[.:|)]? +CELL{2,} *$|^1 ?\n2 ?\n3 ?\n4 ?$";
    let commented = ["//", "--", "#", "*", ";", "%", ">"].map(|mark| {
        // `#` and `*` are cells too, so only a header or a space sets them off from a row.
        let space = if "#*".contains(mark) { " " } else { " ?" };
        let next_line = r" *\n *MARK";
        let header_and_row = format!(r"MARK ?\d+ \d+{next_line} ?CELL+");
        let two_rows = format!("MARK{space}CELL+{next_line}{space}CELL{{2,}}");
        let lines = format!("(?m)^ *({header_and_row}|{two_rows}) *$");
        (Form::CommentMarks(mark), pattern(&lines.replace("MARK", &regex_lite::escape(mark))))
    });
    [(Form::LineNumbers, pattern(numbered))].into_iter().chain(commented).collect()
});

impl Form {
    /// The form of the text on either side of an error.
    pub(super) fn of([before, after]: &[String; 2]) -> Option<Self> {
        if after.contains('\0')
            || after.matches(|c: char| c.is_control() && c != '\n').count() >= 12
        {
            return Some(Self::Binary);
        }
        let text = format!("{before}{after}");
        let line = text.split('\n').nth(before.matches('\n').count())?;
        first_match(&*IN_A_LINE, line.trim()).or_else(|| first_match(&IN_TWO_LINES, &text))
    }
}

fn first_match(forms: &[(Form, Regex)], text: &str) -> Option<Form> {
    forms.iter().find(|(_, pattern)| pattern.is_match(text)).map(|&(form, _)| form)
}

/// Whether a line holds a map as a program would write it, whatever words stand before that.
pub(super) fn is_code(line: &str) -> bool {
    first_match(&*IN_A_LINE, line).is_some_and(|form| form != Form::FullWidth)
}
