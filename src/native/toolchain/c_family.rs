//! C and C++, built as a judge would, or with checks that stop the program at a bad access.

use std::env;
use std::ffi::OsString;
use std::path::{Path, PathBuf};

use super::build::{Build, BuildError, Result, words};
use super::installation::{Installation, ask, labelled, software_in};
use crate::judge::{CPP_STANDARDS, ErrorLocation, SourceCode, cpp_prelude};
use crate::native::process::Launch;

pub(super) const CPP_COMPILERS: &[&str] = &["g++", "clang++", "c++"];

/// BOJ's gcc only warns of these. From gcc 14 and clang 16 they are errors.
const C_LENIENCE: [&str; 6] = [
    "-fpermissive",
    "-Wno-implicit-function-declaration",
    "-Wno-implicit-int",
    "-Wno-int-conversion",
    "-Wno-incompatible-pointer-types",
    "-Wno-return-type",
];
/// The same, of clang.
const CPP_LENIENCE: [&str; 2] = ["-Wno-narrowing", "-Wno-register"];

const CHECKS: [&str; 5] = [
    "-g",
    "-fsanitize=address,undefined",
    "-fno-sanitize-recover=all",
    "-D_GLIBCXX_ASSERTIONS",
    "-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_EXTENSIVE",
];
/// A failed assertion names only the library's line, so every way of stopping must print the stack.
/// A leak harms no answer.
const CHECKS_SETTINGS: [(&str, &str); 2] = [
    (
        "ASAN_OPTIONS",
        "detect_leaks=0:handle_abort=1:handle_sigill=1:handle_sigtrap=1:print_legend=0",
    ),
    ("UBSAN_OPTIONS", "print_stacktrace=1"),
];

/// A wrapper may add flags, so the compiler is run as it was found.
pub(super) fn locate_cpp(found: &Path) -> Result<Installation> {
    let answer = ask(found, &["-print-search-dirs"])?;
    let folders = ["programs: =", "libraries: ="]
        .into_iter()
        .flat_map(|label| env::split_paths(labelled(&answer, label)));
    let with_neighbours = |folder: PathBuf| [software_in(folder.join("..")), vec![folder]].concat();
    Ok(Installation::new(found, found, folders.flat_map(with_neighbours).collect()))
}

pub(super) fn locate_c(found: &Path) -> Result<Installation> {
    let mut installation = locate_cpp(found)?;
    installation.files.extend(files_of_first(CPP_COMPILERS));
    Ok(installation)
}

/// What the first of these compilers reads, for a build that may call on it.
pub(super) fn files_of_first(compilers: &[&str]) -> Vec<PathBuf> {
    let first = compilers.iter().flat_map(which::which).next();
    first.and_then(|found| locate_cpp(&found).ok()).map(|it| it.readable()).unwrap_or_default()
}

/// Many a `.c` file is C++.
pub(super) fn c(build: &Build) -> Result<Launch> {
    compile(build, "c", "gnu11").or_else(|as_c| {
        match CPP_COMPILERS.iter().flat_map(which::which).next() {
            Some(tool) => or_else(build, as_c, || cpp(&Build { tool: &tool, ..build.clone() })),
            None => Err(as_c),
        }
    })
}

pub(super) fn cpp(build: &Build) -> Result<Launch> {
    let [usual, others @ ..] = CPP_STANDARDS;
    others.iter().fold(compile(build, "c++", usual), |so_far, standard| {
        so_far.or_else(|error| or_else(build, error, || compile(build, "c++", standard)))
    })
}

/// Tries another dialect. If that fails too, the one that got further is the one that was meant.
fn or_else(build: &Build, first: BuildError, other: impl Fn() -> Result<Launch>) -> Result<Launch> {
    let BuildError::Rejected { message, .. } = &first else { return Err(first) };
    let source = SourceCode { name: &build.source.to_string_lossy(), text: build.text };
    // A linker has no line to name, and is the last to object.
    let progress = |message: &str| {
        (
            message.contains("undefined reference"),
            ErrorLocation::find(message, source).line_number(),
        )
    };
    match other() {
        Ok(launch) => {
            build.objection.get_or_init(|| message.clone());
            Ok(launch)
        }
        Err(BuildError::Rejected { message: second, .. })
            if progress(&second) <= progress(message) =>
        {
            Err(first)
        }
        Err(second) => Err(second),
    }
}

fn compile(build: &Build, language: &str, standard: &str) -> Result<Launch> {
    // This one is found only where the library has none of its own.
    build.supply("bits/stdc++.h", include_str!("supplied/stdc++.h"))?;
    let mut arguments = words![format!("-std={standard}"), "-DONLINE_JUDGE", "-DBOJ", "-w"];
    arguments.extend(words!["-idirafter", build.supplied(), "-x", language]);
    // Any other file there is looked for last. In a sandbox, that gives the true cause of the error.
    arguments.extend(build.original_folder.iter().flat_map(|folder| words!["-idirafter", folder]));
    if build.is_leetcode {
        let prelude = build.supply("prelude.h", include_str!("leetcode/prelude.h"))?;
        let driver = build.supply("driver.cpp", include_str!("leetcode/driver.cpp"))?;
        arguments.extend(words![driver, "-include", prelude, "-include"]);
    } else if language == "c++" {
        build.supply("like_gcc.h", include_str!("supplied/like_gcc.h"))?;
        arguments.extend(words!["-include", build.supply("prelude.h", &cpp_prelude(build.text))?]);
    }
    arguments.extend(words![build.source, "-o", build.executable(), "-lm"]);
    let lenience = if language == "c" { &C_LENIENCE[..] } else { &CPP_LENIENCE };
    let flags = if build.is_checked { &CHECKS[..] } else { &["-O2"] };
    arguments.extend(
        [lenience, flags].concat().into_iter().chain(build.stack_flag()).map(OsString::from),
    );
    build.run(arguments)?;
    let environment = CHECKS_SETTINGS.map(|(name, value)| (name, value.into())).into();
    Ok(Launch { environment, ..build.launch_executable()? })
}
