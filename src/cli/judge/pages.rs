//! `--feedback`: a page for each solution, and one for the class.

use std::path::Path;
use std::{fs, io};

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
    /// The file name of the class's page. It is chosen first, so that no student's page takes it.
    index: String,
    /// The file name of each solution's page, unless that could not be written.
    written: Vec<Option<String>>,
}

impl<'a> Pages<'a> {
    pub fn in_folder(folder: &'a Path) -> Result<Self> {
        files::check_folder(folder)
            .and_then(|()| fs::create_dir_all(folder))
            .map_err(|cause| CommandError::CannotWrite(shown_path(folder), cause))?;
        let pages = Self { folder, index: String::new(), written: Vec::new() };
        Ok(Self { index: pages.free_name("index"), ..pages })
    }

    pub fn write(&mut self, entry: &Entry, judged: &Judged, language: Language) -> Result<()> {
        let name = self.free_name(&entry.page_stem());
        let page = feedback::student_page(&shown_path(&entry.short_name), judged, language);
        let saved = self.save(&name, page);
        self.written.push(saved.is_ok().then_some(name));
        saved
    }

    /// `results` are those whose pages were asked for, in that order.
    pub fn finish(&self, results: &[Judged], language: Language) -> Result<()> {
        let (pages, folder) = (self.written.iter().flatten().count(), &shown_path(self.folder));
        note(language, &Notice::WrotePages { pages, folder });
        self.save(&self.index, feedback::class_page(results, &self.written, language))?;
        note(language, &Notice::WroteClassPage(&shown_path(&self.folder.join(&self.index))));
        Ok(())
    }

    fn save(&self, name: &str, page: io::Result<String>) -> Result<()> {
        let path = self.folder.join(name);
        let written = page.and_then(|page| files::write_whole(&path, page.as_bytes()));
        written.map_err(|cause| CommandError::CannotWrite(shown_path(&path), cause))
    }

    /// A page from an earlier run is replaced. Any other file is left, and the name gets a number.
    fn free_name(&self, stem: &str) -> String {
        let is_free = |name: &String| {
            // Windows and macOS take `Kim.py` and `kim.py` for one name.
            let mut taken = self.written.iter().flatten().chain([&self.index]);
            let path = self.folder.join(name);
            taken.all(|other| other.to_lowercase() != name.to_lowercase())
                && (path.symlink_metadata().is_err() || is_page(&path))
        };
        let mut names = (1..).map(|number| {
            if number == 1 { format!("{stem}.html") } else { format!("{stem}-{number}.html") }
        });
        names.find(is_free).expect("the numbers do not end")
    }
}

/// Whether `--feedback` wrote this file.
pub(super) fn is_page(path: &Path) -> bool {
    let is_html = path.extension().is_some_and(|extension| extension == "html") && path.is_file();
    is_html && fs::read_to_string(path).is_ok_and(|page| page.contains(feedback::MARK))
}
