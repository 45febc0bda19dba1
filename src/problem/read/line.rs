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
    Answers(Vec<String>),
    Title {
        /// Whether it says that answers follow.
        is_of_output: bool,
        /// How many cells a row would have, if one were at its end.
        tail: usize,
    },
    /// A title that plainly ends with a row.
    TitleAndRow,
}

/// Words that end the title of an expected output.
const OUTPUT_WORDS: &str = "ans answer answers correct expected out output result results \
    결과 기대값 기댓값 답 답은 정답 정답은 출력";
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
        if (cells > 1 || !is_apart) && tail.contains(['#', '@']) && is_words(head) {
            Self::TitleAndRow
        } else if is_words(if is_apart { head } else { plain }) || numbering.is_match(plain) {
            Self::Title {
                // `Case 2 (answer: 3)` has given its answer already.
                is_of_output: names_output(plain) && !plain.trim_end_matches(':').contains(':'),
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
    let starts_as_row = first.starts_with(is_sign) || first.len() > 1 && is_row(first);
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

fn names_output(text: &str) -> bool {
    let words = words(text);
    words.len() <= 3
        && words.last().is_some_and(|word| is_among(OUTPUT_WORDS, word))
        && !words.iter().any(|word| is_among(OTHER_WORDS, word))
}

fn answers(line: &str) -> Option<Vec<String>> {
    // With no mark after the label, the number in `Output 1` is the title's own.
    let (label, list) = match (line.rsplit_once([':', '=', '>', '→']), line.split_once(' ')) {
        (Some(parts), _) => parts,
        (_, Some((first, rest)))
            if first.to_lowercase().starts_with("ans") || first.contains('답') =>
        {
            (first, rest)
        }
        _ => ("", line),
    };
    let is_label = names_output(label) || words(label).iter().all(|word| word == "case");
    let list: Vec<String> = list.split_whitespace().map(str::to_uppercase).collect();
    let is_answer = |(index, word): (usize, &String)| {
        word.parse::<i64>().is_ok()
            || word == "YES"
            || Problem::ALL.iter().any(|problem| problem.spec().impossible == word)
            || index == 2 && list[0] == "YES" && word.parse::<Route>().is_ok()
    };
    let has_answers = !list.is_empty() && list.iter().enumerate().all(is_answer);
    (is_label && has_answers && !label.starts_with(is_sign) && !is_numbers(line)).then_some(list)
}

fn is_numbers(text: &str) -> bool {
    text.split_whitespace().all(|word| word.parse::<i64>().is_ok())
}
