//! C#. Its compiler is run directly, because `dotnet build` writes to folders that all users share.

use std::fs;
use std::path::{Path, PathBuf};

use super::build::{Build, BuildError, Result, words};
use super::installation::{Installation, ask};
use crate::native::process::Launch;

const SETTINGS: [(&str, &str); 4] = [
    // It would make a socket and two pipes.
    ("DOTNET_EnableDiagnostics", "0"),
    // It would keep its code in a file that is larger than a run may write.
    ("DOTNET_EnableWriteXorExecute", "0"),
    ("DOTNET_SYSTEM_GLOBALIZATION_INVARIANT", "1"),
    // The compiler's settings, which the solution borrows, ask for a heap for each processor.
    ("DOTNET_gcServer", "0"),
];

/// What a new project gets without asking.
const USINGS: &str = "global using System; global using System.Collections.Generic;
global using System.IO; global using System.Linq; global using System.Net.Http;
global using System.Threading; global using System.Threading.Tasks;";

pub(super) fn locate(found: &Path) -> Result<Installation> {
    let sdk = newest(&ask(found, &["--list-sdks"])?, "")?;
    let root = sdk.ancestors().nth(2).unwrap_or(&sdk);
    let files = ["host", "sdk", "shared"].map(|name| root.join(name)).into();
    Ok(Installation {
        environment: SETTINGS.map(|(name, value)| (name, value.into())).into(),
        ..Installation::new(found, root.join("dotnet"), files)
    })
}

pub(super) fn c_sharp(build: &Build) -> Result<Launch> {
    let compiler = newest(&build.run(words!["--list-sdks"])?, "")?.join("Roslyn/bincore/csc.dll");
    let runtime = newest(&build.run(words!["--list-runtimes"])?, "Microsoft.NETCore.App ")?;
    let program = build.folder.join("solution.dll");

    let mut options = String::from("-nologo -warn:0 -unsafe -debug:portable -fullpaths\n");
    options += "-define:ONLINE_JUDGE;BOJ\n";
    // Optimised code reports a crash at the wrong line.
    options += if build.is_checked { "-optimize-\n" } else { "-optimize+\n" };
    options += &format!("-out:\"{}\"\n", program.display());
    let files = fs::read_dir(runtime)?.flatten().map(|entry| entry.path());
    for library in files.filter(|path| is_library(path)) {
        options += &format!("-reference:\"{}\"\n", library.display());
    }
    let options = format!("@{}", build.supply("options.txt", &options)?.display());
    let sources = [build.copy("solution.cs", build.text)?, build.supply("usings.cs", USINGS)?];
    build.run([words![&compiler, options], sources.map(Into::into).into()].concat())?;

    let settings = compiler.with_extension("runtimeconfig.json");
    Ok(words![build.tool, "exec", "--runtimeconfig", settings, program].into())
}

/// The folder that the last line of a `list` names, as in `KIND 8.0.100 [FOLDER]`.
fn newest(list: &str, kind: &str) -> Result<PathBuf> {
    let folder = |line: &str| {
        let (version, folder) = line.strip_prefix(kind)?.strip_suffix(']')?.split_once(" [")?;
        Some(Path::new(folder).join(version))
    };
    list.lines().rev().find_map(folder).ok_or(BuildError::BrokeDown(list.into()))
}

/// The runtime's folder also holds machine code, which the compiler would refuse.
fn is_library(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    let is_standard = ["System.", "Microsoft."].iter().any(|start| name.starts_with(start));
    is_standard && name.ends_with(".dll") && !name.contains(".Native.")
}
