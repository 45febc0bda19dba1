//! A report for programs. The fields are a promise: add to them, never change them.

use serde_json::{Value, json};

use super::Judged;
use crate::Problem;
use crate::judge::{Finding, Growth, MEGABYTE, Report};

pub(super) fn line(judged: &Judged, problem: Problem) -> serde_json::Result<String> {
    let empty = Report::default();
    let report = judged.report.as_ref().unwrap_or(&empty);
    serde_json::to_string(&json!({
        "solution": judged.solution.name(),
        "problem": problem.name(),
        "language": report.language,
        "error": judged.report.as_ref().err().map(|error| format!("{error:#}")),
        "findings": Vec::from_iter(report.finding.as_ref().map(|found| finding(judged, found))),
        "warnings": report.warnings,
        "tried": report.tried,
        "seconds": report.limits.map(|_| report.usage.time.as_secs_f64()),
        "megabytes": report.usage.memory.map(|bytes| bytes.div_ceil(MEGABYTE)),
    }))
}

fn finding(judged: &Judged, finding: &Finding) -> Value {
    json!({
        "verdict": finding.verdict.id(),
        "input": judged.input.as_ref().map(|path| path.to_string_lossy()),
        "mistake": finding.mistake.as_ref().map(|mistake| mistake.id),
        "hint": finding.mistake.as_ref().map(|mistake| &mistake.hint),
        "summary": finding.summary,
        "stderr": finding.stderr,
        "flaky": finding.flaky.is_some(),
        "growth": finding.growth.as_ref().map(growth),
    })
}

fn growth(growth: &Growth) -> Value {
    json!({
        "family": growth.family,
        "unit": if growth.counts_cases { "cases" } else { "side" },
        "breaks_at": growth.breaks_at,
        "exponent": growth.exponent,
    })
}
