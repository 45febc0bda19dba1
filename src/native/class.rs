//! Finding the submissions in a class's folder.

use std::fs;
use std::path::{Path, PathBuf};

use walkdir::DirEntry;

use super::files;
use crate::class::submissions::{self, Kind};
use crate::draw::feedback;

/// Every file below `folder` that may be a submission, in name order.
pub(crate) fn submissions(folder: &Path) -> Vec<PathBuf> {
    let listed = |entry: walkdir::Result<DirEntry>| match entry {
        Ok(entry) => (entry.path().to_owned(), kind_of(&entry)),
        Err(error) => (error.path().unwrap_or(folder).to_owned(), Kind::ClosedFolder),
    };
    submissions::among(folder, files::walk(folder).map(listed))
}

fn kind_of(entry: &DirEntry) -> Kind {
    if entry.file_type().is_dir() {
        Kind::Folder
    } else if entry.path().is_dir() {
        Kind::ClosedFolder
    } else if is_page(entry.path()) {
        Kind::Page
    } else {
        Kind::File
    }
}

/// Whether `--feedback` wrote this file.
pub(crate) fn is_page(path: &Path) -> bool {
    let is_html = path.extension().is_some_and(|extension| extension == "html") && path.is_file();
    is_html && fs::read_to_string(path).is_ok_and(|page| page.contains(feedback::MARK))
}
