//! The commands that a report offers, quoted for the user's shell.

use std::path::Path;

use super::args::Args;
use crate::Problem;
use crate::cli::language::system_language;
use crate::judge::Mistake;
use crate::native::Solution;
use crate::text::Language;

fn path(path: &str) -> String {
    if path.starts_with('-') { format!("./{path}") } else { path.to_owned() }
}

pub(in crate::cli) fn command_for(source: &Path) -> String {
    format!("fire-escape judge {}", quoted(&path(&source.to_string_lossy())))
}

pub(super) fn learn(mistake: &Mistake, language: Language) -> String {
    let flag = language_to_name(language).map(|code| format!(" --lang {code}"));
    format!("fire-escape learn {}{}", mistake.id(), flag.unwrap_or_default())
}

fn language_to_name(language: Language) -> Option<&'static str> {
    (language != system_language()).then(|| language.code())
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Action {
    Judge,
    Trace,
}

pub(super) fn on_input(
    action: Action,
    solution: &Solution,
    problem: Problem,
    input: &str,
    args: &Args,
    language: Language,
) -> String {
    let name = if action == Action::Judge { "judge" } else { "trace" };
    let mut words = vec!["fire-escape".to_owned(), name.to_owned()];
    if let Solution::Source(_) = solution {
        words.push(path(&solution.name()));
    }
    words.extend(match action {
        Action::Judge => vec!["--input".into(), path(input)],
        Action::Trace => vec![path(input), "-o".into(), "replay.html".into()],
    });
    let flags = [
        ("--problem", (problem != Problem::default()).then(|| problem.to_string())),
        ("--time-limit", args.time_limit.map(|limit| limit.as_secs_f64().to_string())),
        ("--memory-limit", args.memory_limit.map(|limit| limit.to_string())),
        ("--lang", language_to_name(language).map(str::to_owned)),
    ];
    words.extend(
        flags.into_iter().filter_map(|(flag, value)| Some([flag.to_owned(), value?])).flatten(),
    );
    words.extend(args.unconfined.then(|| "--unconfined".to_owned()));
    if let Solution::Command(command) = solution {
        words.push("--".to_owned());
        words.extend(command.iter().map(|word| word.to_string_lossy().into_owned()));
    }
    words.iter().map(|word| quoted(word)).collect::<Vec<_>>().join(" ")
}

/// A word that a shell reads back as just that word.
fn quoted(word: &str) -> String {
    if word.contains(char::is_control) {
        let escaped = word.bytes().map(|byte| {
            if byte.is_ascii_alphanumeric() {
                char::from(byte).to_string()
            } else {
                format!("\\x{byte:02x}")
            }
        });
        return format!("$'{}'", escaped.collect::<String>());
    }
    match cfg!(windows) {
        true if word.chars().all(|c| c.is_alphanumeric() || "-_.:/\\".contains(c)) => {
            word.to_owned()
        }
        true => format!("'{}'", word.replace('\'', "''")),
        false => shlex::try_quote(word).map_or_else(|_| word.to_owned(), Into::into),
    }
}
