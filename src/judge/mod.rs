//! Finds small inputs that break a solution, and says why they do.
//!
//! The `search` works through a plan of tests. Each failure goes to the `inquiry`, which names the
//! mistake if further runs confirm one, and makes allowance for it. Then the search goes on.
//!
//! It has no processes, files or clock of its own. It asks a [`Runner`], so it works the same in a
//! terminal, in a browser and in tests.

mod check;
mod clues;
mod complaint;
mod diagnosis;
mod edits;
mod growth;
mod inquiry;
mod judgement;
pub mod leetcode;
mod leeway;
mod location;
mod margins;
mod mistake;
pub mod plan;
mod queue;
mod reading;
pub mod refusal;
mod rejection;
mod run;
mod runner;
mod search;
mod shrink;
mod simulator;
#[cfg(test)]
mod tests;
mod trial;
mod twin;

use std::io::Result;
use std::time::Duration;

pub use clues::{Clue, Pattern};
pub use complaint::{AnswerFault, Complaint, Verdict};
pub use diagnosis::sibling::by_source;
pub use edits::Band;
pub use growth::{Growth, Series};
pub use judgement::{Finding, Flaky, Judgement, Step, Tried, Warning, Watcher};
pub use location::{ErrorLocation, SourceCode};
pub use mistake::Mistake;
pub use runner::{
    Crash, End, ExtraLimits, FILES_LIMIT, Job, Limits, MEGABYTE, OUTPUT_LIMIT, Outcome, Pending,
    Runner, Usage,
};
pub use trial::Program;
#[cfg(target_family = "wasm")]
pub use trial::is_timed;
pub use twin::{Difference, Twin};

use crate::{Map, Problem};
use inquiry::Inquiry;
use search::Search;

#[derive(Default)]
pub struct Options {
    pub problem: Problem,
    /// Whether to judge the program as whichever problem it solves. Otherwise another is a finding.
    pub recognises: bool,
    pub seed: u64,
    /// The judging ends within one time limit after this.
    pub budget: Option<Duration>,
    /// Inputs to run in place of the search, each with a name that is safe to print.
    pub given: Vec<(String, Vec<Map>)>,
}

impl Options {
    /// The problem that is tried first.
    pub fn first_problem(&self, source: SourceCode) -> Problem {
        by_source(source.text).filter(|_| self.recognises).unwrap_or(self.problem)
    }
}

/// An error is the runner's or the watcher's: the program could not be judged.
pub async fn judge<'a>(
    program: Program<'a>,
    options: &'a Options,
    watcher: &'a mut dyn Watcher,
) -> Result<Judgement> {
    let mut search = Search::new(Inquiry::new(program, options, watcher), options);
    if options.given.is_empty() {
        search.follow_plan().await?;
    } else {
        search.try_given().await?;
    }
    search.finish()
}
