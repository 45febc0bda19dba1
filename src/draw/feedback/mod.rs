//! One solution's result as a page to send to its author. It needs no other file.

#[cfg(test)]
mod tests;

use std::io::Result;
use std::slice;

use base64::prelude::*;
use html_escape::encode_text;
use minijinja::{Value, context};

use super::page::{embedded_style_and_script, filled, race_element, replay_element};
use crate::explain::Scene;
use crate::judge::{Finding, Mistake};
use crate::learn::mistakes::MistakePage;
use crate::report::{Block, Judged, Report, Span, Tone};
use crate::text::{Judging, Language, Learning};

/// Every page has it, so that a later run knows which files it may replace.
pub(crate) const MARK: &str = r#"<meta name="generator" content="fire-escape judge">"#;
/// The characters that a line of a map may take.
const WIDTH: usize = 80;

/// `title` is safe to print.
pub(crate) fn page(title: &str, judged: &Judged, language: Language) -> Result<String> {
    let part = |fill: &dyn Fn(&mut Report)| {
        let mut report = Report::new(language, WIDTH);
        fill(&mut report);
        html(&report)
    };
    let section = |(number, finding): (usize, &Finding)| -> Result<Value> {
        let title = match judged.findings().len() {
            1 => String::new(),
            _ => language.say(&Judging::Failure(number)) + ": ",
        };
        Ok(context! {
            title => title + &language.say(&Judging::Title(finding)),
            cause => part(&|report| report.cause(finding)),
            page => finding.mistake.as_ref().and_then(|mistake| mistake_page(mistake, language)),
            tracing => part(&|report| report.tracing(finding.problem, &finding.tracing)),
            evidence => part(&|report| report.evidence(finding)),
            why => part(&|report| report.why(finding)),
            race => race(finding, language)?,
            replay => replay_element(&finding.tracing, language)?,
            downloads => downloads(number, finding, language),
        })
    };
    let summary = part(&|report| {
        match &judged.judgement {
            Err(error) => {
                report.add(Block::Line(vec![judged.verdict(language)]));
                report.why_not_judged(error);
            }
            Ok(judgement) if judgement.findings.is_empty() => {
                report.add(Block::Line(vec![judged.verdict(language)]));
                report.effort(judged);
            }
            Ok(_) => {}
        }
        report.warnings(judged, "");
    });
    let problem = judged.judgement.as_ref().ok().map(|judgement| judgement.problem.spec().judge);
    let has_maps = judged.findings().iter().any(|finding| !finding.maps.is_empty());
    let (viewer_style, script) = has_maps.then(embedded_style_and_script).unwrap_or_default();
    let filling = context! {
        title,
        viewer_style,
        script,
        summary,
        about => Vec::from_iter(problem.into_iter().chain(judged.language)).join(" · "),
        findings => (1..).zip(judged.findings()).map(section).collect::<Result<Vec<Value>>>()?,
        language => language.code(),
        mark => Value::from_safe_string(MARK.into()),
    };
    filled(include_str!("page.html"), filling)
}

/// The student unfolds it, and then its cure.
fn mistake_page(mistake: &Mistake, language: Language) -> Option<Value> {
    let MistakePage { text, code, cure, .. } = MistakePage::new(mistake.id(), language)?;
    Some(context! {
        title => language.say(&Learning::PageTitle),
        text => Value::from_safe_string(text.html() + &code.html()),
        cure_title => language.say(&Learning::CureTitle),
        cure => Value::from_safe_string(cure.html()),
    })
}

/// The input and its twin, as files to run the solution on.
fn downloads(number: usize, finding: &Finding, language: Language) -> Vec<Value> {
    let twin = finding.twin.as_ref().map_or(&[][..], |twin| slice::from_ref(&twin.map));
    let files = [
        ("input", Judging::DownloadInput, &finding.maps[..]),
        ("twin", Judging::DownloadTwin, twin),
    ];
    let link = |(stem, words, maps)| {
        context! {
            name => format!("{stem}-{number}.txt"),
            words => language.say(&words),
            data => BASE64_STANDARD.encode(finding.problem.input_bytes(maps)),
        }
    };
    files.into_iter().filter(|(_, _, maps)| !maps.is_empty()).map(link).collect()
}

/// The true race on the map that tells most. A still would have to shrink to fit the page.
fn race(finding: &Finding, language: Language) -> Result<Option<Value>> {
    let index = finding.telling_case();
    let Some(map) = finding.maps.get(index) else { return Ok(None) };
    // The explanation of a wrong answer has said what the caption would.
    let has_caption = finding.complaint.wrong_case().is_none();
    race_element(Scene::new(finding.problem, index + 1, map.clone()), has_caption, language)
        .map(Some)
}

fn html(report: &Report) -> Value {
    let table = |class: &str, rows: &[Vec<Span>]| {
        let row = |cells: &Vec<Span>| {
            cells.iter().fold("<tr>".to_owned(), |row, cell| row + "<td>" + &span(cell))
        };
        format!("<table class=\"{class}\">{}</table>", String::from_iter(rows.iter().map(row)))
    };
    let content = |block: &Block| match block {
        Block::Paragraph(text) => span(text),
        Block::Line(spans) | Block::Item(spans) | Block::Heading(spans) => {
            spans.iter().map(span).collect()
        }
        Block::Break => String::new(),
        Block::Grid { rows, .. } => table("grid", rows),
        Block::Table { rows, .. } => table("figures", rows),
    };
    let element = |run: &[Block]| {
        let tag = match run[0] {
            Block::Item(_) => "pre",
            Block::Heading(_) => "h3",
            Block::Paragraph(_) | Block::Line(_) => "p",
            _ => "div",
        };
        format!("<{tag}>{}</{tag}>\n", Vec::from_iter(run.iter().map(content)).join("\n"))
    };
    Value::from_safe_string(report.runs().map(element).collect())
}

fn span(Span { tone, text }: &Span) -> String {
    match tone {
        Tone::Plain => encode_text(text).into_owned(),
        _ => format!("<span class=\"{tone:?}\">{}</span>", encode_text(text)),
    }
}
