//! System calls for Windows, where a job object holds a program and all that it starts.

#![allow(unsafe_code, reason = "the standard library has no job objects")]

use std::ffi::c_void;
use std::os::windows::io::{AsRawHandle, FromRawHandle, OwnedHandle};
use std::os::windows::process::CommandExt;
use std::process::{Child, Command};
use std::time::Duration;
use std::{io, ptr, thread};

use windows_sys::Win32::Foundation::{FILETIME, HANDLE};
use windows_sys::Win32::System::JobObjects::*;
use windows_sys::Win32::System::ProcessStatus::{K32GetProcessMemoryInfo, PROCESS_MEMORY_COUNTERS};
use windows_sys::Win32::System::Threading::{
    CREATE_NEW_PROCESS_GROUP, CREATE_SUSPENDED, GetProcessTimes, OpenProcess,
    PROCESS_QUERY_LIMITED_INFORMATION,
};

use super::Look;
use crate::judge::{Crash, End, Limits, MEGABYTE, Usage};

/// The verdict goes by the memory in use, as on Unix. The job's own limit counts all that is
/// reserved for use, such as an array that is never touched, so it is set this much higher.
const UNTOUCHED: u64 = 1024 * MEGABYTE;

#[link(name = "ntdll")]
unsafe extern "system" {
    fn NtResumeProcess(process: HANDLE) -> i32;
}

/// Keeps the terminal's Ctrl-C from a supervisor, which must live to clean up.
pub(super) fn set_apart(command: &mut Command) {
    command.creation_flags(CREATE_NEW_PROCESS_GROUP);
}

/// A program and all that it starts. They end when this is dropped, however the supervisor ends.
pub(super) struct Group(OwnedHandle);

/// `JOBOBJECT_BASIC_PROCESS_ID_LIST`, with room in it.
#[repr(C)]
struct Members {
    assigned: u32,
    listed: u32,
    ids: [usize; 256],
}

impl Group {
    /// A stack's size is set by the linker here, and `confine` fails if a sandbox is wanted.
    pub fn start(
        command: &mut Command,
        limits: Limits,
        _stack: u64,
        confine: impl Fn() -> io::Result<()>,
    ) -> io::Result<(Self, Child)> {
        confine()?;
        // SAFETY: both arguments may be null.
        let job = owned(unsafe { CreateJobObjectW(ptr::null(), ptr::null()) })?;
        let mut rules = JOBOBJECT_EXTENDED_LIMIT_INFORMATION {
            JobMemoryLimit: usize::try_from(limits.memory + UNTOUCHED).unwrap_or(usize::MAX),
            ..Default::default()
        };
        rules.BasicLimitInformation.LimitFlags = JOB_OBJECT_LIMIT_JOB_MEMORY
            | JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE
            | JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION;
        let (kind, size) = (JobObjectExtendedLimitInformation, size_of_val(&rules) as u32);

        // It must not start children of its own before it is in the job.
        let mut child = command.creation_flags(CREATE_SUSPENDED).spawn()?;
        // SAFETY: both handles are open, and the struct goes with its kind and its size.
        let is_started = unsafe {
            SetInformationJobObject(job.as_raw_handle(), kind, (&raw const rules).cast(), size) != 0
                && AssignProcessToJobObject(job.as_raw_handle(), child.as_raw_handle()) != 0
                && NtResumeProcess(child.as_raw_handle()) == 0
        };
        if !is_started {
            let error = io::Error::last_os_error();
            return child.kill().and(Err(error));
        }
        Ok((Self(job), child))
    }

    fn members(&self) -> Vec<OwnedHandle> {
        let mut members = Members { assigned: 0, listed: 0, ids: [0; _] };
        let (list, size) = ((&raw mut members).cast::<c_void>(), size_of::<Members>() as u32);
        // SAFETY: the job is open, and the struct goes with its kind and its size.
        unsafe {
            QueryInformationJobObject(
                self.0.as_raw_handle(),
                JobObjectBasicProcessIdList,
                list,
                size,
                ptr::null_mut(),
            )
        };
        let open = |&id: &usize| {
            // SAFETY: it takes only numbers.
            owned(unsafe { OpenProcess(PROCESS_QUERY_LIMITED_INFORMATION, 0, id as u32) })
        };
        members.ids.iter().take(members.listed as usize).flat_map(open).collect()
    }

    pub fn look(&self) -> Look {
        let each: Vec<Usage> = self.members().iter().map(usage).collect();
        let (time, memory) =
            (each.iter().map(|one| one.time).sum(), each.iter().map(|one| one.memory).sum());
        Look { usage: Usage { time, memory }, ..Look::default() }
    }

    pub fn kill(&self) {
        // SAFETY: the job is open.
        unsafe { TerminateJobObject(self.0.as_raw_handle(), 1) };
    }

    /// Waits for them to go, because a folder that is in use cannot be removed.
    pub fn end(self) {
        self.kill();
        for _ in (0..200).take_while(|_| !self.members().is_empty()) {
            thread::sleep(Duration::from_millis(10));
        }
    }
}

/// Takes charge of a handle that the system has just returned.
fn owned(handle: HANDLE) -> io::Result<OwnedHandle> {
    // SAFETY: unless it is null, it is open and has no other owner.
    (!handle.is_null())
        .then(|| unsafe { OwnedHandle::from_raw_handle(handle) })
        .ok_or_else(io::Error::last_os_error)
}

fn usage(process: &impl AsRawHandle) -> Usage {
    let [mut created, mut ended, mut kernel, mut user] = [FILETIME::default(); 4];
    let mut memory = PROCESS_MEMORY_COUNTERS::default();
    // SAFETY: the process is open, and each pointer is to what the call fills.
    unsafe {
        GetProcessTimes(process.as_raw_handle(), &mut created, &mut ended, &mut kernel, &mut user);
        K32GetProcessMemoryInfo(process.as_raw_handle(), &mut memory, size_of_val(&memory) as u32);
    }
    let ticks =
        |time: FILETIME| u64::from(time.dwHighDateTime) << 32 | u64::from(time.dwLowDateTime);
    Usage {
        time: Duration::from_nanos(100 * (ticks(kernel) + ticks(user))),
        memory: Some(memory.PeakWorkingSetSize as u64),
    }
}

pub(super) fn wait(mut child: Child) -> io::Result<(End, Usage)> {
    let status = child.wait()?.code().unwrap_or(-1);
    let end = match status.cast_unsigned() {
        0 => End::Success,
        0xC000_0005 => End::Crash(Crash::BadAccess),
        0xC000_00FD => End::Crash(Crash::StackOverflow),
        _ => End::Crash(Crash::Status(status)),
    };
    Ok((end, usage(&child)))
}
