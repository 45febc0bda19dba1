//! What a line is, as far as the line alone can tell. Only what is plainly text is called so.

use std::sync::LazyLock;

use regex_lite::Regex;

use super::answers::{Label, answers};
use crate::problem::read::form::{is_code, pattern};
use crate::problem::read::source::LONGEST_TEXT;
use crate::problem::{Problem, SIGNS};

#[derive(PartialEq)]
pub(super) enum Line {
    /// Numbers, a row, or something that may have been meant for either.
    Data,
    /// An array, after a label of this many bytes.
    Array(usize),
    /// A fence, an underline or a closing mark, which says nothing.
    Rule,
    /// Answers, word by word, each with its label.
    Answers(Vec<(Label, String)>),
    Title(Label),
    /// Words, and something that looks like a row.
    Mixed,
}

const FENCES: [&str; 4] = ["```", "~~~", "\"\"\"", "'''"];

static ARRAY: LazyLock<Regex> = LazyLock::new(|| pattern(r"\[ *(\[|\d *,|$)"));
static RULE: LazyLock<Regex> =
    LazyLock::new(|| pattern(r#"^((```+|~~~+) ?[\w+-]*|/\*+|\*+/|[-=_~`'"/+|<>,;)$─━═ ]*)$"#));
/// `#1`, `2)` or `[5427]`.
static NUMBERING: LazyLock<Regex> = LazyLock::new(|| pattern(r"^[-#=/<(\[ ]*\d+[-=>)\].: ]*$"));
/// Words that are marked with cells: `## Heading ##`, `* item`, `1. item`, `**strong**`, `wait...`.
static MARKED: LazyLock<Regex> = LazyLock::new(|| {
    pattern(r"^(?:#+|\*|\d+\.) +([^*]*?)(?: +#+)?$|\*\*+([^*]*[^*#.@][^*]*)\*\*+|([a-z가-힣])\.+$")
});
static PIECE_OF_MAP: LazyLock<Regex> = LazyLock::new(|| {
    let walls = Problem::in_rows().map(|problem| char::from(problem.spec().symbols.wall));
    let double_walls =
        Vec::from_iter(walls.filter(char::is_ascii_alphabetic).map(|wall| format!("{wall}{wall}")));
    let pieces = [
        // Cells side by side, as no sentence has them.
        r"[#@*] ?[#@*]|[#@*]\.|\.[#@*]|\bLETTER+([#@*]|\.\.)|[#@*.]LETTER+\b",
        // A wall at either end.
        &format!(r"^({})|^\S*#$", double_walls.join("|")),
        // A header and a row.
        r"\d \d+ CELL+$",
        // An array's rows.
        r"\d *\] *(\]|, *\[|,$)|［［",
    ];
    pattern(&pieces.join("|"))
});

impl Line {
    pub fn of(line: &str) -> Self {
        if let Some(array) = ARRAY.find(line) {
            return Self::Array(array.start());
        }
        let (is_too_long, line) = (line.len() > LONGEST_TEXT, line.trim());
        if is_too_long || line.contains(|c: char| c.is_control() && c != '\u{1B}') || is_code(line)
        {
            return Self::Data;
        } else if RULE.is_match(line) {
            return Self::Rule;
        }
        let plain = MARKED.replace_all(line, "$1$2$3");
        // A heading may have strong words in it.
        let plain = MARKED.replace_all(&plain, "$1$2$3");
        let is_text = !PIECE_OF_MAP.is_match(&plain);
        // Counted in bytes, a Korean letter weighs as much as three Latin ones.
        let is_dense = 3 * plain.matches(SIGNS).count() > plain.replace(' ', "").len();
        if is_text && let Some(answers) = answers(&plain) {
            Self::Answers(answers)
        } else if is_text && (NUMBERING.is_match(&plain) || has_word(&plain) && !is_dense) {
            // `Case 2 (answer: 3)` has given its answer already.
            let is_open = !plain.trim_end_matches(':').contains(':');
            let label = Some(Label::of(&plain)).filter(|&label| is_open && label > Label::None);
            Self::Title(label.unwrap_or(Label::Other))
        } else if has_word(line) && line.contains([' ', ':', '=']) && !line.starts_with(SIGNS) {
            Self::Mixed
        } else {
            Self::Data
        }
    }
}

/// Whether a line is neither text nor numbers, and so must have been meant for a row.
pub fn is_data(line: &str) -> bool {
    let line = after_fence(line).unwrap_or(line);
    let starts_with_number = line.split(' ').next().is_some_and(|word| word.parse::<i64>().is_ok());
    !starts_with_number && Line::of(line) == Line::Data
}

/// Whether a line starts with a fence, and no row follows that.
pub fn closes_map(line: &str) -> bool {
    after_fence(line).is_some() && !is_data(line)
}

/// What follows the fence that `line` starts with, if it does.
pub(super) fn after_fence(line: &str) -> Option<&str> {
    let fence = FENCES.iter().find(|&fence| line.starts_with(fence))?;
    Some(line.trim_start_matches(&fence[..1]))
}

/// Whether some letters in a row are not all one problem's cells.
fn has_word(text: &str) -> bool {
    // A console turns letters that it cannot encode into question marks, and a constraint is text.
    let is_letter = |c: char| c.is_alphabetic() || matches!(c, '?' | '<' | '=' | '≤' | '①'..='⑳');
    text.split(|c| !is_letter(c)).any(|word| !is_cells(word))
}

pub(super) fn is_cells(text: &str) -> bool {
    let fits =
        |problem: Problem| text.bytes().all(|byte| problem.spec().symbols.read(byte).is_some());
    Problem::in_rows().any(fits)
}
