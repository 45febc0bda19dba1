//! How much room a program's files take.

use std::io::ErrorKind;
use std::path::Path;

use walkdir::{DirEntry, WalkDir};

/// Even an empty file takes this much, so their number is bounded too.
const BLOCK: u64 = 4096;

/// Whether all that is in `folders` takes more than `limit` bytes.
pub(super) fn take_more_than<'a>(limit: u64, folders: impl Iterator<Item = &'a Path>) -> bool {
    let size = |entry: walkdir::Result<DirEntry>| match entry.and_then(|entry| entry.metadata()) {
        Ok(file) => file.len().max(BLOCK),
        Err(error) if error.io_error().is_some_and(|it| it.kind() == ErrorKind::NotFound) => 0,
        // A folder that the program has closed to the judge could hold any amount.
        Err(_) => u64::MAX,
    };
    let mut sizes = folders.flat_map(WalkDir::new).map(size);
    sizes.try_fold(limit, u64::checked_sub).is_none()
}
