//! The languages that the judge can build and run, a table row each.

mod c_family;
mod java;

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{fs, io};

use super::process;
use crate::judge::{Complaint, Crash, End, Job, Limits, MEGABYTE};
use crate::text::Trouble;

/// A command line from pieces of any string-like types.
macro_rules! words {
    ($($word:expr),* $(,)?) => { vec![$(::std::ffi::OsString::from($word)),*] };
}
use words;

pub(super) struct Toolchain {
    pub language: &'static str,
    extensions: &'static [&'static str],
    /// The compiler or interpreter: the first of these that is installed.
    tools: &'static [&'static str],
    /// Several times what a plain linear solution needs for the largest test.
    pub seconds: u64,
    /// Whether it gets the statement's memory limit, and not a roomier one.
    pub is_native: bool,
    /// Whether it heeds [`Build::is_checked`].
    pub has_checks: bool,
    pub build: fn(&Build) -> Result<Vec<OsString>>,
}

const TOOLCHAINS: &[Toolchain] = &[
    Toolchain {
        language: "C",
        extensions: &["c"],
        tools: &["gcc", "clang", "cc"],
        seconds: 2,
        is_native: true,
        has_checks: cfg!(unix),
        build: c_family::c,
    },
    Toolchain {
        language: "C++",
        extensions: &["cpp", "cc", "cxx", "c++"],
        tools: &["g++", "clang++", "c++"],
        seconds: 2,
        is_native: true,
        has_checks: cfg!(unix),
        build: c_family::cpp,
    },
    Toolchain {
        language: "Rust",
        extensions: &["rs"],
        tools: &["rustc"],
        seconds: 2,
        is_native: true,
        has_checks: false,
        build: rust,
    },
    Toolchain {
        language: "Java",
        extensions: &["java"],
        tools: &["javac"],
        seconds: 5,
        is_native: false,
        has_checks: false,
        build: java::build,
    },
    Toolchain {
        language: "Python",
        extensions: &["py"],
        tools: PYTHONS,
        seconds: 12,
        is_native: false,
        has_checks: false,
        build: python,
    },
    Toolchain {
        language: "JavaScript",
        extensions: &["js", "cjs", "mjs"],
        tools: &["node", "nodejs"],
        seconds: 5,
        is_native: false,
        has_checks: false,
        build: javascript,
    },
];

/// On Windows, `python3` is often a stub that opens the store.
const PYTHONS: &[&str] = if cfg!(windows) { &["py", "python"] } else { &["python3", "python"] };

impl Toolchain {
    pub fn of(source: &Path) -> Option<&'static Self> {
        let extension = source.extension()?;
        TOOLCHAINS.iter().find(|toolchain| {
            toolchain.extensions.iter().any(|known| extension.eq_ignore_ascii_case(known))
        })
    }

    pub fn known_extensions() -> String {
        TOOLCHAINS
            .iter()
            .map(|toolchain| format!(".{}", toolchain.extensions[0]))
            .collect::<Vec<_>>()
            .join(" ")
    }

    pub fn tool(&self) -> std::result::Result<PathBuf, Trouble> {
        find_tool(self.language, self.tools)
    }
}

/// The first of `tools` that is installed.
fn find_tool(
    language: &'static str,
    tools: &[&'static str],
) -> std::result::Result<PathBuf, Trouble> {
    let found = tools.iter().find_map(|tool| which::which(tool).ok());
    found.ok_or(Trouble::ToolMissing { language, tool: tools[0] })
}

pub(super) enum BuildError {
    /// The fault is the solution's. The message is the compiler's.
    Rejected {
        complaint: Complaint,
        message: String,
    },
    Trouble(Trouble),
}

impl<T: Into<Trouble>> From<T> for BuildError {
    fn from(trouble: T) -> Self {
        Self::Trouble(trouble.into())
    }
}

type Result<T> = std::result::Result<T, BuildError>;

#[derive(Clone)]
pub(super) struct Build<'a> {
    pub tool: PathBuf,
    pub source: &'a Path,
    pub text: &'a [u8],
    /// Where the built program lives.
    pub folder: &'a Path,
    pub limits: Limits,
    /// Whether to build under the sanitizers and the library's assertions.
    pub is_checked: bool,
}

impl Build<'_> {
    /// Runs the tool, and returns what it printed.
    fn run(&self, arguments: Vec<OsString>) -> Result<String> {
        let limits = Limits { time: Duration::from_secs(120), memory: 4096 * MEGABYTE };
        let job = Job { input: b"", limits, local_files: &[], is_checked: false };
        let outcome = process::run(&[words![&self.tool], arguments].concat(), job)?;
        let printed = String::from_utf8_lossy(&outcome.stdout).into_owned();
        let complaint = match outcome.end {
            End::Success => return Ok(printed),
            End::Crash(Crash::Status(_)) => Complaint::DoesNotBuild,
            _ => Complaint::CompilerStopped,
        };
        Err(BuildError::Rejected { complaint, message: printed + &outcome.stderr })
    }

    fn executable(&self) -> PathBuf {
        let name = if self.is_checked { "checked" } else { "solution" };
        self.folder.join(format!("{name}{}", std::env::consts::EXE_SUFFIX))
    }

    /// A copy of the source, so that its own name and neighbours cannot shadow a library.
    fn copy(&self, name: &str) -> io::Result<PathBuf> {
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
