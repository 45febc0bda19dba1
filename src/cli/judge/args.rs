//! What `judge` is asked to do.

use std::ffi::OsString;
use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};
use std::time::Duration;

use super::entry::Entry;
use crate::characters::shown_path;
use crate::class::ShortName;
use crate::cli::output::tell;
use crate::cli::status::Result;
use crate::cli::values::{ProblemWanted, megabytes, seconds};
use crate::error::CommandError;
use crate::judge::Options;
use crate::native::sandbox::{self, Rights};
use crate::native::{Solution, class, files};
use crate::report::Tone;
use crate::text::{Label, Language};
use crate::{Map, Problem, Reader};

pub(super) const USUAL_OUT: &str = "fire-escape-findings";

#[derive(clap::Args)]
#[command(after_help = "fire-escape judge my.py
fire-escape judge --problem monsters -- ./a.out
fire-escape judge class/ --csv grades.csv --feedback pages")]
pub(in crate::cli) struct Args {
    #[arg(value_name = "SOURCE", required_unless_present_any = ["command", "csv"])]
    pub sources: Vec<PathBuf>,
    #[arg(last = true, conflicts_with = "sources")]
    pub command: Vec<OsString>,
    #[arg(long, value_name = "NAME")]
    pub problem: Option<ProblemWanted>,
    #[arg(long, value_name = "PATH")]
    pub input: Option<PathBuf>,
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    pub budget: Option<Duration>,
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    pub time_limit: Option<Duration>,
    #[arg(long, value_name = "MB", value_parser = megabytes)]
    pub memory_limit: Option<u64>,
    #[arg(long, value_name = "N", default_value_t = 1)]
    pub seed: u64,
    #[arg(long, value_name = "DIR", default_value = USUAL_OUT)]
    pub out: PathBuf,
    #[arg(long)]
    pub unconfined: bool,
    #[arg(long)]
    pub json: bool,
    #[arg(long, value_name = "FILE", num_args = 0..=1, default_missing_value = "-")]
    pub csv: Option<PathBuf>,
    #[arg(long, value_name = "DIR")]
    pub feedback: Option<PathBuf>,
}

impl Args {
    pub(super) fn entries(&self) -> Result<Vec<Entry>> {
        if !self.command.is_empty() {
            let solution = Solution::Command(self.command.clone());
            return Ok(vec![Entry { solution, name: ShortName("command".into()) }]);
        }
        let (mut paths, mut folders) = (Vec::new(), Vec::new());
        for source in &self.sources {
            let found = if source.is_dir() { class::submissions(source) } else { Vec::new() };
            let holder = if found.is_empty() { source.parent() } else { Some(source.as_path()) };
            folders.push(holder.unwrap_or(source));
            paths.extend(if found.is_empty() { vec![source.clone()] } else { found });
        }
        let mut ancestors = folders.first().ok_or(CommandError::NoSolution)?.ancestors();
        let shared = ancestors.find(|above| folders.iter().all(|folder| folder.starts_with(above)));
        let entry = |path: PathBuf| {
            // Among several names it may be a student's too, as in `class/*`.
            let is_followed = self.sources == [path.clone()] || self.unconfined && !path.is_dir();
            let solution = match path.is_symlink() && !is_followed {
                true => Solution::Link(path.clone()),
                false => Solution::Source(path.clone()),
            };
            Entry { solution, name: ShortName::below(shared.unwrap_or("".as_ref()), &path) }
        };
        Ok(paths.into_iter().map(entry).collect())
    }

    pub(super) fn rights(&self, entries: &[Entry], is_class: bool) -> Result<Rights> {
        if self.unconfined || !self.command.is_empty() {
            return Ok(Rights::Unconfined);
        } else if is_class && !sandbox::is_available() {
            return Err(CommandError::CannotConfine);
        }
        let sources = entries.iter().filter_map(|entry| match &entry.solution {
            Solution::Source(path) => Some(path.as_path()),
            _ => None,
        });
        let others = self.sources.iter().chain(&self.feedback).map(PathBuf::as_path);
        Ok(Rights::for_sources(&Vec::from_iter(sources), &Vec::from_iter(others)))
    }

    /// Whether any of the result goes to a file.
    pub(super) fn writes_files(&self) -> bool {
        self.csv.is_some() || self.feedback.is_some()
    }

    /// The files that `--input` names.
    pub(super) fn given_files(&self) -> Result<Vec<PathBuf>> {
        let Some(folder) = self.input.as_deref().filter(|path| path.is_dir()) else {
            return Ok(Vec::from_iter(self.input.clone()));
        };
        let mut found = files::all_under(folder)
            .map_err(|cause| CommandError::CannotRead(shown_path(folder), cause))?;
        found.retain(|path| path.extension().is_some_and(|extension| extension == "in"));
        if found.is_empty() {
            Err(CommandError::HoldsNoInput(shown_path(folder)))
        } else {
            Ok(found)
        }
    }

    pub(super) fn options(&self, given_files: &[PathBuf], language: Language) -> Result<Options> {
        let (mut problem, mut given) = (self.problem.and_then(|wanted| wanted.0), Vec::new());
        for path in given_files {
            let (found, maps) = read_given(path, problem, language)?;
            problem = Some(found);
            given.push((shown_path(path), maps));
        }
        Ok(Options { problem, seed: self.seed, budget: self.budget, given, shows_run: false })
    }
}

fn read_given(
    path: &Path,
    problem: Option<Problem>,
    language: Language,
) -> Result<(Problem, Vec<Map>)> {
    let name = shown_path(path);
    let file = File::open(path).map_err(|cause| CommandError::CannotOpen(name.clone(), cause))?;
    let unreadable = |error| CommandError::Unreadable { file: Some(name.clone()), error };
    let mut reader = Reader::new(file, problem).map_err(unreadable)?;
    let given = given_maps(&mut reader, &name)?;
    for what in &reader.noted().all {
        tell(language, Tone::Strong, Label::Note, &format!("{name}: {}", language.say(what)));
    }
    Ok(given)
}

/// It is not fair to fail a solution on an input that its statement rules out.
pub(in crate::cli) fn given_maps(
    reader: &mut Reader<impl Read>,
    name: &str,
) -> Result<(Problem, Vec<Map>)> {
    let (problem, mut maps) = (reader.problem(), Vec::new());
    let beyond_limits = || CommandError::InputBeyondLimits(name.into(), problem);
    for map in reader {
        let map =
            map.map_err(|error| CommandError::Unreadable { file: Some(name.into()), error })?;
        if maps.len() == problem.most_given_maps() || !problem.allows(&map) {
            return Err(beyond_limits());
        }
        maps.push(map);
    }
    if maps.is_empty() { Err(beyond_limits()) } else { Ok((problem, maps)) }
}
