//! Windows: the time limit holds, by the clock on the wall. Memory is not measured.

use std::io;
use std::os::windows::process::CommandExt;
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

use super::Look;
use crate::judge::{Crash, End, Limits, Usage};

/// Keeps the terminal's Ctrl-C from a supervisor, which must live to clean up.
pub(super) fn set_apart(command: &mut Command) {
    const CREATE_NEW_PROCESS_GROUP: u32 = 0x200;
    command.creation_flags(CREATE_NEW_PROCESS_GROUP);
}

pub(super) fn confine(_: &mut Command, _: Limits) {}

pub(super) fn wait(mut child: Child) -> io::Result<(End, Usage)> {
    let started = Instant::now();
    let status = child.wait()?.code().unwrap_or(-1);
    let end = match status.cast_unsigned() {
        0 => End::Success,
        0xC000_0005 => End::Crash(Crash::BadAccess),
        0xC000_00FD => End::Crash(Crash::StackOverflow),
        _ => End::Crash(Crash::Status(status)),
    };
    Ok((end, Usage { time: started.elapsed(), memory: None }))
}

pub(super) fn look(_: u32, elapsed: Duration) -> Look {
    Look { usage: Usage { time: elapsed, memory: None }, is_asleep: Some(false) }
}

pub(super) fn kill_group(id: u32) {
    let mut taskkill = Command::new("taskkill");
    let _ = taskkill
        .args(["/T", "/F", "/PID", &id.to_string()])
        .stdout(Stdio::null())
        .stderr(Stdio::null())
        .status();
}

pub(super) fn end_leftovers(_: u32) {}
