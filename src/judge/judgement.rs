//! What the judge tells: its steps as it goes, and its result.

use std::time::Duration;

use super::clues::Clue;
use super::complaint::Complaint;
use super::growth::Growth;
use super::location::{ErrorLocation, SourceCode};
use super::mistake::Mistake;
use super::plan::MapKind;
use super::rejection;
use super::run::{Failure, Run};
use super::runner::{Limits, Usage};
use super::twin::Twin;
use crate::{Map, Problem};

/// Is told what the judge does, as it does it.
pub trait Watcher {
    /// `share` is how far along the search is, from 0 to 1.
    fn step(&mut self, step: Step, share: f64);

    /// An error ends the judging.
    fn found(&mut self, finding: &Finding) -> std::io::Result<()>;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    Building,
    Trying(MapKind),
    ConfirmingTimeOut,
    Shrinking,
    Diagnosing,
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

#[derive(Clone, Debug)]
pub struct Finding {
    pub complaint: Complaint,
    /// Not the one that was asked for, once the program is known to solve a sibling.
    pub problem: Problem,
    /// Empty for a compile error.
    pub maps: Vec<Map>,
    /// Whether shrinking ran out of time before it ran out of steps.
    pub may_shrink_further: bool,
    /// Which of the given inputs these maps are, if they were not searched for.
    pub given: Option<usize>,
    pub stdout: String,
    /// The end of standard error, or the start of the compiler's message.
    pub stderr: String,
    pub mistake: Option<Mistake>,
    pub location: ErrorLocation,
    pub twin: Option<Twin>,
    pub clues: Vec<Clue>,
    pub growth: Option<Growth>,
    pub flaky: Option<Flaky>,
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
    NoTimeToExplain,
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
}

impl Warning {
    /// What matters in a compiler's message, if the source then built in another dialect.
    pub fn of_objection(message: &str, source: SourceCode) -> Option<Self> {
        match rejection::diagnose(message, &ErrorLocation::find(message, source), source)? {
            Mistake::NameClash(name) => Some(Self::NameClash(name)),
            _ => None,
        }
    }
}

/// The characters of a message that a finding keeps.
const MESSAGE_KEPT: usize = 16 * 1024;

impl Finding {
    pub fn of_build(
        problem: Problem,
        complaint: Complaint,
        message: &str,
        source: SourceCode,
    ) -> Self {
        let mut finding = Self::new(problem, complaint);
        finding.take_message(ErrorLocation::find(message, source), message);
        finding.mistake = rejection::diagnose(message, &finding.location, source);
        finding
    }

    /// The map that is answered wrongly, or else the last, counted from 0.
    pub fn telling_case(&self) -> usize {
        self.complaint.wrong_case().unwrap_or(self.maps.len().saturating_sub(1))
    }

    /// That of a compiler or a sanitizer, which starts with what matters.
    pub(super) fn take_message(&mut self, location: ErrorLocation, message: &str) {
        (self.location, self.stderr) = (location, message.chars().take(MESSAGE_KEPT).collect());
    }

    pub(super) fn of_failure(problem: Problem, Failure { maps, run }: Failure) -> Self {
        let Run { complaint, stdout, stderr, location, .. } = run;
        let earlier = stderr.chars().count().saturating_sub(MESSAGE_KEPT);
        let stderr = stderr.chars().skip(earlier).collect();
        let complaint = complaint.expect("a failed run has a complaint");
        Self { maps, stdout, stderr, location, ..Self::new(problem, complaint) }
    }

    fn new(problem: Problem, complaint: Complaint) -> Self {
        let (maps, may_shrink_further, given, stdout, stderr) = Default::default();
        let (mistake, location, twin, clues, growth, flaky) = Default::default();
        Self {
            complaint,
            problem,
            maps,
            may_shrink_further,
            given,
            stdout,
            stderr,
            mistake,
            location,
            twin,
            clues,
            growth,
            flaky,
        }
    }
}
