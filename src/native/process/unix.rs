//! System calls for Linux and macOS.

use std::io;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::{Child, Command};
use std::time::Duration;

use nix::sys::resource::{Resource, UsageWho, getrlimit, getrusage, rlim_t, setrlimit};
use nix::sys::signal::{Signal, killpg};
use nix::sys::time::TimeValLike;
use nix::unistd::Pid;

use super::{Look, tree};
use crate::judge::{Crash, End, Limits, OUTPUT_LIMIT, Usage};

/// Keeps the terminal's Ctrl-C from a supervisor, which must live to clean up.
pub(super) fn set_apart(command: &mut Command) {
    command.process_group(0);
}

/// A program and all that it starts.
pub(super) struct Group(u32);

impl Group {
    /// The program's own process calls `confine`, just before the program takes its place.
    #[allow(unsafe_code, reason = "a process can only be restricted between fork and exec")]
    pub fn start(
        command: &mut Command,
        limits: Limits,
        stack: u64,
        confine: impl Fn() -> io::Result<()> + Send + Sync + 'static,
    ) -> io::Result<(Self, Child)> {
        tree::adopt_orphans();
        let restrict = move || {
            set_limits(limits, stack);
            confine()
        };
        // SAFETY: a supervisor has only one thread until its program has started, so the child
        // inherits no lock that is held, and may even allocate.
        unsafe { command.process_group(0).pre_exec(restrict) };
        command.spawn().map(|child| (Self(child.id()), child))
    }

    pub fn look(&self) -> Look {
        tree::look(self.0)
    }

    pub fn kill(&self) {
        let _ = killpg(Pid::from_raw(self.0.cast_signed()), Signal::SIGKILL);
    }

    pub fn end(self) {
        self.kill();
        tree::end_orphans();
    }
}

fn set_limits(limits: Limits, stack: u64) {
    let wanted = [
        (Resource::RLIMIT_STACK, stack),
        (Resource::RLIMIT_CORE, 0),
        // These two only back up the supervisor's own watch.
        (Resource::RLIMIT_CPU, limits.time.as_secs() + 1),
        (Resource::RLIMIT_FSIZE, 64 * OUTPUT_LIMIT),
    ];
    for (resource, value) in wanted {
        // Where the system refuses a limit, the program runs without it.
        let _ = getrlimit(resource)
            .and_then(|(_, hard)| setrlimit(resource, hard.min(value as rlim_t), hard));
    }
}

pub(super) fn wait(mut child: Child) -> io::Result<(End, Usage)> {
    let status = child.wait()?;
    // The program is the only child that the supervisor has yet waited for.
    let used = getrusage(UsageWho::RUSAGE_CHILDREN)?;
    let unit = if cfg!(target_os = "macos") { 1 } else { 1024 };
    let usage = Usage {
        time: Duration::from_micros(
            (used.user_time() + used.system_time()).num_microseconds() as u64
        ),
        memory: Some(used.max_rss() as u64 * unit),
    };
    let end = match status.code() {
        Some(0) => End::Success,
        Some(code) => End::Crash(Crash::Status(code)),
        None => end_by_signal(status.signal().unwrap_or_default()),
    };
    Ok((end, usage))
}

fn end_by_signal(number: i32) -> End {
    End::Crash(match Signal::try_from(number) {
        Ok(Signal::SIGXCPU) => return End::OutOfTime,
        Ok(Signal::SIGXFSZ) => return End::TooMuchOutput,
        Ok(Signal::SIGSEGV | Signal::SIGBUS) => Crash::BadAccess,
        Ok(Signal::SIGABRT) => Crash::Abort,
        Ok(Signal::SIGFPE) => Crash::DivisionByZero,
        Ok(Signal::SIGILL | Signal::SIGTRAP) => Crash::IllegalInstruction,
        Ok(Signal::SIGKILL) => Crash::Killed,
        _ => Crash::OtherSignal(number),
    })
}
