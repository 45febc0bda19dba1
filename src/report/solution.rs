//! One solution's report.

use std::time::Duration;

use super::blocks::{Block, Column, Report, Tone};
use crate::characters::escape_controls;
use crate::explain::Scene;
use crate::judge::{Finding, Growth, Judgement, Usage, Verdict};
use crate::problem::Danger;
use crate::text::{Judging, Label, Trouble};
use crate::{Map, Problem, Solver};

const MOST_LINES: usize = 12;
const MOST_CHARACTERS: usize = 160;
const MOST_CELLS_SHOWN: usize = 700;

/// One solution's result. Its names are as the user gave them.
pub struct Judged {
    pub solution: String,
    pub problem: Problem,
    pub language: Option<&'static str>,
    /// Or why it could not be judged.
    pub judgement: Result<Judgement, Trouble>,
    /// The failing input's file.
    pub input: Option<String>,
}

impl Judged {
    pub fn finding(&self) -> Option<&Finding> {
        self.judgement.as_ref().ok()?.finding.as_ref()
    }

    /// The most that one test used, if the program ran.
    pub fn usage(&self) -> Option<Usage> {
        let judgement = self.judgement.as_ref().ok()?;
        judgement.limits.map(|_| judgement.usage)
    }

    pub fn is_clean(&self) -> bool {
        self.judgement.is_ok() && self.finding().is_none()
    }
}

impl Report {
    /// `replay` is the command that runs the failing input again.
    pub fn solution(&mut self, judged: &Judged, replay: Option<&str>) {
        let Ok(judgement) = &judged.judgement else { return };
        let name = Tone::Plain.on(escape_controls(&judged.solution) + ": ");
        if let Some(finding) = &judgement.finding {
            self.add(Block::Line(vec![name, self.span(Tone::Bad, &finding.complaint.verdict())]));
            self.finding(finding, judged.problem);
        } else {
            self.add(Block::Line(vec![name, self.span(Tone::Good, &Judging::NoFailure)]));
            self.paragraph(
                Tone::Plain,
                &Judging::Tried { problem: judged.problem, tried: &judgement.tried },
            );
            if let Some(limits) = judgement.limits {
                self.paragraph(Tone::Plain, &Judging::Used { usage: judgement.usage, limits });
            }
        }
        self.warnings(judged, "");
        if let Some(input) = &judged.input
            && judged.finding().is_some_and(|finding| finding.given.is_none())
        {
            self.add(Block::Break);
            self.line(Tone::Plain, &Judging::Saved(&escape_controls(input)));
        }
        if let Some(command) = replay {
            self.line(Tone::Plain, &Judging::Replay(command));
        }
    }

    pub(super) fn warnings(&mut self, judged: &Judged, prefix: &str) {
        for warning in judged.judgement.iter().flat_map(|judgement| &judgement.warnings) {
            let (label, text) = (self.language.say(&Label::Warning), self.language.say(warning));
            self.add(Block::Line(vec![
                Tone::Warning.on(label + ":"),
                Tone::Plain.on(format!(" {prefix}{text}")),
            ]));
        }
    }

    fn finding(&mut self, finding: &Finding, problem: Problem) {
        let (verdict, maps) = (finding.complaint.verdict(), &finding.maps);
        self.paragraph(Tone::Plain, &finding.complaint);
        if verdict == Verdict::CompileError {
            if !finding.stderr.is_empty() {
                self.quote(Judging::CompilerSays, finding.stderr.lines(), 2 * MOST_LINES);
            }
            return;
        }
        if let Some(flaky) = finding.flaky {
            self.paragraph(Tone::Plain, &Judging::Flaky(flaky));
        }
        if let Some(growth) = &finding.growth {
            self.growth(growth);
        }
        self.input(maps, problem);
        if !verdict.is_over_a_limit() {
            let answers = problem.answer_bytes(maps, &mut Solver::default());
            self.quote(Judging::RightAnswer, String::from_utf8_lossy(&answers).lines(), MOST_LINES);
            self.quote(Judging::ItsOutput, finding.stdout.lines(), MOST_LINES);
        }
        if verdict == Verdict::RuntimeError && !finding.stderr.trim().is_empty() {
            let earlier = finding.stderr.lines().count().saturating_sub(MOST_LINES);
            self.quote(Judging::ItsErrors, finding.stderr.lines().skip(earlier), MOST_LINES);
        }
        if verdict == Verdict::WrongAnswer {
            let index = finding.wrong_case.unwrap_or(maps.len() - 1);
            self.heading(&Judging::Why { case: (maps.len() > 1).then_some(index + 1) });
            self.explanation(&Scene::new(problem, index + 1, maps[index].clone()));
        }
        if let Some(mistake) = &finding.mistake {
            self.heading(&Judging::LikelyMistake(mistake));
            self.paragraph(Tone::Plain, mistake);
            if problem.spec().danger != Danger::Fire && mistake.is_about_fire() {
                self.paragraph(Tone::Plain, &Judging::FireMeans(problem.spec().danger));
            }
        } else {
            self.heading(&Judging::UnknownMistake);
            self.paragraph(Tone::Plain, &Judging::UnknownMistakeAdvice);
        }
    }

    fn input(&mut self, maps: &[Map], problem: Problem) {
        let is_small = |map: &Map| map.area() <= MOST_CELLS_SHOWN && map.width() <= 80;
        if maps.len() <= 4 && maps.iter().all(is_small) {
            let text = problem.input_bytes(maps);
            self.quote(Judging::Input, String::from_utf8_lossy(&text).lines(), usize::MAX);
        } else if let Some(largest) = maps.iter().max_by_key(|map| map.area()) {
            let (width, height) = (largest.width(), largest.height());
            self.heading(&Judging::Input);
            self.item(&Judging::TooMuchToShow { maps: maps.len(), width, height });
        }
    }

    fn growth(&mut self, &Growth { series, ref passes, breaks_at, exponent }: &Growth) {
        let size = |size| self.span(Tone::Plain, &Judging::Size(series, size));
        let passed = |&(passed, time): &(usize, Duration)| {
            vec![size(passed), self.span(Tone::Plain, &Judging::Took(time))]
        };
        let broke = vec![size(breaks_at), self.span(Tone::Plain, &Judging::OverTheLimit)];
        let rows = passes.iter().map(passed).chain([broke]).collect();
        self.heading(&Judging::BreaksAt(series, breaks_at));
        self.add(Block::Table { columns: &[Column::Right(13), Column::Left(0)], rows });
        self.paragraph(Tone::Plain, &Judging::Grows { series, exponent });
    }

    /// Up to `most` lines of a program's input or output.
    fn quote<'a>(&mut self, title: Judging, lines: impl Iterator<Item = &'a str>, most: usize) {
        self.heading(&title);
        let mut lines = lines.peekable();
        if lines.peek().is_none() {
            self.item(&Judging::Nothing);
        }
        for line in lines.by_ref().take(most) {
            let shown: String = line.chars().take(MOST_CHARACTERS).collect();
            let cut = if shown.len() < line.len() { "..." } else { "" };
            self.add(Block::Item(vec![
                Tone::Plain.on(escape_controls(&shown.replace('\t', "    ")) + cut),
            ]));
        }
        if lines.next().is_some() {
            self.add(Block::Item(vec![Tone::Plain.on("...")]));
        }
    }
}
