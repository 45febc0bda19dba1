//! Threads that help with a share of the cases.

use std::thread::{Builder, Scope};

/// Starts `work` on more threads, to make `threads` with the caller's own. If the system has no
/// thread to give, the others do its share.
pub(super) fn start_helpers<'scope>(
    scope: &'scope Scope<'scope, '_>,
    threads: usize,
    work: impl Fn() + Copy + Send + 'scope,
) {
    for _ in 1..threads {
        #[cfg(target_os = "linux")]
        let work = {
            let callers_core = nix::sched::sched_getcpu();
            move || {
                let _ = callers_core.and_then(leave_core);
                work();
            }
        };
        let _ = Builder::new().spawn_scoped(scope, work);
        std::thread::yield_now();
    }
}

/// Linux may start a thread on its parent's core and leave it there for 20 ms, which is a whole run.
/// Forbidding that core for a moment moves it at once.
#[cfg(target_os = "linux")]
fn leave_core(core: usize) -> nix::Result<()> {
    use nix::sched::{sched_getaffinity, sched_setaffinity};
    let this_thread = nix::unistd::Pid::from_raw(0);
    let allowed = sched_getaffinity(this_thread)?;
    let mut others = allowed;
    others.unset(core)?;
    sched_setaffinity(this_thread, &others)?;
    sched_setaffinity(this_thread, &allowed)
}
