//! C and C++, built as a judge would, or with checks that stop the program at a bad access.

use std::ffi::OsString;

use super::{Build, Result, words};

const CHECKS: [&str; 5] = [
    "-g",
    "-fsanitize=address,undefined",
    "-fno-sanitize-recover=all",
    "-D_GLIBCXX_ASSERTIONS",
    "-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_EXTENSIVE",
];
/// A failed assertion names only the library's line, so every way of stopping must print the stack.
/// A leak harms no answer.
const CHECKS_SETTINGS: [&str; 2] = [
    "ASAN_OPTIONS=detect_leaks=0:handle_abort=1:handle_sigill=1:handle_sigtrap=1:print_legend=0",
    "UBSAN_OPTIONS=print_stacktrace=1",
];

pub(super) fn c(build: &Build) -> Result<Vec<OsString>> {
    compile(build, "c", "-std=gnu11")
}

/// Each standard breaks some code that was written for another.
pub(super) fn cpp(build: &Build) -> Result<Vec<OsString>> {
    let mut result = compile(build, "c++", "-std=gnu++17");
    for standard in ["-std=gnu++20", "-std=gnu++14"] {
        result = result.or_else(|first| compile(build, "c++", standard).map_err(|_| first));
    }
    result
}

fn compile(build: &Build, language: &str, standard: &str) -> Result<Vec<OsString>> {
    let (flags, launcher): (&[&str], &[&str]) = match build.is_checked {
        true => (&CHECKS, &[&["env"], &CHECKS_SETTINGS[..]].concat()),
        false => (&["-O2"], &[]),
    };
    let mut arguments = words![standard, "-DONLINE_JUDGE", "-DBOJ", "-w", "-x", language];
    arguments.extend(words![build.source, "-o", build.executable(), "-lm"]);
    arguments.extend(flags.iter().copied().chain(build.stack_flag()).map(OsString::from));
    build.run(arguments)?;
    Ok(launcher.iter().map(OsString::from).chain([build.executable().into()]).collect())
}
