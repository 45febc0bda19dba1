//! What broke a solution, and why.

use std::slice;
use std::time::Duration;

use super::blocks::{Block, Column, Report, Span, Tone};
use super::quoting::{MOST_LINES, Window};
use crate::characters::escape_controls;
use crate::explain::Scene;
use crate::judge::{Difference, ErrorLocation, Finding, Growth, Mistake, Twin, Verdict};
use crate::problem::Danger;
use crate::text::{Advice, InEnglish, Judging, Tip};
use crate::{Map, Position, Problem, Solver};

const MOST_CELLS_SHOWN: usize = 700;

/// Where a finding's input and its twin are.
#[derive(Clone, Default)]
pub struct Saved {
    pub input: Option<String>,
    pub twin: Option<String>,
}

fn can_be_shown(maps: &[Map]) -> bool {
    let is_small = |map: &Map| map.area() <= MOST_CELLS_SHOWN && map.width() <= 80;
    (1..=4).contains(&maps.len()) && maps.iter().all(is_small)
}

/// Whether its hint does. Some hints only name the problem that is called `fire`.
fn speaks_of_fire(mistake: &Mistake) -> bool {
    let names_problems = matches!(mistake, Mistake::SiblingProblem(_) | Mistake::OtherProblem);
    !names_problems
        && [" fire", " ignite", " burn"].iter().any(|word| mistake.english().contains(word))
}

impl Report {
    /// In full, but for its tracing and its files.
    pub fn first_finding(&mut self, solution: &str, finding: &Finding) {
        let name = Tone::Plain.on(escape_controls(solution) + ": ");
        self.add(Block::Line(vec![name, self.span(Tone::Bad, &Judging::Title(finding))]));
        if let Some(mistake @ Mistake::OtherProblem) = &finding.mistake {
            // Its failure on our input means little, so that comes second.
            self.paragraph(Tone::Plain, mistake);
            self.add(Block::Break);
            self.evidence(finding);
        } else {
            self.evidence(finding);
            self.why(finding);
            self.cause(finding);
        }
    }

    /// The input, and what came of it.
    pub fn evidence(&mut self, finding: &Finding) {
        let (verdict, Finding { problem, maps, .. }) = (finding.complaint.verdict(), finding);
        self.what_happened(finding);
        if verdict == Verdict::CompileError {
            if !finding.stderr.is_empty() {
                self.quote(
                    Judging::CompilerSays,
                    finding.stderr.lines(),
                    Window::first(2 * MOST_LINES),
                );
            }
            return;
        }
        if !verdict.is_over_a_limit() {
            let answers = problem.answer_bytes(maps);
            let answers = String::from_utf8_lossy(&answers);
            self.quote(Judging::RightAnswer, answers.lines(), Window::of_answer(finding));
            self.quote(Judging::ItsOutput, finding.stdout.lines(), Window::of_output(finding));
        }
        let is_told = finding.location.error.is_some() && finding.location.line.is_some();
        if verdict == Verdict::RuntimeError && !is_told && !finding.stderr.trim().is_empty() {
            let earlier = finding.stderr.lines().count().saturating_sub(MOST_LINES);
            let last = finding.stderr.lines().skip(earlier);
            self.quote(Judging::ItsErrors, last, Window::first(MOST_LINES));
        }
    }

    /// Why the right answer is right.
    pub fn why(&mut self, Finding { complaint, problem, maps, .. }: &Finding) {
        if let Some(index) = complaint.wrong_case() {
            self.heading(&Judging::Why { case: (maps.len() > 1).then_some(index + 1) });
            self.explanation(&Scene::new(*problem, index + 1, maps[index].clone()));
        }
    }

    /// Briefly. `number` counts from 1.
    pub fn further_finding(&mut self, number: usize, finding: &Finding) {
        let title = self.span(Tone::Strong, &Judging::Failure(number));
        let verdict = self.span(Tone::Bad, &finding.complaint.verdict());
        self.add(Block::Heading(vec![title, Tone::Plain.on(": "), verdict]));
        self.what_happened(finding);
        self.cause(finding);
    }

    fn what_happened(&mut self, finding: &Finding) {
        self.paragraph(Tone::Plain, &finding.complaint);
        if let Some(flaky) = finding.flaky {
            self.paragraph(Tone::Plain, &Judging::Flaky(flaky));
        }
        self.location(&finding.location);
        if let Some(growth) = &finding.growth {
            self.growth(growth);
        }
        self.input(Judging::Input, &finding.maps, finding.problem);
        if finding.may_shrink_further {
            self.item(&Judging::MayShrinkFurther);
        }
    }

    pub(super) fn location(&mut self, ErrorLocation { error, line }: &ErrorLocation) {
        match line {
            Some((number, text)) => {
                self.heading(&Judging::AtLine(*number));
                self.numbered_line(*number, text);
            }
            None if error.is_some() => self.add(Block::Break),
            None => {}
        }
        self.blocks.extend(error.iter().map(|error| Block::Item(vec![Tone::Bad.on(error)])));
    }

