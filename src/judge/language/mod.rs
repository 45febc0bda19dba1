//! The languages that the judge can build and run, a table row each.

mod java;

use std::ffi::{OsStr, OsString};
use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result};

use super::process::{self, End, Limits, MEGABYTE};

/// A command line from pieces of any string-like types.
macro_rules! words {
    ($($word:expr),* $(,)?) => { vec![$(::std::ffi::OsString::from($word)),*] };
}
use words;

pub(super) struct Language {
    pub name: &'static str,
    extensions: &'static [&'static str],
    /// The compiler or interpreter: the first of these that is installed.
    tools: &'static [&'static str],
    /// Several times what a plain linear solution needs for the largest test.
    pub seconds: u64,
    /// Whether it gets the statement's memory limit, and not a roomier one.
    pub is_native: bool,
    pub build: fn(&Build) -> Result<Vec<OsString>>,
}

const LANGUAGES: &[Language] = &[
    Language {
        name: "C",
        extensions: &["c"],
        tools: &["gcc", "clang", "cc"],
        seconds: 2,
        is_native: true,
        build: c,
    },
    Language {
        name: "C++",
        extensions: &["cpp", "cc", "cxx", "c++"],
        tools: &["g++", "clang++", "c++"],
        seconds: 2,
        is_native: true,
        build: cpp,
    },
    Language {
        name: "Rust",
        extensions: &["rs"],
        tools: &["rustc"],
        seconds: 2,
        is_native: true,
        build: rust,
    },
    Language {
        name: "Java",
        extensions: &["java"],
        tools: &["javac"],
        seconds: 5,
        is_native: false,
        build: java::build,
    },
    Language {
        name: "Python",
        extensions: &["py"],
        tools: PYTHONS,
        seconds: 12,
        is_native: false,
        build: python,
    },
    Language {
        name: "JavaScript",
        extensions: &["js", "cjs", "mjs"],
        tools: &["node", "nodejs"],
        seconds: 5,
        is_native: false,
        build: javascript,
    },
];

/// On Windows, `python3` is often a stub that opens the store.
const PYTHONS: &[&str] = if cfg!(windows) { &["py", "python"] } else { &["python3", "python"] };

impl Language {
    pub fn of(source: &Path) -> Option<&'static Self> {
        let extension = source.extension()?;
        LANGUAGES.iter().find(|language| {
            language.extensions.iter().any(|known| extension.eq_ignore_ascii_case(known))
        })
    }

    pub fn known_extensions() -> String {
        LANGUAGES
            .iter()
            .map(|language| format!(".{}", language.extensions[0]))
            .collect::<Vec<_>>()
            .join(" ")
    }

    pub fn tool(&self) -> Result<PathBuf> {
        let found = self.tools.iter().find_map(|tool| find_on_path(tool.as_ref()));
        found.with_context(|| {
            format!(
                "{} needs {}, which was not found\nhelp: install it, or add it to PATH",
                self.name, self.tools[0]
            )
        })
    }
}

pub(super) fn find_on_path(name: &OsStr) -> Option<PathBuf> {
    let with_suffix = [name, std::env::consts::EXE_SUFFIX.as_ref()].join(OsStr::new(""));
    let path = std::env::var_os("PATH")?;
    let mut candidates = std::env::split_paths(&path)
        .flat_map(|folder| [folder.join(&with_suffix), folder.join(name)]);
    std::path::absolute(candidates.find(|path| path.is_file())?).ok()
}

/// The compiler's complaint.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub(super) struct CompileError(pub String);

pub(super) struct Build<'a> {
    pub tool: PathBuf,
    pub source: &'a Path,
    pub text: &'a [u8],
    /// Where the built program lives.
    pub folder: &'a Path,
    pub limits: Limits,
}

