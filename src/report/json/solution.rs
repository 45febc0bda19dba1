//! `judge --json`.

use serde::Serialize;

use crate::Problem;
use crate::judge::plan::MapKind;
use crate::judge::{self, Mistake, Series, Usage};
use crate::report::{Judged, Saved};
use crate::text::{InEnglish, Traced};
use crate::trace::{Role, WrongStep};

#[derive(Serialize)]
struct Solution<'a> {
    error: Option<String>,
    findings: Vec<Finding<'a>>,
    language: Option<&'static str>,
    megabytes: Option<u64>,
    problem: &'static str,
    seconds: Option<f64>,
    solution: &'a str,
    tried: Vec<Tried>,
    warnings: Vec<String>,
}

#[derive(Serialize)]
struct Finding<'a> {
    busiest_line: Option<usize>,
    cut_short: bool,
    flaky: bool,
    growth: Option<Growth>,
    hint: Option<String>,
    input: Option<&'a str>,
    line: Option<usize>,
    mistake: Option<&'static str>,
    problem: &'static str,
    stderr: &'a str,
    step: Option<Step>,
    summary: String,
    twin: Option<&'a str>,
    verdict: &'static str,
}

/// Its numbers count from 1.
#[derive(Serialize)]
struct Step {
    column: Option<usize>,
    line: Option<usize>,
    part: &'static str,
    row: Option<usize>,
    summary: String,
}

#[derive(Serialize)]
struct Growth {
    breaks_at: usize,
    exponent: Option<f64>,
    family: &'static str,
    unit: &'static str,
}

#[derive(Serialize)]
struct Tried {
    kind: &'static str,
    maps: usize,
    runs: usize,
}

pub fn solution(judged: &Judged) -> impl Serialize {
    let judgement = || judged.judgement.iter();
    Solution {
        error: judged.judgement.as_ref().err().map(InEnglish::english),
        findings: judged.findings().iter().zip(&judged.saved).map(finding).collect(),
        language: judged.language,
        megabytes: judged.usage().and_then(Usage::megabytes),
        problem: judged.problem.name(),
        seconds: judged.usage().map(|usage| usage.time.as_secs_f64()),
        solution: &judged.solution,
        tried: judgement().flat_map(|judgement| &judgement.tried).map(tried).collect(),
        warnings: judgement()
            .flat_map(|judgement| &judgement.warnings)
            .map(InEnglish::english)
            .collect(),
    }
}

fn finding<'a>((finding, saved): (&'a judge::Finding, &'a Saved)) -> Finding<'a> {
    Finding {
        busiest_line: finding.tracing.busiest.map(|busiest| busiest.line),
        cut_short: finding.is_cut_short,
        flaky: finding.flaky.is_some(),
        growth: finding.growth.as_ref().map(growth),
        hint: finding.mistake.as_ref().map(Mistake::english),
        input: saved.input.as_deref(),
        line: finding.location.line_number(),
        mistake: finding.mistake.as_ref().map(Mistake::id),
        problem: finding.problem.name(),
        stderr: &finding.stderr,
        step: finding.tracing.step.as_ref().map(|it| step(finding.problem, it)),
        summary: finding.complaint.english(),
        twin: saved.twin.as_deref(),
        verdict: finding.complaint.verdict().id(),
    }
}

fn step(problem: Problem, step: &WrongStep) -> Step {
    Step {
        column: step.cell.map(|cell| cell.column + 1),
        line: step.line,
        part: match step.role {
            Some(Role::Fire) => "fire",
            Some(Role::Person) => "person",
            None => "answer",
        },
        row: step.cell.map(|cell| cell.row + 1),
        summary: Traced::Step(problem.spec().danger, step).english(),
    }
}

fn growth(&judge::Growth { series, breaks_at, exponent, .. }: &judge::Growth) -> Growth {
    let unit = if series == Series::TinyMaps { "cases" } else { "side" };
    Growth { breaks_at, exponent, family: series.name(), unit }
}

fn tried(&judge::Tried { kind, maps, runs }: &judge::Tried) -> Tried {
    let kind = match kind {
        MapKind::Targeted => "targeted",
        MapKind::Tiny => "tiny",
        MapKind::Reordered => "reordered",
        MapKind::NearTie => "near-tie",
        MapKind::Extreme => "extreme",
        MapKind::FurtherRandom => "further random",
        MapKind::Given => "given",
    };
    Tried { kind, maps, runs }
}
