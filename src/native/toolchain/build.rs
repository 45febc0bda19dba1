//! What every toolchain is given, and what it may do with it.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;
use std::time::Duration;
use std::{fs, io};

use crate::error::CommandError;
use crate::judge::{Complaint, Crash, End, Job, Limits, MEGABYTE};
use crate::native::process::{self, Launch};
use crate::native::sandbox::Sandbox;

/// A command line from pieces of any string-like types.
macro_rules! words {
    ($($word:expr),* $(,)?) => { vec![$(::std::ffi::OsString::from($word)),*] };
}
pub(super) use words;

/// Some tools give this much to each of many threads, so it is no more than the system's usual.
const TOOL_STACK: u64 = 8 * MEGABYTE;

/// What tools say when the machine fails them, with the same status as for a faulty source.
const BREAKDOWNS: [&str; 7] = [
    "Killed signal",
    "unable to execute command",
    "memory exhausted",
    "out of memory allocating",
    "OutOfMemory",
    "No space left",
    "internal compiler error",
];

pub(in crate::native) enum BuildError {
    /// The message is the compiler's.
    Rejected {
        complaint: Complaint,
        message: String,
    },
    /// The tool did not come to a verdict, and said this.
    BrokeDown(String),
    CommandError(CommandError),
}

impl From<io::Error> for BuildError {
    fn from(error: io::Error) -> Self {
        Self::BrokeDown(error.to_string())
    }
}

pub(super) type Result<T> = std::result::Result<T, BuildError>;

#[derive(Clone)]
pub(in crate::native) struct Build<'a> {
    pub tool: &'a Path,
    pub environment: &'a [(&'static str, OsString)],
    pub sandbox: Option<Sandbox>,
    /// A file that holds `text` in UTF-8.
    pub source: &'a Path,
    pub text: &'a str,
    /// The folder of the user's own file.
    pub original_folder: Option<&'a Path>,
    /// Where the built program lives. Any source directly in it is taken for the user's.
    pub folder: &'a Path,
    pub limits: Limits,
    /// Whether to build for finding the line at fault, and not for speed.
    pub is_checked: bool,
    /// Whether to add a driver, which calls LeetCode's function on each line of the input, and prints
    /// each result after `returned: `.
    pub is_leetcode: bool,
    /// The compiler's message, if it refused a source that it then took in another dialect.
    pub objection: &'a OnceLock<String>,
}

impl Build<'_> {
    /// Runs the tool, and returns all that it printed.
    pub(super) fn run(&self, arguments: Vec<OsString>) -> Result<String> {
        let command = [words![self.tool], arguments].concat();
        let (environment, sandbox) = (self.environment.to_vec(), self.sandbox.clone());
        run_tool(Launch { environment, sandbox, ..command.into() }, self.text)
    }

    /// Starts the [`Self::executable`], which a linker in a sandbox cannot mark as one.
    pub(super) fn launch_executable(&self) -> Result<Launch> {
        #[cfg(unix)]
        fs::set_permissions(
            self.executable(),
            std::os::unix::fs::PermissionsExt::from_mode(0o700),
        )?;
        Ok(words![self.executable()].into())
    }

    pub(super) fn executable(&self) -> PathBuf {
        self.folder.join(format!("program{}", std::env::consts::EXE_SUFFIX))
    }

    /// The source under the name, or with the changes, that the tool needs.
    pub(super) fn copy(&self, name: &str, text: &str) -> io::Result<PathBuf> {
        let path = self.folder.join(name);
        fs::write(&path, text).map(|()| path)
    }

    /// A file that a real judge would have, and this machine may not.
    pub(super) fn supply(&self, name: &str, text: &str) -> io::Result<PathBuf> {
        let path = self.supplied().join(name);
        path.parent().map_or(Ok(()), fs::create_dir_all)?;
        fs::write(&path, text).map(|()| path)
    }

    pub(super) fn supplied(&self) -> PathBuf {
        self.folder.join("supplied")
    }

    /// The linker's flag for a large stack, where a resource limit cannot give one.
    pub(super) fn stack_flag(&self) -> Option<&'static str> {
        let flags = [
            (cfg!(target_os = "macos"), "-Wl,-stack_size,0x20000000"),
            (cfg!(windows), "-Wl,--stack,536870912"),
        ];
        flags.into_iter().find_map(|(applies, flag)| applies.then_some(flag))
    }
}

/// Returns all that the tool printed. Its messages may quote `source`.
pub(super) fn run_tool(launch: Launch, source: &str) -> Result<String> {
    let limits = Limits { time: Duration::from_secs(120), memory: 4096 * MEGABYTE };
    let job = Job { input: b"", limits, local_files: &[], is_checked: false, rewritten: None };
    let outcome = process::run(&Launch { stack: TOOL_STACK, ..launch }, job)?;
    let message = String::from_utf8_lossy(&outcome.stdout).into_owned() + &outcome.stderr;
    let broke_down =
        BREAKDOWNS.iter().any(|words| message.contains(words) && !source.contains(words));
    let complaint = match outcome.end {
        End::Success => return Ok(message),
        End::Crash(Crash::Status(_)) if !broke_down => Complaint::DoesNotBuild,
        End::Crash(_) => return Err(BuildError::BrokeDown(message)),
        _ => Complaint::CompilerStopped,
    };
    Err(BuildError::Rejected { complaint, message })
}
