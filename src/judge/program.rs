//! A solution as the judge sees it, whether the command or the web app has built it.

use std::time::Duration;

use super::complaint::Complaint;
use super::leetcode;
use super::location::SourceCode;
use super::runner::{Job, Limits, MEGABYTE, Outcome, Runner};
use crate::Problem;
use crate::error::CommandError;

/// The start-up of machine code, of an interpreter, and of the JVM or .NET.
pub const QUICK_START: Duration = Duration::from_millis(7);
pub const USUAL_START: Duration = Duration::from_millis(42);
#[cfg(feature = "cli")]
pub const SLOW_START: Duration = Duration::from_millis(84);

/// What BOJ gives a language: a statement's limit times the first number, plus the second.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct ExtraLimits {
    pub seconds: [u64; 2],
    pub megabytes: [u64; 2],
}

impl ExtraLimits {
    pub const NONE: Self = Self { seconds: [1, 0], megabytes: [1, 0] };
}

pub struct Program<'a> {
    pub runner: &'a dyn Runner,
    pub source: SourceCode<'a>,
    /// `None` for a command.
    pub language: Option<&'static str>,
    /// If it does not build: why not, and the compiler's message.
    pub rejection: Option<(Complaint, &'a str)>,
    pub limits: Limits,
    /// Whether the memory limit is replaced by that of the problem's statement.
    pub gets_statements_memory: bool,
    /// `None` if what it uses here says nothing of a real judge.
    pub extra_limits: Option<ExtraLimits>,
    /// About what a run on a tiny map takes in its language. It is not measured, so that a busy
    /// machine makes the same runs as an idle one.
    pub start_up: Duration,
    /// Whether it is a LeetCode solution under a driver, and so takes many arrays in a run.
    pub has_driver: bool,
    /// See [`Job::is_checked`].
    pub has_checked_build: bool,
}

impl Program<'_> {
    pub(super) fn limits_for(&self, problem: Problem) -> Limits {
        let stated = self.gets_statements_memory.then(|| problem.spec().megabytes * MEGABYTE);
        Limits { memory: stated.unwrap_or(self.limits.memory), ..self.limits }
    }

    /// The runs that it gets where an interpreted program gets `runs`.
    pub(super) fn scaled(&self, runs: usize) -> usize {
        (runs as f64 * USUAL_START.div_duration_f64(self.start_up)).ceil() as usize
    }

    pub(super) async fn run(&self, jobs: &[Job<'_>]) -> Result<Vec<Outcome>, CommandError> {
        let mut outcomes = self.runner.run(jobs).await?;
        for outcome in outcomes.iter_mut().filter(|_| self.has_driver) {
            if let Some(name) = leetcode::missing_library(outcome) {
                return Err(CommandError::LibraryMissing(name));
            }
            outcome.stdout = leetcode::returned_values(&outcome.stdout);
        }
        Ok(outcomes)
    }
}
