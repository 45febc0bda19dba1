//! Running a program within limits, and in its sandbox if it has one.
//!
//! Each run goes through a supervisor, another copy of this command. The system counts a parent's
//! memory into its child's peak, and the supervisor is small where the judge is not. It also
//! outlives the judge just long enough to end the program, however the judge itself ends.

mod disk;
#[cfg(unix)]
#[path = "unix.rs"]
mod platform;
#[cfg(windows)]
#[path = "windows.rs"]
mod platform;
mod pool;
mod supervisor;
#[cfg(unix)]
#[cfg_attr(target_os = "linux", path = "tree_linux.rs")]
#[cfg_attr(not(target_os = "linux"), path = "tree_other.rs")]
mod tree;

use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, Read, Seek, SeekFrom};
use std::path::Path;
use std::{panic, thread};

pub(crate) use pool::{check_interrupt, end_supervisors, interrupt};
pub(crate) use supervisor::{SUPERVISE, supervise};

use super::sandbox::Sandbox;
use super::scratch::Scratch;
use crate::judge::{Job, MEGABYTE, OUTPUT_LIMIT, Outcome, STDERR_KEPT, Usage};
use supervisor::{Files, Orders};

/// Some runtimes give every thread as much as the first has, which a small machine cannot if it is more.
const MOST_STACK: u64 = 512 * MEGABYTE;

/// How to start a program.
pub(super) struct Launch {
    pub command: Vec<OsString>,
    pub environment: Vec<(&'static str, OsString)>,
    /// In bytes. It gets no more than its memory limit.
    pub stack: u64,
    /// With none, it has the user's rights and variables.
    pub sandbox: Option<Sandbox>,
}

impl From<Vec<OsString>> for Launch {
    fn from(command: Vec<OsString>) -> Self {
        Self { command, environment: Vec::new(), stack: MOST_STACK, sandbox: None }
    }
}

/// What a running program and its children are doing.
#[derive(Default)]
struct Look {
    usage: Usage,
    /// Whether none of them is running or waiting for a processor, where the system tells.
    is_asleep: Option<bool>,
    /// The bytes in files that they hold open and that have no name, where the system tells.
    unnamed_files: u64,
}

/// Does `work` on all the items at once, and gives the results in their order.
pub(super) fn side_by_side<T: Sync, R: Send>(items: &[T], work: impl Fn(&T) -> R + Sync) -> Vec<R> {
    thread::scope(|scope| {
        let threads: Vec<_> = items.iter().map(|item| scope.spawn(|| work(item))).collect();
        threads
            .into_iter()
            .map(|thread| thread.join().unwrap_or_else(|cause| panic::resume_unwind(cause)))
            .collect()
    })
}

/// Runs a program in a scratch folder that holds nothing but its input.
pub(super) fn run(launch: &Launch, job: Job) -> io::Result<Outcome> {
    let Job { input, limits, local_files, .. } = job;
    let folder = Scratch::new()?;
    let files = Files::within(folder.path());
    fs::write(&files.input, input)?;
    // BOJ runs a program from the root, so `dev/stdin` is the input there too.
    fs::create_dir_all(files.scratch.join("dev"))?;
    fs::write(files.scratch.join("dev/stdin"), input)?;
    for path in local_files.iter().map(|name| files.scratch.join(name)) {
        // A name that this system cannot hold is one that the program cannot open either.
        let _ = path.parent().map(fs::create_dir_all);
        let _ = fs::write(path, input);
    }

    let mut sandbox = launch.sandbox.clone();
    if let Some(sandbox) = &mut sandbox {
        // The copies of the input are not the program's doing.
        sandbox.files_limit += ((1 + local_files.len()) * input.len()) as u64;
    }
    let orders = Orders {
        command: launch.command.clone(),
        environment: environment(launch, &files.scratch),
        folder: folder.path().into(),
        limits,
        stack: launch.stack.min(limits.memory),
        sandbox,
    };
    let (end, usage) = pool::carry_out(&orders)?
        .map_err(|code| code.map_or(io::ErrorKind::Other.into(), io::Error::from_raw_os_error))?;

    let (mut stdout, mut stderr) = (Vec::new(), Vec::new());
    File::open(&files.stdout)?.take(OUTPUT_LIMIT).read_to_end(&mut stdout)?;
    let mut errors = File::open(&files.stderr)?;
    errors.seek(SeekFrom::Start(errors.metadata()?.len().saturating_sub(STDERR_KEPT)))?;
    errors.read_to_end(&mut stderr)?;
    Ok(Outcome { end, usage, stdout, stderr: String::from_utf8_lossy(&stderr).into_owned() })
}

fn environment(launch: &Launch, scratch: &Path) -> Vec<(String, OsString)> {
    // A compiler that is stopped does not remove its temporary files.
    let mut variables = Vec::from(["TMPDIR", "TMP", "TEMP"].map(|name| (name, scratch.into())));
    if let Some(sandbox) = &launch.sandbox {
        variables.extend_from_slice(&sandbox.environment);
        variables.push(("HOME", scratch.into()));
    }
    variables.extend_from_slice(&launch.environment);
    variables.into_iter().map(|(name, value)| (name.into(), value)).collect()
}
