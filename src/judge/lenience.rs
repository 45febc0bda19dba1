//! Ways to read an answer that a real judge would not accept, so that the search can go on past it.

use std::borrow::Cow;

use crate::Problem;
use crate::map::Question;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Lenience {
    /// The program's own line for "no escape". It is empty if the program then prints nothing.
    pub own_word: Option<String>,
    pub ignores_case: bool,
    /// Whether lines that are not an answer are passed over.
    pub skips_other_lines: bool,
    /// Takes one answer from among several, so it serves only for one map a run.
    pub pick: Option<Pick>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Pick {
    /// The quickest escape, or the first answer if none is an escape.
    Quickest,
    First,
    Last,
}

/// A word of the output. It is marked by what is meant, and quoted as it was printed.
#[derive(PartialEq, Eq)]
pub(super) struct Token<'a> {
    pub printed: &'a str,
    pub meant: Cow<'a, str>,
}

impl Lenience {
    pub fn drops_text(&self) -> bool {
        self.skips_other_lines || self.pick.is_some()
    }

    pub fn tokens<'a>(&self, problem: Problem, output: &'a str) -> Vec<Token<'a>> {
        let token = |printed| Token { printed, meant: self.meaning(problem, printed) };
        let is_gap = |c: char| c.is_ascii_whitespace() || self.pick.is_some() && ":=".contains(c);
        let mut lines = output.lines().map(str::trim_ascii).filter(|line| !line.is_empty());
        let mut tokens = Vec::new();
        for line in lines.clone() {
            if self.own_word.as_deref() == Some(line) {
                tokens.push(token(line));
            } else if !self.skips_other_lines || is_part_of_answer(problem, &token(line).meant) {
                tokens.extend(line.split(is_gap).filter(|word| !word.is_empty()).map(token));
            }
        }
        if let Some(pick) = self.pick {
            keep_one_answer(problem, &mut tokens, pick);
        }
        // A program that printed something must not be told that it printed nothing.
        if tokens.is_empty() {
            let silence = self.own_word.as_ref().filter(|word| word.is_empty()).map(|_| "");
            tokens.extend(lines.next_back().or(silence).map(token));
        }
        tokens
    }

    fn meaning<'a>(&self, problem: Problem, printed: &'a str) -> Cow<'a, str> {
        match printed {
            _ if self.own_word.as_deref() == Some(printed) => problem.spec().impossible.into(),
            _ if self.ignores_case => printed.to_uppercase().into(),
            _ => printed.into(),
        }
    }
}

fn keep_one_answer(problem: Problem, tokens: &mut Vec<Token>, pick: Pick) {
    let meant = |index: usize| tokens.get(index).map_or("", |token| &token.meant);
    let mut starts = (0..tokens.len()).filter(|&index| starts_answer(problem, meant(index)));
    let gives_up = |index: usize| meant(index) == problem.spec().impossible;
    let start = match pick {
        Pick::Quickest => starts.min_by_key(|&at| (gives_up(at), meant(at).parse::<i64>().ok())),
        Pick::First => starts.next(),
        Pick::Last => starts.next_back(),
    };
    let Some(start) = start else { return tokens.clear() };
    let length = match (meant(start), meant(start + 1)) {
        ("YES", "0") => 2,
        ("YES", _) => 3,
        _ => 1,
    };
    tokens.truncate(start + length);
    tokens.drain(..start);
}

fn starts_answer(problem: Problem, token: &str) -> bool {
    let is_escape = match problem.spec().question {
        Question::Route => token == "YES",
        _ => token.parse::<i64>().is_ok(),
    };
    is_escape || token == problem.spec().impossible
}

pub(super) fn is_part_of_answer(problem: Problem, line: &str) -> bool {
    let is_route = || line.parse::<u32>().is_ok() || line.chars().all(|step| "UDLR".contains(step));
    starts_answer(problem, line) || problem.spec().question == Question::Route && is_route()
}
