//! The command, run as users run it.

mod docs;
mod export;
mod judge;
mod show;
mod solutions;
mod solve;
mod support;
#[cfg(target_os = "linux")]
mod unruly;
