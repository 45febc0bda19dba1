//! What is wrong with one run.

use std::time::Duration;

use super::runner::Crash;
use crate::RouteError;
use crate::problem::Danger;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    WrongAnswer,
    TimeLimit,
    MemoryLimit,
    RuntimeError,
    CompileError,
}

impl Verdict {
    pub fn id(self) -> &'static str {
        match self {
            Self::WrongAnswer => "wrong-answer",
            Self::TimeLimit => "time-limit",
            Self::MemoryLimit => "memory-limit",
            Self::RuntimeError => "runtime-error",
            Self::CompileError => "compile-error",
        }
    }

    pub fn is_over_a_limit(self) -> bool {
        matches!(self, Self::TimeLimit | Self::MemoryLimit)
    }
}

/// A [`Verdict`] in full.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Complaint {
    /// `case` counts from 1, and is `None` if the input has only one map.
    WrongAnswer {
        case: Option<usize>,
        fault: AnswerFault,
    },
    ExtraOutput {
        answers: usize,
    },
    TooMuchOutput,
    FilesTooLarge,
    OutOfTime(Duration),
    Asleep(Duration),
    OutOfMemory {
        megabytes: u64,
    },
    Crash(Crash),
    #[default]
    DoesNotBuild,
    NoMainMethod,
    CompilerStopped,
}

/// What is wrong with the answer to one map. What the program `said` is safe to print.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum AnswerFault {
    Missing,
    Differs { said: String, right: String },
    MissedRoute { said: String },
    NotYesOrNo { said: String },
    NoLength,
    NotMoves { said: String },
    WrongLength { length: u32, moves: usize },
    RouteTooLong,
    IllegalRoute(Danger, RouteError),
}

impl Complaint {
    /// The map that was answered wrongly, counted from 0.
    pub fn wrong_case(&self) -> Option<usize> {
        let Self::WrongAnswer { case, .. } = self else { return None };
        Some(case.map_or(0, |case| case - 1))
    }

    pub fn verdict(&self) -> Verdict {
        match self {
            Self::WrongAnswer { .. }
            | Self::ExtraOutput { .. }
            | Self::TooMuchOutput
            | Self::FilesTooLarge => Verdict::WrongAnswer,
            Self::OutOfTime(_) | Self::Asleep(_) => Verdict::TimeLimit,
            Self::OutOfMemory { .. } => Verdict::MemoryLimit,
            Self::Crash(_) => Verdict::RuntimeError,
            Self::DoesNotBuild | Self::NoMainMethod | Self::CompilerStopped => {
                Verdict::CompileError
            }
        }
    }
}
