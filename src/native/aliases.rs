//! Messages name a solution by a full path, or by that of a copy. Its user knows it by another name.

use std::path::{MAIN_SEPARATOR, Path};
use std::{fs, io};

use regex_lite::{Captures, Regex, escape};

pub(super) struct Aliases {
    /// The names of the source's files, without their folders.
    files: Vec<String>,
    /// Any path to one of those, and the character before it.
    paths: Regex,
    build_folder: String,
    name: String,
}

impl Aliases {
    /// Any file with the source's extension directly in `build_folder` is a copy.
    pub fn new(source: &Path, build_folder: &Path, name: &str) -> io::Result<Self> {
        let extension = |path: &Path| path.extension().map(|end| end.to_ascii_lowercase());
        let copies = fs::read_dir(build_folder)?.flatten().map(|entry| entry.path());
        let paths =
            copies.filter(|copy| extension(copy) == extension(source)).chain([source.to_owned()]);
        let files: Vec<String> =
            paths.filter_map(|path| Some(path.file_name()?.display().to_string())).collect();
        let any_of =
            |texts: &[String]| Vec::from_iter(texts.iter().map(|text| escape(text))).join("|");
        let folders = [build_folder, source.parent().unwrap_or(source)]
            .map(|path| path.display().to_string());
        // Tools write a path in full, or from their own folder, or as a URL, or leave the folder out.
        let pattern = format!(
            r#"(^|[\s("'])(?:[^\s("']*(?:{})?[/\\])?(?:{})\b"#,
            any_of(&folders),
            any_of(&files)
        );
        let paths = Regex::new(&pattern).map_err(io::Error::other)?;
        Ok(Self {
            files,
            paths,
            build_folder: format!("{}{MAIN_SEPARATOR}", folders[0]),
            name: name.to_owned(),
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
