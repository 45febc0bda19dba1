//! Many files as one zip.

use std::io::{self, Write};

use zip::write::SimpleFileOptions;
use zip::{System, ZipWriter};

/// A relative path, and its bytes.
pub(crate) type File = (String, Vec<u8>);

/// The files get no folder around them, as DOMjudge looks for a package's at the root. They bear no date.
pub(crate) fn zipped(files: impl Iterator<Item = File>) -> io::Result<Vec<u8>> {
    let mut archive = ZipWriter::new(io::Cursor::new(Vec::new()));
    for (path, bytes) in files {
        archive.start_file(path, SimpleFileOptions::default().system(System::Unix))?;
        archive.write_all(&bytes)?;
    }
    Ok(archive.finish()?.into_inner())
}
