//! The expected output, as people paste it: `IMPOSSIBLE`, `ans: 3`, `Output: 7 / Expected: 2`.

use std::sync::LazyLock;

use regex_lite::Regex;

use crate::problem::read::form::pattern;
use crate::problem::{Problem, SIGNS};

/// What a title says of the words after it. Where there are several lists of answers, as with
/// `Output` and `Expected`, only those under the last of these count.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Label {
    Other,
    None,
    Output,
    Expected,
}

/// The first that matches a title's words gives its label.
static LABELS: LazyLock<[(Label, Regex); 4]> = LazyLock::new(|| {
    let output = "(out|output|results?|결과|출력|输出)";
    let expected = "(ans|answers?|correct|expected|기대|기[대댓]값|정?답은?)";
    [
        (Label::None, pattern("^( case)? $")),
        (Label::Other, pattern(r" (actual|input|my|wrong|your|내|오답|입력) |( \S+){4}")),
        (Label::Expected, pattern(&format!(" {expected} (.*{output} )?$"))),
        (Label::Output, pattern(&format!(" {output} $"))),
    ]
});

/// One case's answer. A route may be cut short, and go on in the next line.
static ANSWER: LazyLock<Regex> = LazyLock::new(|| {
    let words = Vec::from_iter(Problem::ALL.iter().map(|problem| problem.spec().impossible));
    pattern(&format!(r"YES( \d+( [UDLR]+)?)?|-?\d+|({})\b", words.join("|")))
});

impl Label {
    pub fn of(title: &str) -> Self {
        let title = title.to_lowercase();
        // A page's button is copied with the title beside it.
        let words = title.split(|c: char| !c.is_alphabetic());
        let words = words.filter(|word| !["", "copy", "복사"].contains(word));
        let words = words.fold(" ".to_owned(), |words, word| words + word + " ");
        LABELS.iter().find(|(_, it)| it.is_match(&words)).map_or(Self::Other, |&(label, _)| label)
    }
}

/// The answers of a line that starts with some. A remark may follow them.
pub(super) fn answers(line: &str) -> Option<Vec<(Label, String)>> {
    let parts = line.split(", ").flat_map(|part| part.split(['(', ')', '/']));
    let mut parts = parts.map(str::trim).filter(|part| !part.is_empty());
    // Bare numbers may be a header, or number a title as in `(2)`.
    let first =
        parts.next().filter(|part| part.split(' ').any(|word| word.parse::<i64>().is_err()));
    let mut found = first.and_then(labelled_answers)?;
    found.extend(parts.filter_map(labelled_answers).flatten());
    Some(found)
}

fn labelled_answers(text: &str) -> Option<Vec<(Label, String)>> {
    // With no mark after the label, the number in `Output 1` is the title's own.
    let needs_no_mark = |word: &str| word.to_lowercase().starts_with("ans") || word.contains('답');
    let (head, list) = (text.rsplit_once([':', '：', '=', '>', '→']))
        .or(text.split_once(' ').filter(|(first, _)| needs_no_mark(first)))
        .unwrap_or(("", text));
    let label = Label::of(head);
    // A labelled answer may have quotes, or a Korean unit or ending.
    let is_trimming = |c: char| label > Label::None && !c.is_ascii_alphanumeric() && c != '-';
    let words = Vec::from_iter(list.split_whitespace().map(|word| word.trim_matches(is_trimming)));
    let list = words.join(" ").to_uppercase();
    let found = Vec::from_iter(ANSWER.find_iter(&list).map(|answer| answer.as_str()));
    let is_labelled = label != Label::Other && !head.starts_with(SIGNS);
    (is_labelled && !found.is_empty() && found.join(" ") == list)
        .then(|| found.into_iter().map(|answer| (label, answer.to_owned())).collect())
}
