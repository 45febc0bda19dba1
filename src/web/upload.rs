//! The files, folders and zips that a coach drops on the page, as a class's submissions.

use std::collections::BTreeMap;
use std::fmt::Display;
use std::io::{self, Cursor, Read};
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};
use tsify::Tsify;
use zip::ZipArchive;

use super::ErrorReply;
use super::judging::Solution;
use super::stored::{Stored, StoredValue};
use crate::characters::{decoded, decoder_for, escape_controls, shown_path};
use crate::class::submissions::{self, Kind, is_shown};
use crate::draw::feedback;
use crate::error::{BrowserLimit, CommandError, UploadError};
use crate::judge::{MEGABYTE, languages};
use crate::text::Language;

/// It holds for all the zips together, and again for all the sources together.
const MOST_MEGABYTES: u64 = 100;
const MOST_SUBMISSIONS: usize = 1000;
/// BOJ takes no more.
const MOST_SOURCE_BYTES: u64 = 524_288;
/// A feedback page's mark is within these.
const HEAD_BYTES: u64 = 1024;
/// A zip sets this flag for a name that is in UTF-8.
const HAS_UTF8_NAME: u16 = 1 << 11;

#[derive(Deserialize, Tsify)]
struct Dropped {
    /// A folder's ends in `/`.
    path: String,
    size: u64,
}

#[derive(Serialize, Tsify)]
struct Submission {
    path: PathBuf,
    content: SubmissionContent,
}

#[derive(Serialize, Tsify)]
#[serde(untagged)]
enum SubmissionContent {
    Runnable {
        solution: Solution,
        /// The texts of those beside it, by name.
        #[tsify(type = "Record<string, string>")]
        headers: BTreeMap<String, String>,
    },
    Refused {
        error: StoredValue,
    },
}

/// `listing` is a list of [`Dropped`]. `read` gives the first so many bytes of the one at an index.
/// The reply is a list of [`Submission`], or an [`ErrorReply`].
pub fn open_class(
    language: &str,
    listing: &str,
    read: impl Fn(usize, u64) -> io::Result<Vec<u8>>,
) -> serde_json::Result<String> {
    let language = Language::of_tag(language).unwrap_or_default();
    let listing: Vec<Dropped> = serde_json::from_str(listing)?;
    match Upload::of(&listing, read).and_then(Upload::submissions) {
        Ok(submissions) => serde_json::to_string(&submissions),
        Err(error) => {
            serde_json::to_string(&ErrorReply { error: language.say(&error), place: None })
        }
    }
}

enum Entry {
    Folder,
    Link,
    /// As much of its start as is needed.
    File(Vec<u8>),
}

#[derive(Default)]
struct Upload {
    /// A map of paths has them in the order of a walk through the folders.
    entries: BTreeMap<PathBuf, Entry>,
    bytes_read: u64,
}

impl Upload {
    fn of(
        listing: &[Dropped],
        read: impl Fn(usize, u64) -> io::Result<Vec<u8>>,
    ) -> Result<Self, UploadError> {
        // As with the command, a zip that is inside a folder is not opened.
        let is_zip =
            |path: &str| !path.contains('/') && languages::has_extension(path.as_ref(), &["zip"]);
        check_size(listing.iter().filter(|file| is_zip(&file.path)).map(|zip| zip.size).sum())?;
        let mut upload = Self::default();
        for (index, Dropped { path, size }) in listing.iter().enumerate() {
            if is_zip(path) {
                upload.add_zip(path, read(index, *size).map_err(unreadable(path))?)?;
            } else {
                upload.add(path, |length| read(index, length).map(Entry::File))?;
            }
        }
        Ok(upload)
    }

    /// It becomes a folder of the same name.
    fn add_zip(&mut self, name: &str, bytes: Vec<u8>) -> Result<(), UploadError> {
        let mut zip = ZipArchive::new(Cursor::new(bytes)).map_err(unreadable(name))?;
        let paths = paths_in(&zip, name)?;
        let folder = Path::new(name).with_extension("");
        for (index, path) in paths.iter().enumerate() {
            self.add(&format!("{}/{path}", folder.display()), |length| {
                let (file, mut start) = (zip.by_index(index)?, Vec::new());
                if file.is_symlink() {
                    return Ok(Entry::Link);
                }
                file.take(length).read_to_end(&mut start)?;
                Ok(Entry::File(start))
            })?;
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
        let is_file = !name.ends_with('/') && shown.iter().count() == parts.len();
        for folder in shown.ancestors().skip(usize::from(is_file)) {
            self.entries.entry(folder.to_owned()).or_insert(Entry::Folder);
        }
        if is_file {
            let entry = match bytes_needed(&shown) {
                0 => Entry::File(Vec::new()),
                length => read(length).map_err(unreadable(name))?,
            };
            if let Entry::File(start) = &entry {
                self.bytes_read += start.len() as u64;
            }
            self.entries.insert(self.free_path(&shown), entry);
        }
        check_size(self.bytes_read)
    }

    /// Files from several places may have one name, and none must be lost.
    fn free_path(&self, path: &Path) -> PathBuf {
        let stem = path.file_stem().unwrap_or_default().display();
        let numbered = |number: usize| {
            let other = path.with_file_name(format!("{stem} ({number})"));
            other.with_added_extension(path.extension().unwrap_or_default())
        };
        let mut paths = [path.to_owned()].into_iter().chain((2..).map(numbered));
        paths.find(|path| !self.entries.contains_key(path)).expect("the numbers do not end")
    }

    fn inside<'a>(&'a self, folder: &'a Path) -> impl Iterator<Item = (&'a PathBuf, &'a Entry)> {
        let after = self.entries.range(folder.to_owned()..).skip(1);
        after.take_while(move |(path, _)| path.starts_with(folder))
    }

