//! Finding the submissions in a class's folder. To list a file that is none is better than to lose one.

use std::path::{Path, PathBuf};

use walkdir::WalkDir;

use super::files::is_shown;

/// Test data, settings, and what editors and compilers leave beside a source.
const BY_PRODUCT_EXTENSIONS: &str = "in ans out desc csv xlsx json xml yaml yml toml ini lock log mod \
    class jar o obj exe pdb pyc h hpp iml sln csproj vcxproj filters user db";
const BY_PRODUCT_STEMS: &str = "input output readme license makefile cmakelists";

/// Every file below `folder` that may be a submission, in name order. A folder is listed itself if it is
/// a link, if it cannot be read, or if it is directly in `folder` and holds nothing but by-products.
pub(crate) fn submissions(folder: &Path, is_page: impl Fn(&Path) -> bool) -> Vec<PathBuf> {
    let walk = WalkDir::new(folder).min_depth(1).sort_by_file_name().into_iter();
    let (mut found, mut bare_folder) = (Vec::new(), None);
    for entry in walk.filter_entry(is_shown) {
        let entry = match entry {
            Ok(entry) => entry,
            Err(error) => {
                found.push(error.path().unwrap_or(folder).to_owned());
                bare_folder = None;
                continue;
            }
        };
        let (path, is_folder) = (entry.path(), entry.file_type().is_dir());
        if entry.depth() == 1 {
            found.extend(std::mem::replace(&mut bare_folder, is_folder.then(|| path.to_owned())));
        }
        // Tests and an earlier run's files account for the folder that they are in.
        if !is_folder && (path.extension() == Some("in".as_ref()) || is_page(path)) {
            bare_folder = None;
        } else if !is_folder && (path.is_dir() || !is_by_product(path)) {
            found.push(path.to_owned());
            bare_folder = None;
        }
    }
    found.extend(bare_folder);
    found
}

fn is_by_product(path: &Path) -> bool {
    let is_among = |words: &str, part: Option<&std::ffi::OsStr>| {
        part.is_some_and(|part| words.split(' ').any(|word| part.eq_ignore_ascii_case(word)))
    };
    !super::Solution::is_source(path)
        && (is_among(BY_PRODUCT_EXTENSIONS, path.extension())
            || is_among(BY_PRODUCT_STEMS, path.file_stem()))
}
