//! The command: arguments, streams, colours and exit status. Its help is in `text/`.

mod compare;
mod draw;
mod explain;
mod export;
mod generate;
mod help;
mod input;
mod judge;
mod manual;
mod output;
mod play;
mod solve;
mod validate;
mod values;

use std::ffi::OsString;
use std::io::ErrorKind;
use std::process::ExitCode;

use clap::{CommandFactory, Parser, Subcommand};

use crate::native::{SUPERVISE, supervise};
use crate::report::Tone;
use crate::text::{Label, Language, Trouble};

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
enum Status {
    Success,
    FaultFound,
}

impl Status {
    fn fault_if(found: bool) -> Self {
        if found { Self::FaultFound } else { Self::Success }
    }
}

type Result<T> = std::result::Result<T, Trouble>;

/// Runs the command on this process's arguments.
pub fn main() -> ExitCode {
    let mut arguments: Vec<OsString> = std::env::args_os().collect();
    if let [_, first, rest @ ..] = &arguments[..]
        && first == SUPERVISE
    {
        return ExitCode::from(if supervise(rest).is_ok() { 0 } else { 2 });
    }
    let language = take_language(&mut arguments).unwrap_or_else(system_language);
    let Ok(cli) = Cli::try_parse_from(&arguments) else {
        return help::answer(Cli::command(), &arguments, language);
    };
    ExitCode::from(match run(cli.command.unwrap_or(Command::Solve(cli.solve)), language) {
        Ok(Status::Success) => 0,
        Ok(Status::FaultFound) => 1,
        Err(Trouble::System(error)) if error.kind() == ErrorKind::BrokenPipe => 0,
        Err(Trouble::System(error)) if error.kind() == ErrorKind::Interrupted => 130,
        Err(trouble) => {
            output::tell(language, Tone::Bad, Label::Error, &language.say(&trouble));
            2
        }
    })
}

fn system_language() -> Language {
    sys_locale::get_locale().and_then(|tag| Language::of_tag(&tag)).unwrap_or_default()
}

/// Takes `--lang` out before parsing, since help and the parser's own errors depend on it.
fn take_language(arguments: &mut Vec<OsString>) -> Option<Language> {
    let (mut index, mut chosen) = (1, None);
    while let Some(word) = arguments.get(index).filter(|&word| word != "--") {
        let (code, words) = match word.to_str().and_then(|word| word.strip_prefix("--lang")) {
            Some("") => (arguments.get(index + 1).and_then(|code| code.to_str()), 2),
            rest => (rest.and_then(|rest| rest.strip_prefix('=')), 1),
        };
        match code.and_then(Language::of_tag) {
            Some(language) => {
                arguments.drain(index..index + words);
                chosen = Some(language);
            }
            None => index += 1,
        }
    }
    chosen
}

fn run(command: Command, language: Language) -> Result<Status> {
    match command {
        Command::Solve(args) => solve::run(args, language),
        Command::Compare(args) => compare::run(args, language),
        Command::Explain(args) => explain::run(args, language),
        Command::Play(args) => play::run(args, language),
        Command::Draw(args) => draw::run(args, language),
        Command::Judge(args) => judge::run(args, language),
        Command::Generate(args) => generate::run(args),
        Command::Validate(args) => validate::run(args, language),
        Command::Export(args) => export::run(args, language),
        Command::Completions(args) => {
            manual::completions(args, help::described(Cli::command(), language))
        }
        Command::Man(_) => manual::man(Cli::command(), language),
    }
}
