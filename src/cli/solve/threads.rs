//! The same work on several threads.

use std::thread;

/// What `work` gives on each of so many `threads`, the caller's own among them. There are fewer if
/// the system has no more to give.
pub(super) fn on_threads<T: Send>(threads: usize, work: impl Fn() -> T + Copy + Send) -> Vec<T> {
    thread::scope(|scope| {
        let start = |_| {
            #[cfg(target_os = "linux")]
            let callers_core = nix::sched::sched_getcpu();
            let helper = thread::Builder::new().spawn_scoped(scope, move || {
                #[cfg(target_os = "linux")]
                let _ = callers_core.and_then(leave_core);
                work()
            });
            thread::yield_now();
            helper.ok()
        };
        let (helpers, own) = (Vec::from_iter((1..threads).filter_map(start)), work());
        helpers.into_iter().flat_map(|helper| helper.join()).chain([own]).collect()
    })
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
