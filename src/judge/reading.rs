//! Ways to read an answer that a real judge would not accept, so that the search can go on past it.

use crate::Problem;
use crate::map::Question;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Reading {
    /// The program's own line for "no escape".
    pub own_word: Option<String>,
    pub ignores_case: bool,
    /// Whether lines that are not an answer are passed over.
    pub skips_chatter: bool,
    /// Takes one answer from among several, so it serves only for one map a run.
    pub pick: Option<Pick>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Pick {
    First,
    Last,
}

impl Reading {
    /// `output` as it would be without the slips that this reading forgives.
    pub fn mend(&self, problem: Problem, output: &str) -> String {
        let mend_line = |line: &str| match line.trim_ascii() {
            line if Some(line) == self.own_word.as_deref() => problem.spec().impossible.to_owned(),
            line if self.ignores_case => line.to_uppercase(),
            line => line.to_owned(),
        };
        let lines = output.lines().map(mend_line);
        let kept = lines.filter(|line| !self.skips_chatter || is_part_of_answer(problem, line));
        let text = kept.collect::<Vec<_>>().join("\n");
        self.pick.and_then(|pick| picked(problem, &text, pick)).unwrap_or(text)
    }
}

fn picked(problem: Problem, text: &str, pick: Pick) -> Option<String> {
    let is_gap = |character: char| character.is_whitespace() || ":=".contains(character);
    let tokens: Vec<&str> = text.split(is_gap).filter(|token| !token.is_empty()).collect();
    let mut starts = (0..tokens.len()).filter(|&index| starts_answer(problem, tokens[index]));
    let answer = &tokens[if pick == Pick::First { starts.next() } else { starts.next_back() }?..];
    let length = match answer {
        ["YES", "0", ..] => 2,
        ["YES", ..] => 3,
        _ => 1,
    };
    Some(answer.get(..length)?.join("\n"))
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