impl Build<'_> {
    /// Runs the tool, and returns what it printed.
    fn run(&self, arguments: Vec<OsString>) -> Result<String> {
        let limits = Limits { time: Duration::from_secs(120), memory: 4096 * MEGABYTE };
        let finished = process::run(&[words![&self.tool], arguments].concat(), b"", &[], limits)?;
        let printed = String::from_utf8_lossy(&finished.stdout).into_owned();
        match finished.end {
            End::Exit(0) => Ok(printed),
            End::Exit(_) => Err(CompileError(printed + &finished.stderr).into()),
            end => Err(CompileError(format!(
                "The compiler did not finish. {}",
                process::describe_crash(end)
            ))
            .into()),
        }
    }

    fn executable(&self) -> PathBuf {
        self.folder.join(format!("solution{}", std::env::consts::EXE_SUFFIX))
    }

    /// A copy of the source, so that its own name and neighbours cannot shadow a library.
    fn copy(&self, name: &str) -> Result<PathBuf> {
        let path = self.folder.join(name);
        fs::write(&path, self.text)?;
        Ok(path)
    }

    /// The linker's flag for a large stack, where a resource limit cannot give one.
    fn stack_flag(&self) -> Option<&'static str> {
        let flags = [
            (cfg!(target_os = "macos"), "-Wl,-stack_size,0x20000000"),
            (cfg!(windows), "-Wl,--stack,536870912"),
        ];
        flags.into_iter().find_map(|(applies, flag)| applies.then_some(flag))
    }

    fn compile_c_family(&self, language: &str, standard: &str) -> Result<Vec<OsString>> {
        let mut arguments = words![
            "-O2",
            standard,
            "-DONLINE_JUDGE",
            "-DBOJ",
            "-w",
            "-x",
            language,
            self.source,
            "-o",
            self.executable(),
            "-lm"
        ];
        arguments.extend(self.stack_flag().map(OsString::from));
        self.run(arguments).map(|_| words![self.executable()])
    }
}

fn c(build: &Build) -> Result<Vec<OsString>> {
    build.compile_c_family("c", "-std=gnu11")
}

/// Each standard breaks some code that was written for another.
fn cpp(build: &Build) -> Result<Vec<OsString>> {
    let mut result = build.compile_c_family("c++", "-std=gnu++17");
    for standard in ["-std=gnu++20", "-std=gnu++14"] {
        result = result.or_else(|first| build.compile_c_family("c++", standard).map_err(|_| first));
    }
    result
}

fn rust(build: &Build) -> Result<Vec<OsString>> {
    let compile = |edition: &str| {
        let mut arguments = words![
            "-O",
            "-Awarnings",
            "--edition",
            edition,
            "--crate-name",
            "solution",
            build.source,
            "-o",
            build.executable()
        ];
        let stack =
            if cfg!(target_env = "msvc") { Some("/STACK:536870912") } else { build.stack_flag() };
        arguments.extend(stack.map(|flag| format!("-Clink-arg={flag}").into()));
        build.run(arguments).map(|_| words![build.executable()])
    };
    compile("2021").or_else(|first| compile("2024").map_err(|_| first))
}

fn python(build: &Build) -> Result<Vec<OsString>> {
    // The real interpreter is asked for, because a version manager's wrapper is slow to start.
    const CHECK: &str = "import sys; sys.tracebacklimit = 0; compile(open(sys.argv[1], 'rb').read(), sys.argv[1], 'exec'); print(sys.executable)";
    let copy = build.copy("solution.py")?;
    let interpreter = PathBuf::from(build.run(words!["-c", CHECK, &copy])?.trim());
    Ok(words![if interpreter.is_file() { &interpreter } else { &build.tool }, "-B", copy])
}

fn javascript(build: &Build) -> Result<Vec<OsString>> {
    let extension = build.source.extension().unwrap_or_default().to_string_lossy().to_lowercase();
    let copy = build.copy(&format!("solution.{extension}"))?;
    build.run(words!["--check", &copy])?;
    let mut command =
        words![&build.tool, format!("--max-old-space-size={}", build.limits.memory / MEGABYTE)];
    if cfg!(windows) {
        const READ_DEV_STDIN: &str = "const fs = require('fs'), read = fs.readFileSync; fs.readFileSync = (path, ...rest) => read(path === '/dev/stdin' ? 0 : path, ...rest);";
        let shim = build.folder.join("stdin.cjs");
        fs::write(&shim, READ_DEV_STDIN)?;
        command.extend(words!["--require", shim]);
    } else {
        command.push("--stack-size=60000".into());
    }
    command.push(copy.into());
    Ok(command)
}
