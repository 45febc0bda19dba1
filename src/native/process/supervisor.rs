//! The small process that starts a program, watches it, and reports how it ended.

use std::ffi::OsString;
use std::fs::File;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, Command};
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;
use std::time::{Duration, Instant};

use serde::{Deserialize, Serialize};

use super::platform::{self, Group};
use super::{Look, disk};
use crate::judge::{End, Limits, OUTPUT_LIMIT, Usage};
use crate::native::sandbox::Sandbox;

/// The argument that makes this command a supervisor.
pub(crate) const SUPERVISE: &str = "--supervise-runs";

const LOOK_EVERY: Duration = Duration::from_millis(10);

/// What a supervisor is to run, and how.
#[derive(Serialize, Deserialize)]
pub(super) struct Orders {
    pub command: Vec<OsString>,
    /// With a sandbox, these are all of the program's variables. Otherwise it has the user's too.
    pub environment: Vec<(String, OsString)>,
    /// See [`Files::within`].
    pub folder: OsString,
    pub limits: Limits,
    pub stack: u64,
    pub sandbox: Option<Sandbox>,
}

/// A supervisor's reply: how the program ended, or the system's code for why it could not run.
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

/// Reads [`Orders`] from standard input until it ends, and prints a reply to each. Both are lines of JSON.
pub(crate) fn supervise() -> io::Result<()> {
    let mut next = read_orders();
    while let Some(orders) = next {
        let (sender, events) = mpsc::channel();
        let started = Run::start(&orders);
        // To wait for the next orders is also the way to learn that the judge has gone.
        let lifeline = sender.clone();
        let reader = thread::spawn(move || {
            let orders = read_orders();
            if orders.is_none() {
                let _ = lifeline.send(Event::JudgeGone);
            }
            orders
        });
        let ended = started.and_then(|(run, child)| run.finish(child, sender, &events));
        let watched: Watched = ended.map_err(|error| error.raw_os_error());
        writeln!(io::stdout(), "{}", serde_json::to_string(&watched)?)?;
        next = reader.join().unwrap_or_default();
    }
    Ok(())
}

fn read_orders() -> Option<Orders> {
    serde_json::from_str(&io::stdin().lines().next()?.ok()?).ok()
}

/// A program that has been started.
struct Run<'a> {
    orders: &'a Orders,
    group: Group,
    scratch: PathBuf,
    stdout: File,
    stderr: File,
}

impl<'a> Run<'a> {
    /// The supervisor must have no other thread.
    fn start(orders: &'a Orders) -> io::Result<(Self, Child)> {
        let Files { input, stdout, stderr, scratch } = Files::within(orders.folder.as_ref());
        let stdout = File::create(stdout)?;
        File::create(&stderr)?;
        let stderr = File::options().append(true).open(stderr)?;

        let (program, arguments) =
            orders.command.split_first().ok_or(io::ErrorKind::InvalidInput)?;
        let mut command = Command::new(program);
        if orders.sandbox.is_some() {
            Sandbox::prepare()?;
            command.env_clear();
        }
        command
            .args(arguments)
            .envs(orders.environment.iter().cloned())
            .current_dir(&scratch)
            .stdin(File::open(input)?)
            .stdout(stdout.try_clone()?)
            .stderr(stderr.try_clone()?);
        let (sandbox, streams, own) =
            (orders.sandbox.clone(), PathBuf::from(&orders.folder), scratch.clone());
        let confine = move || sandbox.iter().try_for_each(|sandbox| sandbox.enter(&streams, &own));
        let (group, child) = Group::start(&mut command, orders.limits, orders.stack, confine)?;
        Ok((Self { orders, group, scratch, stdout, stderr }, child))
    }

    fn finish(
        self,
        child: Child,
        sender: Sender<Event>,
        events: &Receiver<Event>,
    ) -> io::Result<(End, Usage)> {
        let waiter = thread::spawn(move || sender.send(Event::Ended(platform::wait(child))));
        let ended = self.watch(events);
        let _ = waiter.join();
        self.group.end();
        ended
    }

    fn watch(&self, events: &Receiver<Event>) -> io::Result<(End, Usage)> {
        let started = Instant::now();
        let (mut peak, mut slept, mut stopped_for) = (Usage::default(), Duration::ZERO, None);
        let mut last_look = started;
        let (end, usage) = loop {
            match events.recv_timeout(LOOK_EVERY) {
                Ok(Event::Ended(ended)) => break ended?,
                Ok(Event::JudgeGone) => stopped_for = Some(End::Asleep),
                Err(_) => {
                    let Look { usage, is_asleep, unnamed_files } = self.group.look();
                    peak = peak.max(usage);
                    stopped_for = stopped_for.or_else(|| self.limit_exceeded(peak, unnamed_files));
                    slept = match is_asleep {
                        Some(true) => slept + last_look.elapsed().min(2 * LOOK_EVERY),
                        Some(false) => slept,
                        // Half of the time that has passed is allowed for a busy machine.
                        None => started.elapsed() / 2,
                    };
                    last_look = Instant::now();
                }
            }
            let overslept = (slept > self.orders.limits.sleep_time()).then_some(End::Asleep);
            stopped_for = stopped_for.or(overslept);
            if stopped_for.is_some() {
                self.group.kill();
            }
            // Only the end of standard error matters, and any amount of it is allowed.
            if is_too_long(&self.stderr) {
                let _ = self.stderr.set_len(0);
            }
        };
        let usage = usage.max(peak);
        Ok((stopped_for.or_else(|| self.limit_exceeded(usage, 0)).unwrap_or(end), usage))
    }

    /// The limit that the program is over, if any.
    fn limit_exceeded(&self, usage: Usage, unnamed_files: u64) -> Option<End> {
        let Orders { limits, sandbox, .. } = self.orders;
        let is_full = |sandbox: &Sandbox| {
            let limit = sandbox.files_limit.saturating_sub(unnamed_files);
            disk::take_more_than(limit, sandbox.writable(&self.scratch))
        };
        match usage {
            _ if usage.memory > Some(limits.memory) => Some(End::OutOfMemory),
            _ if is_too_long(&self.stdout) => Some(End::TooMuchOutput),
            _ if sandbox.as_ref().is_some_and(is_full) => Some(End::FilesTooLarge),
            _ if usage.time > limits.time => Some(End::OutOfTime),
            _ => None,
        }
    }
}

fn is_too_long(output: &File) -> bool {
    output.metadata().is_ok_and(|file| file.len() > OUTPUT_LIMIT)
}
