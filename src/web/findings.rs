//! A stored finding or conclusion, in words. They may come from a link, so they are text and never markup.

use std::slice;

use serde_json::{Value, json};

use super::stored::{Conclusion, Stored, input_text, without_code};
use crate::judge::{Finding, Mistake};
use crate::report::{Block, Judged, Report, Span, Tone};
use crate::text::{Judging, Language};

/// The characters that a line of a map may take.
const WIDTH: usize = 80;

/// `None` if it cannot be read.
pub(super) fn finding(stored: &Value, language: Language) -> Option<Value> {
    let finding = &Finding::load(stored)?;
    let Finding { complaint, problem, maps, mistake, location, twin, .. } = finding;
    let case = finding.telling_case() + 1;
    Some(json!({
        "verdict": complaint.verdict().id(),
        "mistake": mistake.as_ref().map(Mistake::id),
        "problem": problem.name(),
        "line": location.line_number().filter(|&number| number > 0),
        "input": input_text(*problem, maps),
        "case": case,
        "twin": twin.as_ref().and_then(|twin| input_text(*problem, slice::from_ref(&twin.map))),
        "title": language.say(&complaint.verdict()),
        "summary": location.error.clone().unwrap_or_else(|| language.say(complaint)),
        "cause": parts(language, |report| report.cause(finding)),
        "evidence": parts(language, |report| report.evidence(finding)),
        "why": language.say(&Judging::Why { case: (maps.len() > 1).then_some(case) }),
        "withoutCode": without_code(finding).store(),
    }))
}

/// `None` if it cannot be read.
pub(super) fn conclusion(stored: &Value, language: Language) -> Option<Value> {
    let Conclusion { judgement, has_findings, output } = Conclusion::load(stored)?;
    let judged = &Judged {
        solution: String::new(),
        problem: judgement.problem,
        language: None,
        judgement: Ok(judgement),
        saved: Vec::new(),
    };
    Some(parts(language, |report| {
        if !has_findings {
            report.add(Block::Heading(vec![judged.verdict(language)]));
            match &output {
                Some(output) => report.output(output),
                None => report.effort(judged),
            }
        }
        report.warnings(judged, "");
    }))
}

/// Its class in the page's style sheet.
fn class(tone: Tone) -> &'static str {
    match tone {
        Tone::Strong => "Strong",
        Tone::Faint => "Faint",
        Tone::Good => "Good",
        Tone::Bad => "Bad",
        Tone::Warning => "Warning",
        Tone::Plain | Tone::Fire | Tone::Water | Tone::Person | Tone::Reach | Tone::Front => {
            "Plain"
        }
    }
}

/// Each is a kind and its rows. A row is a list of tones, each with its text.
fn parts(language: Language, fill: impl Fn(&mut Report)) -> Value {
    let mut report = Report::new(language, WIDTH);
    fill(&mut report);
    let row = |spans: &[Span]| -> Value {
        spans.iter().map(|Span { tone, text }| json!([class(*tone), text])).collect()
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
