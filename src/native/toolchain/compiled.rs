//! Rust, Go and C#.

use super::build::{Build, Result, words};
use crate::native::process::Launch;

pub(super) fn rust(build: &Build) -> Result<Launch> {
    let compile = |edition: &str| {
        let mut arguments =
            words!["-O", "-Awarnings", "--crate-name=solution", "--edition", edition];
        arguments.extend(words![build.source, "-o", build.executable()]);
        let stack =
            if cfg!(target_env = "msvc") { Some("/STACK:536870912") } else { build.stack_flag() };
        arguments.extend(stack.map(|flag| format!("-Clink-arg={flag}").into()));
        build.run(arguments).map(|_| words![build.executable()].into())
    };
    compile("2021").or_else(|first| compile("2024").map_err(|_| first))
}

pub(super) fn go(build: &Build) -> Result<Launch> {
    let copy = build.copy("solution.go", build.text)?;
    build.run(words!["build", "-buildmode=exe", "-o", build.executable(), copy])?;
    Ok(words![build.executable()].into())
}

pub(super) fn c_sharp(build: &Build) -> Result<Launch> {
    build.copy("solution.cs", build.text)?;
    let project = build.supply("solution.csproj", include_str!("supplied/solution.csproj"))?;
    let mut arguments =
        words!["build", project, "--configuration=Release", "--output", build.supplied()];
    // No package is needed, and with a folder for their source none is looked for on the network.
    arguments.extend(words!["--source", build.supplied(), "-nodeReuse:false", "-nologo"]);
    arguments.extend(words!["-verbosity:quiet", "-clp:ErrorsOnly;NoSummary;ShowProjectFile=false"]);
    // Optimised code reports a crash at the wrong line.
    arguments.push(format!("-property:Optimize={}", !build.is_checked).into());
    build.run(arguments)?;
    Ok(words![build.tool, build.supplied().join("solution.dll")].into())
}
