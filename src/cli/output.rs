//! Reports and notes on a terminal, or on whatever stands in for one.

use std::io::{self, BufWriter, IsTerminal, StdoutLock, Write};

use anstream::AutoStream;
use clap::builder::styling::{AnsiColor, Style};
use console::{Alignment, measure_text_width, pad_str};

use crate::characters::wrap;
use crate::report::{Block, Column, Report, Span, Tone};
use crate::text::{InEnglish, InKorean, Label, Language};

/// The width to lay text out for, where the output is not a terminal.
const USUAL_WIDTH: usize = 100;

/// Standard output, buffered, with colours only where they are wanted.
pub(super) struct Output {
    stream: BufWriter<AutoStream<StdoutLock<'static>>>,
    language: Language,
    width: usize,
}

impl Output {
    pub fn new(language: Language) -> Self {
        let stream = AutoStream::new(io::stdout().lock(), AutoStream::choice(&io::stdout()));
        let size = io::stdout().is_terminal().then(crossterm::terminal::size).and_then(Result::ok);
        let width = size.map(|(columns, _)| usize::from(columns)).filter(|&columns| columns >= 30);
        Self { stream: BufWriter::new(stream), language, width: width.unwrap_or(USUAL_WIDTH) }
    }

    /// Prints what `fill` puts in a report.
    pub fn print(&mut self, fill: impl FnOnce(&mut Report)) -> io::Result<()> {
        let mut report =
            Report { is_for_the_caller: true, ..Report::new(self.language, self.width) };
        fill(&mut report);
        let mut lines = report.blocks.iter().flat_map(|block| lines(block, self.width));
        lines.try_for_each(|line| writeln!(self.stream, "{line}"))
    }

    pub fn print_json(&mut self, value: &impl serde::Serialize) -> io::Result<()> {
        writeln!(self.stream, "{}", serde_json::to_string(value)?)
    }

    pub fn flush(&mut self) -> io::Result<()> {
        self.stream.flush()
    }
}

fn lines(block: &Block, width: usize) -> Vec<String> {
    let joined = |spans: &[Span]| spans.iter().map(paint).collect::<String>();
    match block {
        Block::Paragraph(Span { tone, text }) => {
            wrap(text, width).into_iter().map(|line| paint(&tone.on(line))).collect()
        }
        Block::Line(spans) => vec![joined(spans)],
        Block::Item(spans) => vec![format!("  {}", joined(spans))],
        Block::Heading(spans) => vec![String::new(), joined(spans)],
        Block::Break => vec![String::new()],
        Block::Grid { first_row, cell_width, rows } => {
            let gutter = (first_row + rows.len() - 1).to_string().len() + 2;
            let cell = |Span { tone, text }: &Span| {
                format!(" {}", paint(&tone.on(format!("{text:>cell_width$}"))))
            };
            let line = |(number, row): (usize, &Vec<Span>)| {
                paint(&Tone::Faint.on(format!("{number:>gutter$} |")))
                    + &row.iter().map(cell).collect::<String>()
            };
            (*first_row..).zip(rows).map(line).collect()
        }
        Block::Table { columns, rows } => table(columns, rows),
    }
}

fn table(columns: &[Column], rows: &[Vec<Span>]) -> Vec<String> {
    let layout = |(index, column): (usize, &Column)| {
        let widest = rows.iter().map(|row| measure_text_width(&row[index].text)).max().unwrap_or(0);
        match *column {
            Column::Left(least) => (widest.max(least), Alignment::Left),
            Column::Right(least) => (widest.max(least), Alignment::Right),
        }
    };
    let layout: Vec<(usize, Alignment)> = columns.iter().enumerate().map(layout).collect();
    let cell =
        |(span, &(width, side)): (&Span, _)| pad_str(&paint(span), width, side, None).into_owned();
    let line = |row: &Vec<Span>| row.iter().zip(&layout).map(cell).collect::<Vec<_>>().join("  ");
    rows.iter().map(|row| line(row).trim_end().to_owned()).collect()
}

/// A span with its escape codes.
pub(super) fn paint(Span { tone, text }: &Span) -> String {
    let style = match tone {
        Tone::Plain => Style::new(),
        Tone::Strong => Style::new().bold(),
        Tone::Faint => Style::new().dimmed(),
        Tone::Good => AnsiColor::Green.on_default().bold(),
        Tone::Bad => AnsiColor::Red.on_default().bold(),
        Tone::Warning => AnsiColor::Yellow.on_default().bold(),
        Tone::Fire => AnsiColor::Red.on_default(),
        Tone::Person => AnsiColor::Cyan.on_default().bold(),
        Tone::Reach => AnsiColor::Green.on_default(),
        Tone::Water => AnsiColor::BrightBlue.on_default(),
        Tone::Front => AnsiColor::Magenta.on_default().bold(),
    };
    format!("{style}{text}{style:#}")
}

/// A labelled message on standard error. If that is closed, there is nobody left to tell.
pub(super) fn tell(language: Language, tone: Tone, label: Label, message: &str) {
    let _ =
        writeln!(anstream::stderr(), "{} {message}", paint(&tone.on(language.say(&label) + ":")));
}

pub(super) fn note(language: Language, what: &(impl InEnglish + InKorean)) {
    tell(language, Tone::Strong, Label::Note, &language.say(what));
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn wide_characters_take_two_columns() {
        let rows = [["김철수.py", "틀렸습니다", "1"], ["a.c", "ok", "100"]];
        let rows = rows.map(|row| row.map(|text| Tone::Plain.on(text)).to_vec());
        let columns = [Column::Left(0), Column::Left(0), Column::Right(0)];
        assert_eq!(
            table(&columns, &rows),
            ["김철수.py  틀렸습니다    1", "a.c        ok          100"]
        );

        let paragraph = Block::Paragraph(Tone::Plain.on("불이 붙는 바로 그 순간"));
        assert_eq!(lines(&paragraph, 10), ["불이 붙는", "바로 그", "순간"]);
    }
}
