//! `export`: a problem package, or plain test files.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

use super::judge::require_standard_streams;
use super::{Outcome, files, note};
use crate::Problem;
use crate::export::{self, File};
use crate::words::{count_of, shown_path};

/// Write a problem package for DOMjudge or Kattis, or plain test files
#[derive(clap::Args)]
#[command(after_help = "Examples:
  fire-escape export fire
  fire-escape export --flat --problem slikar test")]
pub(super) struct Args {
    /// A new or empty folder
    dir: PathBuf,
    /// Write only .in and .out pairs, for `oj test` and editor plug-ins
    #[arg(long)]
    flat: bool,
    /// The problem to export
    #[arg(long, value_name = "NAME", value_enum, default_value_t)]
    problem: Problem,
    /// The same seed always gives the same bytes
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
}

pub(super) fn run(Args { dir, flat, problem, seed }: Args) -> Result<Outcome> {
    require_standard_streams(problem)?;
    let name = shown_path(&dir);
    let is_empty = fs::read_dir(&dir).is_ok_and(|mut entries| entries.next().is_none());
    ensure!(
        is_empty || dir.symlink_metadata().is_err(),
        "{name} exists and is not an empty folder\nhelp: name a new folder; nothing is ever written over"
    );

    let written = if flat {
        write(&dir, export::flat(problem, seed))
    } else {
        write(&dir, export::package(problem, seed))
    };
    let tests = written.with_context(|| format!("cannot write {name}"))?;
    note(format_args!("wrote {} for {problem} to {name}", count_of(tests, "test")));
    let short_name =
        std::path::absolute(&dir)?.file_name().unwrap_or_default().to_string_lossy().into_owned();
    if !flat && !short_name.bytes().all(|byte| byte.is_ascii_lowercase() || byte.is_ascii_digit()) {
        note("the package format wants the folder's name to be only a-z and 0-9");
    }
    Ok(Outcome::Success)
}

/// Writes into a draft folder first, so that a failure leaves no half package. Returns the tests written.
fn write(folder: &Path, files: impl Iterator<Item = File>) -> Result<usize> {
    fs::create_dir_all(folder)?;
    let draft = tempfile::tempdir_in(folder)?;
    let mut tests = 0;
    for (name, bytes) in files {
        let path = draft.path().join(&name);
        fs::create_dir_all(files::folder_of(&path))?;
        fs::write(path, bytes)?;
        tests += usize::from(name.ends_with(".in"));
    }
    for entry in fs::read_dir(draft.path())?.collect::<Result<Vec<_>, _>>()? {
        fs::rename(entry.path(), folder.join(entry.file_name()))?;
    }
    Ok(tests)
}
