//! One solution's result, as a page to send to its author.

use std::io::Result;
use std::slice;

use base64::prelude::*;
use minijinja::{Value, context};

use super::blocks::html;
use super::parts::{Readers, folded, laid_out};
use crate::draw::page::{filled, race_element, replay_element};
use crate::explain::Scene;
use crate::judge::Finding;
use crate::learn::mistakes::MistakePage;
use crate::report::{Block, Judged, Report};
use crate::text::{Judging, Language};

/// The characters that a line of a map may take.
const WIDTH: usize = 80;

/// `title` is safe to print.
pub(crate) fn student_page(title: &str, judged: &Judged, readers: Readers) -> Result<String> {
    let language = readers.language;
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
        let page = finding.mistake.as_ref().and_then(|it| MistakePage::new(it.id(), language));
        Ok(context! {
            title => title + &language.say(&Judging::Title(finding)),
            cause => part(&|report| report.cause(finding)),
            page => page.map(|page| folded(&page, language)).transpose()?,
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
    let filling = context! {
        title,
        summary,
        command_link => readers.command_link(judged)?,
        about => Vec::from_iter(problem.into_iter().chain(judged.language)).join(" · "),
        findings => (1..).zip(judged.findings()).map(section).collect::<Result<Vec<Value>>>()?,
    };
    laid_out(title, filled(include_str!("student.html"), filling)?, has_maps, language)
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
