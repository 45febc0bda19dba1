//! `solve`: exactly what the judge expects.

use std::path::PathBuf;
use std::{io, thread};

use anyhow::Result;

use super::input::{Input, from_one};
use super::{Outcome, pipeline};
use crate::Method;

/// Each thread holds its own buffers, and reading soon limits what more of them can gain.
const DEFAULT_MOST_THREADS: usize = 8;
const MOST_THREADS: usize = 256;

/// Print exactly what the judge expects (the default command)
#[derive(clap::Args, Default)]
#[command(after_help = "Examples:
  fire-escape solve input.txt
  fire-escape solve --method two-pass < input.txt")]
pub(super) struct Args {
    #[command(flatten)]
    input: Input,
    /// How to search; all give the same answers
    #[arg(long, value_enum, default_value_t)]
    method: Method,
    /// Solve this many cases at once [default: one for each core, up to 8]
    #[arg(long, value_name = "N", value_parser = from_one)]
    threads: Option<usize>,
}

impl Args {
    pub fn for_file(file: PathBuf) -> Self {
        Self { input: Input { file: Some(file), problem: None }, ..Self::default() }
    }
}

pub(super) fn run(args: Args) -> Result<Outcome> {
    let threads = || {
        let cores = || {
            thread::available_parallelism().map_or(1, |cores| cores.get().min(DEFAULT_MOST_THREADS))
        };
        args.threads.unwrap_or_else(cores).min(MOST_THREADS)
    };
    #[cfg(unix)]
    let on_disk = args.input.regular_file();
    let reader = args.input.reader()?;
    #[cfg(unix)]
    if let Some(((file, bytes), cases)) = on_disk.zip(reader.promised())
        && let Some(answers) =
            super::split::answers(&file, bytes, reader.problem(), cases, args.method, threads)
    {
        io::Write::write_all(&mut io::stdout(), &answers)?;
        return Ok(Outcome::Success);
    }
    pipeline::run(reader, args.method, threads, io::stdout())?;
    Ok(Outcome::Success)
}
