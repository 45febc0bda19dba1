//! Rust and Go.

use std::path::Path;

use super::build::{Build, Result, words};
use super::c_family;
use super::installation::{Installation, ask, software_in};
use crate::native::process::Launch;

/// What most Go solutions import. Any other package takes a moment to build each time.
const GO_PACKAGES: [&str; 10] = [
    "bufio",
    "container/heap",
    "container/list",
    "fmt",
    "math",
    "os",
    "runtime",
    "sort",
    "strconv",
    "strings",
];

pub(super) fn locate_rust(found: &Path) -> Result<Installation> {
    let answer = ask(found, &["--print", "sysroot"])?;
    let root = answer.lines().map(Path::new).find(|line| line.is_dir()).unwrap_or(found);
    let linker = c_family::files_of_first(&["cc"]);
    Ok(Installation::new(found, root.join("bin/rustc"), [software_in(root), linker].concat()))
}

pub(super) fn rust(build: &Build) -> Result<Launch> {
    let compile = |edition: &str| {
        let mut arguments =
            words!["-O", "-Awarnings", "--crate-name=solution", "--edition", edition];
        arguments.extend(words![build.source, "-o", build.executable()]);
        let stack =
            if cfg!(target_env = "msvc") { Some("/STACK:536870912") } else { build.stack_flag() };
        arguments.extend(stack.map(|flag| format!("-Clink-arg={flag}").into()));
        build.run(arguments)
    };
    compile("2021").or_else(|first| compile("2024").map_err(|_| first))?;
    build.launch_executable()
}

/// Go compiles its own library into the user's cache, which takes seconds. A confined build can only
/// read that cache, so the usual packages are put there first.
pub(super) fn locate_go(found: &Path) -> Result<Installation> {
    ask(found, &[&["list", "-export"], &GO_PACKAGES[..]].concat())?;
    let answer = ask(found, &["env", "GOROOT", "GOCACHE"])?;
    let [root, cache] = [0, 1].map(|line| Path::new(answer.lines().nth(line).unwrap_or_default()));
    Ok(Installation {
        caches: vec![cache.into()],
        environment: vec![("GOCACHE", cache.into())],
        ..Installation::new(found, root.join("bin/go"), vec![root.into()])
    })
}

pub(super) fn go(build: &Build) -> Result<Launch> {
    let copy = build.copy("solution.go", build.text)?;
    // With telemetry on, Go starts a process that the sandbox refuses, and says so among its errors.
    build.supply("go/telemetry/mode", "off")?;
    let environment =
        &[build.environment, &[("XDG_CONFIG_HOME", build.supplied().into())]].concat();
    let build = Build { environment, ..build.clone() };
    build.run(words!["build", "-buildmode=exe", "-o", build.executable(), copy])?;
    build.launch_executable()
}
