//! A source file, as its user knows it, and the headers beside it.

use std::ffi::OsString;
use std::fs;
use std::path::{self, Path, PathBuf};

use super::toolchain::Toolchain;
use crate::characters::{decoded, shown_path};
use crate::error::CommandError;
use crate::judge::{SourceCode, languages};

#[derive(Clone, Default)]
pub(super) struct SourceFile {
    pub name: String,
    pub text: String,
    pub extension: OsString,
    /// The full path of the folder that it is in.
    pub folder: Option<PathBuf>,
}

impl SourceFile {
    pub fn read(path: &Path) -> Result<Self, CommandError> {
        let name = shown_path(path);
        let cannot_read = |cause| CommandError::CannotRead(name.clone(), cause);
        let kind = fs::metadata(path).map_err(cannot_read)?;
        if kind.is_dir() {
            fs::read_dir(path).map_err(cannot_read)?;
            return Err(CommandError::HoldsNoSolution(name));
        } else if !kind.is_file() || !languages::is_source(path) {
            return Err(CommandError::UnknownLanguage {
                name,
                known: languages::known_extensions(),
            });
        }
        Ok(Self {
            text: decoded(&fs::read(path).map_err(cannot_read)?).into_owned(),
            extension: path.extension().unwrap_or_default().into(),
            folder: path::absolute(path)?.parent().map(Path::to_owned),
            name,
        })
    }

    /// The right program by which a toolchain shows that it works.
    pub fn probe_of(toolchain: &Toolchain) -> Self {
        let extension = languages::usual_extension(toolchain.language);
        let (name, text) = (format!("test.{extension}"), toolchain.probe.into());
        Self { name, text, extension: extension.into(), folder: None }
    }

    pub fn source(&self) -> SourceCode<'_> {
        SourceCode { name: &self.name, text: &self.text }
    }

    pub fn copy_name(&self) -> PathBuf {
        Path::new("solution").with_extension(&self.extension)
    }

    /// Copies the headers beside it into `folder`. A link is left out, as it may lead to any file.
    pub fn copy_headers(&self, folder: &Path) {
        let entries = self.folder.iter().flat_map(fs::read_dir).flatten().flatten();
        let files = entries.filter(|entry| entry.file_type().is_ok_and(|kind| kind.is_file()));
        for file in files.filter(|file| languages::is_header(&file.path())) {
            // One that cannot be read matters only if it is included, and the compiler then says so.
            let _ = fs::copy(file.path(), folder.join(file.file_name()));
        }
    }
}
