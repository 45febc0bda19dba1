//! What the judge tells: its steps as it goes, and its result.

use std::time::Duration;

use super::complaint::Complaint;
use super::growth::Growth;
use super::mistakes::Mistake;
use super::plan::MapKind;
use super::runner::{Limits, Usage};
use crate::Map;

/// Is told what the judge is doing, and how far along it is, from 0 to 1.
pub type Progress<'a> = &'a dyn Fn(Step, f64);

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
    /// `None` if the program never ran.
    pub limits: Option<Limits>,
    pub finding: Option<Finding>,
    pub tried: Vec<Tried>,
    pub warnings: Vec<Warning>,
    /// The most that any one test used.
    pub usage: Usage,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tried {
    pub kind: MapKind,
    pub maps: usize,
    pub runs: usize,
}

#[derive(Debug)]
pub struct Finding {
    pub complaint: Complaint,
    /// Empty for a compile error.
    pub maps: Vec<Map>,
    /// The first map that was answered wrongly, counted from 0.
    pub wrong_case: Option<usize>,
    /// Which of the given inputs these maps are, if they were not searched for.
    pub given: Option<usize>,
    pub stdout: String,
    /// The end of standard error, or the compiler's message.
    pub stderr: String,
    pub mistake: Option<Mistake>,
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
    TimedOutOnce { test: String },
    NearTimeLimit { took: Duration, limit: Duration },
    NearMemoryLimit { megabytes: u64, limit: u64 },
    NotSaved { folder: String, cause: std::io::Error },
}

impl Finding {
    pub fn new(complaint: Complaint, stderr: String) -> Self {
        let (maps, wrong_case, given, stdout, mistake, growth, flaky) = Default::default();
        Self { complaint, maps, wrong_case, given, stdout, stderr, mistake, growth, flaky }
    }
}
