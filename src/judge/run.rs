//! How one run went.

use super::check::Reply;
use super::complaint::{Complaint, Verdict};
use super::location::ErrorLocation;
use super::runner::Usage;
use crate::Map;

#[derive(Clone)]
pub(super) struct Run {
    /// `None` if the program passed, or if all that it got wrong is excused.
    pub complaint: Option<Complaint>,
    /// One for each map, if the output could be matched to them.
    pub replies: Option<Vec<Reply>>,
    /// The reply that is complained of, or else the first.
    pub reply: Reply,
    pub usage: Usage,
    pub stdout: String,
    pub stderr: String,
    /// Of a crash.
    pub location: ErrorLocation,
}

/// A way to fail. Two runs with different symptoms are taken to show different mistakes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Symptom {
    WrongAnswer,
    /// Output that is not an answer for each map.
    Garbled,
    Crash {
        line: Option<usize>,
    },
    OverALimit,
}

impl Run {
    pub fn passed(&self) -> bool {
        self.complaint.is_none()
    }

    pub fn verdict(&self) -> Option<Verdict> {
        self.complaint.as_ref().map(Complaint::verdict)
    }

    pub fn symptom(&self) -> Option<Symptom> {
        Some(match self.verdict()? {
            Verdict::WrongAnswer if self.reply == Reply::Garbled => Symptom::Garbled,
            Verdict::WrongAnswer => Symptom::WrongAnswer,
            Verdict::TimeLimit | Verdict::MemoryLimit => Symptom::OverALimit,
            _ => Symptom::Crash { line: self.location.line_number() },
        })
    }

    pub fn is_over_a_limit(&self) -> bool {
        self.symptom() == Some(Symptom::OverALimit)
    }

    /// Whether it kept working until the time, the memory or the stack ran out.
    pub fn runs_away(&self) -> bool {
        let is_asleep = matches!(self.complaint, Some(Complaint::Asleep(_)));
        self.is_over_a_limit() && !is_asleep || self.location.is_stack_overflow()
    }

    /// Whether the program ran to its end, whatever it printed.
    pub fn ended_well(&self) -> bool {
        matches!(
            self.complaint,
            None | Some(Complaint::WrongAnswer { .. } | Complaint::ExtraOutput { .. })
        )
    }
}

/// Maps on which the program failed, and how.
#[derive(Clone)]
pub(super) struct Failure {
    pub maps: Vec<Map>,
    pub run: Run,
}

impl Failure {
    pub fn only_map(&self) -> Option<&Map> {
        self.maps.first().filter(|_| self.maps.len() == 1)
    }
}
