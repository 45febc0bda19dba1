//! What is to be judged: a source file, or a command.

use std::env;
use std::ffi::OsString;
use std::path::{self, Path, PathBuf};

use super::process::Launch;
use crate::characters::escape_controls;
use crate::error::CommandError;

pub(crate) enum Solution {
    Source(PathBuf),
    /// A link among a class's files. It may lead to any of the user's files.
    Link(PathBuf),
    Command(Vec<OsString>),
}

impl Solution {
    pub fn name(&self) -> String {
        match self {
            Self::Source(path) | Self::Link(path) => path.to_string_lossy().into_owned(),
            Self::Command(words) => words.join(" ".as_ref()).to_string_lossy().into_owned(),
        }
    }
}

/// A run has its own folder, so every word that names a file here becomes a full path.
pub(super) fn from_anywhere(words: &[OsString]) -> Result<Launch, CommandError> {
    let existing = |word: &OsString| path::absolute(word).ok().filter(|path| path.exists());
    let (name, arguments) = words.split_first().ok_or(CommandError::NoSolution)?;
    let is_bare = Path::new(name).components().count() == 1;
    let program = is_bare.then(|| which::which(name).ok()).flatten().or_else(|| existing(name));
    let program = program
        .ok_or_else(|| CommandError::NoSuchCommand(escape_controls(&name.to_string_lossy())))?;
    let arguments =
        arguments.iter().map(|word| existing(word).map_or_else(|| word.clone(), OsString::from));
    let command = Vec::from_iter([program.into()].into_iter().chain(arguments));

    // A Java class is named without its file, and is looked for here unless the user has said where.
    let class_path = env::var_os("CLASSPATH").unwrap_or_default();
    let here = env::current_dir()?;
    let class_path = env::join_paths(env::split_paths(&class_path).map(|path| here.join(path)));
    let environment = Vec::from_iter(class_path.map(|paths| ("CLASSPATH", paths)));
    Ok(Launch { environment, ..command.into() })
}
