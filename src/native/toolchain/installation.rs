//! Where a tool really is, and what it must be able to read.
//!
//! What is on the path is often a version manager's wrapper, which reads the user's settings to choose
//! the real tool. So it is asked once, with the user's rights and with nothing of any solution's, and
//! from then on only the real tool is run.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use super::build::{Result, run_tool};

/// Where software goes in a folder such as `/usr` or `~/.local`, which may hold private things too.
const SOFTWARE_FOLDERS: [&str; 5] = ["bin", "include", "lib", "lib64", "libexec"];

#[derive(Clone, Default)]
pub(in crate::native) struct Installation {
    pub tool: PathBuf,
    /// What the tool, and the programs that it builds, read beyond the system's files.
    pub(super) files: Vec<PathBuf>,
    /// What only the tool reads.
    pub caches: Vec<PathBuf>,
    pub environment: Vec<(&'static str, OsString)>,
}

impl Installation {
    /// `real` is where the tool that was `found` on the path says that it is.
    pub(super) fn new(found: &Path, real: impl AsRef<Path>, files: Vec<PathBuf>) -> Self {
        let tool = executable(real.as_ref()).unwrap_or_else(|| found.to_owned());
        Self { tool, files, ..Self::default() }
    }

    pub fn readable(&self) -> Vec<PathBuf> {
        let own = self.files.iter().chain([&self.tool]).filter(|path| path.is_absolute());
        // The packages of a conda environment use each other's libraries.
        let is_conda = |folder: &&Path| folder.join("conda-meta").is_dir();
        let conda = own.clone().filter_map(|path| path.ancestors().find(is_conda));
        conda.flat_map(software_in).chain(own.cloned()).collect()
    }
}

/// A tool that gave no answer leaves a relative path, which could name a file of the class's.
pub(super) fn executable(path: &Path) -> Option<PathBuf> {
    which::which(path).ok().filter(|_| path.is_absolute())
}

pub(super) fn software_in(prefix: impl AsRef<Path>) -> Vec<PathBuf> {
    SOFTWARE_FOLDERS.map(|name| prefix.as_ref().join(name)).into()
}

/// All that a tool prints, when it is run with the user's rights.
pub(super) fn ask(tool: &Path, arguments: &[&str]) -> Result<String> {
    let command = [tool.into()].into_iter().chain(arguments.iter().map(OsString::from));
    run_tool(Vec::from_iter(command).into(), "")
}

/// The rest of the line that starts with `label`. A wrapper may print lines of its own too.
pub(super) fn labelled<'a>(answer: &'a str, label: &str) -> &'a str {
    answer.lines().find_map(|line| line.trim().strip_prefix(label)).unwrap_or_default()
}
