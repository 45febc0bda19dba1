//! The small process that starts one program, watches it, and reports how it ended.

use std::ffi::OsString;
use std::fs::File;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::mpsc;
use std::thread;
use std::time::{Duration, Instant};

use serde::{Deserialize, Serialize};

use super::platform::{self, Group};
use super::{Look, disk};
use crate::judge::{End, Limits, OUTPUT_LIMIT, Usage};
use crate::native::sandbox::Sandbox;

/// The first argument that makes this command a supervisor.
pub(crate) const SUPERVISE: &str = "--supervise-one-run";

const LOOK_EVERY: Duration = Duration::from_millis(10);

/// What a supervisor is to run, and how.
#[derive(Serialize, Deserialize)]
pub(super) struct Orders {
    pub command: Vec<OsString>,
    /// See [`Files::within`].
    pub folder: OsString,
    pub limits: Limits,
    pub stack: u64,
    pub sandbox: Option<Sandbox>,
}

/// What a supervisor prints: how the program ended, or the system's code for why it could not run.
pub(super) type Watched = Result<(End, Usage), Option<i32>>;

/// The files of one run.
pub(super) struct Files {
    pub input: PathBuf,
    pub stdout: PathBuf,
    pub stderr: PathBuf,
    pub scratch: PathBuf,
}

impl Files {
    pub fn within(folder: &Path) -> Self {
        let [input, stdout, stderr, scratch] =
            ["stdin", "stdout", "stderr", "scratch"].map(|name| folder.join(name));
        Self { input, stdout, stderr, scratch }
    }
}

enum Event {
    Ended(io::Result<(End, Usage)>),
    JudgeGone,
}

/// Reads its [`Orders`] from the first line of standard input, and prints the result. Both are JSON.
pub(crate) fn supervise() -> io::Result<()> {
    let mut line = String::new();
    io::stdin().read_line(&mut line)?;
    let watched: Watched =
        watch(&serde_json::from_str(&line)?).map_err(|error| error.raw_os_error());
    io::stdout().write_all(&serde_json::to_vec(&watched)?)
}

fn watch(orders: &Orders) -> io::Result<(End, Usage)> {
    let (limits, files) = (orders.limits, Files::within(orders.folder.as_ref()));
    let (program, arguments) = orders.command.split_first().ok_or(io::ErrorKind::InvalidInput)?;
    let mut command = Command::new(program);
    let stdout = File::create(&files.stdout)?;
    File::create(&files.stderr)?;
    let stderr = File::options().append(true).open(&files.stderr)?;
    command
        .args(arguments)
        .current_dir(&files.scratch)
        .stdin(File::open(&files.input)?)
        .stdout(stdout.try_clone()?)
        .stderr(stderr.try_clone()?);
    let (sandbox, streams, scratch) =
        (orders.sandbox.clone(), PathBuf::from(&orders.folder), files.scratch.clone());
    let confine = move || sandbox.iter().try_for_each(|sandbox| sandbox.enter(&streams, &scratch));
    let (group, child) = Group::start(&mut command, limits, orders.stack, confine)?;
    let started = Instant::now();

    let (sender, events) = mpsc::channel();
    let lifeline = sender.clone();
    thread::spawn(move || sender.send(Event::Ended(platform::wait(child))));
    thread::spawn(move || {
        let _ = io::copy(&mut io::stdin(), &mut io::sink());
        lifeline.send(Event::JudgeGone)
    });

    let has_written_too_much = |unnamed_files: u64| {
        orders.sandbox.as_ref().is_some_and(|sandbox| {
            let folders = sandbox.writable(&files.scratch);
            disk::take_more_than(sandbox.files_limit.saturating_sub(unnamed_files), folders)
        })
    };
    let breach = |usage: Usage, unnamed_files: u64| match usage {
        _ if usage.memory > Some(limits.memory) => Some(End::OutOfMemory),
        _ if stdout.metadata().is_ok_and(|file| file.len() > OUTPUT_LIMIT) => {
            Some(End::TooMuchOutput)
        }
        _ if has_written_too_much(unnamed_files) => Some(End::FilesTooLarge),
        _ if usage.time > limits.time => Some(End::OutOfTime),
        _ => None,
    };
    let (mut peak, mut slept, mut stopped_for) = (Usage::default(), Duration::ZERO, None);
    let mut last_look = started;
    let ended = loop {
        match events.recv_timeout(LOOK_EVERY) {
            Ok(Event::Ended(ended)) => break ended,
            Ok(Event::JudgeGone) => stopped_for = Some(End::Asleep),
            Err(_) => {
                let Look { usage, is_asleep, unnamed_files } = group.look();
                peak = peak.max(usage);
                stopped_for = stopped_for.or_else(|| breach(peak, unnamed_files));
                slept = match is_asleep {
                    Some(true) => slept + last_look.elapsed().min(2 * LOOK_EVERY),
                    Some(false) => slept,
                    // Half of the time that has passed is allowed for a busy machine.
                    None => started.elapsed() / 2,
                };
                last_look = Instant::now();
            }
        }
        let overslept = (slept > limits.sleep_time()).then_some(End::Asleep);
        stopped_for = stopped_for.or(overslept);
        if stopped_for.is_some() {
            group.kill();
        }
        // Only the end of standard error matters, and any amount of it is allowed.
        if stderr.metadata().is_ok_and(|file| file.len() > OUTPUT_LIMIT) {
            let _ = stderr.set_len(0);
        }
    };
    group.end();
    let (end, usage) = ended?;
    let usage = usage.max(peak);
    Ok((stopped_for.or_else(|| breach(usage, 0)).unwrap_or(end), usage))
}
