//! The languages that the judge can build and run, a table row each.

mod build;
mod c_family;
mod compiled;
mod dotnet;
mod installation;
mod interpreted;
mod jvm;

use std::path::{Path, PathBuf};
use std::time::Duration;

pub(super) use build::{Build, BuildError};
pub(super) use installation::Installation;

use super::process::Launch;
use crate::error::CommandError;
use crate::judge::leetcode::{ITS_FUNCTION, SOLUTION_CLASS, can_drive};
use crate::judge::{ExtraLimits, QUICK_START, SLOW_START, USUAL_START, languages};

pub(super) struct Toolchain {
    pub language: &'static str,
    /// The compiler or interpreter: the first of these that is installed and works.
    tools: &'static [&'static str],
    /// Where or how to get it.
    pub origin: &'static str,
    /// A right program that prints 42. If it fails too, the fault is the machine's.
    pub probe: &'static str,
    /// Several times what a plain linear solution needs for the largest test.
    pub seconds: u64,
    /// With none, it gets the statement's memory limit here too, and not a roomier one.
    pub extra_limits: ExtraLimits,
    /// See [`crate::judge::Program::start_up`].
    pub start_up: Duration,
    /// Whether it heeds [`Build::is_checked`].
    pub has_checks: bool,
    /// Whether a source may include the headers beside it.
    pub has_headers: bool,
    /// A pattern for the sources that it can build with [`Build::is_leetcode`].
    leetcode: Option<&'static str>,
    /// Asks a tool that was found on the path where it really is.
    pub locate: fn(&Path) -> Result<Installation, BuildError>,
    pub build: fn(&Build) -> Result<Launch, BuildError>,
}

const C: Toolchain = Toolchain {
    language: "C",
    tools: &["gcc", "clang", "cc"],
    origin: match std::env::consts::OS.as_bytes() {
        b"macos" => "xcode-select --install",
        b"windows" => "https://www.msys2.org",
        _ => "apt install g++",
    },
    probe: "#include <stdio.h>\nint main() { puts(\"42\"); }",
    seconds: 2,
    extra_limits: ExtraLimits::NONE,
    start_up: QUICK_START,
    has_checks: cfg!(unix),
    has_headers: true,
    leetcode: None,
    locate: c_family::locate_c,
    build: c_family::c,
};

const JAVA: Toolchain = Toolchain {
    language: "Java",
    tools: &["javac"],
    origin: "https://adoptium.net",
    probe: "class Main { public static void main(String[] a) { System.out.println(42); } }",
    seconds: 5,
    extra_limits: ExtraLimits { seconds: [2, 1], megabytes: [2, 16] },
    start_up: SLOW_START,
    has_checks: false,
    has_headers: false,
    leetcode: Some(ITS_FUNCTION),
    locate: jvm::locate_java,
    build: jvm::java,
};

const PYTHON: Toolchain = Toolchain {
    language: "Python",
    tools: if cfg!(windows) { &["py", "python", "python3"] } else { &["python3", "python"] },
    origin: "https://www.python.org",
    probe: "print(42)",
    seconds: 12,
    start_up: USUAL_START,
    extra_limits: ExtraLimits { seconds: [3, 2], megabytes: [2, 32] },
    leetcode: Some(SOLUTION_CLASS),
    locate: interpreted::locate_python,
    build: interpreted::python,
    ..JAVA
};

const TOOLCHAINS: &[Toolchain] = &[
    C,
    Toolchain {
        language: "C++",
        tools: c_family::CPP_COMPILERS,
        probe: "#include <iostream>\nint main() { std::cout << 42; }",
        leetcode: Some(SOLUTION_CLASS),
        locate: c_family::locate_cpp,
        build: c_family::cpp,
        ..C
    },
    Toolchain {
        language: "Rust",
        tools: &["rustc"],
        origin: "https://rustup.rs, rustup default stable",
        probe: "fn main() { print!(\"42\") }",
        has_checks: false,
        has_headers: false,
        locate: compiled::locate_rust,
        build: compiled::rust,
        ..C
    },
    Toolchain {
        language: "Go",
        tools: &["go"],
        origin: "https://go.dev",
        probe: "package main; import \"fmt\"; func main() { fmt.Print(42) }",
        seconds: 4,
        extra_limits: ExtraLimits { seconds: [1, 2], megabytes: [1, 512] },
        has_checks: false,
        has_headers: false,
        locate: compiled::locate_go,
        build: compiled::go,
        ..C
    },
    JAVA,
    Toolchain {
        language: "Kotlin",
        tools: &["kotlinc"],
        origin: "https://kotlinlang.org, https://adoptium.net",
        probe: "fun main() = print(42)",
        leetcode: None,
        locate: jvm::locate_kotlin,
        build: jvm::kotlin,
        ..JAVA
    },
    Toolchain {
        language: "C#",
        tools: &["dotnet"],
        origin: ".NET SDK, https://dotnet.microsoft.com",
        probe: "System.Console.Write(42);",
        has_checks: true,
        leetcode: None,
        locate: dotnet::locate,
        build: dotnet::c_sharp,
        ..JAVA
    },
    PYTHON,
    Toolchain {
        language: "PyPy",
        tools: &["pypy3", "pypy"],
        origin: "https://pypy.org",
        seconds: 8,
        extra_limits: ExtraLimits { seconds: [3, 2], megabytes: [2, 128] },
        ..PYTHON
    },
    Toolchain {
        language: "JavaScript",
        tools: &["node", "nodejs"],
        origin: "https://nodejs.org",
        probe: "console.log(42)",
        start_up: USUAL_START,
        extra_limits: ExtraLimits { seconds: [3, 2], megabytes: [2, 0] },
        locate: interpreted::locate_node,
        build: interpreted::javascript,
        ..JAVA
    },
];

impl Toolchain {
    /// Those that take this file's extension, the usual one first.
    pub fn all_for(source: &Path) -> impl Iterator<Item = &'static Self> {
        languages::of(source).flat_map(|name| TOOLCHAINS.iter().find(|it| it.language == name))
    }

    /// Whether the source's first line is a comment that names this language.
    pub fn is_asked_for(&self, source: &str) -> bool {
        let comment = source.lines().next().filter(|line| line.starts_with('#'));
        comment
            .is_some_and(|comment| comment.to_lowercase().contains(&self.language.to_lowercase()))
    }

    pub fn has_driver_for(&self, source: &str) -> bool {
        can_drive(self.leetcode, source)
    }

    pub fn installed_tools(&self) -> impl Iterator<Item = PathBuf> {
        self.tools.iter().flat_map(which::which)
    }

    pub fn missing(&self) -> CommandError {
        CommandError::ToolMissing {
            language: self.language,
            tool: self.tools[0],
            origin: self.origin,
        }
    }
}
