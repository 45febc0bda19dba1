//! The judge's reports as data. A link may carry them, so they hold text and never markup.

use std::slice;

use serde_json::{Value, json};

use crate::Map;
use crate::judge::{Finding, Mistake, Site, Verdict};
use crate::report::{Block, Judged, Report, Span};
use crate::text::{Judging, Language};

/// The characters that a line of a map may take.
const WIDTH: usize = 80;

pub(super) fn finding(finding: &Finding) -> Value {
    let text = |maps: &[Map]| finding.problem.input_text(maps).ok().filter(|_| !maps.is_empty());
    let (verdict, twin) = (finding.complaint.verdict(), finding.twin.as_ref());
    // A message may quote the source, and a compiler's is all that there is to show.
    let private = Finding { site: Site::default(), stderr: String::new(), ..finding.clone() };
    json!({
        "verdict": verdict.id(),
        "mistake": finding.mistake.as_ref().map(Mistake::id),
        "problem": finding.problem.name(),
        "line": finding.site.line_number(),
        "input": text(&finding.maps),
        "case": finding.telling_case() + 1,
        "twin": twin.and_then(|twin| text(slice::from_ref(&twin.map))),
        "told": in_each_language(|language| told(finding, language)),
        "toldWithoutCode": (verdict != Verdict::CompileError)
            .then(|| in_each_language(|language| told(&private, language))),
    })
}

fn told(finding: &Finding, language: Language) -> Value {
    let case = (finding.maps.len() > 1).then_some(finding.telling_case() + 1);
    json!({
        "title": language.say(&finding.complaint.verdict()),
        "summary": finding.site.error.clone().unwrap_or_else(|| language.say(&finding.complaint)),
        "cause": parts(language, |report| report.cause(finding)),
        "evidence": parts(language, |report| report.evidence(finding)),
        "why": language.say(&Judging::Why { case }),
    })
}

/// `output` is what the program printed for an input that was given.
pub(super) fn conclusion(judged: &Judged, output: Option<&str>) -> Value {
    let told = |language| {
        parts(language, |report| {
            if judged.findings().is_empty() {
                report.add(Block::Heading(vec![judged.verdict(language)]));
                match output {
                    Some(output) => report.output(output),
                    None => report.effort(judged),
                }
            }
            report.warnings(judged, "");
        })
    };
    in_each_language(told)
}

/// Saved work and links are opened in either language.
fn in_each_language(tell: impl Fn(Language) -> Value) -> Value {
    Language::ALL.iter().map(|&language| (language.code(), tell(language))).collect()
}

/// Each is a kind and its rows. A row is a list of tones, each with its text.
fn parts(language: Language, fill: impl Fn(&mut Report)) -> Value {
    let mut report = Report::new(language, WIDTH);
    fill(&mut report);
    let row = |spans: &[Span]| -> Value {
        spans.iter().map(|Span { tone, text }| json!([format!("{tone:?}"), text])).collect()
    };
    let rows = |block: &Block| match block {
        Block::Paragraph(span) => vec![row(slice::from_ref(span))],
        Block::Line(spans) | Block::Item(spans) | Block::Heading(spans) => vec![row(spans)],
        Block::Grid { rows, .. } | Block::Table { rows, .. } => {
            rows.iter().map(|cells| row(cells)).collect()
        }
        Block::Break => Vec::new(),
    };
    let part = |run: &[Block]| {
        let kind = match run[0] {
            Block::Heading(_) => "heading",
            Block::Item(_) => "lines",
            Block::Grid { .. } | Block::Table { .. } => "table",
            _ => "prose",
        };
        json!([kind, Vec::from_iter(run.iter().flat_map(rows))])
    };
    report.runs().map(part).collect()
}
