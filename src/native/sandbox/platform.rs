//! A system that has no sandbox.

use std::io;
use std::path::Path;

use super::Sandbox;

pub(crate) fn is_available() -> bool {
    false
}

impl Sandbox {
    pub fn prepare() -> io::Result<()> {
        Err(io::ErrorKind::Unsupported.into())
    }

    pub fn enter(&self, _streams: &Path, _scratch: &Path) -> io::Result<()> {
        Err(io::ErrorKind::Unsupported.into())
    }
}
