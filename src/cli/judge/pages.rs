//! `--feedback`: a page for each solution.

use std::fs;
use std::path::{Path, PathBuf};

use super::entry::Entry;
use crate::characters::shown_path;
use crate::cli::output::note;
use crate::cli::status::Result;
use crate::draw::feedback;
use crate::error::CommandError;
use crate::native::files;
use crate::report::Judged;
use crate::text::{Language, Notice};

pub(super) struct Pages<'a> {
    folder: &'a Path,
    written: Vec<PathBuf>,
}

impl<'a> Pages<'a> {
    pub fn in_folder(folder: &'a Path) -> Result<Self> {
        files::check_folder(folder)
            .and_then(|()| fs::create_dir_all(folder))
            .map_err(|cause| CommandError::CannotWrite(shown_path(folder), cause))?;
        Ok(Self { folder, written: Vec::new() })
    }

    pub fn write(&mut self, entry: &Entry, judged: &Judged, language: Language) -> Result<()> {
        let path = self.free_path(&entry.page_stem());
        let page = feedback::page(&shown_path(&entry.short_name), judged, language);
        let written = page.and_then(|page| files::write_whole(&path, page.as_bytes()));
        written.map_err(|cause| CommandError::CannotWrite(shown_path(&path), cause))?;
        self.written.push(path);
        Ok(())
    }

    pub fn notice(&self, language: Language) {
        let (pages, folder) = (self.written.len(), &shown_path(self.folder));
        note(language, &Notice::WrotePages { pages, folder });
    }

    /// A page from an earlier run is replaced. Any other file is left, and the name gets a number.
    fn free_path(&self, stem: &str) -> PathBuf {
        let is_free = |path: &PathBuf| {
            path.symlink_metadata().is_err() || !self.written.contains(path) && is_page(path)
        };
        let names = (1..).map(|number| {
            if number == 1 { format!("{stem}.html") } else { format!("{stem}-{number}.html") }
        });
        names.map(|name| self.folder.join(name)).find(is_free).expect("the numbers do not end")
    }
}

/// Whether `--feedback` wrote this file.
pub(super) fn is_page(path: &Path) -> bool {
    let is_html = path.extension().is_some_and(|extension| extension == "html") && path.is_file();
    is_html && fs::read_to_string(path).is_ok_and(|page| page.contains(feedback::MARK))
}
