//! Messages name a solution by the path of its copy. Its user knows it by another name.

use std::path::{MAIN_SEPARATOR, Path, PathBuf};
use std::{fs, io};

use regex_lite::{Captures, Regex, escape};

use super::source::SourceFile;

pub(super) struct Aliases {
    /// The names of the copies, without their folders.
    files: Vec<String>,
    /// Any path to one of those, and the character before it.
    paths: Regex,
    build_folder: String,
    name: String,
}

impl Aliases {
    /// Any file with the source's extension directly in `build_folder` is a copy.
    pub fn new(source: &SourceFile, build_folder: &Path) -> io::Result<Self> {
        let is_copy = |path: &PathBuf| {
            path.extension().is_some_and(|end| end.eq_ignore_ascii_case(&source.extension))
        };
        let copies =
            fs::read_dir(build_folder)?.flatten().map(|entry| entry.path()).filter(is_copy);
        let files: Vec<String> =
            copies.filter_map(|path| Some(path.file_name()?.display().to_string())).collect();
        let any_file = Vec::from_iter(files.iter().map(|file| escape(file))).join("|");
        let folder = build_folder.display().to_string();
        // Tools write a path in full, or from their own folder, or as a URL, or leave the folder out.
        let pattern =
            format!(r#"(^|[\s("'])(?:[^\s("']*(?:{})?[/\\])?(?:{any_file})\b"#, escape(&folder));
        Ok(Self {
            files,
            paths: Regex::new(&pattern).map_err(io::Error::other)?,
            build_folder: format!("{folder}{MAIN_SEPARATOR}"),
            name: source.name.clone(),
        })
    }

    pub fn applied(&self, message: &str) -> String {
        let in_line = |line: &str| match self.files.iter().any(|file| line.contains(file)) {
            true => self
                .paths
                .replace_all(line, |found: &Captures| found[1].to_owned() + &self.name)
                .into_owned(),
            false => line.to_owned(),
        };
        message
            .split_inclusive('\n')
            .map(in_line)
            .collect::<String>()
            .replace(&self.build_folder, "")
    }
}
