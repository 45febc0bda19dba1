//! The system calls that a sandbox allows.
//!
//! Any other fails as if the kernel did not have it, so a library that knows an older way takes that.
//! Among them are all that open a socket, change a file's mode, owner or time, or make something that
//! outlives the process.
//!
//! The kernel takes longer to compile the full list than a small program takes to run. So there are
//! two filters. A supervisor takes the long one once, and its programs inherit it. Each program adds a
//! short one, which refuses the few calls that only the supervisor needs.

use std::collections::BTreeMap;

use nix::libc::*;
use seccompiler::SeccompCmpOp::{Eq, MaskedEq, Ne};
use seccompiler::{
    BackendError, BpfProgram, SeccompAction, SeccompCmpArgLen, SeccompCmpOp, SeccompCondition,
    SeccompFilter, SeccompRule,
};

#[rustfmt::skip]
const ALLOWED: &[c_long] = &[
    // Files. Landlock decides which.
    SYS_read, SYS_write, SYS_readv, SYS_writev, SYS_pread64, SYS_pwrite64, SYS_lseek, SYS_close,
    SYS_dup, SYS_dup3, SYS_ftruncate, SYS_fsync, SYS_fdatasync, SYS_flock, SYS_umask,
    SYS_fstat, SYS_newfstatat, SYS_statx, SYS_statfs, SYS_fstatfs, SYS_faccessat, SYS_readlinkat,
    SYS_getcwd, SYS_chdir, SYS_fchdir, SYS_getdents64,
    SYS_mkdirat, SYS_unlinkat, SYS_renameat, SYS_linkat, SYS_symlinkat,
    // Memory.
    SYS_brk, SYS_mmap, SYS_munmap, SYS_mremap, SYS_mprotect, SYS_madvise, SYS_msync, SYS_membarrier,
    // Threads and children.
    SYS_clone, SYS_execve, SYS_exit, SYS_exit_group, SYS_wait4, SYS_waitid, SYS_futex,
    SYS_set_tid_address, SYS_set_robust_list, SYS_rseq, SYS_prctl, SYS_personality, SYS_sched_yield,
    // Talking to them. With no `sendto`, a pair of sockets reaches nothing else.
    SYS_pipe2, SYS_socketpair, SYS_recvfrom, SYS_recvmsg, SYS_eventfd2,
    SYS_ppoll, SYS_pselect6, SYS_epoll_create1, SYS_epoll_ctl, SYS_epoll_pwait,
    // Taking signals.
    SYS_rt_sigaction, SYS_rt_sigprocmask, SYS_rt_sigreturn, SYS_rt_sigsuspend, SYS_rt_sigtimedwait,
    SYS_sigaltstack, SYS_restart_syscall,
    // Time.
    SYS_clock_gettime, SYS_clock_getres, SYS_gettimeofday, SYS_times, SYS_setitimer,
    SYS_nanosleep, SYS_clock_nanosleep,
    // Facts about itself and the machine.
    SYS_getpid, SYS_gettid, SYS_getppid, SYS_getpgid, SYS_getsid,
    SYS_getuid, SYS_geteuid, SYS_getgid, SYS_getegid, SYS_getrusage, SYS_sysinfo, SYS_uname,
    SYS_getrandom, SYS_sched_getaffinity, SYS_sched_getparam, SYS_sched_getscheduler,
    SYS_sched_get_priority_min, SYS_sched_get_priority_max,
];

/// Older forms of the same calls, which only x86-64 has.
#[cfg(target_arch = "x86_64")]
#[rustfmt::skip]
const OLDER_FORMS: &[c_long] = &[
    SYS_creat, SYS_dup2, SYS_stat, SYS_lstat, SYS_access, SYS_readlink, SYS_getdents,
    SYS_mkdir, SYS_rmdir, SYS_unlink, SYS_rename, SYS_link, SYS_symlink,
    SYS_fork, SYS_vfork, SYS_arch_prctl, SYS_getpgrp, SYS_getrlimit, SYS_setrlimit,
    SYS_pipe, SYS_poll, SYS_select, SYS_epoll_wait, SYS_time, SYS_alarm, SYS_pause,
];
#[cfg(not(target_arch = "x86_64"))]
const OLDER_FORMS: &[c_long] = &[];

