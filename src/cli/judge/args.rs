//! What `judge` is asked to do.

use std::ffi::OsString;
use std::fs::File;
use std::path::{Path, PathBuf};
use std::time::Duration;

use crate::characters::shown_path;
use crate::cli::input::require_standard_streams;
use crate::cli::status::Result;
use crate::cli::values::{megabytes, seconds};
use crate::judge::Options;
use crate::native::{Solution, files};
use crate::text::Trouble;
use crate::{Map, Problem, Reader};

#[derive(clap::Args)]
#[command(after_help = "fire-escape judge my.py
fire-escape judge --problem monsters -- ./a.out
fire-escape judge class/ --csv grades.csv")]
pub(in crate::cli) struct Args {
    #[arg(value_name = "SOURCE", required_unless_present_any = ["command", "csv"])]
    pub sources: Vec<PathBuf>,
    #[arg(last = true, conflicts_with = "sources")]
    pub command: Vec<OsString>,
    #[arg(long, value_name = "NAME")]
    pub problem: Option<Problem>,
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
}

impl Args {
    pub(super) fn solutions(&self) -> Result<Vec<Solution>> {
        if !self.command.is_empty() {
            return Ok(vec![Solution::Command(self.command.clone())]);
        }
        let mut paths = Vec::new();
        for source in &self.sources {
            paths.extend(matching(source, Solution::is_source, Trouble::HoldsNoSolution)?);
        }
        if paths.is_empty() {
            return Err(Trouble::NoSolution);
        }
        Ok(paths.into_iter().map(Solution::Source).collect())
    }

    /// The files that `--input` names.
    pub(super) fn given_files(&self) -> Result<Vec<PathBuf>> {
        let is_input = |path: &Path| path.extension().is_some_and(|extension| extension == "in");
        self.input
            .as_deref()
            .map_or(Ok(Vec::new()), |path| matching(path, is_input, Trouble::HoldsNoInput))
    }

    pub(super) fn options(&self, given_files: &[PathBuf]) -> Result<Options> {
        let (mut problem, mut given) = (self.problem, Vec::new());
        for path in given_files {
            let (found, maps) = read_given(path, problem)?;
            problem = Some(found);
            given.push((shown_path(path), maps));
        }
        let problem = problem.unwrap_or_default();
        require_standard_streams(problem)?;
        Ok(Options { problem, seed: self.seed, budget: self.budget, given })
    }
}

/// `path` itself, or if it is a folder the `wanted` files in it.
fn matching(
    path: &Path,
    wanted: fn(&Path) -> bool,
    if_none: fn(String) -> Trouble,
) -> Result<Vec<PathBuf>> {
    if !path.is_dir() {
        return Ok(vec![path.to_owned()]);
    }
    let mut found =
        files::all_under(path).map_err(|cause| Trouble::CannotRead(shown_path(path), cause))?;
    found.retain(|path| wanted(path));
    if found.is_empty() { Err(if_none(shown_path(path))) } else { Ok(found) }
}

/// It is not fair to fail a solution on an input that its statement rules out.
fn read_given(path: &Path, problem: Option<Problem>) -> Result<(Problem, Vec<Map>)> {
    let name = shown_path(path);
    let file = File::open(path).map_err(|cause| Trouble::CannotOpen(name.clone(), cause))?;
    let unreadable = |error| Trouble::Unreadable { file: Some(name.clone()), error };
    let reader = Reader::new(file, problem).map_err(unreadable)?;
    let problem = reader.problem();
    let maps: Vec<Map> = reader.map(|map| map.map_err(unreadable)).collect::<Result<_>>()?;
    let limits = problem.spec().limits;
    let is_fair = (1..=limits.cases).contains(&maps.len())
        && maps.iter().all(|map| limits.allow(map.width(), map.height()));
    if is_fair { Ok((problem, maps)) } else { Err(Trouble::InputBeyondLimits(name, problem)) }
}
