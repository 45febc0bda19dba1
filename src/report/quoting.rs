//! A part of a long text: its start, or the lines around the place that matters.

use super::blocks::{Block, Report, Tone};
use crate::characters::escape_controls;
use crate::judge::Finding;
use crate::text::Judging;

pub(super) const MOST_LINES: usize = 12;
const MOST_CHARACTERS: usize = 160;
/// What a line must still have room for, from the place that matters.
const LONGEST_ANSWER: usize = 20;

/// The part of a text that is quoted. Lines and columns count from 0.
#[derive(Clone, Copy)]
pub(super) struct Window {
    most_lines: usize,
    /// The place that must be in it.
    line: usize,
    column: usize,
}

impl Window {
    pub fn first(most_lines: usize) -> Self {
        Self { most_lines, line: 0, column: 0 }
    }

    pub fn of_answer(finding: &Finding) -> Self {
        Self { line: finding.divergence.answer_line, ..Self::first(MOST_LINES) }
    }

    pub fn of_output(Finding { divergence, .. }: &Finding) -> Self {
        Self { most_lines: MOST_LINES, line: divergence.line, column: divergence.column }
    }

    fn first_line(self) -> usize {
        if self.line < self.most_lines { 0 } else { self.line - self.most_lines / 2 }
    }

    fn first_column(self, line: usize) -> usize {
        let is_out_of_sight = line == self.line && self.column + LONGEST_ANSWER > MOST_CHARACTERS;
        if is_out_of_sight { self.column } else { 0 }
    }

    /// What is shown of a line, with dots for what is not.
    fn clip(self, line: usize, text: &str) -> String {
        let first = self.first_column(line);
        let mut characters = text.chars().skip(first);
        let shown: String = characters.by_ref().take(MOST_CHARACTERS).collect();
        let dots = |is_cut| if is_cut { "..." } else { "" };
        let shown = escape_controls(&shown.replace('\t', "    "));
        format!("{}{shown}{}", dots(first > 0), dots(characters.next().is_some()))
    }
}

/// As much of a program's output as a report needs: what it quotes, in its place, and enough to tell
/// that more follows.
#[cfg(any(test, target_family = "wasm"))]
pub fn quoted_part(finding: &Finding) -> String {
    let window = Window::of_output(finding);
    let kept = |(line, text): (usize, &str)| -> String {
        let is_shown = line >= window.first_line();
        let length = if is_shown { window.first_column(line) + MOST_CHARACTERS + 1 } else { 0 };
        text.chars().take(length).chain(['\n']).collect()
    };
    let lines = finding.stdout.lines().take(window.first_line() + MOST_LINES + 1);
    lines.enumerate().map(kept).collect()
}

impl Report {
    /// If the first lines are left out, the rest are numbered, and the one that matters is marked.
    pub(super) fn quote<'a>(
        &mut self,
        title: Judging,
        lines: impl Iterator<Item = &'a str>,
        window: Window,
    ) {
        self.heading(&title);
        let first = window.first_line();
        let mut lines = lines.enumerate().skip(first).peekable();
        if lines.peek().is_none() {
            self.item(&Judging::Nothing);
        }
        for (line, text) in lines.by_ref().take(window.most_lines) {
            let number = (first > 0).then(|| {
                let mark = if line == window.line { '>' } else { ' ' };
                let digits = (first + window.most_lines).to_string().len();
                Tone::Faint.on(format!("{mark} {:digits$} | ", line + 1))
            });
            let text = Tone::Plain.on(window.clip(line, text));
            self.add(Block::Item(number.into_iter().chain([text]).collect()));
        }
        if lines.next().is_some() {
            self.add(Block::Item(vec![Tone::Plain.on("...")]));
        }
    }
}
