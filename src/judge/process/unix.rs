//! System calls for Linux and macOS.
#![allow(
    unsafe_code,
    reason = "the standard library has no resource limits, usage or process groups"
)]

use std::io;
use std::os::unix::process::CommandExt;
use std::process::{Child, Command};
use std::time::Duration;

use super::{End, Limits, OUTPUT_LIMIT, Usage};

/// Keeps the terminal's Ctrl-C from a supervisor, which must live to clean up.
pub(super) fn set_apart(command: &mut Command) {
    command.process_group(0);
}

pub(super) fn confine(command: &mut Command, limits: Limits) {
    tree::adopt_orphans();
    let wanted = [
        (libc::RLIMIT_STACK, limits.memory),
        (libc::RLIMIT_CORE, 0),
        // These two only back up the supervisor's own watch.
        (libc::RLIMIT_CPU, limits.time.as_secs() + 1),
        (libc::RLIMIT_FSIZE, 64 * OUTPUT_LIMIT),
    ];
    let apply = move || {
        for (resource, value) in wanted {
            let mut limit = libc::rlimit { rlim_cur: 0, rlim_max: 0 };
            // SAFETY: both calls get a pointer to a live `rlimit`.
            unsafe {
                libc::getrlimit(resource, &mut limit);
                limit.rlim_cur = limit.rlim_max.min(value as libc::rlim_t);
                libc::setrlimit(resource, &limit);
            }
        }
        Ok(())
    };
    // SAFETY: `apply` only makes system calls. It neither allocates nor locks.
    unsafe { command.process_group(0).pre_exec(apply) };
}

pub(super) fn wait(child: Child) -> io::Result<(End, Usage)> {
    let mut status = 0;
    // SAFETY: `rusage` is plain numbers, for which zeros are valid.
    let mut used: libc::rusage = unsafe { std::mem::zeroed() };
    // SAFETY: both pointers are to live values of the right types.
    while unsafe { libc::wait4(child.id() as libc::pid_t, &mut status, 0, &mut used) } < 0 {
        let error = io::Error::last_os_error();
        if error.kind() != io::ErrorKind::Interrupted {
            return Err(error);
        }
    }
    let duration =
        |time: libc::timeval| Duration::new(time.tv_sec as u64, time.tv_usec as u32 * 1000);
    let unit = if cfg!(target_os = "macos") { 1 } else { 1024 };
    let usage = Usage {
        time: duration(used.ru_utime) + duration(used.ru_stime),
        memory: Some(used.ru_maxrss as u64 * unit),
    };
    let end = match libc::WIFSIGNALED(status).then(|| libc::WTERMSIG(status)) {
        None => End::Exit(libc::WEXITSTATUS(status)),
        Some(libc::SIGXCPU) => End::OutOfTime,
        Some(libc::SIGXFSZ) => End::TooMuchOutput,
        Some(signal) => End::Signal(signal),
    };
    Ok((end, usage))
}

/// What the running program and its children use.
pub(super) fn sample(group: u32, _elapsed: Duration) -> Usage {
    tree::usage(group)
}

pub(super) fn kill_group(group: u32) {
    kill(-(group as libc::pid_t));
}

pub(super) fn end_leftovers(group: u32) {
    kill_group(group);
    tree::end_orphans();
}

fn kill(target: libc::pid_t) {
    // SAFETY: the call takes no pointers.
    unsafe { libc::kill(target, libc::SIGKILL) };
}

pub(super) fn describe_signal(signal: i32) -> String {
    match signal {
        libc::SIGSEGV | libc::SIGBUS => {
            "It touched memory that is not its own (a segmentation fault), as an index out of bounds or endless recursion does."
        }
        libc::SIGABRT => "It aborted, as a failed assertion, an uncaught exception or a damaged heap does.",
        libc::SIGFPE => "It divided by zero.",
        libc::SIGILL | libc::SIGTRAP => "It hit an illegal instruction, as a function with no return statement can.",
        libc::SIGKILL => "It was killed from outside, perhaps by a system short of memory.",
        _ => return format!("It was ended by signal {signal}."),
    }
    .to_owned()
}

