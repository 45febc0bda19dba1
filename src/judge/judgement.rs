//! What the judge tells: its steps as it goes, and its result.

use std::ops::ControlFlow;
use std::time::Duration;

use super::complaint::Complaint;
use super::divergence::Divergence;
use super::growth::Growth;
use super::location::ErrorLocation;
use super::mistake::Mistake;
use super::plan::MapKind;
use super::run::Run;
use super::runner::{Limits, Usage};
use super::tracing::Tracing;
use super::twin::Twin;
use crate::{Map, Problem};

/// Is told what the judge does, as it does it.
pub trait Watcher {
    /// `share` is how far along the search is, from 0 to 1.
    fn step(&mut self, step: Step, share: f64);

    /// The finding has no [`Tracing`] yet, as that may take a build. A break ends the judging.
    fn found(&mut self, finding: &Finding) -> ControlFlow<()>;

    /// The same finding, now whole.
    fn traced(&mut self, finding: &Finding) -> ControlFlow<()>;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    Building,
    Trying(MapKind),
    ConfirmingTimeOut,
    Shrinking,
    Diagnosing,
    Tracing,
}

#[derive(Debug, Default)]
pub struct Judgement {
    /// The one that it was judged as in the end.
    pub problem: Problem,
    /// `None` if the program never ran.
    pub limits: Option<Limits>,
    /// The first found first.
    pub findings: Vec<Finding>,
    pub tried: Vec<Tried>,
    pub warnings: Vec<Warning>,
    /// The most that any one test used.
    pub usage: Usage,
    pub given_run: Option<GivenRun>,
}

/// All that a program did on an input of the user's.
#[derive(Debug)]
pub struct GivenRun {
    pub stdout: String,
    pub stderr: String,
    pub tracing: Tracing,
}

impl Judgement {
    /// Whether the budget ended the search early, so that finding nothing means little.
    pub fn is_cut_short(&self) -> bool {
        self.warnings.iter().any(|warning| matches!(warning, Warning::BudgetRanOut(_)))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tried {
    pub kind: MapKind,
    pub maps: usize,
    pub runs: usize,
}

#[derive(Clone, Debug, Default)]
pub struct Finding {
    pub complaint: Complaint,
    /// Not the one that was asked for, once the program is known to solve a sibling.
    pub problem: Problem,
    /// Empty for a compile error.
    pub maps: Vec<Map>,
    /// Whether shrinking ended before every step was tried.
    pub may_shrink_further: bool,
    /// Whether the budget ran out before the judge had done explaining it.
    pub is_cut_short: bool,
    /// Which of the given inputs these maps are, if they were not searched for.
    pub given: Option<usize>,
    pub stdout: String,
    pub divergence: Divergence,
    /// The end of standard error, or the start of the compiler's message.
    pub stderr: String,
    pub mistake: Option<Mistake>,
    pub location: ErrorLocation,
    pub twin: Option<Twin>,
    pub growth: Option<Growth>,
    pub flaky: Option<Flaky>,
    pub tracing: Tracing,
}

/// How often a program that fails only sometimes failed on one input.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Flaky {
    pub failures: usize,
    pub runs: usize,
}

#[derive(Debug)]
pub enum Warning {
    BudgetRanOut(MapKind),
    /// The search could not get past what it had found.
    MayHideMore,
    /// The checked build stopped here, on a map where no harm was seen.
    Undefined(ErrorLocation),
    TimedOutOnce {
        test: String,
    },
    NearTimeLimit {
        took: Duration,
        limit: Duration,
    },
    NearMemoryLimit {
        megabytes: u64,
        limit: u64,
    },
    /// It is within the limits here, and over what the problem's own judge gives its language.
    OverRealTime {
        problem: Problem,
        took: Duration,
        limit: Duration,
    },
    OverRealMemory {
        problem: Problem,
        megabytes: u64,
        limit: u64,
    },
    /// It builds only under an older standard, whose library does not have this name.
    NameClash(String),
    /// Its first line asks for a language that is not installed.
    RunAsOther {
        asked: &'static str,
        used: &'static str,
    },
    /// A line in which the program or its compiler tells that it was refused something.
    Refused(String),
    /// The source quotes the path of this file, which its sandbox cannot open.
    NamesClosedFile(String),
    NotSaved {
        folder: String,
        cause: std::io::Error,
    },
    /// The browser's Clang refused the program, and a real judge has gcc.
    #[allow(dead_code, reason = "only the web app gives it")]
    OtherCompiler,
    /// A bad index may give another verdict outside the browser.
    #[allow(dead_code, reason = "only the web app gives it")]
    OtherHarm,
}

/// The characters of a message that a finding keeps.
pub(super) const MESSAGE_KEPT: usize = 16 * 1024;

impl Finding {
    /// The map that is answered wrongly, or else the last, counted from 0.
    pub fn telling_case(&self) -> usize {
        self.complaint.wrong_case().unwrap_or(self.maps.len().saturating_sub(1))
    }

    /// A crash has its line already, and no single step prints too much.
    pub(super) fn is_worth_tracing(&self) -> bool {
        let is_of_a_search =
            self.complaint.wrong_case().is_some() || self.complaint.verdict().is_over_a_limit();
        is_of_a_search && self.flaky.is_none() && self.mistake != Some(Mistake::OtherProblem)
    }

    /// That of a compiler or a sanitizer, which starts with what matters.
    pub(super) fn take_message(&mut self, location: ErrorLocation, message: &str) {
        (self.location, self.stderr) = (location, message.chars().take(MESSAGE_KEPT).collect());
    }

    pub(super) fn of_run(problem: Problem, run: &Run) -> Self {
        let Run { maps, complaint, stdout, stderr, location, .. } = run.clone();
        let earlier = stderr.chars().count().saturating_sub(MESSAGE_KEPT);
        let stderr = stderr.chars().skip(earlier).collect();
        let complaint = complaint.expect("a failed run has a complaint");
        let divergence = Divergence::of(problem, run);
        Self { complaint, problem, maps, stdout, divergence, stderr, location, ..Self::default() }
    }
}
