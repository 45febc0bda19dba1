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
        let _ = Builder::new().spawn_scoped(scope, work);
    }
}
