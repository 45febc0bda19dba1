//! Is this line data, or the text around it? In doubt it is data, so that a row with a slip in it
//! gets an error and is never dropped.

use std::sync::LazyLock;

use regex_lite::Regex;

use super::form;
use super::next::{Next, characters, first_char};
use crate::characters::decoded;
use crate::map::Route;
use crate::problem::{Problem, Symbols};

/// No longer line is text.
pub(super) const LONGEST_TEXT: usize = 4096;

#[derive(Debug, PartialEq)]
pub(super) enum Line {
    /// Numbers, a row, or something that may have been meant for either.
    Data,
    /// An array starts at the `[` that has this many before it.
    Array { brackets_before: usize },
    /// A fence, an underline or a closing mark, which says nothing.
    Rule,
    /// Answers, word by word, perhaps after a label: `IMPOSSIBLE`, `ans: 3`.
    Answers(Vec<(Label, String)>),
    Title {
        label: Label,
        /// How many cells a row would have, if one were at its end.
        tail: usize,
    },
    /// A title that plainly ends with a row.
    TitleAndRow,
}

/// What a title says of the words after it. Where there are several lists of answers, as with
/// `Output` and `Expected`, only those under the last of these count.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Label {
    Other,
    None,
    Output,
    Expected,
}

const OUTPUT_WORDS: &str = "out output result results 결과 출력 输出";
const EXPECTED_WORDS: &str =
    "ans answer answers correct expected 기대 기대값 기댓값 답 답은 정답 정답은";
/// Words that make it some other output.
const OTHER_WORDS: &str = "actual input my wrong your 내 오답 입력";
/// A page's button, which is copied with the title beside it.
const BUTTON_WORDS: &str = "copy 복사";

static PATTERNS: LazyLock<[Regex; 5]> = LazyLock::new(|| {
    [
        r"\[ *(\[|\d *,|$)",
        r#"^((```+|~~~+) ?[\w+-]*|/\*+|\*+/|[-=_~`'"/+|<>,;)─━═\x1a ]+)$"#,
        // `## Heading ##`, `* item`, `1. item`, `#tag`, and `**strong**` anywhere.
        r"^#+ +(.*?)( +#+)?$|^(?:\*|\d+\.) +(.*)$|^#([^#.*@]{4,}|[^ -~].*)$",
        r"\*\*+([^*]*[^*#.@][^*]*)\*\*+",
        r"^[-#=/<(\[ ]*\d+[-=>)\].: ]*$",
    ]
    .map(|pattern| Regex::new(pattern).expect("the pattern is valid"))
});

impl Line {
    /// Of the line that `bytes` start with. They reach [`LONGEST_TEXT`] unless the input ends first.
    pub fn of(bytes: &[u8]) -> Self {
        let [array, rule, marked, strong, numbering] = &*PATTERNS;
        let (written, is_whole) = first_line(bytes);
        if let Some(found) = array.find(&written) {
            return Self::Array { brackets_before: written[..found.start()].matches('[').count() };
        }
        let line: String = written.chars().map(form::half_width).collect();
        if rule.is_match(&line) {
            return Self::Rule;
        }
        let is_binary = line.contains(|c: char| c.is_control() && c != '\u{1B}');
        if !is_whole || is_binary || is_numbers(&line) || is_row(&line) || form::is_code(&line) {
            return Self::Data;
        }
        let plain = strong.replace_all(&line, "$1");
        let plain = marked.replace(&plain, "$1$3$4");
        let plain = plain.trim();
        if let Some(answers) = answers(plain) {
            return Self::Answers(answers);
        }
        let (head, tail) = plain.split_at(start_of_tail(plain));
        let cells = tail.replace(' ', "").len();
        let is_apart = head.ends_with(':') || tail.starts_with(' ');
        if (cells > 1 || !plain.contains(' ')) && tail.contains(['#', '@']) && is_words(head) {
            Self::TitleAndRow
        } else if is_words(if is_apart { head } else { plain }) || numbering.is_match(plain) {
            // `Case 2 (answer: 3)` has given its answer already.
            let is_open = !plain.trim_end_matches(':').contains(':');
            let label = Some(Label::of(plain)).filter(|&label| is_open && label > Label::None);
            Self::Title {
                label: label.unwrap_or(Label::Other),
                tail: if is_apart { cells } else { 0 },
            }
        } else {
            Self::Data
        }
    }
}

/// The first line, with plain spaces and nothing invisible, and whether it is short enough for text.
fn first_line(bytes: &[u8]) -> (String, bool) {
    let end = bytes.iter().position(|byte| b"\r\n".contains(byte)).unwrap_or(bytes.len());
    let text = decoded(&bytes[..end]);
    let line = characters(text.as_bytes()).take_while(|&(_, next)| next != Next::LineEnd);
    let shown = line.filter_map(|(offset, next)| match next {
        Next::Invisible => None,
        Next::Gap => Some(' '),
        _ => first_char(&text.as_bytes()[offset..]),
    });
    (String::from_iter(shown).trim().to_owned(), end < LONGEST_TEXT)
}

fn all_symbols() -> impl Iterator<Item = Symbols> {
    Problem::in_rows().map(|problem| problem.spec().symbols)
}

