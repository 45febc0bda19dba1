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
#[cfg(unix)]
#[cfg_attr(target_os = "linux", path = "tree_linux.rs")]
#[cfg_attr(not(target_os = "linux"), path = "tree_other.rs")]
mod tree;

use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, Read, Seek, SeekFrom};
use std::process::{ChildStdin, Command, Stdio};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Mutex, PoisonError};

pub(crate) use supervisor::{SUPERVISE, supervise};

use crate::judge::{Job, OUTPUT_LIMIT, Outcome};
use supervisor::{Files, Watched};

const STDERR_KEPT: u64 = 16 * 1024;

static INTERRUPTED: AtomicBool = AtomicBool::new(false);
/// The running supervisor's standard input. When it closes, the supervisor ends its program.
static LIFELINE: Mutex<Option<ChildStdin>> = Mutex::new(None);

/// Ends the current run. It and all later ones fail with [`io::ErrorKind::Interrupted`].
pub(crate) fn interrupt() {
    INTERRUPTED.store(true, Ordering::SeqCst);
    hold(None);
}

pub(crate) fn check_interrupt() -> io::Result<()> {
    if INTERRUPTED.load(Ordering::SeqCst) { Err(io::ErrorKind::Interrupted.into()) } else { Ok(()) }
}

fn hold(lifeline: Option<ChildStdin>) {
    *LIFELINE.lock().unwrap_or_else(PoisonError::into_inner) =
        lifeline.filter(|_| !INTERRUPTED.load(Ordering::SeqCst));
}

/// Runs `command` in a scratch folder that holds nothing but the job's local files.
pub(super) fn run(command: &[OsString], job: Job) -> io::Result<Outcome> {
    let Job { input, limits, local_files } = job;
    let folder = scratch_folder()?;
    let files = Files::within(folder.path());
    fs::write(&files.input, input)?;
    fs::create_dir(&files.scratch)?;
    for path in local_files.iter().map(|name| files.scratch.join(name)) {
        // A name that this system cannot hold is one that the program cannot open either.
        let _ = path.parent().map(fs::create_dir_all);
        let _ = fs::write(path, input);
    }

    let mut supervisor = Command::new(std::env::current_exe()?);
    supervisor.arg(SUPERVISE).arg(serde_json::to_string(&limits)?).arg(folder.path()).args(command);
    platform::set_apart(&mut supervisor);
    let mut supervisor = supervisor.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
    hold(supervisor.stdin.take());
    let report = supervisor.wait_with_output();
    hold(None);
    check_interrupt()?;
    let watched: Watched = serde_json::from_slice(&report?.stdout)?;
    let (end, usage) = watched
        .map_err(|code| code.map_or(io::ErrorKind::Other.into(), io::Error::from_raw_os_error))?;

    let (mut stdout, mut stderr) = (Vec::new(), Vec::new());
    File::open(&files.stdout)?.take(OUTPUT_LIMIT).read_to_end(&mut stdout)?;
    let mut errors = File::open(&files.stderr)?;
    errors.seek(SeekFrom::Start(errors.metadata()?.len().saturating_sub(STDERR_KEPT)))?;
    errors.read_to_end(&mut stderr)?;
    Ok(Outcome { end, usage, stdout, stderr: String::from_utf8_lossy(&stderr).into_owned() })
}

pub(super) fn scratch_folder() -> io::Result<tempfile::TempDir> {
    tempfile::Builder::new().prefix("fire-escape-").tempdir()
}
