//! The operating system: processes, compilers, files and the clock.

mod aliases;
pub(crate) mod class;
mod compiling;
pub(crate) mod files;
mod limits;
mod process;
mod program;
pub(crate) mod sandbox;
mod scratch;
mod solution;
mod source;
mod toolchain;

pub(crate) use limits::LimitsWanted;
pub(crate) use process::{SUPERVISE, check_interrupt, end_supervisors, interrupt, supervise};
pub(crate) use program::Built;
pub(crate) use solution::Solution;
