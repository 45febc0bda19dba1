//! The small process that starts one program, watches it, and reports how it ended.

use std::ffi::OsString;
use std::fs::File;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::mpsc;
use std::thread;
use std::time::{Duration, Instant};

use super::Look;
use super::platform::{self, Group};
use crate::judge::{End, Limits, OUTPUT_LIMIT, Usage};

/// The first argument that makes this command a supervisor.
pub(crate) const SUPERVISE: &str = "--supervise-one-run";

const LOOK_EVERY: Duration = Duration::from_millis(10);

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

/// Takes the limits with the stack's size, the run's folder and the command, and prints the result as JSON.
pub(crate) fn supervise(arguments: &[OsString]) -> io::Result<()> {
    let [bounds, folder, program, arguments @ ..] = arguments else {
        return Err(io::ErrorKind::InvalidInput.into());
    };
    let (limits, stack) = serde_json::from_slice(bounds.as_encoded_bytes())?;
    let mut command = Command::new(program);
    command.args(arguments);
    let files = Files::within(Path::new(folder));
    let watched: Watched =
        watch(command, &files, limits, stack).map_err(|error| error.raw_os_error());
    io::stdout().write_all(&serde_json::to_vec(&watched)?)
}

fn watch(
    mut command: Command,
    files: &Files,
    limits: Limits,
    stack: u64,
) -> io::Result<(End, Usage)> {
    let stdout = File::create(&files.stdout)?;
    File::create(&files.stderr)?;
    let stderr = File::options().append(true).open(&files.stderr)?;
    command
        .current_dir(&files.scratch)
        .stdin(File::open(&files.input)?)
        .stdout(stdout.try_clone()?)
        .stderr(stderr.try_clone()?);
    let (group, child) = Group::start(&mut command, limits, stack)?;
    let started = Instant::now();

    let (sender, events) = mpsc::channel();
    let lifeline = sender.clone();
    thread::spawn(move || sender.send(Event::Ended(platform::wait(child))));
    thread::spawn(move || {
        let _ = io::copy(&mut io::stdin(), &mut io::sink());
        lifeline.send(Event::JudgeGone)
    });

    let breach = |usage: Usage| match usage {
        _ if usage.memory > Some(limits.memory) => Some(End::OutOfMemory),
        _ if stdout.metadata().is_ok_and(|file| file.len() > OUTPUT_LIMIT) => {
            Some(End::TooMuchOutput)
        }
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
                let Look { usage, is_asleep } = group.look();
                peak = peak.max(usage);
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
        stopped_for = stopped_for.or(breach(peak)).or(overslept);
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
    Ok((stopped_for.or(breach(usage)).unwrap_or(end), usage))
}
