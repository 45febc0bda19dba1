//! What `judge` is asked to do.

use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use super::entry::Entry;
use super::pages::is_page;
use crate::characters::shown_path;
use crate::cli::status::Result;
use crate::cli::values::{ProblemWanted, megabytes, seconds};
use crate::judge::Options;
use crate::native::{Solution, class, files};
use crate::text::Trouble;
use crate::{Map, Problem, Reader};

#[derive(clap::Args)]
#[command(after_help = "fire-escape judge my.py
fire-escape judge --problem monsters -- ./a.out
fire-escape judge class/ --problem auto --csv grades.csv --feedback pages")]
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
    #[arg(long, value_name = "DIR", default_value = "fire-escape-findings")]
    pub out: PathBuf,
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
            return Ok(vec![Entry { solution, short_name: "command".into() }]);
        }
        let (mut paths, mut folders) = (Vec::new(), Vec::new());
        for source in &self.sources {
            let found =
                if source.is_dir() { class::submissions(source, is_page) } else { Vec::new() };
            let holder = if found.is_empty() { source.parent() } else { Some(source.as_path()) };
            folders.push(holder.unwrap_or(source));
            paths.extend(if found.is_empty() { vec![source.clone()] } else { found });
        }
        let mut ancestors = folders.first().ok_or(Trouble::NoSolution)?.ancestors();
        let shared = ancestors.find(|above| folders.iter().all(|folder| folder.starts_with(above)));
        Ok(paths
            .into_iter()
            .map(|path| Entry::below(shared.unwrap_or("".as_ref()), path))
            .collect())
    }

    /// The files that `--input` names.
    pub(super) fn given_files(&self) -> Result<Vec<PathBuf>> {
        let Some(folder) = self.input.as_deref().filter(|path| path.is_dir()) else {
            return Ok(Vec::from_iter(self.input.clone()));
        };
        let mut found = files::all_under(folder)
            .map_err(|cause| Trouble::CannotRead(shown_path(folder), cause))?;
        found.retain(|path| path.extension().is_some_and(|extension| extension == "in"));
        if found.is_empty() { Err(Trouble::HoldsNoInput(shown_path(folder))) } else { Ok(found) }
    }

    pub(super) fn options(&self, given_files: &[PathBuf]) -> Result<Options> {
        let (mut problem, mut given) = (self.problem.and_then(|wanted| wanted.0), Vec::new());
        for path in given_files {
            let (found, maps) = read_given(path, problem)?;
            problem = Some(found);
            given.push((shown_path(path), maps));
        }
        let recognises = self.problem.is_some() && problem.is_none();
        Ok(Options {
            problem: problem.unwrap_or_default(),
            recognises,
            seed: self.seed,
            budget: self.budget,
            given,
        })
    }
}

/// It is not fair to fail a solution on an input that its statement rules out.
fn read_given(path: &Path, problem: Option<Problem>) -> Result<(Problem, Vec<Map>)> {
    let name = shown_path(path);
    let bytes = fs::read(path).map_err(|cause| Trouble::CannotOpen(name.clone(), cause))?;
    // LeetCode's tests are an array a line, and so is a saved input that needs several calls.
    let array = |line: &str| line.parse::<Map>().ok().filter(|map| Problem::HeadStart.allows(map));
    let arrays: Option<Vec<Map>> = String::from_utf8_lossy(&bytes).lines().map(array).collect();
    if let Some(maps) = arrays
        .filter(|maps| maps.len() > 1 && problem.is_none_or(|asked| asked == Problem::HeadStart))
    {
        return Ok((Problem::HeadStart, maps));
    }
    let unreadable = |error| Trouble::Unreadable { file: Some(name.clone()), error };
    let reader = Reader::new(&bytes[..], problem).map_err(unreadable)?;
    let problem = reader.problem();
    let maps: Vec<Map> = reader.map(|map| map.map_err(unreadable)).collect::<Result<_>>()?;
    let is_fair = (1..=problem.spec().limits.cases).contains(&maps.len())
        && maps.iter().all(|map| problem.allows(map));
    if is_fair { Ok((problem, maps)) } else { Err(Trouble::InputBeyondLimits(name, problem)) }
}