/// On Linux the supervisor adopts orphans, so even a child that leaves the group is found.
#[cfg(target_os = "linux")]
mod tree {
    use std::fs;

    use super::{Duration, Usage};

    pub fn adopt_orphans() {
        // SAFETY: this option takes one integer.
        unsafe { libc::prctl(libc::PR_SET_CHILD_SUBREAPER, 1) };
    }

    struct Process {
        id: u32,
        parent: u32,
        ticks: u64,
        pages: u64,
    }

    /// Every process below the supervisor.
    fn descendants() -> Vec<Process> {
        let read = |entry: fs::DirEntry| {
            let id = entry.file_name().to_str()?.parse().ok()?;
            let stat = fs::read(entry.path().join("stat")).ok()?;
            let stat = String::from_utf8_lossy(&stat);
            // The fields that follow the name, as proc(5) numbers them from 3.
            let fields: Vec<&str> = stat.rsplit_once(") ")?.1.split(' ').collect();
            let field = |number: usize| fields.get(number - 3)?.parse::<u64>().ok();
            Some(Process {
                id,
                parent: field(4)? as u32,
                ticks: (14..=17).filter_map(field).sum(),
                pages: field(24)?,
            })
        };
        let mut others: Vec<Process> =
            fs::read_dir("/proc").into_iter().flatten().flatten().filter_map(read).collect();
        let (mut found, mut parents) = (Vec::new(), vec![std::process::id()]);
        while let Some(parent) = parents.pop() {
            for child in others.extract_if(.., |process| process.parent == parent) {
                parents.push(child.id);
                found.push(child);
            }
        }
        found
    }

    pub fn usage(_group: u32) -> Usage {
        // SAFETY: the calls take no pointers.
        let (ticks_a_second, page) =
            unsafe { (libc::sysconf(libc::_SC_CLK_TCK), libc::sysconf(libc::_SC_PAGESIZE)) };
        let (ticks, pages) = descendants()
            .iter()
            .fold((0, 0), |sum, process| (sum.0 + process.ticks, sum.1 + process.pages));
        Usage {
            time: Duration::from_millis(ticks * 1000 / ticks_a_second as u64),
            memory: Some(pages * page as u64),
        }
    }

    pub fn end_orphans() {
        // SAFETY: a null status pointer is allowed. The call fails once no child is left.
        let reap = |options| unsafe { libc::waitpid(-1, std::ptr::null_mut(), options) };
        while reap(libc::WNOHANG) >= 0 {
            let left = descendants();
            if left.is_empty() {
                return;
            }
            left.iter().for_each(|process| super::kill(process.id as libc::pid_t));
            reap(0);
        }
    }
}

#[cfg(not(target_os = "linux"))]
mod tree {
    use super::Usage;

    pub fn adopt_orphans() {}

    pub fn end_orphans() {}

    /// Processor time is left to the system's limit and to the final count.
    #[cfg(target_os = "macos")]
    pub fn usage(group: u32) -> Usage {
        let mut members: [libc::pid_t; 256] = [0; _];
        // SAFETY: the buffer's true size goes with it.
        unsafe {
            libc::proc_listpgrppids(
                group as libc::pid_t,
                members.as_mut_ptr().cast(),
                size_of_val(&members) as i32,
            )
        };
        let resident = |&member: &libc::pid_t| {
            // SAFETY: the struct is plain numbers, and is the one that this flavour fills.
            unsafe {
                let mut info: libc::rusage_info_v2 = std::mem::zeroed();
                libc::proc_pid_rusage(member, libc::RUSAGE_INFO_V2, (&raw mut info).cast());
                info.ri_resident_size
            }
        };
        Usage {
            memory: Some(members.iter().filter(|&&member| member > 0).map(resident).sum()),
            ..Usage::default()
        }
    }

    #[cfg(not(target_os = "macos"))]
    pub fn usage(_group: u32) -> Usage {
        Usage::default()
    }
}
