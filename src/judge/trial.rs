//! One run of the program on some maps, and its verdict.

use std::path::PathBuf;
use std::time::Duration;

use anyhow::Result;

use super::check::{Reply, check};
use super::process::{self, End, Limits, MEGABYTE, OUTPUT_LIMIT, Usage};
use super::program::Program;
use crate::{Map, Problem};

/// How a solution fails.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Verdict {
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

pub(super) struct Run {
    /// `None` if the program passed.
    pub verdict: Option<Verdict>,
    pub summary: String,
    /// One for each map, if the output could be matched to them.
    pub replies: Option<Vec<Reply>>,
    pub usage: Usage,
    pub stdout: String,
    pub stderr: String,
}

impl Run {
    pub fn passed(&self) -> bool {
        self.verdict.is_none()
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

#[derive(Clone, Copy)]
pub(super) struct Trial<'a> {
    pub program: &'a Program,
    pub problem: Problem,
    pub limits: Limits,
    /// Files in the scratch folder that also hold the input.
    pub local_files: &'a [PathBuf],
}

/// What runtimes print when their own heap is full, which is before the supervisor would notice.
const OUT_OF_MEMORY: [&str; 5] = [
    "MemoryError",
    "std::bad_alloc",
    "heap out of memory",
    "memory allocation of",
    "Cannot allocate memory",
];

impl Trial<'_> {
    /// The same program with less time, for runs that are only asked whether they are quick.
    pub fn hurried(self, time: Duration) -> Self {
        self.given(time.min(self.limits.time))
    }

    pub fn given(self, time: Duration) -> Self {
        Self { limits: Limits { time, ..self.limits }, ..self }
    }

    /// The most maps that one input may hold.
    pub fn batch(&self) -> usize {
        super::plan::batch(self.problem)
    }

    pub fn run(&self, maps: &[Map]) -> Result<Run> {
        self.run_on(maps, &self.problem.input_bytes(maps))
    }

    pub fn run_one(&self, map: &Map) -> Result<Run> {
        self.run(std::slice::from_ref(map))
    }

    /// Feeds the program `input`, and expects the answers for `maps`.
    pub fn run_on(&self, maps: &[Map], input: &[u8]) -> Result<Run> {
        let finished = process::run(&self.program.command, input, self.local_files, self.limits)?;
        let (seconds, megabytes) = (self.limits.time.as_secs_f64(), self.limits.memory / MEGABYTE);
        let too_large =
            (Verdict::MemoryLimit, format!("It needed more than {megabytes} MB of memory."));
        let mut replies = None;
        let fault = match finished.end {
            End::Exit(0) => {
                let checked = check(self.problem, maps, &finished.stdout);
                replies = checked.is_aligned.then_some(checked.replies);
                checked.complaint.map(|complaint| (Verdict::WrongAnswer, complaint))
            }
            End::TooMuchOutput => Some((
                Verdict::WrongAnswer,
                format!("It printed more than {} MB, and was stopped.", OUTPUT_LIMIT / MEGABYTE),
            )),
            End::OutOfTime => Some((
                Verdict::TimeLimit,
                format!("It needed more than {seconds} s of processor time."),
            )),
            End::OutOfWallTime => {
                let waited = self.limits.wall_time().as_secs_f64();
                Some((
                    Verdict::TimeLimit,
                    format!(
                        "It had not ended after {waited} s, most of it spent waiting or asleep."
                    ),
                ))
            }
            End::OutOfMemory => Some(too_large),
            _ if OUT_OF_MEMORY.iter().any(|words| finished.stderr.contains(words)) => {
                Some(too_large)
            }
            crash => Some((Verdict::RuntimeError, process::describe_crash(crash))),
        };
        let (verdict, summary) = fault.unzip();
        Ok(Run {
            verdict,
            summary: summary.unwrap_or_default(),
            replies,
            usage: finished.usage,
            stdout: String::from_utf8_lossy(&finished.stdout).into_owned(),
            stderr: self.program.in_users_terms(&finished.stderr),
        })
    }

    /// Whether the program is right on every map, each in a run of its own.
    pub fn passes_each<'m>(&self, maps: impl IntoIterator<Item = &'m Map>) -> Result<bool> {
        for map in maps {
            if !self.run_one(map)?.passed() {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// The reply to each map, in as few runs as will tell.
    pub fn replies(&self, maps: &[Map]) -> Result<Vec<Reply>> {
        let mut replies = Vec::new();
        for batch in maps.chunks(self.batch()) {
            match self.run(batch)?.replies {
                Some(aligned) => replies.extend(aligned),
                None if batch.len() == 1 => replies.push(Reply::Garbled),
                None => {
                    for map in batch {
                        replies.extend(self.replies(std::slice::from_ref(map))?);
                    }
                }
            }
        }
        Ok(replies)
    }
}
