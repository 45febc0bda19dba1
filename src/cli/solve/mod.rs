//! `solve`: exactly what the judge expects.

mod split;
mod threads;
mod worker;

use std::io::{self, Write};
use std::thread;

use super::input::Input;
use super::status::{Result, Status};
use super::values::from_one;
use crate::Method;
use crate::text::Language;
use worker::Worker;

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
    let on_disk = args.input.regular_file();
    args.input.read(language, |reader| {
        if let Some(((file, bytes), cases)) = on_disk.zip(reader.promised())
            && let Some(answers) =
                split::answers(&file, bytes, reader.problem(), cases, args.method, threads)
        {
            return Ok(io::stdout().write_all(&answers)?);
        }
        let (mut worker, mut text) = (Worker::new(args.method), Vec::new());
        while reader.has_more() {
            let answered = worker.answer_some(reader, &mut text);
            // The answers before an error are printed too.
            io::stdout().write_all(&text)?;
            text.clear();
            answered?;
        }
        Ok(())
    })?;
    Ok(Status::Success)
}