/// For each byte, whether any problem has it as a cell, and as its person.
static BYTES: LazyLock<[[bool; 2]; 256]> = LazyLock::new(|| {
    std::array::from_fn(|byte| {
        let read = |symbols: Symbols| symbols.read(byte as u8);
        let is_person = all_symbols().any(|symbols| read(symbols) == Some(symbols.person));
        [all_symbols().any(|symbols| read(symbols).is_some()), is_person]
    })
});

pub(super) fn is_cell(character: char) -> bool {
    u8::try_from(character).is_ok_and(|byte| BYTES[usize::from(byte)][0])
}

pub(super) fn is_person(byte: u8) -> bool {
    BYTES[usize::from(byte)][1]
}

/// Whether it is a cell that words do not have.
pub(super) fn is_sign(character: char) -> bool {
    character.is_ascii_punctuation() && is_cell(character)
}

/// Whether it has nothing but one problem's cells.
fn is_row(text: &str) -> bool {
    all_symbols()
        .any(|symbols| text.bytes().all(|byte| byte == b' ' || symbols.read(byte).is_some()))
}

/// Where the cells at the end of a line start. The last letters of a word are none.
fn start_of_tail(line: &str) -> usize {
    let head = line.trim_end_matches(|c| c == ' ' || is_cell(c));
    let in_word = head.ends_with(char::is_alphabetic);
    line.len() - line[head.len()..].trim_start_matches(|c: char| in_word && c.is_alphabetic()).len()
}

fn is_words(text: &str) -> bool {
    // A console turns letters that it cannot encode into question marks, and a constraint is text.
    let is_letter = |c: char| c.is_alphanumeric() && !c.is_ascii_digit() || "?<=≤".contains(c);
    let mut words = text.split(|c: char| !is_letter(c) && !c.is_ascii_digit());
    let has_word = words.any(|word| word.len() > 1 && word.contains(is_letter) && !is_row(word));
    let first = text.split(' ').next().unwrap_or_default();
    let starts_as_row = is_row(first) && (first.len() > 1 || first.starts_with(is_sign))
        || first.starts_with(is_sign) && first.matches(is_sign).count() > 1;
    // Counted in bytes, a Korean letter weighs as much as three Latin ones.
    let (length, signs) = (text.replace(' ', "").len(), text.matches(is_sign).count());
    let is_mostly = |Symbols { wall, fire, .. }| {
        2 * text.matches([wall, fire].map(char::from)).count() > length
    };
    has_word && !starts_as_row && 4 * signs <= length && !all_symbols().any(is_mostly)
}

/// The words of `text` in lower case, without its numbers and marks.
fn words(text: &str) -> Vec<String> {
    let words = text.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty());
    words.map(str::to_lowercase).filter(|word| !is_among(BUTTON_WORDS, word)).collect()
}

fn is_among(list: &str, word: &str) -> bool {
    list.split(' ').any(|listed| listed == word)
}

impl Label {
    fn of(text: &str) -> Self {
        let words = words(text);
        let has = |list| words.iter().any(|word| is_among(list, word));
        let ends_with = |list| words.last().is_some_and(|word| is_among(list, word));
        if words.iter().all(|word| word == "case") {
            Self::None
        } else if words.len() > 3
            || has(OTHER_WORDS)
            || !ends_with(OUTPUT_WORDS) && !ends_with(EXPECTED_WORDS)
        {
            Self::Other
        } else if has(EXPECTED_WORDS) {
            Self::Expected
        } else {
            Self::Output
        }
    }
}

/// The answers of a line that starts with some. A remark may follow them.
fn answers(line: &str) -> Option<Vec<(Label, String)>> {
    let parts = line.split(", ").flat_map(|part| part.split(['(', ')', '/']));
    let mut parts = parts.map(str::trim).filter(|part| !part.is_empty());
    let mut found = parts.next().filter(|part| !is_numbers(part)).and_then(labelled_answers)?;
    for (label, word) in parts.filter_map(labelled_answers).flatten() {
        found.push((if label == Label::None { found[found.len() - 1].0 } else { label }, word));
    }
    Some(found)
}

fn labelled_answers(text: &str) -> Option<Vec<(Label, String)>> {
    // With no mark after the label, the number in `Output 1` is the title's own.
    let (head, list) = match (text.rsplit_once([':', '=', '>', '→']), text.split_once(' ')) {
        (Some(parts), _) => parts,
        (_, Some((first, rest)))
            if first.to_lowercase().starts_with("ans") || first.contains('답') =>
        {
            (first, rest)
        }
        _ => ("", text),
    };
    let label = Label::of(head);
    // A labelled answer may have quotes, or a Korean unit or ending.
    let is_trimming = |c: char| label > Label::None && !c.is_ascii_alphanumeric() && c != '-';
    let list = list.split_whitespace().map(|word| word.trim_matches(is_trimming).to_uppercase());
    let list = Vec::from_iter(list);
    let is_answer = |(index, word): (usize, &String)| {
        word.parse::<i64>().is_ok()
            || word == "YES"
            || Problem::ALL.iter().any(|problem| problem.spec().impossible == word)
            || index == 2 && list[0] == "YES" && word.parse::<Route>().is_ok()
    };
    let has_answers = !list.is_empty() && list.iter().enumerate().all(is_answer);
    let is_labelled = label != Label::Other && !head.starts_with(is_sign);
    (is_labelled && has_answers).then(|| list.into_iter().map(|word| (label, word)).collect())
}

fn is_numbers(text: &str) -> bool {
    text.split_whitespace().all(|word| word.parse::<i64>().is_ok())
}
