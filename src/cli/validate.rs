//! `validate`: hold an input to its statement.

use std::io::Read;

use super::input::Input;
use super::output::Output;
use super::status::{Result, Status};
use crate::Reader;
use crate::error::CommandError;
use crate::report::Tone;
use crate::text::{Language, Notice};

/// The whole input is held in memory. The largest that `fire` allows has 96.
const MOST_MEGABYTES: u64 = 1000;

#[derive(clap::Args)]
#[command(after_help = "fire-escape validate --problem fire tests/01.in")]
pub(super) struct Args {
    #[command(flatten)]
    input: Input,
}

pub(super) fn run(args: Args, language: Language) -> Result<Status> {
    let mut text = Vec::new();
    let mut input = args.input.open()?.take((MOST_MEGABYTES << 20) + 1);
    input.read_to_end(&mut text).map_err(CommandError::CannotReadInput)?;
    if input.limit() == 0 {
        return Err(CommandError::TooLargeToValidate { megabytes: MOST_MEGABYTES });
    }
    let problem = args.input.problem.unwrap_or_else(|| {
        Reader::new(&text[..], None).map(|reader| reader.problem()).unwrap_or_default()
    });

    let mut out = Output::new(language);
    let mut violations = 0;
    // The status is the result here, so it stands even if nobody reads the list to its end.
    let cases = problem.each_violation(&text, &mut |violation| {
        violations += 1;
        let _ = out.print(|report| report.line(Tone::Plain, &violation));
    });
    if violations > 0 {
        let _ =
            out.print(|report| report.line(Tone::Bad, &Notice::Invalid { problem, violations }));
        return Ok(Status::FaultFound);
    }
    out.print(|report| report.line(Tone::Good, &Notice::Valid { problem, cases }))?;
    out.flush()?;
    Ok(Status::Success)
}
