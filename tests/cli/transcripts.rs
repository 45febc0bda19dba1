//! What the command prints, byte for byte. A transcript in `tests/transcripts` is a list of
//! `$ ARGUMENTS < "INPUT"` lines, each followed by its output, run in one folder. The English one
//! gives the commands, and each language has its own record of them.
//!
//! After a change of wording, run with `FIRE_ESCAPE_REWRITE=1` and read the difference.

use std::path::Path;
use std::{env, fs};

use regex_lite::Regex;

use crate::solutions;
use crate::support::{Folder, has};

fn check(name: &str, new_folder: impl Fn() -> Folder) {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/transcripts");
    let path = |language: &str| root.join(format!("{name}.{language}.txt"));
    let read = |language| fs::read_to_string(path(language)).unwrap().replace('\r', "");
    let english = read("en");
    let commands: Vec<&str> = english.lines().filter_map(|line| line.strip_prefix("$ ")).collect();
    assert!(commands.len() > 5);
    for language in ["en", "ko"] {
        let folder = new_folder();
        let printed: Vec<String> =
            commands.iter().map(|command| entry(&folder, language, command)).collect();
        if env::var_os("FIRE_ESCAPE_REWRITE").is_some() {
            fs::write(path(language), printed.concat()).unwrap();
        }
        let mut recorded = &read(language)[..];
        for entry in &printed {
            recorded = recorded
                .strip_prefix(entry)
                .unwrap_or_else(|| panic!("{name}.{language} is now\n{entry}"));
        }
    }
}

fn entry(folder: &Folder, language: &str, command: &str) -> String {
    let (arguments, input) = command.split_once("< ").unwrap_or((command, "\"\""));
    let arguments: Vec<&str> =
        ["--lang", language].into_iter().chain(arguments.split_whitespace()).collect();
    let input: String = serde_json::from_str(input).unwrap();
    let output = folder.run(&arguments, input);
    let errors: String = output.stderr.lines().map(|line| format!("! {line}\n")).collect();
    let printed = without_measurements(&output.stdout).replace("findings\\", "findings/");
    format!("$ {command}\n{printed}{errors}[status {}]\n\n", output.status)
}

/// Times and memory differ from run to run, so they become `~`.
fn without_measurements(text: &str) -> String {
    let pattern = |pattern: &str| Regex::new(pattern).unwrap();
    let exact = pattern(r#"("(?:megabytes|seconds)":)[\d.e-]+|\d+\.\d{3}( ms)"#);
    let (time, number) = (pattern(r"\d\.\d\d\b"), pattern(r"( ?) *\d+"));
    let mask = |line: &str| match time.is_match(line) {
        true => number.replace_all(line, "$1~").into_owned(),
        false => line.to_owned(),
    };
    let text = exact.replace_all(text, "$1~$2");
    text.split_inclusive('\n').map(mask).collect()
}

#[test]
fn explanations_are_as_recorded() {
    check("explain", Folder::new);
}

#[test]
#[cfg_attr(not(unix), ignore = "the command's name ends in .exe")]
fn help_and_errors_in_the_command_line_are_as_recorded() {
    check("help", Folder::new);
}

#[test]
fn errors_in_input_are_as_recorded() {
    check("input", Folder::new);
}

#[test]
#[ignore = "it takes half a minute"]
fn the_judges_reports_are_as_recorded() {
    if has("cc") && has("c++") {
        check("judge", || {
            let folder = Folder::new();
            solutions::all()
                .iter()
                .for_each(|solution| folder.write(&solution.name, &solution.source));
            folder
        });
    }
}
