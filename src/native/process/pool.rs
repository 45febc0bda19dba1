//! The supervisors that the judge has started. One takes longer to start than a small program takes
//! to run, so each is used again.

use std::collections::BTreeMap;
use std::io::{self, BufRead, BufReader, Write};
use std::process::{Child, ChildStdin, ChildStdout, Command, Stdio};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Mutex, MutexGuard, PoisonError};

use super::platform;
use super::supervisor::{Orders, SUPERVISE, Watched};

struct Supervisor {
    process: Child,
    /// One that has run a confined program can run no other kind.
    confines: bool,
    replies: BufReader<ChildStdout>,
}

static IDLE: Mutex<Vec<Supervisor>> = Mutex::new(Vec::new());
/// Each supervisor's standard input. When it closes, the supervisor ends its program.
static LIFELINES: Mutex<BTreeMap<u32, ChildStdin>> = Mutex::new(BTreeMap::new());
static INTERRUPTED: AtomicBool = AtomicBool::new(false);

/// Ends the current runs. They and all later ones fail with [`io::ErrorKind::Interrupted`].
pub(crate) fn interrupt() {
    INTERRUPTED.store(true, Ordering::SeqCst);
    locked(&LIFELINES).clear();
}

pub(crate) fn check_interrupt() -> io::Result<()> {
    if INTERRUPTED.load(Ordering::SeqCst) { Err(io::ErrorKind::Interrupted.into()) } else { Ok(()) }
}

/// Ends the supervisors, which have no run left, and waits for them to go.
pub(crate) fn end_supervisors() {
    locked(&IDLE).clear();
}

/// Has a supervisor carry out the orders, and waits for its reply.
pub(super) fn carry_out(orders: &Orders) -> io::Result<Watched> {
    let confines = orders.sandbox.is_some();
    let idle = locked(&IDLE).extract_if(.., |idle| idle.confines == confines).next();
    let mut supervisor = idle.map_or_else(|| Supervisor::start(confines), Ok)?;
    let reply = supervisor.ask(orders);
    check_interrupt()?;
    // One that has failed is not used again.
    reply.inspect(|_| locked(&IDLE).push(supervisor))
}

impl Supervisor {
    fn start(confines: bool) -> io::Result<Self> {
        let mut command = Command::new(std::env::current_exe()?);
        platform::set_apart(&mut command);
        command.arg(SUPERVISE).stdin(Stdio::piped()).stdout(Stdio::piped());
        let mut process = command.spawn()?;
        let pipes = process.stdin.take().zip(process.stdout.take());
        let (lifeline, replies) = pipes.expect("both are piped");
        locked(&LIFELINES).insert(process.id(), lifeline);
        Ok(Self { process, confines, replies: BufReader::new(replies) })
    }

    fn ask(&mut self, orders: &Orders) -> io::Result<Watched> {
        let (line, mut reply) = (serde_json::to_string(orders)? + "\n", String::new());
        check_interrupt()?;
        let mut lifelines = locked(&LIFELINES);
        lifelines
            .get_mut(&self.process.id())
            .ok_or(io::ErrorKind::Interrupted)?
            .write_all(line.as_bytes())?;
        drop(lifelines);
        self.replies.read_line(&mut reply)?;
        Ok(serde_json::from_str(&reply)?)
    }
}

impl Drop for Supervisor {
    fn drop(&mut self) {
        locked(&LIFELINES).remove(&self.process.id());
        let _ = self.process.wait();
    }
}

fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
