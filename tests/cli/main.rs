//! The command, run as users run it.

mod class;
mod docs;
mod export;
mod judge;
mod languages;
mod learn;
mod limits;
mod lines;
mod losses;
mod pictures;
#[cfg(target_os = "linux")]
mod sandbox;
mod show;
mod solutions;
mod solve;
mod support;
#[cfg(unix)]
mod toolchains;
mod trace;
mod transcripts;
#[cfg(target_os = "linux")]
mod unruly;
