//! The input that most commands take: a file or standard input, and perhaps its problem.

use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};

use crate::words::{count_of, shown_path};
use crate::{Map, Problem, Reader};

pub(super) type Stream = Box<dyn Read + Send>;

#[derive(clap::Args, Default)]
pub(super) struct Input {
    /// The input; standard input if missing or -
    pub file: Option<PathBuf>,
    /// Read the input as this problem [default: recognised from the input]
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
                bail!(
                    "no input was given\n\n\
                     Usage:\n  \
                       fire-escape input.txt           print the judge's answer\n  \
                       fire-escape -                   type or paste the input, then end it with {}\n  \
                       fire-escape explain input.txt   see why the answer is right\n  \
                       fire-escape judge my.py         find an input that breaks my.py\n  \
                       fire-escape --help              everything else",
                    if cfg!(windows) { "Ctrl-Z" } else { "Ctrl-D" }
                );
            }
            return Ok(Box::new(io::stdin()));
        };
        let name = shown_path(path);
        if path.is_dir() {
            bail!("{name} is a folder\nhelp: name a file inside it");
        }
        match File::open(path) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => {
                bail!(
                    "{name}: no such file\nhelp: check the path; `fire-escape --help` lists the commands"
                )
            }
            opened => Ok(Box::new(opened.with_context(|| format!("cannot open {name}"))?)),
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
    pub fn reader(&self) -> Result<Reader<Stream>> {
        let reader = Reader::new(self.open()?, self.problem)?;
        reader.notes().iter().for_each(super::note);
        Ok(reader)
    }

    /// Calls `visit` with every case and its number, or only with the `wanted` one.
    pub fn each_case(
        &self,
        wanted: Option<usize>,
        mut visit: impl FnMut(Problem, usize, Map) -> Result<()>,
    ) -> Result<()> {
        let reader = self.reader()?;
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

pub(super) fn check_case(wanted: usize, count: usize) -> Result<()> {
    ensure!(
        wanted <= count,
        "there is no case {wanted}: the input has {}",
        count_of(count, "case")
    );
    Ok(())
}

/// Parses a count or a case's number, which starts at 1.
pub(super) fn from_one(text: &str) -> Result<usize, String> {
    text.parse()
        .ok()
        .filter(|&number| number > 0)
        .ok_or_else(|| "expected a whole number from 1 up".to_owned())
}
