//! Which of a class's files are submissions. To list a file that is none is better than to lose one.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};

use crate::judge::languages;

/// Test data, settings, and what editors and compilers leave beside a source.
const BY_PRODUCT_EXTENSIONS: &str = "in ans out desc csv xlsx json xml yaml yml toml ini lock log mod \
    class jar o obj exe pdb pyc h hpp iml sln csproj vcxproj filters user db";
const BY_PRODUCT_STEMS: &str = "input output readme license makefile cmakelists";

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Folder,
    /// A link to a folder, or a folder that cannot be read.
    ClosedFolder,
    File,
    /// A feedback page from an earlier judging.
    Page,
}

/// Whether this name is neither hidden nor that of a folder that only tools look into.
pub fn is_shown(name: &OsStr) -> bool {
    let is_for_tools = ["__MACOSX", "__pycache__", "node_modules"].iter().any(|it| name == *it);
    !name.as_encoded_bytes().starts_with(b".") && !is_for_tools
}

/// `listing` has all that is shown below the folder `class`, each folder before what it holds. A folder
/// is a submission itself if it is closed, or if it is a student's and holds nothing but by-products.
pub fn among(class: &Path, listing: impl Iterator<Item = (PathBuf, Kind)>) -> Vec<PathBuf> {
    let (mut found, mut bare_folder) = (Vec::new(), None);
    for (path, kind) in listing {
        found.extend(bare_folder.take_if(|folder| !path.starts_with(folder)));
        match kind {
            Kind::Folder if path.parent() == Some(class) => bare_folder = Some(path),
            Kind::Folder => {}
            // Tests and an earlier run's files account for the folder that they are in.
            Kind::Page => bare_folder = None,
            Kind::File if path.extension() == Some("in".as_ref()) => bare_folder = None,
            Kind::File if is_by_product(&path) => {}
            Kind::File | Kind::ClosedFolder => {
                found.push(path);
                bare_folder = None;
            }
        }
    }
    found.extend(bare_folder);
    found
}

fn is_by_product(path: &Path) -> bool {
    let is_among = |words: &str, part: Option<&OsStr>| {
        part.is_some_and(|part| words.split(' ').any(|word| part.eq_ignore_ascii_case(word)))
    };
    !languages::is_source(path)
        && (is_among(BY_PRODUCT_EXTENSIONS, path.extension())
            || is_among(BY_PRODUCT_STEMS, path.file_stem()))
}
