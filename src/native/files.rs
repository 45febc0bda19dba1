//! Finding files, and writing them so that a failure loses nothing.

use std::io::{ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::{fs, io};

use tempfile::NamedTempFile;
use walkdir::{DirEntry, WalkDir};

use crate::class::submissions::is_shown;

/// An empty file can be made even on a full disk.
const TRIAL: &[u8] = &[0; 4096];

/// All that is below `folder` in name order, passing over what is hidden and what links to folders hold.
pub(super) fn walk(folder: &Path) -> impl Iterator<Item = walkdir::Result<DirEntry>> {
    let walk = WalkDir::new(folder).min_depth(1).sort_by_file_name().into_iter();
    walk.filter_entry(|entry| is_shown(entry.file_name()))
}

/// Every file that [`walk`] finds.
pub(crate) fn all_under(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let entries: Vec<DirEntry> = walk(folder).collect::<Result<_, _>>()?;
    let files = entries.into_iter().filter(|entry| !entry.file_type().is_dir());
    Ok(files.map(DirEntry::into_path).collect())
}

/// Writes beside `path` and renames into place, so an existing file is whole until the new one is.
pub(crate) fn write_whole(path: &Path, bytes: &[u8]) -> io::Result<()> {
    // Renaming would replace a device or a pipe.
    if is_stream(path) {
        return fs::write(path, bytes);
    }
    let (draft, target) = draft_for(path, bytes)?;
    draft.persist(target).map(drop).map_err(|failure| failure.error)
}

/// Tries whether `path` and its folder could be written now, and changes nothing.
pub(crate) fn check_file(path: &Path) -> io::Result<()> {
    if is_stream(path) {
        return Ok(());
    } else if !folder_of(path).exists() {
        return check_folder(folder_of(path));
    }
    if path.symlink_metadata().is_err() {
        // Only the system knows which names it takes.
        fs::File::create_new(path)?;
        fs::remove_file(path)?;
    }
    draft_for(path, TRIAL).map(drop)
}

/// Tries whether `folder` could be made and given a file now, and changes nothing.
pub(crate) fn check_folder(folder: &Path) -> io::Result<()> {
    match fs::symlink_metadata(folder) {
        Err(error) if error.kind() == ErrorKind::NotFound && folder_of(folder) != folder => {
            check_folder(folder_of(folder))
        }
        _ => draft_in(folder, TRIAL).map(drop),
    }
}

fn is_stream(path: &Path) -> bool {
    path.metadata().is_ok_and(|existing| !existing.is_file() && !existing.is_dir())
}

/// The draft, and the path that it is to take.
fn draft_for(path: &Path, bytes: &[u8]) -> io::Result<(NamedTempFile, PathBuf)> {
    // A link keeps pointing where it did.
    let target = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
    let draft = draft_in(folder_of(&target), bytes)?;
    // Renaming would get round a read-only file.
    match fs::OpenOptions::new().write(true).open(&target) {
        Ok(existing) => draft.as_file().set_permissions(existing.metadata()?.permissions())?,
        Err(error) if error.kind() == ErrorKind::NotFound => {}
        Err(error) => return Err(error),
    }
    Ok((draft, target))
}

/// A hidden file that holds `bytes`, and is removed unless it is given a name.
fn draft_in(folder: &Path, bytes: &[u8]) -> io::Result<NamedTempFile> {
    let create = |path: &Path| fs::File::create_new(path);
    let mut draft = tempfile::Builder::new().make_in(folder, create)?;
    draft.as_file_mut().write_all(bytes)?;
    // A network's disk may tell only now that it is full.
    draft.as_file().sync_data()?;
    Ok(draft)
}

/// Fills a new or empty `folder` by way of a draft, so that a failure leaves it empty.
pub(crate) fn write_folder(
    folder: &Path,
    files: impl Iterator<Item = (String, Vec<u8>)>,
) -> io::Result<()> {
    fs::create_dir_all(folder)?;
    let draft = tempfile::tempdir_in(folder)?;
    for (name, bytes) in files {
        let path = draft.path().join(name);
        fs::create_dir_all(folder_of(&path))?;
        fs::write(path, bytes)?;
    }
    for entry in fs::read_dir(draft.path())?.collect::<Result<Vec<_>, _>>()? {
        fs::rename(entry.path(), folder.join(entry.file_name()))?;
    }
    Ok(())
}

/// Saves `STEM-N.in` and `STEM-N.ans`, with the first N that changes no earlier file. Returns the first.
pub(crate) fn save_case(
    folder: &Path,
    stem: &str,
    input: &[u8],
    answer: &[u8],
) -> io::Result<PathBuf> {
    fs::create_dir_all(folder)?;
    let mut number = 0;
    loop {
        number += 1;
        let files = [("in", input), ("ans", answer)]
            .map(|(extension, bytes)| (folder.join(format!("{stem}-{number}.{extension}")), bytes));
        let is_free_or_same = |(path, bytes): &(PathBuf, &[u8])| {
            path.symlink_metadata().is_err() || fs::read(path).is_ok_and(|old| old == *bytes)
        };
        if files.iter().all(is_free_or_same) {
            // Both are written before either has its name, so a full disk leaves no part of them.
            let drafts = [draft_in(folder, input)?, draft_in(folder, answer)?];
            for (draft, (path, _)) in drafts.into_iter().zip(&files) {
                draft.persist(path)?;
            }
            return Ok(files[0].0.clone());
        }
    }
}

pub(crate) fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}
