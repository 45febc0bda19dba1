//! `--feedback`: a page for each solution, and one for the class.

use std::path::Path;
use std::{fs, io};

use super::entry::Entry;
use crate::characters::shown_path;
use crate::class::PageNames;
use crate::cli::output::note;
use crate::cli::status::Result;
use crate::draw::feedback::{self, Readers};
use crate::error::CommandError;
use crate::native::class::is_page;
use crate::native::files;
use crate::report::Judged;
use crate::text::{Language, Notice};

pub(super) struct Pages<'a> {
    folder: &'a Path,
    names: PageNames,
    /// The file name of the class's page.
    index: String,
    /// The file name of each solution's page, unless that could not be written.
    written: Vec<Option<String>>,
}

impl<'a> Pages<'a> {
    pub fn in_folder(folder: &'a Path) -> Result<Self> {
        files::check_folder(folder)
            .and_then(|()| fs::create_dir_all(folder))
            .map_err(|cause| CommandError::CannotWrite(shown_path(folder), cause))?;
        let mut names = PageNames::default();
        let index = names.take(PageNames::INDEX, |name| is_free(&folder.join(name)));
        Ok(Self { folder, names, index, written: Vec::new() })
    }

    pub fn write(&mut self, entry: &Entry, judged: &Judged, language: Language) -> Result<()> {
        let name =
            self.names.take(&entry.name.page_stem(), |name| is_free(&self.folder.join(name)));
        let page = feedback::student_page(
            &shown_path(&entry.name.0),
            judged,
            Readers::of_the_command(language),
        );
        let saved = self.save(&name, page);
        self.written.push(saved.is_ok().then_some(name));
        saved
    }

    /// `results` are those whose pages were asked for, in that order.
    pub fn finish(&self, results: &[Judged], language: Language) -> Result<()> {
        let (pages, folder) = (self.written.iter().flatten().count(), &shown_path(self.folder));
        note(language, &Notice::WrotePages { pages, folder });
        self.save(
            &self.index,
            feedback::class_page(results, &self.written, Readers::of_the_command(language)),
        )?;
        note(language, &Notice::WroteClassPage(&shown_path(&self.folder.join(&self.index))));
        Ok(())
    }

    fn save(&self, name: &str, page: io::Result<String>) -> Result<()> {
        let path = self.folder.join(name);
        let written = page.and_then(|page| files::write_whole(&path, page.as_bytes()));
        written.map_err(|cause| CommandError::CannotWrite(shown_path(&path), cause))
    }
}

/// A page from an earlier run is replaced. Any other file is left.
fn is_free(path: &Path) -> bool {
    path.symlink_metadata().is_err() || is_page(path)
}
