//! A class at a glance, a row for each solution.

use super::blocks::Column::{self, Left, Right};
use super::blocks::{Block, Report, Span, Tone};
use super::solution::Judged;
use crate::characters::escape_controls;
use crate::text::{Class, Judging, Label, Language};

pub const CLASS_HEADINGS: [Label; 6] = [
    Label::Solution,
    Label::Verdict,
    Label::Mistake,
    Label::Seconds,
    Label::Megabytes,
    Label::Input,
];
const COLUMNS: &[Column; 6] = &[Left(0), Left(0), Left(0), Right(0), Right(0), Left(0)];

/// The cells under [`CLASS_HEADINGS`]. Names are as the user gave them.
pub fn class_row(judged: &Judged, language: Language) -> [String; 6] {
    let mistake = judged
        .findings()
        .first()
        .filter(|finding| !finding.maps.is_empty() || finding.mistake.is_some())
        .map(|finding| {
            let unknown =
                || language.say(&Judging::UnknownCell { is_flaky: finding.flaky.is_some() });
            finding
                .mistake
                .as_ref()
                .map_or_else(unknown, |mistake| language.say(&Judging::MistakeCell(mistake)))
        });
    let usage = judged.usage();
    [
        Some(judged.solution.clone()),
        Some(judged.verdict(language).text),
        mistake,
        usage.map(|usage| format!("{:.2}", usage.time.as_secs_f64())),
        usage.and_then(|usage| Some(usage.megabytes()?.to_string())),
        judged.saved.first().and_then(|saved| saved.input.clone()),
    ]
    .map(Option::unwrap_or_default)
}

/// Each solution is counted once.
pub fn class_total(results: &[Judged]) -> Class<'static> {
    let count = |test: fn(&Judged) -> bool| results.iter().filter(|judged| test(judged)).count();
    let failed = count(|judged| !judged.findings().is_empty());
    let (passed, not_judged) = (count(Judged::is_clean), count(|judged| judged.judgement.is_err()));
    let cut_short = results.len() - failed - passed - not_judged;
    Class::Total { failed, passed, cut_short, not_judged }
}

impl Report {
    pub fn class(&mut self, results: &[Judged]) {
        let row = |judged: &Judged| -> Vec<Span> {
            let mut cells =
                class_row(judged, self.language).map(|cell| Tone::Plain.on(escape_controls(&cell)));
            let [_, verdict, ..] = &mut cells;
            *verdict = judged.verdict(self.language);
            cells.into()
        };
        let headings = CLASS_HEADINGS.map(|label| self.span(Tone::Strong, &label)).into();
        let rows = [headings].into_iter().chain(results.iter().map(row)).collect();
        self.add(Block::Table { columns: COLUMNS, rows });
        self.add(Block::Break);
        self.paragraph(Tone::Plain, &class_total(results));
        self.paragraph(Tone::Plain, &Class::WhereReportsAre);
        for judged in results {
            self.warnings(judged, &(escape_controls(&judged.solution) + ": "));
        }
    }
}
