//! `--csv FILE`: saving the sheet, and never over the coach's own work.

use std::fs;
use std::path::Path;

use crate::characters::shown_path;
use crate::class::sheet::{as_file, is_as_written};
use crate::cli::status::Result;
use crate::error::CommandError;
use crate::native::files;
use crate::report::Judged;

pub(super) fn save(path: &Path, results: &[Judged]) -> Result<()> {
    // The file may have been edited while the class was judged.
    check_replaceable(path)?;
    let bytes = as_file(results)?;
    let written =
        fs::create_dir_all(files::folder_of(path)).and_then(|()| files::write_whole(path, &bytes));
    written.map_err(|cause| CommandError::CannotWrite(shown_path(path), cause))
}

/// A sheet replaces only an empty file or an earlier sheet.
pub(super) fn check_replaceable(path: &Path) -> Result<()> {
    let holds_data = path.metadata().is_ok_and(|file| file.is_file() && file.len() > 0);
    match !holds_data || fs::read(path).is_ok_and(|bytes| is_as_written(&bytes)) {
        true => Ok(()),
        false => Err(CommandError::NotASheet(shown_path(path))),
    }
}
