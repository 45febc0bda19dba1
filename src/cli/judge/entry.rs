//! A solution, with a name that tells it from the rest of its class.

use std::path::{Component, Path, PathBuf};

use crate::native::Solution;

/// Even in Korean, this many fit in a file's name with room for a number and an extension.
const MOST_CHARACTERS: usize = 72;

pub(super) struct Entry {
    pub solution: Solution,
    /// Its path from the folder that holds the whole class, such as `kim/Main.java`.
    pub short_name: PathBuf,
}

impl Entry {
    pub fn below(class: &Path, path: PathBuf) -> Self {
        let parts = path.strip_prefix(class).unwrap_or(&path).components();
        let short_name = parts.filter(|part| matches!(part, Component::Normal(_))).collect();
        Self { short_name, solution: Solution::Source(path) }
    }

    /// What its saved inputs start with, such as `kim-Main`.
    pub fn stem(&self) -> String {
        in_one_word(&self.short_name.with_extension(""))
    }

    /// The same with the extension, as a student may have sent two languages.
    pub fn page_stem(&self) -> String {
        in_one_word(&self.short_name)
    }
}

fn in_one_word(path: &Path) -> String {
    let parts = Vec::from_iter(path.iter().map(|part| part.to_string_lossy()));
    parts.join("-").chars().take(MOST_CHARACTERS).collect()
}
