//! `solve`: exactly what the judge expects.

mod pipeline;
mod workers;

use std::{io, thread};

use super::input::Input;
use super::status::{Result, Status};
use super::values::from_one;
use crate::Method;
use crate::text::Language;

/// Each thread holds its own buffers, and reading soon limits what more of them can gain.
const DEFAULT_MOST_THREADS: usize = 8;
const MOST_THREADS: usize = 256;

#[derive(clap::Args)]
#[command(after_help = "fire-escape solve input.txt
fire-escape solve --method two-pass < input.txt")]
pub(super) struct Args {
    #[command(flatten)]
    input: Input,
    #[arg(long, value_enum, default_value_t)]
    method: Method,
    #[arg(long, value_name = "N", value_parser = from_one)]
    threads: Option<usize>,
}

pub(super) fn run(args: Args, language: Language) -> Result<Status> {
    let threads = || {
        let cores = || {
            thread::available_parallelism().map_or(1, |cores| cores.get().min(DEFAULT_MOST_THREADS))
        };
        args.threads.unwrap_or_else(cores).min(MOST_THREADS)
    };
    args.input
        .read(language, |reader| pipeline::run(reader, args.method, threads, io::stdout()))?;
    Ok(Status::Success)
}
