//! Findings as the web app saves and links them. Every later release must still read this format.
//!
//! It is JSON, and every name in it is spelled out in this folder, so renaming one of the judge's
//! types changes nothing that is stored. A choice is an object with an `id`, such as
//! `{"id": "small-array", "side": 1000}`. A field that is missing is read as null.
//!
//! Anyone can write a link, so reading checks all that a report relies on.

mod ids;
mod values;

use std::slice;

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use tsify::Tsify;

use crate::error::CommandError;
use crate::judge::{
    Complaint, Divergence, ErrorLocation, Finding, Judgement, MOST_TRACED_CELLS, Tracing, Twin,
    Verdict,
};
use crate::report::quoted_part;
use crate::{Map, Problem, Reader};
pub(super) use values::Stored;
use values::field;

/// Something of the judge's, as it is stored. The page keeps it, and never looks inside.
#[derive(Serialize, Deserialize, Tsify)]
pub(super) struct StoredValue(#[tsify(type = "Record<string, unknown>")] pub Value);

/// How a judging ended.
pub(super) struct Conclusion {
    /// Its findings are stored by themselves, as they come.
    pub judgement: Judgement,
    pub has_findings: bool,
}

/// The finding with nothing that could quote the program's source. A compile error has nothing else.
pub(super) fn without_code(finding: &Finding) -> Option<Finding> {
    let mut rest =
        Finding { location: ErrorLocation::default(), stderr: String::new(), ..finding.clone() };
    rest.tracing.lines.clear();
    rest.tracing.step.iter_mut().for_each(|step| step.reads.clear());
    (finding.complaint.verdict() != Verdict::CompileError).then_some(rest)
}

/// The text of an input, if there are any maps.
pub(super) fn input_text(problem: Problem, maps: &[Map]) -> Option<String> {
    problem.input_text(maps).ok().filter(|_| !maps.is_empty())
}

fn maps(problem: Problem, input: &Value) -> Option<Vec<Map>> {
    if input.is_null() {
        return Some(Vec::new());
    }
    Reader::new(input.as_str()?.as_bytes(), Some(problem)).ok()?.map(Result::ok).collect()
}

impl Stored for Finding {
    fn store(&self) -> Value {
        // With every field named, a new one does not compile until it is stored or passed over.
        let Self {
            complaint,
            problem,
            maps,
            may_shrink_further,
            // The web app has no budget.
            is_cut_short: _,
            given: _,
            stdout: _,
            divergence,
            stderr,
            mistake,
            location,
            twin,
            growth,
            flaky,
            tracing,
        } = self;
        let twin = twin.as_ref().map(|Twin { map, difference }| {
            let input = input_text(*problem, slice::from_ref(map));
            json!({ "input": input, "difference": difference.store() })
        });
        let mut stored = json!({
            "problem": problem.store(),
            "input": input_text(*problem, maps),
            "mayShrink": may_shrink_further,
            "failure": complaint.store(),
            "stdout": quoted_part(self),
            "stderr": stderr,
            "error": location.store(),
            "mistake": mistake.store(),
            "twin": twin,
            "growth": growth.store(),
            "flaky": flaky.store(),
            "tracing": stored_tracing(*problem, tracing),
        });
        if *divergence != Divergence::default() {
            stored["divergence"] = divergence.store();
        }
        stored
    }

    fn load(stored: &Value) -> Option<Self> {
        let problem = field(stored, "problem")?;
        let twin = match &stored["twin"] {
            Value::Null => None,
            twin => Some(Twin {
                map: maps(problem, &twin["input"])?.pop()?,
                difference: field(twin, "difference")?,
            }),
        };
        let finding = Self {
            complaint: field(stored, "failure")?,
            problem,
            maps: maps(problem, &stored["input"])?,
            may_shrink_further: field(stored, "mayShrink")?,
            is_cut_short: false,
            given: None,
            stdout: stored["stdout"].as_str()?.into(),
            divergence: field::<Option<_>>(stored, "divergence")?.unwrap_or_default(),
            stderr: stored["stderr"].as_str()?.into(),
            mistake: field(stored, "mistake")?,
            location: field(stored, "error")?,
            twin,
            growth: field(stored, "growth")?,
            flaky: field(stored, "flaky")?,
            tracing: loaded_tracing(problem, &stored["tracing"])?,
        };
        has_its_maps(&finding).then_some(finding)
    }
}

/// A replay is too long to store. Running the program again makes a new one.
fn stored_tracing(problem: Problem, tracing: &Tracing) -> Value {
    let Tracing { step, busiest, repeat, untraced, lines, replay: _ } = tracing;
    let (repeat, map) = repeat.clone().unzip();
    json!({
        "step": step.store(),
        "busiest": busiest.store(),
        "repeat": repeat.store(),
        "repeatInput": input_text(problem, map.as_slice()),
        "untraced": untraced.store(),
        "lines": lines.store(),
    })
}

fn loaded_tracing(problem: Problem, stored: &Value) -> Option<Tracing> {
    let map = maps(problem, &stored["repeatInput"])?.pop();
    let map = map.filter(|map| map.area() <= MOST_TRACED_CELLS);
    Some(Tracing {
        step: field(stored, "step")?,
        busiest: field(stored, "busiest")?,
        repeat: field::<Option<_>>(stored, "repeat")?.zip(map),
        untraced: field(stored, "untraced")?,
        lines: field::<Option<_>>(stored, "lines")?.unwrap_or_default(),
        replay: None,
    })
}

/// Whether every map that the finding speaks of is there.
fn has_its_maps(finding: &Finding) -> bool {
    let Finding { complaint, maps, twin, .. } = finding;
    let is_a_case = |case: usize| (1..=maps.len()).contains(&case);
    let has_its_case = match complaint {
        Complaint::WrongAnswer { case, .. } => is_a_case(case.unwrap_or(1)),
        _ => true,
    };
    has_its_case && (twin.is_none() || is_a_case(1))
}

/// All of it but its findings.
fn stored_judgement(judgement: &Judgement) -> Value {
    let Judgement { problem, limits, findings: _, tried, warnings, usage, given_run: _ } =
        judgement;
    json!({
        "problem": problem.store(),
        "tried": tried.store(),
        "used": usage.store(),
        "limits": limits.store(),
        "warnings": warnings.store(),
    })
}

fn loaded_judgement(stored: &Value, findings: Vec<Finding>) -> Option<Judgement> {
    Some(Judgement {
        problem: field(stored, "problem")?,
        limits: field(stored, "limits")?,
        findings,
        tried: field(stored, "tried")?,
        warnings: field(stored, "warnings")?,
        usage: field(stored, "used")?,
        given_run: None,
    })
}

impl Stored for Conclusion {
    fn store(&self) -> Value {
        let mut stored = stored_judgement(&self.judgement);
        stored["hasFindings"] = self.has_findings.into();
        stored
    }

    fn load(stored: &Value) -> Option<Self> {
        let judgement = loaded_judgement(stored, Vec::new())?;
        Some(Self { judgement, has_findings: field(stored, "hasFindings")? })
    }
}

/// The whole result of a submission in a class.
impl Stored for Result<Judgement, CommandError> {
    fn store(&self) -> Value {
        match self {
            Ok(judgement) => {
                let mut stored = stored_judgement(judgement);
                stored["findings"] = judgement.findings.store();
                stored
            }
            Err(error) => json!({ "error": error.store() }),
        }
    }

    fn load(stored: &Value) -> Option<Self> {
        match field(stored, "error")? {
            Some(error) => Some(Err(error)),
            None => loaded_judgement(stored, field(stored, "findings")?).map(Ok),
        }
    }
}
