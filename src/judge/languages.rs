//! Which language a source file is in, by its extension.

use std::path::Path;

/// Each language, with the extensions of its files. The usual extension comes first, and so does the
/// usual language of two that share one.
const LANGUAGES: &[(&str, &[&str])] = &[
    ("C", &["c"]),
    ("C++", &["cpp", "cc", "cxx", "c++"]),
    ("Rust", &["rs"]),
    ("Go", &["go"]),
    ("Java", &["java"]),
    ("Kotlin", &["kt"]),
    ("C#", &["cs"]),
    ("Python", &["py"]),
    ("PyPy", &["py"]),
    ("JavaScript", &["js", "cjs", "mjs"]),
];

#[cfg(target_family = "wasm")]
pub fn names() -> impl Iterator<Item = &'static str> {
    LANGUAGES.iter().map(|row| row.0)
}

pub fn has_extension(path: &Path, extensions: &[&str]) -> bool {
    let extension = path.extension().unwrap_or_default();
    extensions.iter().any(|known| extension.eq_ignore_ascii_case(known))
}

/// Those that the file may be in, the usual one first.
pub fn of(path: &Path) -> impl Iterator<Item = &'static str> {
    LANGUAGES.iter().filter(|(_, extensions)| has_extension(path, extensions)).map(|row| row.0)
}

pub fn is_source(path: &Path) -> bool {
    of(path).next().is_some()
}

/// A source in C or C++ may include those that are beside it.
pub fn is_header(path: &Path) -> bool {
    has_extension(path, &["h", "hpp"])
}

pub fn usual_extension(language: &str) -> &'static str {
    let row = LANGUAGES.iter().find(|(name, _)| *name == language);
    row.expect("every language has a row").1[0]
}

/// The usual ones, for a message.
pub fn known_extensions() -> String {
    let mut extensions = Vec::from_iter(LANGUAGES.iter().map(|(_, all)| format!(".{}", all[0])));
    extensions.dedup();
    extensions.join(" ")
}
