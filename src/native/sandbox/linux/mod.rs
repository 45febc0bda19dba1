//! Entering a sandbox on Linux 5.13 or later. It needs no privileges, and binds root too.

mod system_calls;

use std::path::Path;
use std::sync::atomic::{AtomicBool, Ordering};
use std::{io, thread};

use landlock::{
    ABI, Access, AccessFs, Ruleset, RulesetAttr, RulesetCreatedAttr, RulesetError, RulesetStatus,
    Scope, path_beneath_rules,
};
use rustix::fs::{Mode, OFlags};
use rustix::thread::{CapabilitySet, CapabilitySets, set_capabilities};

use super::Sandbox;

/// The latest that was tested. An older kernel leaves out what it lacks, which the filter covers.
const LANDLOCK: ABI = ABI::V6;

/// Tries both features on a thread, which takes them with it when it ends.
pub(crate) fn is_available() -> bool {
    let try_both = || {
        let ruleset = Ruleset::default().handle_access(AccessFs::from_all(LANDLOCK));
        let restricted = ruleset.and_then(|ruleset| ruleset.create()?.restrict_self());
        restricted.is_ok_and(|status| status.ruleset != RulesetStatus::NotEnforced)
            && system_calls::restrict_supervisor().is_ok()
    };
    thread::spawn(try_both).join().unwrap_or(false)
}

impl Sandbox {
    /// Readies this supervisor, for good. Its programs inherit part of their sandbox from it.
    pub fn prepare() -> io::Result<()> {
        static IS_READY: AtomicBool = AtomicBool::new(false);
        if !IS_READY.load(Ordering::Relaxed) {
            system_calls::restrict_supervisor().map_err(io::Error::other)?;
            IS_READY.store(true, Ordering::Relaxed);
        }
        Ok(())
    }

    /// Confines this process and all that it starts, for good. `streams` is the folder of the files
    /// behind standard input and output, which a program may open again as `/dev/stdin` and the like.
    pub fn enter(&self, streams: &Path, scratch: &Path) -> io::Result<()> {
        close_inherited_files_on_exec()?;
        // The kernel forgets a rule for `/proc/self` unless that stays open.
        std::mem::forget(rustix::fs::open("/proc/self", OFlags::PATH, Mode::empty())?);
        let status = self.restrict_files(streams, scratch).map_err(io::Error::other)?;
        if status == RulesetStatus::NotEnforced {
            return Err(io::ErrorKind::Unsupported.into());
        }
        let none = CapabilitySet::empty();
        set_capabilities(
            None,
            CapabilitySets { effective: none, permitted: none, inheritable: none },
        )?;
        system_calls::restrict_program(self.build_folder.is_some()).map_err(io::Error::other)
    }

    fn restrict_files(
        &self,
        streams: &Path,
        scratch: &Path,
    ) -> Result<RulesetStatus, RulesetError> {
        let (read, all) = (AccessFs::from_read(LANDLOCK), AccessFs::from_all(LANDLOCK));
        // Not making or removing: a link in place of the output would have the judge read any file.
        let reopen = AccessFs::ReadFile | AccessFs::WriteFile | AccessFs::Truncate;
        let restricted = Ruleset::default()
            .handle_access(all)?
            .scope(Scope::from_all(LANDLOCK))?
            .create()?
            .add_rules(path_beneath_rules(&self.readable, read))?
            .add_rules(path_beneath_rules(["/proc/self"], read))?
            .add_rules(path_beneath_rules([streams, "/dev/null".as_ref()], reopen))?
            .add_rules(path_beneath_rules(self.writable(scratch), all))?
            .restrict_self()?;
        Ok(restricted.ruleset)
    }
}

/// Landlock does not cover a file that is open already, such as one that the user's shell holds.
#[allow(unsafe_code, reason = "no library wraps this call")]
fn close_inherited_files_on_exec() -> io::Result<()> {
    use nix::libc::{CLOSE_RANGE_CLOEXEC, SYS_close_range, syscall};
    // SAFETY: it takes only numbers, and closes nothing while this program runs.
    let result = unsafe { syscall(SYS_close_range, 3, u32::MAX, CLOSE_RANGE_CLOEXEC) };
    Ok(nix::errno::Errno::result(result).map(drop)?)
}
