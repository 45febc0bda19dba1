//! Finding files, and writing them so that a failure loses nothing.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::{fs, io};

use walkdir::{DirEntry, WalkDir};

/// Whether it is neither hidden nor a folder that only tools look into.
pub(super) fn is_shown(entry: &DirEntry) -> bool {
    let name = entry.file_name();
    let is_for_tools =
        ["__MACOSX", "__pycache__", "node_modules"].iter().any(|known| name == *known);
    !name.as_encoded_bytes().starts_with(b".") && !is_for_tools
}

/// Every file below `folder` in name order, passing over hidden ones and what links to folders hold.
pub(crate) fn all_under(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let walk = WalkDir::new(folder).min_depth(1).sort_by_file_name().into_iter();
    let entries: Vec<DirEntry> = walk.filter_entry(is_shown).collect::<Result<_, _>>()?;
    Ok(entries
        .into_iter()
        .filter(|entry| !entry.file_type().is_dir())
        .map(DirEntry::into_path)
        .collect())
}

/// Writes beside `path` and renames into place, so an existing file is whole until the new one is.
pub(crate) fn write_whole(path: &Path, bytes: &[u8]) -> io::Result<()> {
    // A link keeps pointing where it did.
    let target = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
    let existing = fs::metadata(&target).ok();
    if let Some(existing) = &existing {
        // Renaming would get round a read-only file, and would replace a device.
        let mut file = fs::OpenOptions::new().write(true).open(&target)?;
        if !existing.is_file() {
            return file.write_all(bytes);
        }
    }
    let create = |path: &Path| fs::File::create_new(path);
    let mut draft = tempfile::Builder::new().make_in(folder_of(&target), create)?;
    draft.write_all(bytes)?;
    if let Some(existing) = existing {
        draft.as_file().set_permissions(existing.permissions())?;
    }
    draft.persist(target).map(drop).map_err(|failure| failure.error)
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
            files.iter().try_for_each(|(path, bytes)| fs::write(path, bytes))?;
            return Ok(files[0].0.clone());
        }
    }
}

fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}
