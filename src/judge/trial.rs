//! One run of the program on some maps, and its verdict.

use std::io::Result;
use std::path::PathBuf;
use std::slice;
use std::time::Duration;

use super::check::{Reply, check};
use super::complaint::{Complaint, Verdict};
use super::plan;
use super::runner::{End, Job, Limits, MEGABYTE, Runner, Usage};
use crate::{Map, Problem};

/// A solution that is ready to run.
#[derive(Clone, Copy)]
pub struct Program<'a> {
    pub runner: &'a dyn Runner,
    pub limits: Limits,
    /// Whether it is machine code, and so quick to start and to run.
    pub is_native: bool,
    /// Its text, where there is one.
    pub source: &'a str,
}

pub(super) struct Run {
    /// `None` if the program passed.
    pub complaint: Option<Complaint>,
    /// One for each map, if the output could be matched to them.
    pub replies: Option<Vec<Reply>>,
    pub usage: Usage,
    pub stdout: String,
    pub stderr: String,
}

impl Run {
    pub fn passed(&self) -> bool {
        self.complaint.is_none()
    }

    pub fn verdict(&self) -> Option<Verdict> {
        self.complaint.as_ref().map(Complaint::verdict)
    }

    pub fn is_over_a_limit(&self) -> bool {
        self.verdict().is_some_and(Verdict::is_over_a_limit)
    }

    pub fn first_wrong(&self) -> Option<usize> {
        self.replies.as_ref()?.iter().position(|&reply| reply != Reply::Right)
    }
}

/// Maps on which the program failed, and how.
pub(super) struct Failure {
    pub maps: Vec<Map>,
    pub run: Run,
}

/// A program, and the conditions that it is run under.
#[derive(Clone, Copy)]
pub(super) struct Trial<'a> {
    pub program: Program<'a>,
    pub problem: Problem,
    pub limits: Limits,
    /// See [`Job::local_files`].
    pub local_files: &'a [PathBuf],
}

/// What runtimes print when their own heap is full, which is before a runner would notice.
const OUT_OF_MEMORY: [&str; 5] = [
    "MemoryError",
    "std::bad_alloc",
    "heap out of memory",
    "memory allocation of",
    "Cannot allocate memory",
];

impl Trial<'_> {
    pub fn with_time(self, time: Duration) -> Self {
        Self { limits: Limits { time, ..self.limits }, ..self }
    }

    pub fn with_time_at_most(self, time: Duration) -> Self {
        self.with_time(time.min(self.limits.time))
    }

    pub fn now(&self) -> Duration {
        self.program.runner.now()
    }

    pub fn maps_in_a_file(&self) -> usize {
        plan::maps_in_a_file(self.problem)
    }

    pub async fn run(&self, maps: &[Map]) -> Result<Run> {
        self.run_on(maps, &self.problem.input_bytes(maps)).await
    }

    pub async fn run_one(&self, map: &Map) -> Result<Run> {
        self.run(slice::from_ref(map)).await
    }

    /// Feeds the program `input`, and expects the answers for `maps`.
    pub async fn run_on(&self, maps: &[Map], input: &[u8]) -> Result<Run> {
        let Self { limits, local_files, .. } = *self;
        let outcome = self.program.runner.run(Job { input, limits, local_files }).await?;
        let stdout = String::from_utf8_lossy(&outcome.stdout).into_owned();
        let heap_is_full = || OUT_OF_MEMORY.iter().any(|words| outcome.stderr.contains(words));
        let mut replies = None;
        let complaint = match outcome.end {
            End::Success => {
                let checked = check(self.problem, maps, &stdout);
                replies = checked.is_aligned.then_some(checked.replies);
                checked.complaint
            }
            End::TooMuchOutput => Some(Complaint::TooMuchOutput),
            End::OutOfTime => Some(Complaint::OutOfTime(limits.time)),
            End::OutOfWallTime => Some(Complaint::OutOfWallTime(limits.wall_time())),
            End::Crash(crash) if !heap_is_full() => Some(Complaint::Crash(crash)),
            End::Crash(_) | End::OutOfMemory => {
                Some(Complaint::OutOfMemory { megabytes: limits.memory / MEGABYTE })
            }
        };
        Ok(Run { complaint, replies, usage: outcome.usage, stdout, stderr: outcome.stderr })
    }

    /// Whether the program is right on every map, each in a run of its own.
    pub async fn passes_each<'m>(&self, maps: impl IntoIterator<Item = &'m Map>) -> Result<bool> {
        for map in maps {
            if !self.run_one(map).await?.passed() {
                return Ok(false);
            }
        }
        Ok(true)
    }

    pub async fn reply(&self, map: &Map) -> Result<Reply> {
        Ok(self.run_one(map).await?.replies.map_or(Reply::Garbled, |replies| replies[0]))
    }

    /// The reply to each map, in as few runs as will tell.
    pub async fn replies(&self, maps: &[Map]) -> Result<Vec<Reply>> {
        let mut replies = Vec::new();
        for batch in maps.chunks(self.maps_in_a_file()) {
            if batch.len() > 1
                && let Some(aligned) = self.run(batch).await?.replies
            {
                replies.extend(aligned);
                continue;
            }
            for map in batch {
                replies.push(self.reply(map).await?);
            }
        }
        Ok(replies)
    }
}
