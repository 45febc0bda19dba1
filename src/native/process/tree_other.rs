//! A program's descendants on other kinds of Unix, where only its process group can be found.

use super::Look;

pub(super) fn adopt_orphans() {}

pub(super) fn end_orphans() {}

/// Processor time is left to the system's limit and to the final count.
#[cfg(target_os = "macos")]
#[allow(unsafe_code, reason = "nix does not wrap libproc")]
pub(super) fn look(group: u32) -> Look {
    use nix::libc;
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
    let mut look = Look::default();
    look.usage.memory = Some(members.iter().filter(|&&member| member > 0).map(resident).sum());
    look
}

#[cfg(not(target_os = "macos"))]
pub(super) fn look(_group: u32) -> Look {
    Look::default()
}
