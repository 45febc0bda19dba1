//! The input that most commands take: a file or standard input, and perhaps its problem.

use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::{Path, PathBuf};

use super::judge::command_for;
use super::output::note;
use super::status::Result;
use crate::characters::shown_path;
use crate::native::Solution;
use crate::text::{Language, Trouble};
use crate::{Map, Problem, Reader};

pub(super) type Stream = Box<dyn Read + Send>;

#[derive(clap::Args)]
pub(super) struct Input {
    pub file: Option<PathBuf>,
    #[arg(long, value_name = "NAME")]
    pub problem: Option<Problem>,
}

impl Input {
    pub fn path(&self) -> Option<&Path> {
        self.file.as_deref().filter(|path| *path != Path::new("-"))
    }

    pub fn open(&self) -> Result<Stream> {
        let Some(path) = self.path() else {
            // An explicit - asks to type the input.
            if self.file.is_none() && io::stdin().is_terminal() {
                return Err(Trouble::NoInput {
                    end_key: if cfg!(windows) { "Ctrl-Z" } else { "Ctrl-D" },
                });
            }
            return Ok(Box::new(io::stdin()));
        };
        let name = shown_path(path);
        if path.is_dir() {
            return Err(Trouble::IsFolder(name));
        }
        let holds_no_maps = |file| {
            !Reader::new(file, self.problem).is_ok_and(|mut maps| maps.all(|map| map.is_ok()))
        };
        if Solution::is_source(path) && File::open(path).is_ok_and(holds_no_maps) {
            return Err(Trouble::IsSource { name, command: command_for(path) });
        }
        match File::open(path) {
            Ok(file) => Ok(Box::new(file)),
            Err(cause) if cause.kind() == io::ErrorKind::NotFound => Err(Trouble::NoSuchFile(name)),
            Err(cause) => Err(Trouble::CannotOpen(name, cause)),
        }
    }

    /// The input and its unread bytes, if it is a file on disk. Call this before any is read.
    #[cfg(unix)]
    pub fn regular_file(&self) -> Option<(File, std::ops::Range<u64>)> {
        use std::io::Seek;
        use std::os::fd::AsFd;
        let mut file = match self.path() {
            Some(path) => path.is_file().then(|| File::open(path))?.ok()?,
            None => File::from(io::stdin().as_fd().try_clone_to_owned().ok()?),
        };
        let length = file.metadata().ok().filter(|metadata| metadata.is_file())?.len();
        let start = file.stream_position().ok()?;
        Some((file, start.min(length)..length))
    }

    /// Opens the input and tells of any text that was passed over.
    pub fn reader(&self, language: Language) -> Result<Reader<Stream>> {
        let reader = Reader::new(self.open()?, self.problem)?;
        reader.titles.iter().for_each(|title| note(language, title));
        Ok(reader)
    }

    /// Calls `visit` with every case and its number, or only with the `wanted` one.
    pub fn each_case(
        &self,
        language: Language,
        wanted: Option<usize>,
        mut visit: impl FnMut(Problem, usize, Map) -> Result<()>,
    ) -> Result<()> {
        let reader = self.reader(language)?;
        let (problem, mut count) = (reader.problem(), 0);
        for map in reader {
            count += 1;
            if wanted.is_none_or(|wanted| wanted == count) {
                visit(problem, count, map?)?;
            } else {
                map?;
            }
        }
        wanted.map_or(Ok(()), |wanted| check_case(wanted, count))
    }
}

pub(super) fn check_case(wanted: usize, cases: usize) -> Result<()> {
    if wanted <= cases { Ok(()) } else { Err(Trouble::NoSuchCase { wanted, cases }) }
}
