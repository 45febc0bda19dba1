//! The input that most commands take: a file or standard input, and perhaps its problem.

use std::fs::File;
use std::io::{self, IsTerminal, Read, Seek};
use std::ops::Range;
use std::path::{Path, PathBuf};

use same_file::Handle;

use super::judge::command_for;
use super::output::note;
use super::status::Result;
use crate::characters::shown_path;
use crate::draw::{CELLS_AN_EXIT, load};
use crate::error::CommandError;
use crate::explain::Working;
use crate::judge::languages;
use crate::text::Language;
use crate::{Map, Problem, Reader};

/// Only `solve` takes a map of a greater [`load`]. It leaves room for 10000 × 10000.
const MOST_LOAD: usize = 101_000_000;
const MOST_TITLES_IN_A_SOURCE: usize = 1;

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

    /// Whether `path` is the file that is to be read, under any name or as standard input.
    pub fn is(&self, path: &Path) -> bool {
        // To open a pipe would wait for its other end.
        let opened = |path: &Path| path.is_file().then(|| Handle::from_path(path).ok()).flatten();
        let input = self.path().map_or_else(|| Handle::stdin().ok(), opened);
        input.is_some() && input == opened(path)
    }

    pub fn open(&self) -> Result<Stream> {
        let Some(path) = self.path() else {
            // An explicit - asks to type the input.
            if self.file.is_none() && io::stdin().is_terminal() {
                return Err(CommandError::NoInput {
                    end_key: if cfg!(windows) { "Ctrl-Z" } else { "Ctrl-D" },
                });
            }
            return Ok(Box::new(io::stdin()));
        };
        let name = shown_path(path);
        if path.is_dir() {
            return Err(CommandError::IsFolder(name));
        }
        // Some lines of a program look like data, and the rest would be passed over as text.
        let holds_only_maps = |mut maps: Reader<File>| {
            maps.all(|map| map.is_ok()) && maps.noted().all.len() <= MOST_TITLES_IN_A_SOURCE
        };
        let is_program = |file| !Reader::new(file, self.problem).is_ok_and(holds_only_maps);
        if languages::is_source(path) && File::open(path).is_ok_and(is_program) {
            return Err(CommandError::IsSource { name, command: command_for(path) });
        }
        match File::open(path) {
            Ok(file) => Ok(Box::new(file)),
            Err(cause) if cause.kind() == io::ErrorKind::NotFound => {
                Err(CommandError::NoSuchFile(name))
            }
            Err(cause) => Err(CommandError::CannotOpen(name, cause)),
        }
    }

    /// The input and its unread bytes, if it is a file on disk. Call this before any is read.
    pub fn regular_file(&self) -> Option<(File, Range<u64>)> {
        let mut file = match self.path() {
            Some(path) => path.is_file().then(|| File::open(path))?.ok()?,
            #[cfg(unix)]
            None => File::from(std::os::fd::AsFd::as_fd(&io::stdin()).try_clone_to_owned().ok()?),
            // Reading a copy of standard input would move the original's cursor.
            #[cfg(windows)]
            None => return None,
        };
        let length = file.metadata().ok().filter(|metadata| metadata.is_file())?.len();
        let start = file.stream_position().ok()?;
        Some((file, start.min(length)..length))
    }

    /// Gives `work` a reader, and then tells of the text around the maps, even after an error.
    pub fn read<T>(
        &self,
        language: Language,
        work: impl FnOnce(&mut Reader<Stream>) -> Result<T>,
    ) -> Result<T> {
        let mut reader = Reader::new(self.open()?, self.problem)?;
        let result = work(&mut reader);
        reader.noted().all.iter().for_each(|what| note(language, what));
        result
    }

    /// Calls `visit` with every case and its number, or only with the `wanted` one.
    pub fn each_case(
        &self,
        language: Language,
        wanted: Option<usize>,
        mut visit: impl FnMut(Problem, usize, Map) -> Result<()>,
    ) -> Result<()> {
        self.read(language, |reader| {
            let (problem, mut count) = (reader.problem(), 0);
            for map in reader {
                let map = map?;
                count += 1;
                if wanted.is_some_and(|wanted| wanted != count) {
                    continue;
                } else if load(&map) > MOST_LOAD {
                    return Err(CommandError::TooLargeToShow {
                        case: count,
                        most_cells: MOST_LOAD,
                        cells_an_exit: CELLS_AN_EXIT,
                    });
                }
                visit(problem, count, map)?;
            }
            wanted.map_or(Ok(()), |wanted| check_case(wanted, count))
        })
    }
}

pub(super) fn check_watchable(case: usize, map: &Map) -> Result<()> {
    let most_cells = Working::MOST_CELLS;
    if map.area() <= most_cells {
        Ok(())
    } else {
        Err(CommandError::TooLargeToWatch { case, most_cells })
    }
}

pub(super) fn check_case(wanted: usize, cases: usize) -> Result<()> {
    if wanted <= cases { Ok(()) } else { Err(CommandError::NoSuchCase { wanted, cases }) }
}