/// What a supervisor needs to confine a program. With these, a program can only give up more.
#[rustfmt::skip]
const CONFINING: &[c_long] = &[
    SYS_landlock_create_ruleset, SYS_landlock_add_rule, SYS_landlock_restrict_self,
    SYS_seccomp, SYS_capset, SYS_close_range,
];

/// The program's own filter refuses these, in whole or in part.
const NOT_FOR_PROGRAMS: &[c_long] = &[SYS_kill, SYS_tgkill, SYS_setpgid, SYS_fallocate];

const REFUSE: SeccompAction = SeccompAction::Errno(ENOSYS as u32);

/// A call with no rules matches whatever its arguments.
type Calls = BTreeMap<c_long, Vec<SeccompRule>>;

/// Applies the long filter to this thread, and to all that it starts.
pub(super) fn restrict_supervisor() -> Result<(), seccompiler::Error> {
    let mut allowed = limited_calls()?;
    let whole = [ALLOWED, OLDER_FORMS, CONFINING, NOT_FOR_PROGRAMS].concat();
    allowed.extend(whole.into_iter().map(|call| (call, Vec::new())));
    apply(allowed, SeccompAction::Allow, REFUSE)
}

/// Applies the short filter.
pub(super) fn restrict_program(is_build: bool) -> Result<(), seccompiler::Error> {
    let other_process = vec![rule(0, &[(Ne, std::process::id().cast_signed())])?];
    let mut refused = Calls::from([
        (SYS_kill, other_process.clone()),
        (SYS_tgkill, other_process),
        // The supervisor ends a program by its process group.
        (SYS_setpgid, Vec::new()),
    ]);
    // A solution could fill a disk with this sooner than it is noticed. Go's linker needs it.
    if !is_build {
        refused.insert(SYS_fallocate, Vec::new());
    }
    apply(refused, REFUSE, SeccompAction::Allow)
}

fn apply(
    calls: Calls,
    on_match: SeccompAction,
    otherwise: SeccompAction,
) -> Result<(), seccompiler::Error> {
    let filter =
        SeccompFilter::new(calls, otherwise, on_match, std::env::consts::ARCH.try_into()?)?;
    seccompiler::apply_filter(&BpfProgram::try_from(filter)?)
}

/// The calls that are allowed if their arguments meet any one of their rules.
fn limited_calls() -> Result<Calls, BackendError> {
    const F_SETOWN_EX: c_int = 15;
    let calling_thread = vec![rule(0, &[(Eq, 0)])?];
    // Landlock does not check a file that is opened for neither reading nor writing. Before Linux
    // 6.2, it also lets one be emptied that is opened only for reading.
    let opening = |flags: u8| {
        let safe = [(O_ACCMODE | O_TRUNC, O_RDONLY), (O_ACCMODE, O_WRONLY), (O_ACCMODE, O_RDWR)];
        any_of(safe.map(|(mask, value)| rule(flags, &[(MaskedEq(mask as u64), value)])))
    };
    let about_streams = [TCGETS, FIONREAD, FIONBIO, FIOCLEX, FIONCLEX]
        .map(|request| rule(1, &[(Eq, request as c_int)]));
    Ok(Calls::from([
        (SYS_prlimit64, calling_thread.clone()),
        (SYS_sched_setaffinity, calling_thread),
        (SYS_ioctl, any_of(about_streams)?),
        // The owner of a stream is sent a signal when it is ready.
        (SYS_fcntl, vec![rule(1, &[(Ne, F_SETOWN), (Ne, F_SETOWN_EX)])?]),
        (SYS_openat, opening(2)?),
        #[cfg(target_arch = "x86_64")]
        (SYS_open, opening(1)?),
    ]))
}

fn any_of<T, const N: usize>(rules: [Result<T, BackendError>; N]) -> Result<Vec<T>, BackendError> {
    rules.into_iter().collect()
}

/// The argument at `index` passes all of these tests.
fn rule(index: u8, tests: &[(SeccompCmpOp, c_int)]) -> Result<SeccompRule, BackendError> {
    let condition = |(test, value): &(SeccompCmpOp, c_int)| {
        SeccompCondition::new(index, SeccompCmpArgLen::Dword, test.clone(), *value as u64)
    };
    SeccompRule::new(tests.iter().map(condition).collect::<Result<_, _>>()?)
}
