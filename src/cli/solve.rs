//! `solve`: exactly what the judge expects.

use anyhow::Result;

use super::input::{Input, from_one};
use super::{Outcome, pipeline};
use crate::Method;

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

pub(super) fn run(args: Args) -> Result<Outcome> {
    pipeline::run(args.input.reader()?, args.method, args.threads, std::io::stdout())?;
    Ok(Outcome::Success)
}
