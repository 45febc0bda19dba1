//! The files, folders and zips that a coach drops on the page, as a class's submissions.

mod archive;
mod tree;

use std::collections::BTreeMap;
use std::io;
use std::path::{Path, PathBuf};

use serde::Serialize;
use tsify::Tsify;

use super::judging::Solution;
use super::reply;
use super::stored::{Stored, StoredValue};
use crate::characters::{decoded, shown_path};
use crate::class::submissions;
use crate::error::{BrowserLimit, CommandError, UploadError};
use crate::judge::languages;
use crate::text::Language;
use tree::{Dropped, Entry, MOST_SOURCE_BYTES, Tree};

const MOST_SUBMISSIONS: usize = 1000;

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
/// The reply is a list of [`Submission`], or an [`super::ErrorReply`].
pub fn open_class(
    language: &str,
    listing: &str,
    read: impl Fn(usize, u64) -> io::Result<Vec<u8>>,
) -> serde_json::Result<String> {
    let language = Language::of_tag(language).unwrap_or_default();
    let listing: Vec<Dropped> = serde_json::from_str(listing)?;
    let submissions = Tree::of(&listing, read).and_then(|tree| submissions_in(&tree));
    reply(language, submissions.map_err(CommandError::NotOpened))
}

fn submissions_in(tree: &Tree) -> Result<Vec<Submission>, UploadError> {
    let (class, paths) = class_in(tree, PathBuf::new());
    if paths.is_empty() {
        return Err(UploadError::Empty);
    } else if paths.len() > MOST_SUBMISSIONS {
        return Err(UploadError::TooMany { submissions: MOST_SUBMISSIONS });
    }
    let submission = |path: &PathBuf| {
        let short = path.strip_prefix(&class).unwrap_or(path);
        Submission { path: short.to_owned(), content: content(tree, path, shown_path(short)) }
    };
    Ok(paths.iter().map(submission).collect())
}

/// The class's folder, and the paths of its submissions. A folder that is dropped by itself is the class's.
/// Zipping and unzipping add folders around that, so one that holds all of several submissions is too.
fn class_in(tree: &Tree, folder: PathBuf) -> (PathBuf, Vec<PathBuf>) {
    let listing = tree.inside(&folder).map(|(path, entry)| (path.clone(), entry.kind(path)));
    let paths = submissions::among(&folder, listing);
    let depth = folder.iter().count();
    let inner = paths.first().map(|first| PathBuf::from_iter(first.iter().take(depth + 1)));
    let is_the_class = |inner: &PathBuf| {
        matches!(tree.at(inner), Entry::Folder)
            && paths.iter().all(|path| path.starts_with(inner))
            && (depth == 0 || paths.len() > 1)
    };
    match inner.filter(is_the_class) {
        Some(inner) => class_in(tree, inner),
        None => (folder, paths),
    }
}

fn content(tree: &Tree, path: &Path, name: String) -> SubmissionContent {
    let error = match tree.at(path) {
        Entry::Folder => CommandError::HoldsNoSolution(name).store(),
        Entry::Link => CommandError::Link(name).store(),
        Entry::Unopened(error) => error.store(),
        Entry::File(bytes) => match solution(path, name, bytes) {
            Ok(solution) => {
                let headers = headers_for(tree, path, &solution.text);
                return SubmissionContent::Runnable { solution, headers };
            }
            Err(error) => error.store(),
        },
    };
    SubmissionContent::Refused { error: StoredValue(error) }
}

fn solution(path: &Path, name: String, bytes: &[u8]) -> Result<Solution, CommandError> {
    let Some(language) = languages::of(path).next() else {
        return Err(match archive::is_zip(path) {
            true => CommandError::NotOpened(UploadError::InnerZip(name)),
            false => CommandError::UnknownLanguage { name, known: languages::known_extensions() },
        });
    };
    let solution = Solution {
        name: format!("solution.{}", languages::usual_extension(language)),
        text: decoded(bytes).into_owned(),
        language: language.into(),
    };
    if !solution.can_run() {
        Err(CommandError::NotInBrowser(BrowserLimit::Language(language.into())))
    } else if bytes.len() as u64 > MOST_SOURCE_BYTES {
        Err(CommandError::NotInBrowser(BrowserLimit::Length))
    } else {
        Ok(solution)
    }
}

/// A source that quotes no header gets none, as a whole class may share one folder.
fn headers_for(tree: &Tree, source: &Path, text: &str) -> BTreeMap<String, String> {
    let folder = source.parent().unwrap_or(source);
    let header = |(path, entry): (&PathBuf, &Entry)| match entry {
        Entry::File(bytes) if path.parent() == Some(folder) && languages::is_header(path) => {
            Some((path.file_name()?.display().to_string(), decoded(bytes).into_owned()))
        }
        _ => None,
    };
    match text.lines().any(|line| line.contains("include") && line.contains('"')) {
        true => tree.inside(folder).filter_map(header).collect(),
        false => BTreeMap::new(),
    }
}
