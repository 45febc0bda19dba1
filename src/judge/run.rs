//! How one run went.

use super::check::Reply;
use super::complaint::{Complaint, Verdict};
use super::location::{ErrorLocation, SourceCode};
use super::plan::{Series, Test};
use super::runner::{End, Limits, MEGABYTE, Outcome, Usage};
use crate::Map;

/// What runtimes print when their own heap is full, which is before a runner would notice.
const OUT_OF_MEMORY: [&str; 6] = [
    "OutOfMemoryException",
    "MemoryError",
    "std::bad_alloc",
    "heap out of memory",
    "memory allocation of",
    "Cannot allocate memory",
];

#[derive(Clone)]
pub(super) struct Run {
    pub maps: Vec<Map>,
    /// How to make the same kind of input at other sizes.
    pub series: Option<Series>,
    /// `None` if the program passed, or if all that it got wrong is excused.
    pub complaint: Option<Complaint>,
    /// One for each map, if the output could be matched to them.
    pub replies: Option<Vec<Reply>>,
    /// The reply that is complained of, or else the first.
    pub reply: Reply,
    /// The byte of `stdout` at which the answer that is complained of begins, if it was printed.
    pub wrong_answer_at: Option<usize>,
    pub usage: Usage,
    pub stdout: String,
    pub stderr: String,
    /// Of a crash.
    pub location: ErrorLocation,
    pub is_from_cache: bool,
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
    /// Its output is not marked yet.
    pub fn new(test: Test, outcome: Outcome, limits: Limits, source: SourceCode) -> Self {
        let Outcome { end, usage, stdout, stderr } = outcome;
        let heap_is_full = || OUT_OF_MEMORY.iter().any(|words| stderr.contains(words));
        let mut location = ErrorLocation::default();
        let complaint = match end {
            End::Success => None,
            End::TooMuchOutput => Some(Complaint::TooMuchOutput),
            End::FilesTooLarge => Some(Complaint::FilesTooLarge),
            End::OutOfTime => Some(Complaint::OutOfTime(limits.time)),
            End::Asleep => Some(Complaint::Asleep(limits.sleep_time())),
            End::Crash(crash) if !heap_is_full() => {
                location = ErrorLocation::find(&stderr, source);
                Some(Complaint::Crash(crash))
            }
            End::Crash(_) | End::OutOfMemory => {
                Some(Complaint::OutOfMemory { megabytes: limits.memory / MEGABYTE })
            }
        };
        Self {
            maps: test.maps,
            series: test.recipe.map(Series::Squares),
            complaint,
            replies: None,
            reply: Reply::Garbled,
            wrong_answer_at: None,
            usage,
            stdout: String::from_utf8_lossy(&stdout).into_owned(),
            stderr,
            location,
            is_from_cache: false,
        }
    }

    pub fn passed(&self) -> bool {
        self.complaint.is_none()
    }

    pub fn symptom(&self) -> Option<Symptom> {
        Some(match self.complaint.as_ref()?.verdict() {
            Verdict::WrongAnswer if self.reply == Reply::Garbled => Symptom::Garbled,
            Verdict::WrongAnswer => Symptom::WrongAnswer,
            Verdict::TimeLimit | Verdict::MemoryLimit => Symptom::OverALimit,
            _ => Symptom::Crash { line: self.location.line_number() },
        })
    }

    /// Whether it failed by an answer that is well formed.
    pub fn is_wrong_answer(&self) -> bool {
        self.symptom() == Some(Symptom::WrongAnswer)
    }

    pub fn is_over_a_limit(&self) -> bool {
        self.symptom() == Some(Symptom::OverALimit)
    }

    /// Whether it was stopped at just this time limit, and not at a shorter one.
    pub fn timed_out_at(&self, limits: Limits) -> bool {
        let time_outs = [Complaint::OutOfTime(limits.time), Complaint::Asleep(limits.sleep_time())];
        self.complaint.as_ref().is_some_and(|complaint| time_outs.contains(complaint))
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

    pub fn only_map(&self) -> Option<&Map> {
        self.maps.first().filter(|_| self.maps.len() == 1)
    }

    pub fn cells(&self) -> usize {
        self.maps.iter().map(Map::area).sum()
    }

    /// About how many runs on a tiny map it is worth, judged without a clock.
    pub fn cost(&self) -> usize {
        const CELLS_A_START: usize = 20_000;
        const STARTS_A_TIME_OUT: usize = 10;
        1 + self.cells() / CELLS_A_START + STARTS_A_TIME_OUT * usize::from(self.is_over_a_limit())
    }
}
