//! All that was dropped, as one tree of files in memory.

use std::collections::BTreeMap;
use std::io;
use std::path::{Path, PathBuf};

use serde::Deserialize;
use tsify::Tsify;

use super::archive::{Archive, is_zip};
use crate::characters::escape_controls;
use crate::class::submissions::{Kind, is_shown};
use crate::draw::feedback;
use crate::error::{CommandError, UploadError};
use crate::judge::{MEGABYTE, languages};

/// It holds for all the zips together, and again for all the sources together.
const MOST_MEGABYTES: u64 = 100;
/// BOJ takes no more.
pub(super) const MOST_SOURCE_BYTES: u64 = 524_288;
/// A feedback page's mark is within these.
const HEAD_BYTES: u64 = 1024;

#[derive(Deserialize, Tsify)]
pub(super) struct Dropped {
    /// A folder's ends in `/`.
    path: String,
    size: u64,
}

pub(super) enum Entry {
    Folder,
    Link,
    /// As much of its start as is needed.
    File(Vec<u8>),
    Unopened(CommandError),
}

#[derive(Default)]
pub(super) struct Tree {
    /// A map of paths has them in the order of a walk through the folders.
    entries: BTreeMap<PathBuf, Entry>,
    bytes_read: u64,
}

impl Tree {
    pub fn of(
        listing: &[Dropped],
        read: impl Fn(usize, u64) -> io::Result<Vec<u8>>,
    ) -> Result<Self, UploadError> {
        // As with the command, a zip that is inside a folder is not opened.
        let is_opened = |file: &&Dropped| !file.path.contains('/') && is_zip(file.path.as_ref());
        check_size(listing.iter().filter(is_opened).map(|zip| zip.size).sum())?;
        let mut tree = Self::default();
        for (index, file) in listing.iter().enumerate() {
            let name = &file.path;
            if !is_opened(&file) {
                tree.add(name, |length| read(index, length).map(Entry::File))?;
                continue;
            }
            let error = match read(index, file.size).and_then(Archive::open) {
                Ok(zip) if zip.has_password => UploadError::HasPassword(escape_controls(name)),
                Ok(zip) => {
                    tree.add_zip(name, zip)?;
                    continue;
                }
                Err(cause) => unreadable(name, cause),
            };
            // One student's bad zip must not hold up the others.
            if listing.len() == 1 {
                return Err(error);
            }
            tree.add_file(name.into(), Entry::Unopened(CommandError::NotOpened(error)));
        }
        Ok(tree)
    }

    pub fn at(&self, path: &Path) -> &Entry {
        &self.entries[path]
    }

    pub fn inside<'a>(
        &'a self,
        folder: &'a Path,
    ) -> impl Iterator<Item = (&'a PathBuf, &'a Entry)> {
        let from_it = self.entries.range(folder.to_owned()..);
        let below = from_it.take_while(move |(path, _)| path.starts_with(folder));
        below.filter(move |(path, _)| *path != folder)
    }

    /// It becomes a folder of the same name, even if it is empty.
    fn add_zip(&mut self, name: &str, mut zip: Archive) -> Result<(), UploadError> {
        let folder = Path::new(name).with_extension("");
        self.add_folder(&folder);
        for (index, path) in zip.paths.clone().iter().enumerate() {
            let read = |length| Ok(zip.read(index, length)?.map_or(Entry::Link, Entry::File));
            self.add(&format!("{}/{path}", folder.display()), read)?;
        }
        Ok(())
    }

    /// `read` is told how many bytes are needed.
    fn add(
        &mut self,
        name: &str,
        read: impl FnOnce(u64) -> io::Result<Entry>,
    ) -> Result<(), UploadError> {
        let parts = Vec::from_iter(name.split('/').filter(|part| !["", ".", ".."].contains(part)));
        let shown = PathBuf::from_iter(parts.iter().take_while(|part| is_shown(part.as_ref())));
        if name.ends_with('/') || shown.iter().count() < parts.len() {
            self.add_folder(&shown);
            return Ok(());
        }
        let unopened = |cause| Entry::Unopened(CommandError::NotOpened(unreadable(name, cause)));
        let entry = match bytes_needed(&shown) {
            0 => Entry::File(Vec::new()),
            length => read(length).unwrap_or_else(unopened),
        };
        if let Entry::File(start) = &entry {
            self.bytes_read += start.len() as u64;
        }
        self.add_file(shown, entry);
        check_size(self.bytes_read)
    }

    fn add_folder(&mut self, path: &Path) {
        for folder in path.ancestors() {
            self.entries.entry(folder.to_owned()).or_insert(Entry::Folder);
        }
    }

    /// Files from several places may have one name, so a later one gets a number.
    fn add_file(&mut self, path: PathBuf, entry: Entry) {
        self.add_folder(path.parent().unwrap_or(&path));
        let stem = path.file_stem().unwrap_or_default().display();
        let numbered = |number: usize| {
            let other = path.with_file_name(format!("{stem} ({number})"));
            other.with_added_extension(path.extension().unwrap_or_default())
        };
        let mut paths = [path.clone()].into_iter().chain((2..).map(numbered));
        let free = paths.find(|path| !self.entries.contains_key(path));
        self.entries.insert(free.expect("the numbers do not end"), entry);
    }
}

impl Entry {
    pub fn kind(&self, path: &Path) -> Kind {
        let is_page = |start: &[u8]| String::from_utf8_lossy(start).contains(feedback::MARK);
        match self {
            Self::Folder => Kind::Folder,
            Self::File(start) if is_html(path) && is_page(start) => Kind::Page,
            Self::File(_) | Self::Link | Self::Unopened(_) => Kind::File,
        }
    }
}

/// Of a source, one more than is allowed, which shows if it is too long.
fn bytes_needed(path: &Path) -> u64 {
    match languages::is_source(path) || languages::is_header(path) {
        true => MOST_SOURCE_BYTES + 1,
        false if is_html(path) => HEAD_BYTES,
        false => 0,
    }
}

fn is_html(path: &Path) -> bool {
    languages::has_extension(path, &["html"])
}

fn check_size(bytes: u64) -> Result<(), UploadError> {
    match bytes <= MOST_MEGABYTES * MEGABYTE {
        true => Ok(()),
        false => Err(UploadError::TooLarge { megabytes: MOST_MEGABYTES }),
    }
}

fn unreadable(name: &str, cause: io::Error) -> UploadError {
    UploadError::CannotRead(escape_controls(name), cause.to_string())
}
