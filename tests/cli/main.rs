//! The command, run as users run it.

mod docs;
mod export;
mod judge;
mod languages;
mod lines;
mod pictures;
mod show;
mod solutions;
mod solve;
mod support;
mod transcripts;
#[cfg(target_os = "linux")]
mod unruly;
