//! System calls for Linux and macOS.

use std::io;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::{Child, Command, ExitStatus};
use std::time::Duration;

use nix::errno::Errno;
use nix::libc;
use nix::sys::resource::{Resource, getrlimit, rlim_t, setrlimit};
use nix::sys::signal::{Signal, killpg};
use nix::sys::time::{TimeVal, TimeValLike};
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
        // SAFETY: a supervisor has only one thread while it starts a program, so the child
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

#[allow(unsafe_code, reason = "nix does not wrap wait4, which gives the usage of one child alone")]
pub(super) fn wait(child: Child) -> io::Result<(End, Usage)> {
    let mut status = 0;
    // SAFETY: the struct is plain numbers, and each pointer is to what the call fills.
    let used = unsafe {
        let mut used: libc::rusage = std::mem::zeroed();
        Errno::result(libc::wait4(child.id().cast_signed(), &mut status, 0, &mut used))?;
        used
    };
    let status = ExitStatus::from_raw(status);
    let time = TimeVal::from(used.ru_utime) + TimeVal::from(used.ru_stime);
    let unit = if cfg!(target_os = "macos") { 1 } else { 1024 };
    let usage = Usage {
        time: Duration::from_micros(time.num_microseconds() as u64),
        memory: Some(used.ru_maxrss as u64 * unit),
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
