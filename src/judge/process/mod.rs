//! Running a program within limits. This is no sandbox: the program has the user's rights.
//!
//! Each run goes through a supervisor, a fresh copy of this command. The system counts a parent's
//! memory into its child's peak, and the supervisor is small where the judge is not. It also
//! outlives the judge just long enough to end the program, however the judge itself ends.

#[cfg(unix)]
#[path = "unix.rs"]
mod platform;
#[cfg(windows)]
#[path = "windows.rs"]
mod platform;
mod supervisor;

use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{Read, Seek, SeekFrom};
use std::path::{Path, PathBuf};
use std::process::{ChildStdin, Command, Stdio};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Mutex, PoisonError};
use std::time::Duration;

use anyhow::{Context, Result, anyhow};
use serde::{Deserialize, Serialize};

pub(crate) use supervisor::{SUPERVISE, supervise};

pub(crate) const MEGABYTE: u64 = 1 << 20;
/// The longest right output, a route, is a sixteenth of this.
pub(super) const OUTPUT_LIMIT: u64 = 16 * MEGABYTE;
const STDERR_KEPT: u64 = 16 * 1024;

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Limits {
    /// Processor time.
    pub time: Duration,
    pub memory: u64,
}

impl Limits {
    /// Room for a busy machine, but an end for a program that sleeps.
    pub(super) fn wall_time(self) -> Duration {
        self.time * 2 + Duration::from_secs(1)
    }
}

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Usage {
    pub time: Duration,
    /// The peak in bytes, where the system tells.
    pub memory: Option<u64>,
}

impl Usage {
    pub(super) fn max(self, other: Self) -> Self {
        Self { time: self.time.max(other.time), memory: self.memory.max(other.memory) }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) enum End {
    Exit(i32),
    Signal(i32),
    OutOfTime,
    OutOfWallTime,
    OutOfMemory,
    TooMuchOutput,
}

pub(super) struct Finished {
    pub end: End,
    pub usage: Usage,
    pub stdout: Vec<u8>,
    /// The end of standard error.
    pub stderr: String,
}

/// The user asked the judge to stop.
#[derive(Debug, thiserror::Error)]
#[error("interrupted")]
pub(crate) struct Interrupted;

static INTERRUPTED: AtomicBool = AtomicBool::new(false);
/// The running supervisor's standard input. When it closes, the supervisor ends its program.
static LIFELINE: Mutex<Option<ChildStdin>> = Mutex::new(None);

/// Ends the current run. It and all later ones fail with [`Interrupted`].
pub(crate) fn interrupt() {
    INTERRUPTED.store(true, Ordering::SeqCst);
    hold(None);
}

fn hold(lifeline: Option<ChildStdin>) {
    *LIFELINE.lock().unwrap_or_else(PoisonError::into_inner) =
        lifeline.filter(|_| !INTERRUPTED.load(Ordering::SeqCst));
}

/// The files of one run.
struct Files {
    input: PathBuf,
    stdout: PathBuf,
    stderr: PathBuf,
    scratch: PathBuf,
}

impl Files {
    fn within(folder: &Path) -> Self {
        let [input, stdout, stderr, scratch] =
            ["stdin", "stdout", "stderr", "scratch"].map(|name| folder.join(name));
        Self { input, stdout, stderr, scratch }
    }
}

/// Runs `command` on `input` in an empty scratch folder, or one that holds `input` under `names`.
pub(super) fn run(
    command: &[OsString],
    input: &[u8],
    names: &[PathBuf],
    limits: Limits,
) -> Result<Finished> {
    let folder = scratch_folder()?;
    let files = Files::within(folder.path());
    fs::write(&files.input, input)?;
    fs::create_dir(&files.scratch)?;
    for path in names.iter().map(|name| files.scratch.join(name)) {
        // A name that this system cannot hold is one that the program cannot open either.
        let _ = path.parent().map(fs::create_dir_all);
        let _ = fs::write(path, input);
    }

    let mut supervisor = Command::new(std::env::current_exe()?);
    supervisor.arg(SUPERVISE).arg(serde_json::to_string(&limits)?).arg(folder.path()).args(command);
    platform::set_apart(&mut supervisor);
    let mut supervisor = supervisor
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .context("cannot start a run")?;
    hold(supervisor.stdin.take());
    let report = supervisor.wait_with_output();
    hold(None);
    if INTERRUPTED.load(Ordering::SeqCst) {
        return Err(Interrupted.into());
    }
    let report: Result<(End, Usage), String> =
        serde_json::from_slice(&report?.stdout).context("a run was cut short")?;
    let (end, usage) = report.map_err(|message| anyhow!(message))?;

    let (mut stdout, mut stderr) = (Vec::new(), Vec::new());
    File::open(&files.stdout)?.take(OUTPUT_LIMIT).read_to_end(&mut stdout)?;
    let mut errors = File::open(&files.stderr)?;
    errors.seek(SeekFrom::Start(errors.metadata()?.len().saturating_sub(STDERR_KEPT)))?;
    errors.read_to_end(&mut stderr)?;
    Ok(Finished { end, usage, stdout, stderr: String::from_utf8_lossy(&stderr).into_owned() })
}

pub(super) fn scratch_folder() -> Result<tempfile::TempDir> {
    tempfile::Builder::new()
        .prefix("fire-escape-")
        .tempdir()
        .context("cannot make a scratch folder")
}

/// A crash in plain words.
pub(super) fn describe_crash(end: End) -> String {
    match end {
        End::Signal(signal) => platform::describe_signal(signal),
        End::Exit(status) => match status.cast_unsigned() {
            0xC000_0005 => {
                "It touched memory that is not its own, as an index out of bounds does.".to_owned()
            }
            0xC000_00FD => "It ran out of stack, as very deep recursion does.".to_owned(),
            _ => format!("It ended with exit status {status}; a judge accepts only 0."),
        },
        _ => "It was stopped at a limit.".to_owned(),
    }
}
