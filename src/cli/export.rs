//! `export`: a problem package, or plain test files.

use std::fs;
use std::path::PathBuf;

use super::input::require_standard_streams;
use super::output::note;
use super::status::{Result, Status};
use crate::Problem;
use crate::characters::shown_path;
use crate::export::{self, File};
use crate::native::files;
use crate::text::{Language, Notice, Trouble};

#[derive(clap::Args)]
#[command(after_help = "fire-escape export fire
fire-escape export --flat --problem slikar test")]
pub(super) struct Args {
    dir: PathBuf,
    #[arg(long)]
    flat: bool,
    #[arg(long, value_name = "NAME", value_enum, default_value_t)]
    problem: Problem,
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
}

pub(super) fn run(Args { dir, flat, problem, seed }: Args, language: Language) -> Result<Status> {
    require_standard_streams(problem)?;
    let name = shown_path(&dir);
    let is_empty = fs::read_dir(&dir).is_ok_and(|mut entries| entries.next().is_none());
    if !is_empty && dir.symlink_metadata().is_ok() {
        return Err(Trouble::FolderInUse(name));
    }

    let mut tests = 0;
    let count = |(path, _): &File| tests += usize::from(path.ends_with(".in"));
    let written = match flat {
        true => files::write_folder(&dir, export::flat(problem, seed).inspect(count)),
        false => files::write_folder(&dir, export::package(problem, seed)?.inspect(count)),
    };
    written.map_err(|cause| Trouble::CannotWrite(name.clone(), cause))?;
    note(language, &Notice::Exported { tests, problem, folder: &name });
    let short_name =
        std::path::absolute(&dir)?.file_name().unwrap_or_default().to_string_lossy().into_owned();
    if !flat && !short_name.bytes().all(|byte| byte.is_ascii_lowercase() || byte.is_ascii_digit()) {
        note(language, &Notice::PackageName);
    }
    Ok(Status::Success)
}
