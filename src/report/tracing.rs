//! What watching a program has shown: its first wrong step, or where its time goes.

use super::blocks::{Block, Report, Tone};
use crate::Problem;
use crate::judge::Tracing;
use crate::text::Traced;
use crate::trace::WrongStep;

impl Report {
    pub fn tracing(&mut self, problem: Problem, tracing: &Tracing) {
        let Tracing { step, busiest, repeat, untraced, lines, .. } = tracing;
        let danger = problem.spec().danger;
        if let Some(step) = step {
            self.heading(&Traced::StepTitle);
            self.paragraph(Tone::Plain, &Traced::Step(danger, step));
            self.step_lines(step, lines);
        }
        if let Some((repeat, map)) = repeat {
            self.heading(&Traced::RepeatTitle);
            self.paragraph(Tone::Plain, &Traced::Repeat(danger, *repeat));
            self.source_line(repeat.line, lines);
            self.add(Block::Break);
            let symbol = |row, column| {
                let at = crate::Position::new(row, column);
                let symbol = char::from(problem.shown_symbols().at(map, at));
                match at == repeat.cell {
                    true => Tone::Warning.on(format!("[{symbol}]")),
                    false => Tone::Plain.on(format!("{symbol} ")),
                }
            };
            let row = |row| (0..map.width()).map(|column| symbol(row, column)).collect();
            let rows = (0..map.height()).map(row).collect();
            self.add(Block::Grid { first_row: 1, cell_width: 3, rows });
        }
        if let Some(busiest) = *busiest {
            self.heading(&Traced::BusiestTitle);
            self.paragraph(Tone::Plain, &Traced::Busiest(busiest));
            self.source_line(busiest.line, lines);
        }
        if let Some(reason) = *untraced {
            self.add(Block::Break);
            self.paragraph(Tone::Faint, &Traced::Untraced(reason));
        }
    }

    fn step_lines(&mut self, step: &WrongStep, lines: &[(usize, String)]) {
        for line in step.lines() {
            self.source_line(line, lines);
        }
        for read in &step.reads {
            self.item(&Traced::Read(read));
        }
    }

    /// A link may have been made without the code.
    fn source_line(&mut self, line: usize, lines: &[(usize, String)]) {
        if let Some((number, text)) = lines.iter().find(|(number, _)| *number == line) {
            self.numbered_line(*number, text);
        }
    }
}
