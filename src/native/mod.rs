//! The operating system: processes, compilers, files and the clock.

pub(crate) mod files;
mod process;
mod program;
mod toolchain;

pub(crate) use process::{SUPERVISE, check_interrupt, interrupt, supervise};
pub(crate) use program::{Built, LimitsWanted, Solution};
