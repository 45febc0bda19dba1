//! The command: arguments, streams, colours and exit status. It is not part of the library's API.

mod compare;
mod draw;
mod explain;
mod export;
mod files;
mod generate;
mod input;
mod judge;
mod manual;
mod pipeline;
mod play;
mod solve;
#[cfg(unix)]
mod split;
mod style;
mod validate;
mod viewport;

use std::ffi::{OsStr, OsString};
use std::io::{self, Write};
use std::process::ExitCode;

use anyhow::Result;
use clap::builder::PossibleValue;
use clap::{Parser, Subcommand, ValueEnum};

use crate::judge::{Interrupted, SUPERVISE, supervise};
use crate::{Method, Problem, ReadError};

/// Solve, explain and stress-test the race out of a burning grid (BOJ 5427 and five siblings)
#[derive(Parser)]
#[command(
    name = "fire-escape",
    version,
    args_conflicts_with_subcommands = true,
    max_term_width = 100
)]
#[command(after_help = "Examples:
  fire-escape < input.txt         print the judge's answer
  fire-escape explain input.txt   see why it is right
  fire-escape judge my.py         find an input that breaks my.py")]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    solve: solve::Args,
}

#[derive(Subcommand)]
enum Command {
    Solve(solve::Args),
    Compare(compare::Args),
    Explain(explain::Args),
    Play(play::Args),
    Draw(draw::Args),
    Judge(judge::Args),
    Generate(generate::Args),
    Validate(validate::Args),
    Export(export::Args),
    Completions(manual::Completions),
    Man(manual::Manual),
}

/// How a command that ran to its end came out.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Outcome {
    Success,
    FaultFound,
}

impl Outcome {
    fn fault_if(found: bool) -> Self {
        if found { Self::FaultFound } else { Self::Success }
    }
}

/// Runs the command on this process's arguments.
pub fn main() -> ExitCode {
    let arguments: Vec<OsString> = std::env::args_os().skip(1).collect();
    let result = match arguments.split_first() {
        // Building the parser would be much of a small run's time, so the two commonest runs skip it.
        None => solve::run(solve::Args::default()),
        Some((file, [])) if is_plainly_a_file(file) => {
            solve::run(solve::Args::for_file(file.into()))
        }
        Some((first, rest)) if first == SUPERVISE => supervise(rest).map(|()| Outcome::Success),
        Some(_) => {
            let cli = Cli::parse();
            run(cli.command.unwrap_or(Command::Solve(cli.solve)))
        }
    };
    match result {
        Ok(Outcome::Success) => ExitCode::SUCCESS,
        Ok(Outcome::FaultFound) => ExitCode::from(1),
        Err(error) if is_closed_pipe(&error) => ExitCode::SUCCESS,
        Err(error) if error.is::<Interrupted>() => ExitCode::from(130),
        Err(error) => {
            match error.downcast_ref::<ReadError>() {
                Some(bad_input) => tell(style::BAD, "error", format_args!("{bad_input:#}")),
                None => tell(style::BAD, "error", format_args!("{error:#}")),
            }
            ExitCode::from(2)
        }
    }
}

/// No flag starts otherwise than with a dash, and no command's name has a dot or a slash.
fn is_plainly_a_file(argument: &OsStr) -> bool {
    let bytes = argument.as_encoded_bytes();
    !bytes.starts_with(b"-") && bytes.iter().any(|byte| b"./".contains(byte))
}

fn run(command: Command) -> Result<Outcome> {
    match command {
        Command::Solve(args) => solve::run(args),
        Command::Compare(args) => compare::run(args),
        Command::Explain(args) => explain::run(args),
        Command::Play(args) => play::run(args),
        Command::Draw(args) => draw::run(args),
        Command::Judge(args) => judge::run(args),
        Command::Generate(args) => generate::run(args),
        Command::Validate(args) => validate::run(args),
        Command::Export(args) => export::run(args),
        Command::Completions(args) => manual::completions(args),
        Command::Man(args) => manual::man(args),
    }
}

fn is_closed_pipe(error: &anyhow::Error) -> bool {
    error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe)
}

/// A labelled line on standard error. If that is closed, there is nobody left to tell.
fn tell(style: style::Style, label: &str, message: impl std::fmt::Display) {
    let _ = writeln!(anstream::stderr(), "{style}{label}:{style:#} {message}");
}

fn note(message: impl std::fmt::Display) {
    tell(style::STRONG, "note", message);
}

/// Standard output, buffered, with colours only where they are wanted.
fn styled_output() -> impl Write {
    let choice = anstream::AutoStream::choice(&io::stdout());
    io::BufWriter::new(anstream::AutoStream::new(io::stdout().lock(), choice))
}

impl ValueEnum for Problem {
    fn value_variants<'a>() -> &'a [Self] {
        Self::ALL
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(PossibleValue::new(self.name()).help(self.spec().judge))
    }
}

impl ValueEnum for Method {
    fn value_variants<'a>() -> &'a [Self] {
        Self::ALL
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(PossibleValue::new(self.name()))
    }
}
