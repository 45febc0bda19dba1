//! All that the judge asks of the world: to run a program, and to tell the time.

use std::path::PathBuf;
use std::pin::Pin;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::error::CommandError;

pub const MEGABYTE: u64 = 1 << 20;
/// The longest right output, a route, is a sixteenth of this.
pub const OUTPUT_LIMIT: u64 = 16 * MEGABYTE;
/// How much of the end of standard error a runner keeps. It is enough for a trace, and to reach back
/// to an error's name past a deep stack.
pub const STDERR_KEPT: u64 = MEGABYTE;
/// What the files of a confined run may take in all. No solution needs any.
pub const FILES_LIMIT: u64 = 64 * MEGABYTE;

/// A result that is waited for.
pub type Pending<'a, T> = Pin<Box<dyn Future<Output = T> + 'a>>;

/// Runs one program, which is already built. It is async because a browser cannot block on a worker.
pub trait Runner {
    /// Runs the jobs side by side. They are of one build, and there are never more of them than
    /// [`Self::lanes`]. An error means that the program could not be judged, never that it is wrong.
    fn run<'a>(&'a self, jobs: &'a [Job<'a>]) -> Pending<'a, Result<Vec<Outcome>, CommandError>>;

    /// How many runs it has processors for.
    fn lanes(&self) -> usize;

    /// The time since any fixed moment.
    fn now(&self) -> Duration;
}

#[derive(Clone, Copy)]
pub struct Job<'a> {
    pub input: &'a [u8],
    pub limits: Limits,
    /// Relative paths at which the program should find the input too.
    pub local_files: &'a [PathBuf],
    /// Whether to run the build that stops at a bad access, and says where.
    pub is_checked: bool,
    /// A source to build and run in place of the program's own. If it does not build, the run crashes.
    pub rewritten: Option<&'a str>,
}

#[derive(Clone)]
pub struct Outcome {
    pub end: End,
    pub usage: Usage,
    pub stdout: Vec<u8>,
    /// The end of standard error.
    pub stderr: String,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Limits {
    /// Processor time.
    pub time: Duration,
    /// In bytes.
    pub memory: u64,
}

impl Limits {
    /// How long a program may sleep in all. Waiting for a busy processor is not sleep.
    pub fn sleep_time(self) -> Duration {
        self.time.max(Duration::from_millis(500))
    }
}

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Usage {
    pub time: Duration,
    /// The peak in bytes, where the system tells.
    pub memory: Option<u64>,
}

impl Usage {
    pub fn max(self, other: Self) -> Self {
        Self { time: self.time.max(other.time), memory: self.memory.max(other.memory) }
    }

    pub fn megabytes(self) -> Option<u64> {
        self.memory.map(|bytes| bytes.div_ceil(MEGABYTE))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
pub enum End {
    Success,
    Crash(Crash),
    OutOfTime,
    Asleep,
    OutOfMemory,
    TooMuchOutput,
    FilesTooLarge,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
pub enum Crash {
    /// An exit status other than 0.
    Status(i32),
    BadAccess,
    StackOverflow,
    Abort,
    DivisionByZero,
    IllegalInstruction,
    Killed,
    OtherSignal(i32),
}
