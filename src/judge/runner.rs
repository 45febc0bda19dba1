//! All that the judge asks of the world: to run a program once, and to tell the time.

use std::io;
use std::path::PathBuf;
use std::pin::Pin;
use std::time::Duration;

pub const MEGABYTE: u64 = 1 << 20;
/// The longest right output, a route, is a sixteenth of this.
pub const OUTPUT_LIMIT: u64 = 16 * MEGABYTE;

/// A result that is waited for. An error means that the program could not be judged, never that it
/// is wrong.
pub type Pending<'a, T> = Pin<Box<dyn Future<Output = io::Result<T>> + 'a>>;

/// Runs one program, which is already built. It is async because a browser cannot block on a worker.
pub trait Runner {
    fn run<'a>(&'a self, job: Job<'a>) -> Pending<'a, Outcome>;

    /// The time since any fixed moment.
    fn now(&self) -> Duration;
}

#[derive(Clone, Copy)]
pub struct Job<'a> {
    pub input: &'a [u8],
    pub limits: Limits,
    /// Relative paths at which the program should find the input too.
    pub local_files: &'a [PathBuf],
}

pub struct Outcome {
    pub end: End,
    pub usage: Usage,
    pub stdout: Vec<u8>,
    /// The end of standard error.
    pub stderr: String,
}

#[derive(Clone, Copy, Debug)]
#[cfg_attr(feature = "json", derive(serde::Serialize, serde::Deserialize))]
pub struct Limits {
    /// Processor time.
    pub time: Duration,
    /// In bytes.
    pub memory: u64,
}

impl Limits {
    /// Room for a busy machine, but an end for a program that sleeps.
    pub fn wall_time(self) -> Duration {
        self.time * 2 + Duration::from_secs(1)
    }
}

#[derive(Clone, Copy, Debug, Default)]
#[cfg_attr(feature = "json", derive(serde::Serialize, serde::Deserialize))]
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

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "json", derive(serde::Serialize, serde::Deserialize))]
pub enum End {
    Success,
    Crash(Crash),
    OutOfTime,
    OutOfWallTime,
    OutOfMemory,
    TooMuchOutput,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "json", derive(serde::Serialize, serde::Deserialize))]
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
