//! A temporary folder that is removed whatever a program has made of it.

use std::path::Path;
use std::{fs, io};

pub(super) struct Scratch(tempfile::TempDir);

impl Scratch {
    pub fn new() -> io::Result<Self> {
        tempfile::Builder::new().prefix("fire-escape-").tempdir().map(Self)
    }

    pub fn path(&self) -> &Path {
        self.0.path()
    }
}

impl Drop for Scratch {
    fn drop(&mut self) {
        // The folder's own drop comes next, and tries again.
        if fs::remove_dir_all(self.path()).is_err() {
            let _ = unlock(self.path());
        }
    }
}

/// Gives back the right to empty every folder below `path`. Links are not followed.
fn unlock(path: &Path) -> io::Result<()> {
    let metadata = path.symlink_metadata()?;
    // On Windows a file can be locked against removal too.
    if !(metadata.is_dir() || cfg!(windows) && metadata.is_file()) {
        return Ok(());
    }
    let mut permissions = metadata.permissions();
    #[cfg(unix)]
    std::os::unix::fs::PermissionsExt::set_mode(&mut permissions, 0o700);
    #[cfg(windows)]
    #[allow(clippy::permissions_set_readonly_false, reason = "on Windows it is only an attribute")]
    permissions.set_readonly(false);
    fs::set_permissions(path, permissions)?;
    fs::read_dir(path).into_iter().flatten().try_for_each(|entry| unlock(&entry?.path()))
}

#[cfg(all(test, unix))]
mod tests {
    use std::os::unix::fs::{PermissionsExt, symlink};

    use super::*;

    #[test]
    fn closed_folders_are_opened_but_not_through_a_link() {
        let (scratch, outside) = (Scratch::new().unwrap(), Scratch::new().unwrap());
        let inner = scratch.path().join("a/b");
        fs::create_dir_all(&inner).unwrap();
        symlink(outside.path(), inner.join("link")).unwrap();
        for path in [&inner, inner.parent().unwrap(), outside.path()] {
            fs::set_permissions(path, fs::Permissions::from_mode(0o000)).unwrap();
        }
        unlock(scratch.path()).unwrap();
        let mode = |path: &Path| path.metadata().unwrap().permissions().mode() & 0o777;
        assert_eq!([&inner, outside.path()].map(mode), [0o700, 0]);
    }
}
