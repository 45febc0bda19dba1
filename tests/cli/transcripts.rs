//! What the command prints, byte for byte. A transcript in `tests/transcripts` is a list of
//! `$ ARGUMENTS < "INPUT"` lines, each followed by its output, run in one folder.
//!
//! After a change of wording, run with `FIRE_ESCAPE_REWRITE=1` and read the difference.

use std::path::Path;
use std::{env, fs};

use regex::bytes::Regex;

use crate::solutions;
use crate::support::{Folder, has};

fn check(name: &str, folder: &Folder) {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("tests/transcripts/{name}.txt"));
    let expected = fs::read_to_string(&path).unwrap().replace('\r', "");
    let commands: Vec<&str> = expected.lines().filter_map(|line| line.strip_prefix("$ ")).collect();
    assert!(commands.len() > 5);
    let printed: String = commands.iter().map(|command| entry(folder, command)).collect();
    if env::var_os("FIRE_ESCAPE_REWRITE").is_some() {
        return fs::write(path, printed).unwrap();
    }
    for (printed, expected) in printed.split("\n$ ").zip(expected.split("\n$ ")) {
        assert!(printed == expected, "{name} has\n{expected}\nbut the command gives\n{printed}");
    }
}

fn entry(folder: &Folder, command: &str) -> String {
    let (arguments, input) = command.split_once("< ").unwrap_or((command, "\"\""));
    let input: String = serde_json::from_str(input).unwrap();
    let output = folder.run(&arguments.split_whitespace().collect::<Vec<_>>(), input);
    let errors: String = output.stderr.lines().map(|line| format!("! {line}\n")).collect();
    let printed = without_measurements(&output.stdout).replace("findings\\", "findings/");
    format!("$ {command}\n{printed}{errors}[status {}]\n\n", output.status)
}

/// Times and memory differ from run to run, so they become `~`.
fn without_measurements(text: &str) -> String {
    let pattern = |pattern: &str| Regex::new(&format!("(?-u){pattern}")).unwrap();
    let exact = pattern(r#"("megabytes":|"seconds":)[\d.e-]+|\d+\.\d{3}( ms)"#);
    let (time, number) = (pattern(r"\d\.\d\d\b"), pattern(r"( ?) *\d+"));
    let mask = |line: &[u8]| match time.is_match(line) {
        true => number.replace_all(line, b"$1~").into_owned(),
        false => line.to_owned(),
    };
    let text = exact.replace_all(text.as_bytes(), b"$1~$2");
    String::from_utf8(text.split_inclusive(|&byte| byte == b'\n').flat_map(mask).collect()).unwrap()
}

#[test]
fn explanations_are_as_recorded() {
    check("explain.en", &Folder::new());
}

#[test]
fn errors_in_input_are_as_recorded() {
    check("input.en", &Folder::new());
}

#[test]
#[cfg_attr(not(unix), ignore = "it quotes the system's errors and measures memory")]
fn the_judges_reports_are_as_recorded() {
    if has("cc") {
        let folder = Folder::new();
        solutions::all().iter().for_each(|solution| folder.write(&solution.name, &solution.source));
        check("judge.en", &folder);
    }
}
