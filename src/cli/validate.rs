//! `validate`: hold an input to its statement.

use std::io::{Read, Write};

use anyhow::{Context, Result};

use super::Outcome;
use super::input::Input;
use super::style::{BAD, GOOD};
use crate::Reader;
use crate::problem::validate;
use crate::words::count_of;

/// Hold an input to the statement's exact format and limits
#[derive(clap::Args)]
#[command(after_help = "Example:
  fire-escape validate --problem fire tests/01.in")]
pub(super) struct Args {
    #[command(flatten)]
    input: Input,
}

pub(super) fn run(args: Args) -> Result<Outcome> {
    let mut text = Vec::new();
    args.input.open()?.read_to_end(&mut text).context("cannot read the input")?;
    let problem = args.input.problem.unwrap_or_else(|| {
        Reader::new(&text[..], None).map(|reader| reader.problem()).unwrap_or_default()
    });

    let mut out = super::styled_output();
    let mut violations = 0;
    // The status is the result here, so it stands even if nobody reads the list to its end.
    let cases = validate(&text, problem, &mut |violation| {
        violations += 1;
        let _ = writeln!(out, "{violation}");
    });
    if violations > 0 {
        let _ = writeln!(
            out,
            "{BAD}Not a valid {problem} input: {}.{BAD:#}",
            count_of(violations, "violation")
        );
        return Ok(Outcome::FaultFound);
    }
    writeln!(out, "{GOOD}A valid {problem} input: {}.{GOOD:#}", count_of(cases, "case"))?;
    out.flush()?;
    Ok(Outcome::Success)
}
