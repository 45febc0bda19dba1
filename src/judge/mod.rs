//! Finds small inputs that break a solution, and says why they do.
//!
//! Take a program that lets the person enter a cell in the second it ignites:
//!
//! ```text
//! run        on a file of 32 maps, it answers 2 where there is no escape
//! shrink     one map of 3 × 3 is enough
//! diagnose   it is wrong on every map that a tie decides, and right on the others
//! report     "tie", with that map
//! trace      line 22 lets the person into the cell in the second it burns
//! excuse     from now on, an answer that a tie explains counts as right
//! ```
//!
//! Then it runs the tests again, and finds the next mistake. That loop is in `search.rs`.
//!
//! The judge has no processes, files or clock of its own. It asks a [`Runner`], so it works the same
//! in a terminal, in a browser and in tests.

mod cache;
mod check;
mod complaint;
mod cpp;
mod diagnosis;
mod divergence;
mod edits;
mod evidence;
mod excused;
mod growth;
mod judgement;
pub mod languages;
pub mod leetcode;
mod lenience;
mod limit_warnings;
mod location;
mod mistake;
pub mod plan;
mod program;
mod record;
pub mod refusal;
mod run;
mod runner;
mod schedule;
mod search;
mod shrink;
mod simulator;
#[cfg(test)]
mod tests;
mod time_outs;
mod tracing;
mod trial;
mod twin;

use std::time::Duration;

pub use complaint::{AnswerFault, Complaint, Verdict};
pub use cpp::{CPP_STANDARDS, cpp_prelude};
pub use diagnosis::compile_errors::name_clash_warning;
pub use diagnosis::symbols::problems_by_source;
#[cfg(target_family = "wasm")]
pub use divergence::Divergence;
pub use edits::Band;
pub use growth::Growth;
pub use judgement::{Finding, Flaky, GivenRun, Judgement, Step, Tried, Warning, Watcher};
pub use location::{ErrorLocation, SourceCode};
pub use mistake::Mistake;
pub use plan::Series;
#[cfg(feature = "cli")]
pub use program::SLOW_START;
pub use program::{ExtraLimits, Program, QUICK_START, USUAL_START};
pub use runner::{
    Crash, End, FILES_LIMIT, Job, Limits, MEGABYTE, OUTPUT_LIMIT, Outcome, Pending, Runner,
    STDERR_KEPT, Usage,
};
pub use tracing::{
    BusiestLine, MOST_TRACED_CELLS, MOST_TRACED_KILOBYTES, Replay, Tracing, Untraced,
};
#[cfg(target_family = "wasm")]
pub use trial::is_large;
pub use twin::{Difference, Twin};

use crate::error::CommandError;
use crate::{Map, Problem};
use record::Record;
use search::Search;
use trial::Trial;

#[derive(Default)]
pub struct Options {
    /// With none, the program is judged as whichever problem it solves.
    pub problem: Option<Problem>,
    pub seed: u64,
    /// The judging ends within one time limit after this. Nothing else depends on the clock.
    pub budget: Option<Duration>,
    /// Inputs for `problem` to run in place of the plan, each with a name that is safe to print.
    pub given: Vec<(String, Vec<Map>)>,
    /// Whether to give a [`GivenRun`] of the first of those.
    pub shows_run: bool,
}

/// An error means that the program could not be judged, never that it is wrong.
pub async fn judge(
    program: &Program<'_>,
    options: &Options,
    watcher: &mut dyn Watcher,
) -> Result<Judgement, CommandError> {
    let likely = problems_by_source(program.source.text).pop();
    let problem = options.problem.or(likely).unwrap_or_default();
    if let Some(finding) = diagnosis::compile_errors::finding(program, problem)? {
        let _ = (watcher.found(&finding), watcher.traced(&finding));
        return Ok(Judgement { problem, findings: vec![finding], ..Judgement::default() });
    }
    let (trial, record) = (Trial::new(program, problem, options), Record::new(watcher));
    Search { trial, options, record }.run().await
}
