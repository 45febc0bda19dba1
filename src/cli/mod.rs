//! The command: arguments, streams, colours and exit status. Its help is in `text/`.

mod compare;
mod draw;
mod explain;
mod export;
mod generate;
mod help;
mod input;
mod judge;
mod language;
mod learn;
mod manual;
mod memory;
mod output;
mod play;
mod solve;
mod status;
mod trace;
mod validate;
mod values;

use std::ffi::OsString;
use std::io::ErrorKind;
use std::process::ExitCode;

use clap::{CommandFactory, Parser, Subcommand};

use crate::error::CommandError;
use crate::native::{SUPERVISE, end_supervisors, supervise};
use crate::report::Tone;
use crate::text::{Label, Language};
use language::{system_language, take_language};
pub use memory::Allocator;
use status::{Result, Status};

#[derive(Parser)]
#[command(
    name = "fire-escape",
    version,
    args_conflicts_with_subcommands = true,
    max_term_width = 100
)]
#[command(override_usage = "fire-escape [COMMAND] [OPTIONS] [FILE]")]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    solve: solve::Args,
    // A valid one never gets this far; see `take_language`.
    #[arg(long, global = true, value_name = "CODE")]
    lang: Option<Language>,
}

#[derive(Subcommand)]
enum Command {
    Solve(solve::Args),
    Learn(learn::Args),
    Compare(compare::Args),
    Explain(explain::Args),
    Play(play::Args),
    Draw(draw::Args),
    Judge(judge::Args),
    Trace(trace::Args),
    Generate(generate::Args),
    Validate(validate::Args),
    Export(export::Args),
    Completions(manual::Completions),
    Man(manual::Manual),
}

/// Runs the command on this process's arguments.
pub fn main() -> ExitCode {
    let mut arguments: Vec<OsString> = std::env::args_os().collect();
    if let [_, first] = &arguments[..]
        && first == SUPERVISE
    {
        return ExitCode::from(if supervise().is_ok() { 0 } else { 2 });
    }
    let language = take_language(&mut arguments).unwrap_or_else(system_language);
    memory::prepare(language);
    let Ok(cli) = Cli::try_parse_from(&arguments) else {
        return help::answer(Cli::command(), &arguments, language);
    };
    let result = run(cli.command.unwrap_or(Command::Solve(cli.solve)), language);
    end_supervisors();
    ExitCode::from(match result {
        Ok(Status::Success) => 0,
        Ok(Status::FaultFound) => 1,
        Err(error) if error.is_closed_pipe() => 0,
        Err(CommandError::System(error)) if error.kind() == ErrorKind::Interrupted => 130,
        Err(error) => {
            output::tell(language, Tone::Bad, Label::Error, &language.say(&error));
            2
        }
    })
}

fn run(command: Command, language: Language) -> Result<Status> {
    match command {
        Command::Solve(args) => solve::run(args, language),
        Command::Learn(args) => learn::run(args, language),
        Command::Compare(args) => compare::run(args, language),
        Command::Explain(args) => explain::run(args, language),
        Command::Play(args) => play::run(args, language),
        Command::Draw(args) => draw::run(args, language),
        Command::Judge(args) => judge::run(args, language),
        Command::Trace(args) => trace::run(args, language),
        Command::Generate(args) => generate::run(args),
        Command::Validate(args) => validate::run(args, language),
        Command::Export(args) => export::run(args, language),
        Command::Completions(args) => manual::completions(args, Cli::command(), language),
        Command::Man(_) => manual::man(Cli::command(), language),
    }
}
