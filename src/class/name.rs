//! The name that tells a submission from the rest of its class.

use std::path::{Component, Path, PathBuf};

const MOST_CHARACTERS: usize = 72;
/// A file's name may have 255, and a number and an extension must fit too.
const MOST_BYTES: usize = 216;

/// A submission's path from the folder that holds the whole class, such as `kim/Main.java`.
pub struct ShortName(pub PathBuf);

impl ShortName {
    pub fn below(class: &Path, path: &Path) -> Self {
        let parts = path.strip_prefix(class).unwrap_or(path).components();
        Self(parts.filter(|part| matches!(part, Component::Normal(_))).collect())
    }

    /// The folder that it is in, or else its own name: `kim` for `kim/Main.java` and for `kim.py`.
    pub fn student(&self) -> String {
        let stem = self.0.with_extension("");
        stem.iter().next().unwrap_or_default().to_string_lossy().into_owned()
    }

    /// What its saved inputs start with, such as `kim-Main`.
    pub fn stem(&self) -> String {
        in_one_word(&self.0.with_extension(""))
    }

    /// The same with the extension, as a student may have sent two languages.
    pub fn page_stem(&self) -> String {
        in_one_word(&self.0)
    }
}

fn in_one_word(path: &Path) -> String {
    let parts = Vec::from_iter(path.iter().map(|part| part.to_string_lossy()));
    let plain = parts.join("-").replace(char::is_control, "_");
    plain[..plain.floor_char_boundary(MOST_BYTES)].chars().take(MOST_CHARACTERS).collect()
}
