//! A zip, as Windows and macOS write it.

use std::io::{self, Cursor, Read};
use std::path::Path;

use zip::ZipArchive;

use crate::characters::decoder_for;
use crate::judge::languages;

/// A zip sets this flag for a name that is in UTF-8.
const HAS_UTF8_NAME: u16 = 1 << 11;

pub(super) fn is_zip(path: &Path) -> bool {
    languages::has_extension(path, &["zip"])
}

pub(super) struct Archive {
    zip: ZipArchive<Cursor<Vec<u8>>>,
    /// That of each entry. A folder's ends in `/`.
    pub paths: Vec<String>,
    pub has_password: bool,
}

impl Archive {
    pub fn open(bytes: Vec<u8>) -> io::Result<Self> {
        let zip = ZipArchive::new(Cursor::new(bytes))?;
        let entries = (0..zip.len()).map(|index| zip.by_index_data(index));
        let entries = entries.collect::<Result<Vec<_>, _>>()?;
        let has_password = entries.iter().any(|entry| entry.encrypted());

        // Windows writes names in its own language's encoding. One short name is too little to tell that by.
        let unmarked = entries.iter().filter(|entry| entry.flags().as_u16() & HAS_UTF8_NAME == 0);
        let sample = Vec::from_iter(unmarked.map(|entry| entry.name_raw())).join(&b'\n');
        let decode = decoder_for(&sample);
        let paths = entries.iter().map(|entry| match entry.flags().as_u16() & HAS_UTF8_NAME {
            0 => decode(entry.name_raw()),
            _ => String::from_utf8_lossy(entry.name_raw()),
        });
        let paths = paths.map(|path| path.replace('\\', "/")).collect();
        Ok(Self { zip, paths, has_password })
    }

    /// The first `length` bytes of an entry, or `None` if it is a link.
    pub fn read(&mut self, index: usize, length: u64) -> io::Result<Option<Vec<u8>>> {
        let (file, mut start) = (self.zip.by_index(index)?, Vec::new());
        if file.is_symlink() {
            return Ok(None);
        }
        file.take(length).read_to_end(&mut start)?;
        Ok(Some(start))
    }
}
