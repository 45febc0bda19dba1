//! `export`: a problem package, or plain test files.

use std::fs;
use std::path::PathBuf;

use super::output::note;
use super::status::{Result, Status};
use crate::Problem;
use crate::archive::{File, zipped};
use crate::characters::shown_path;
use crate::error::CommandError;
use crate::export::{self, CHECKER};
use crate::native::files;
use crate::problem::Layout;
use crate::text::{Language, Notice};

#[derive(clap::Args)]
#[command(after_help = "fire-escape export fire.zip
fire-escape export --flat --problem slikar test")]
pub(super) struct Args {
    #[arg(value_name = "DIR|NAME.zip")]
    dir: PathBuf,
    #[arg(long)]
    flat: bool,
    #[arg(long, value_name = "NAME", value_enum, default_value_t)]
    problem: Problem,
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
}

pub(super) fn run(Args { dir, flat, problem, seed }: Args, language: Language) -> Result<Status> {
    if problem.spec().layout == Layout::Json {
        return Err(CommandError::SolvedByFunction(problem));
    }
    let name = shown_path(&dir);
    let is_empty = fs::read_dir(&dir).is_ok_and(|mut entries| entries.next().is_none());
    if !is_empty && dir.symlink_metadata().is_ok() {
        return Err(CommandError::FolderInUse(name));
    }
    let is_zip = !is_empty && dir.extension().is_some_and(|end| end.eq_ignore_ascii_case("zip"));

    let files: Box<dyn Iterator<Item = File>> = match flat {
        true => Box::new(export::flat(problem, seed)?),
        false => Box::new(export::package(problem, seed)?),
    };
    let (mut tests, mut has_checker) = (0, false);
    let files = files.inspect(|(path, _)| {
        tests += usize::from(path.ends_with(".in"));
        has_checker |= path == CHECKER;
    });
    let written = match is_zip {
        true => zipped(files).and_then(|archive| files::write_whole(&dir, &archive)),
        false => files::write_folder(&dir, files),
    };
    written.map_err(|cause| CommandError::CannotWrite(name.clone(), cause))?;
    note(language, &Notice::Exported { tests, problem, place: &name });
    let folder = if is_zip { dir.with_extension("") } else { dir };
    if has_checker {
        note(
            language,
            &Notice::Checker {
                source: &shown_path(&folder.join(CHECKER)),
                folder: &shown_path(&folder),
            },
        );
    }
    let short_name =
        std::path::absolute(folder)?.file_name().unwrap_or_default().to_string_lossy().into_owned();
    if !flat && !short_name.bytes().all(|byte| byte.is_ascii_lowercase() || byte.is_ascii_digit()) {
        note(language, &Notice::PackageName);
    }
    Ok(Status::Success)
}
