//! A program's descendants on Linux. The supervisor adopts orphans, so even a child that leaves the
//! process group is found.

use std::fs;
use std::os::unix::fs::MetadataExt;
use std::time::Duration;

use nix::sys::signal::{Signal, kill};
use nix::sys::wait::{WaitPidFlag, waitpid};
use nix::unistd::Pid;
use procfs::process::{Process, Stat, all_processes};

use super::Look;
use crate::judge::Usage;

pub(super) fn adopt_orphans() {
    let _ = nix::sys::prctl::set_child_subreaper(true);
}

/// Every process below the supervisor.
fn descendants() -> Vec<Stat> {
    let processes = all_processes().into_iter().flatten().flatten();
    let mut others: Vec<Stat> = processes.flat_map(|process| process.stat()).collect();
    let (mut found, mut parents) = (Vec::new(), vec![Pid::this().as_raw()]);
    while let Some(parent) = parents.pop() {
        for child in others.extract_if(.., |process| process.ppid == parent) {
            parents.push(child.pid);
            found.push(child);
        }
    }
    found
}

pub(super) fn look(_group: u32) -> Look {
    let running = descendants();
    let ticks = |stat: &Stat| stat.utime + stat.stime + (stat.cutime + stat.cstime).cast_unsigned();
    let milliseconds = running.iter().map(ticks).sum::<u64>() * 1000 / procfs::ticks_per_second();
    let usage = Usage {
        time: Duration::from_millis(milliseconds),
        memory: Some(running.iter().map(|stat| stat.rss).sum::<u64>() * procfs::page_size()),
    };
    let is_asleep = Some(!running.iter().any(is_awake));
    Look { usage, is_asleep, unnamed_files: running.iter().map(unnamed_files).sum() }
}

/// A file that is removed keeps its room on the disk while it is open.
fn unnamed_files(process: &Stat) -> u64 {
    let descriptors = fs::read_dir(format!("/proc/{}/fd", process.pid)).into_iter().flatten();
    let files = descriptors.flatten().flat_map(|descriptor| fs::metadata(descriptor.path()));
    files.filter(|file| file.nlink() == 0).map(|file| file.len()).sum()
}

/// Whether any of its threads is running, or is waiting for a processor or a disk.
fn is_awake(process: &Stat) -> bool {
    let threads =
        Process::new(process.pid).and_then(|process| process.tasks()).into_iter().flatten();
    threads.flatten().flat_map(|thread| thread.stat()).any(|thread| "RD".contains(thread.state))
}

pub(super) fn end_orphans() {
    // Waiting fails once no child is left.
    while waitpid(None, Some(WaitPidFlag::WNOHANG)).is_ok() {
        let left = descendants();
        if left.is_empty() {
            return;
        }
        for process in left {
            let _ = kill(Pid::from_raw(process.pid), Signal::SIGKILL);
        }
        let _ = waitpid(None, None);
    }
}