    pub(super) fn numbered_line(&mut self, number: usize, text: &str) {
        self.add(Block::Item(vec![Tone::Faint.on(format!("{number} | ")), Tone::Plain.on(text)]));
    }

    /// The mistake, or what is known in its place.
    pub fn cause(&mut self, finding: &Finding) {
        let Finding { mistake, location, twin, problem, .. } = finding;
        let danger = problem.spec().danger;
        if let Some(twin) = twin {
            self.twin(&finding.maps[0], twin, *problem);
        }
        if let Some(mistake) = mistake {
            self.heading(&Judging::LikelyMistake(mistake));
            let tip = match mistake {
                Mistake::SiblingProblem(problem) => Some(Tip::Problem(*problem)),
                _ => None,
            };
            self.paragraph_with_tip(mistake, tip);
        } else if finding.is_cut_short {
            self.heading(&Judging::UnknownMistake);
        } else if location.line.is_none() && !finding.maps.is_empty() {
            self.heading(&Judging::UnknownMistake);
            let advice = match finding.growth {
                Some(_) => Some(Advice::CountTheWork),
                None => (!can_be_shown(&finding.maps)).then_some(Advice::LookAtSizes),
            };
            self.paragraph(Tone::Plain, &Judging::NoKnownMistake(advice));
        }
        if finding.is_cut_short {
            self.paragraph_with_tip(&Judging::ExplanationCutShort, Some(Tip::Budget));
        }
        if danger != Danger::Fire && mistake.as_ref().is_some_and(speaks_of_fire) {
            self.paragraph(Tone::Plain, &Judging::FireMeans(danger));
        }
    }

    pub fn saved(&mut self, finding: &Finding, saved: &Saved) {
        let input = saved.input.iter().filter(|_| finding.given.is_none());
        for (index, path) in input.chain(&saved.twin).enumerate() {
            if index == 0 {
                self.add(Block::Break);
            }
            let (is_twin, path) = (Some(path) == saved.twin.as_ref(), &escape_controls(path));
            self.line(
                Tone::Plain,
                &if is_twin { Judging::SavedTwin(path) } else { Judging::Saved(path) },
            );
        }
    }

    /// The two maps side by side, with what differs in brackets. If they do not fit, the twin alone.
    fn twin(&mut self, map: &Map, Twin { map: twin, difference }: &Twin, problem: Problem) {
        let answer = problem.brief_answer(&Solver::default().answer(twin, problem.spec().question));
        self.heading(&Judging::Twin);
        self.paragraph(Tone::Plain, &Judging::TwinDiffers { difference, answer: &answer });
        if map.area() > MOST_CELLS_SHOWN || 8 * (map.width() + 2) > self.width {
            return self.input(Judging::TwinInput, slice::from_ref(twin), problem);
        }
        let is_marked = |shown: &Map, at: Position| match difference {
            Difference::Cells(cells) => cells.contains(&at),
            Difference::Without(band) => shown == map && band.contains(at),
            Difference::With(band) => band.contains(at),
        };
        let cell = |shown: &Map, at: Position| {
            if !shown.contains(at) {
                return Tone::Plain.on("   ");
            }
            let symbol = char::from(problem.shown_symbols().at(shown, at));
            if is_marked(shown, at) {
                Tone::Warning.on(format!("[{symbol}]"))
            } else {
                Tone::Plain.on(format!(" {symbol} "))
            }
        };
        for row in 0..map.height().max(twin.height()) {
            let cells = |shown: &Map| -> Vec<Span> {
                (0..shown.width()).map(|column| cell(shown, Position::new(row, column))).collect()
            };
            let gap = Tone::Faint.on(if row == map.height() / 2 { "  ->  " } else { "      " });
            self.add(Block::Item([cells(map), vec![gap], cells(twin)].concat()));
        }
    }

    fn input(&mut self, title: Judging, maps: &[Map], problem: Problem) {
        if can_be_shown(maps) {
            let text = problem.input_bytes(maps);
            self.quote(title, String::from_utf8_lossy(&text).lines(), Window::first(usize::MAX));
        } else if let Some(largest) = maps.iter().max_by_key(|map| map.area()) {
            let (width, height) = (largest.width(), largest.height());
            self.heading(&title);
            self.item(&Judging::TooMuchToShow { maps: maps.len(), width, height });
        }
    }

    fn growth(&mut self, growth: &Growth) {
        let &Growth { series, ref passes, breaks_at, .. } = growth;
        let size = |size| self.span(Tone::Plain, &Judging::Size(series, size));
        let passed = |&(passed, time): &(usize, Duration)| {
            vec![size(passed), self.span(Tone::Plain, &Judging::Took(time))]
        };
        let broke = vec![size(breaks_at), self.span(Tone::Plain, &Judging::OverTheLimit)];
        let rows = passes.iter().map(passed).chain([broke]).collect();
        self.heading(&Judging::BreaksAt(series, breaks_at));
        self.add(Block::Table { columns: &[Column::Right(13), Column::Left(0)], rows });
        self.paragraph(Tone::Plain, &Judging::Grows(growth));
    }
}
