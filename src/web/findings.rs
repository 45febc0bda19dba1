//! A stored finding or conclusion, in words. They may come from a link, so they are text and never markup.

use std::slice;

use serde::Serialize;
use tsify::Tsify;

use super::stored::{Conclusion, Stored, StoredValue, input_text, without_code};
use crate::draw::viewer::ReplayData;
use crate::judge::plan::MapKind;
use crate::judge::{Finding, Judgement, Mistake, Tracing};
use crate::report::{Block, Judged, Report, Span, Tone};
use crate::text::{Judging, Language};

/// The characters that a line of a map may take.
const WIDTH: usize = 80;

/// A finding, in one language. It is never stored.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub(super) struct Description {
    verdict: &'static str,
    mistake: Option<&'static str>,
    problem: &'static str,
    line: Option<usize>,
    /// The line of its wrong step, or else its busiest.
    traced_line: Option<usize>,
    input: Option<String>,
    case: usize,
    twin: Option<String>,
    title: String,
    summary: String,
    cause: Vec<Part>,
    evidence: Vec<Part>,
    tracing: Vec<Part>,
    why: String,
    /// What a link without the code holds. There is none for a compile error.
    without_code: Option<StoredValue>,
}

/// A kind, and its rows. A row is a list of texts, each after its class in the page's style sheet.
/// Findings of format 1 are stored in this shape, so the page shows both alike.
#[derive(Serialize, Tsify)]
pub(super) struct Part(PartKind, Vec<Vec<(&'static str, String)>>);

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
enum PartKind {
    Heading,
    Lines,
    Table,
    Prose,
    /// It has no rows. The page shows the way to the command here.
    Command,
}

/// `None` if it cannot be read.
pub(super) fn finding(stored: &StoredValue, language: Language) -> Option<Description> {
    let finding = &Finding::load(&stored.0)?;
    let Finding { complaint, problem, maps, mistake, location, twin, tracing, .. } = finding;
    let case = finding.telling_case() + 1;
    let step_line = tracing.step.as_ref().and_then(|step| step.line);
    Some(Description {
        verdict: complaint.verdict().id(),
        mistake: mistake.as_ref().map(Mistake::id),
        problem: problem.name(),
        line: location.line_number().filter(|&number| number > 0),
        traced_line: step_line.or(tracing.busiest.map(|busiest| busiest.line)),
        input: input_text(*problem, maps),
        case,
        twin: twin.as_ref().and_then(|twin| input_text(*problem, slice::from_ref(&twin.map))),
        title: language.say(&Judging::Title(finding)),
        summary: location.error.clone().unwrap_or_else(|| language.say(complaint)),
        cause: parts(language, |report| report.cause(finding)),
        evidence: parts(language, |report| report.evidence(finding)),
        tracing: parts(language, |report| report.tracing(*problem, tracing)),
        why: language.say(&Judging::Why { case: (maps.len() > 1).then_some(case) }),
        without_code: without_code(finding).map(|rest| StoredValue(rest.store())),
    })
}

/// `None` if it cannot be read.
pub(super) fn conclusion(stored: &StoredValue, language: Language) -> Option<Vec<Part>> {
    let Conclusion { judgement, has_findings } = Conclusion::load(&stored.0)?;
    let is_search = judgement.tried.iter().all(|tried| tried.kind != MapKind::Given);
    let judged = &Judged {
        solution: String::new(),
        student: String::new(),
        problem: judgement.problem,
        language: None,
        judgement: Ok(judgement),
        saved: Vec::new(),
    };
    let mut parts = parts(language, |report| {
        if !has_findings {
            report.add(Block::Heading(vec![judged.verdict(language)]));
            if is_search {
                report.effort(judged);
            }
        }
        report.warnings(judged, "");
    });
    parts.extend(judged.needs_the_command().then(|| Part(PartKind::Command, Vec::new())));
    Some(parts)
}

/// A run that the page can replay.
#[derive(Serialize, Tsify)]
pub(super) struct Replay {
    problem: &'static str,
    #[tsify(type = "import('../../../src/draw/viewer/replay.js').ReplayData")]
    data: ReplayData,
}

pub(super) fn replay(tracing: &Tracing, language: Language) -> Option<Box<Replay>> {
    let problem = tracing.replay.as_ref()?.problem.name();
    Some(Box::new(Replay { problem, data: ReplayData::new(tracing, language)? }))
}

/// All that the program did on the user's own input.
#[derive(Serialize, Tsify)]
pub(super) struct ShownRun {
    output: Vec<Part>,
    replay: Option<Box<Replay>>,
}

pub(super) fn shown_run(judgement: &Judgement, language: Language) -> Option<ShownRun> {
    let run = judgement.given_run.as_ref()?;
    let output = parts(language, |report| {
        report.given_run(run);
        // A finding has said as much already.
        if judgement.findings.is_empty() {
            report.tracing(judgement.problem, &run.tracing);
        }
    });
    Some(ShownRun { output, replay: replay(&run.tracing, language) })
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

fn parts(language: Language, fill: impl Fn(&mut Report)) -> Vec<Part> {
    let mut report = Report::new(language, WIDTH);
    fill(&mut report);
    let row = |spans: &[Span]| -> Vec<_> {
        spans.iter().map(|Span { tone, text }| (class(*tone), text.clone())).collect()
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
            Block::Heading(_) => PartKind::Heading,
            Block::Item(_) => PartKind::Lines,
            Block::Grid { .. } | Block::Table { .. } => PartKind::Table,
            _ => PartKind::Prose,
        };
        Part(kind, run.iter().flat_map(rows).collect())
    };
    report.runs().map(part).collect()
}