    /// The deepest folder that holds everything.
    fn class_folder(&self) -> &Path {
        let last = self.entries.keys().next_back();
        let holds_all = |(path, entry): &(&PathBuf, &Entry)| {
            matches!(entry, Entry::Folder) && last.is_some_and(|last| last.starts_with(path))
        };
        self.entries.iter().take_while(holds_all).last().map_or(Path::new(""), |(path, _)| path)
    }

    fn submissions(self) -> Result<Vec<Submission>, UploadError> {
        let class = self.class_folder();
        let listing = self.inside(class).map(|(path, entry)| (path.clone(), entry.kind(path)));
        let paths = submissions::among(class, listing);
        if paths.is_empty() {
            return Err(UploadError::Empty);
        } else if paths.len() > MOST_SUBMISSIONS {
            return Err(UploadError::TooMany { submissions: MOST_SUBMISSIONS });
        }
        let submission = |path: &PathBuf| {
            let short = path.strip_prefix(class).unwrap_or(path);
            let content = self.content(path, shown_path(short)).unwrap_or_else(|error| {
                SubmissionContent::Refused { error: StoredValue(error.store()) }
            });
            Submission { path: short.to_owned(), content }
        };
        Ok(paths.iter().map(submission).collect())
    }

    fn content(&self, path: &Path, name: String) -> Result<SubmissionContent, CommandError> {
        let bytes = match &self.entries[path] {
            Entry::Folder => return Err(CommandError::HoldsNoSolution(name)),
            Entry::Link => return Err(CommandError::Link(name)),
            Entry::File(bytes) => bytes,
        };
        let Some(language) = languages::of(path).next() else {
            return Err(CommandError::UnknownLanguage {
                name,
                known: languages::known_extensions(),
            });
        };
        let solution = Solution {
            name: format!("solution.{}", languages::usual_extension(language)),
            text: decoded(bytes).into_owned(),
            language: language.into(),
        };
        if !solution.can_run() {
            return Err(CommandError::NotInBrowser(BrowserLimit::Language(language.into())));
        } else if bytes.len() as u64 > MOST_SOURCE_BYTES {
            return Err(CommandError::NotInBrowser(BrowserLimit::Length));
        }
        Ok(SubmissionContent::Runnable {
            headers: self.headers_for(path, &solution.text),
            solution,
        })
    }

    /// A source that quotes no header gets none, as a whole class may share one folder.
    fn headers_for(&self, source: &Path, text: &str) -> BTreeMap<String, String> {
        let folder = source.parent().unwrap_or(source);
        let header = |(path, entry): (&PathBuf, &Entry)| match entry {
            Entry::File(bytes) if path.parent() == Some(folder) && languages::is_header(path) => {
                Some((path.file_name()?.display().to_string(), decoded(bytes).into_owned()))
            }
            _ => None,
        };
        let beside = BTreeMap::from_iter(self.inside(folder).filter_map(header));
        if beside.keys().any(|name| text.contains(name)) { beside } else { BTreeMap::new() }
    }
}

impl Entry {
    fn kind(&self, path: &Path) -> Kind {
        let is_page = |start: &[u8]| String::from_utf8_lossy(start).contains(feedback::MARK);
        match self {
            Self::Folder => Kind::Folder,
            Self::File(start) if is_html(path) && is_page(start) => Kind::Page,
            Self::File(_) | Self::Link => Kind::File,
        }
    }
}

/// The path of each of its entries. Windows writes them in its own language's encoding, which is told
/// more surely from all of them together.
fn paths_in(zip: &ZipArchive<Cursor<Vec<u8>>>, name: &str) -> Result<Vec<String>, UploadError> {
    let entries = (0..zip.len()).map(|index| zip.by_index_data(index));
    let entries = entries.collect::<Result<Vec<_>, _>>().map_err(unreadable(name))?;
    if entries.iter().any(|entry| entry.encrypted()) {
        return Err(UploadError::HasPassword(escape_controls(name)));
    }
    let unmarked = entries.iter().filter(|entry| entry.flags().as_u16() & HAS_UTF8_NAME == 0);
    let decode = decoder_for(&Vec::from_iter(unmarked.map(|entry| entry.name_raw())).join(&b'\n'));
    let paths = entries.iter().map(|entry| match entry.flags().as_u16() & HAS_UTF8_NAME {
        0 => decode(entry.name_raw()),
        _ => String::from_utf8_lossy(entry.name_raw()),
    });
    Ok(paths.map(|path| path.replace('\\', "/")).collect())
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

fn unreadable<Cause: Display>(name: &str) -> impl Fn(Cause) -> UploadError {
    move |cause| UploadError::CannotRead(escape_controls(name), cause.to_string())
}
