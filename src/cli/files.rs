//! Writing files so that a failure loses nothing.

use std::io::Write;
use std::path::Path;
use std::{fs, io};

use anyhow::{Context, Result};

use crate::words::shown_path;

/// Writes beside `path` and renames into place, so an existing file is whole until the new one is.
pub(super) fn write_whole(path: &Path, bytes: &[u8]) -> Result<()> {
    let write = || -> io::Result<()> {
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
    };
    write().with_context(|| format!("cannot write {}", shown_path(path)))
}

pub(super) fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}
