//! Help, and errors in the command line, in the user's language.

use std::error::Error as _;
use std::ffi::OsString;
use std::process::ExitCode;

use clap::builder::{PossibleValue, Resettable};
use clap::error::{ContextKind, ErrorKind};
use clap::{Arg, Command};

use super::output::{paint, tell};
use crate::ParseRouteError;
use crate::characters::escape_controls;
use crate::report::Tone;
use crate::text::{BadValue, InKorean, Label, Language, Misuse};

/// Prints what `arguments`, which do not parse as a command to run, call for: help or an error.
pub(super) fn answer(command: Command, arguments: &[OsString], language: Language) -> ExitCode {
    let Err(error) = described(command, language).try_get_matches_from(arguments) else {
        return ExitCode::from(2);
    };
    match language {
        Language::Korean if error.use_stderr() => {
            tell(language, Tone::Bad, Label::Error, &misuse(&error).korean())
        }
        _ => drop(error.print()),
    }
    ExitCode::from(error.exit_code() as u8)
}

/// `command`, with words for it and for everything in it.
pub(super) fn described(mut command: Command, language: Language) -> Command {
    // Building adds `help`, `--help` and `--version`, which need words too.
    command.build();
    describe(command, language)
}

fn describe(command: Command, language: Language) -> Command {
    let name = command.get_name().to_owned();
    let about = text(language, &name).unwrap_or_default();
    let heading = |key| paint(&Tone::Strong.on(format!("{}:", word(language, key))));
    // Examples with no words in them stand beside their command's arguments.
    let examples = text(language, &format!("{name}:examples")).map(str::to_owned);
    let examples = examples.or(command.get_after_help().map(ToString::to_string)).map(|lines| {
        format!("{}\n{}", heading(":examples"), textwrap::indent(&lines, "  ")).into()
    });
    let usage = heading(":usage");
    command
        .about(about.lines().next().unwrap_or_default())
        .long_about(about.contains('\n').then_some(about))
        .help_template(format!(
            "{{about-with-newline}}\n{usage} {{usage}}\n\n{{all-args}}{{after-help}}"
        ))
        .after_help(Resettable::from(examples))
        .subcommand_help_heading(word(language, ":commands"))
        .mut_args(|argument| describe_argument(argument, &name, language))
        .mut_subcommands(|subcommand| describe(subcommand, language))
}

fn describe_argument(argument: Arg, command: &str, language: Language) -> Arg {
    let id = argument.get_id().as_str();
    let own = text(language, &format!("{command}.{id}"));
    let takes_values = argument.get_action().takes_values();
    let mut help = own.or_else(|| text(language, &format!(".{id}"))).unwrap_or_default().to_owned();
    if let [default] = argument.get_default_values()
        && takes_values
    {
        help += &format!(" [{}: {}]", word(language, ":default"), default.display());
    }
    let choices = argument.get_possible_values();
    let width = choices.iter().map(|choice| choice.get_name().len()).max().unwrap_or(0);
    let listed = |choice: &PossibleValue| {
        let name = choice.get_name();
        let about = text(language, &format!("{id}={name}")).map(str::to_owned);
        Some(format!(
            "\n  {name:width$}  {}",
            about.or(choice.get_help().map(ToString::to_string))?
        ))
    };
    // Only the long help says what each choice is.
    let list =
        choices.iter().map(listed).collect::<Option<String>>().filter(|list| !list.is_empty());
    let long_help = list.map(|list| format!("{help}{list}").into());
    if !choices.is_empty() {
        let names: Vec<&str> = choices.iter().map(PossibleValue::get_name).collect();
        help += &format!(" [{}: {}]", word(language, ":choices"), names.join(", "));
    }
    let heading = word(language, if argument.is_positional() { ":arguments" } else { ":options" });
    let order = argument.get_index().unwrap_or(argument.get_display_order());
    argument
        .display_order(order)
        .help(help)
        .long_help(Resettable::from(long_help))
        .help_heading(heading)
        .hide_default_value(takes_values)
        .hide_possible_values(takes_values)
}

fn text(language: Language, key: &str) -> Option<&'static str> {
    language.help().iter().find(|&&(found, _)| found == key).map(|&(_, text)| text)
}

/// A heading, or a label in brackets.
pub(super) fn word(language: Language, key: &'static str) -> &'static str {
    text(language, key).unwrap_or(key)
}

fn misuse(error: &clap::Error) -> Misuse {
    let get = |kind| {
        let found = error.get(kind).map(|value| escape_controls(&value.to_string()));
        found.filter(|text| !text.is_empty())
    };
    let option =
        get(ContextKind::InvalidArg).or(get(ContextKind::InvalidSubcommand)).unwrap_or_default();
    match (error.kind(), get(ContextKind::InvalidValue), get(ContextKind::PriorArg)) {
        (ErrorKind::UnknownArgument | ErrorKind::InvalidSubcommand, ..) => {
            let similar = get(ContextKind::SuggestedArg).or(get(ContextKind::SuggestedSubcommand));
            Misuse::Unexpected { argument: option, similar }
        }
        (ErrorKind::InvalidValue, None, _) => Misuse::NoValue { option },
        (_, Some(value), _) => {
            let cause = error.source().and_then(|cause| {
                let route = || cause.downcast_ref::<ParseRouteError>().map(InKorean::korean);
                cause.downcast_ref::<BadValue>().map(InKorean::korean).or_else(route)
            });
            Misuse::WrongValue { option, value, choices: get(ContextKind::ValidValue), cause }
        }
        (ErrorKind::MissingRequiredArgument, ..) => Misuse::Missing { arguments: option },
        (_, _, Some(other)) if other == option => Misuse::Repeated { option },
        (_, _, Some(other)) => Misuse::Conflict { one: option, other },
        _ => Misuse::Other,
    }
}

#[cfg(test)]
mod tests {
    use clap::CommandFactory;

    use super::*;
    use crate::Family;

    #[test]
    fn every_command_option_and_family_has_its_words() {
        for &language in Language::ALL {
            let main = described(crate::cli::Cli::command(), language);
            for command in main.get_subcommands().chain([&main]) {
                assert!(!command.get_about().unwrap().to_string().is_empty(), "{command}");
                for argument in command.get_arguments() {
                    let help = argument.get_help().unwrap().to_string();
                    assert!(
                        help.starts_with(|first: char| !first.is_whitespace()),
                        "{command} {argument}"
                    );
                }
            }
            for family in Family::ALL {
                assert!(text(language, &format!("family={family}")).is_some(), "{family}");
            }
        }
    }
}
