//! `judge`: find an input on which a solution fails.

mod json;
mod save;
mod table;
mod text;

use std::ffi::OsString;
use std::fs::File;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use super::{Outcome, files, style, tell};
use crate::judge::{self, Interrupted, MEGABYTE, Options, Report, Solution, files_under};
use crate::problem::Layout;
use crate::words::{count_of, escape_controls, shown_path};
use crate::{Map, Problem, Reader};

/// Find the smallest input on which a solution fails, and name the mistake
///
/// Builds and runs C, C++, Rust, Java, Python and JavaScript. It is no sandbox: a solution runs
/// with your rights, so judge only code that you would run yourself.
#[derive(clap::Args, Clone)]
#[command(after_help = "Examples:
  fire-escape judge my.py
  fire-escape judge --problem monsters -- ./a.out
  fire-escape judge class/ --csv grades.csv")]
pub(super) struct Args {
    /// Source files, or folders of them
    #[arg(value_name = "SOURCE", required_unless_present_any = ["command", "csv"])]
    sources: Vec<PathBuf>,
    /// Run this command in place of a source file
    #[arg(last = true, conflicts_with = "sources")]
    command: Vec<OsString>,
    /// The problem that it solves [default: fire, or that of --input]
    #[arg(long, value_name = "NAME")]
    problem: Option<Problem>,
    /// Run this input, or every .in file in this folder, in place of the search
    #[arg(long, value_name = "PATH")]
    input: Option<PathBuf>,
    /// Search for about this long [default: one full pass]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    budget: Option<Duration>,
    /// Processor time for one run [default: by language, from 2 to 12]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    time_limit: Option<Duration>,
    /// Memory for one run [default: the statement's for C, C++ and Rust, else 1024]
    #[arg(long, value_name = "MB", value_parser = clap::value_parser!(u64).range(16..=1 << 20))]
    memory_limit: Option<u64>,
    /// Choose other random maps
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    /// Where failing inputs are saved
    #[arg(long, value_name = "DIR", default_value = "fire-escape-findings")]
    out: PathBuf,
    /// Print one JSON object a line, a solution each
    #[arg(long)]
    json: bool,
    /// Write the table to a .csv file, or with no file to standard output
    #[arg(long, value_name = "FILE", num_args = 0..=1, default_missing_value = "-")]
    csv: Option<PathBuf>,
}

fn seconds(text: &str) -> Result<Duration, String> {
    let seconds = text
        .strip_suffix('s')
        .unwrap_or(text)
        .parse::<f64>()
        .ok()
        .filter(|seconds| (0.001..=1e6).contains(seconds));
    seconds
        .map(Duration::from_secs_f64)
        .ok_or_else(|| "expected a number of seconds above 0".to_owned())
}

/// One solution's result.
struct Judged {
    solution: Solution,
    /// Or why it could not be judged.
    report: Result<Report>,
    /// The failing input's file.
    input: Option<PathBuf>,
}

pub(super) fn run(mut args: Args) -> Result<Outcome> {
    // In `--csv a.py b.py` the first name is a solution, and must not be written over.
    if let Some(source) = args.csv.take_if(|path| path.is_dir() || Solution::is_source(path)) {
        args.sources.insert(0, source);
        args.csv = Some("-".into());
    }
    let csv_to_stdout = args.csv.as_deref() == Some(Path::new("-"));
    ensure!(
        !(csv_to_stdout && args.json),
        "--json and --csv cannot share standard output\nhelp: give --csv a file"
    );
    if let Some(path) = args.csv.as_deref().filter(|_| !csv_to_stdout) {
        ensure!(
            table::may_replace(path),
            "{} is not a .csv file, and was left as it is\nhelp: give --csv a name that ends in .csv, or put --csv last to print the sheet",
            shown_path(path)
        );
    }
    let (solutions, options) = (solutions(&args)?, options(&args)?);
    let as_table = solutions.len() > 1 || args.sources.iter().any(|path| path.is_dir());
    ctrlc::set_handler(judge::interrupt)?;

    let mut out = super::styled_output();
    let mut results = Vec::new();
    for (number, solution) in (1..).zip(&solutions) {
        let label = if as_table { format!("{number}/{} ", solutions.len()) } else { String::new() };
        let mut judged = judge_one(solution, &options, label)?;
        if !as_table && let Err(error) = judged.report {
            return Err(error);
        }
        save::finding(&mut judged, options.problem, &args.out);
        if args.json {
            writeln!(out, "{}", json::line(&judged, options.problem)?)?;
        } else if !as_table && !csv_to_stdout {
            text::write(&mut out, &judged, options.problem, &args)?;
        }
        out.flush()?;
        results.push(judged);
    }

    if csv_to_stdout {
        std::io::stdout().write_all(&table::csv(&results)?)?;
    } else if as_table && !args.json {
        table::write(&mut out, &results)?;
        out.flush()?;
    }
    if let Some(path) = args.csv.filter(|_| !csv_to_stdout) {
        // The mark tells spreadsheets that names are UTF-8.
        files::write_whole(&path, &["\u{FEFF}".as_bytes(), &table::csv(&results)?].concat())?;
    }
    let mut unjudged = 0;
    for (judged, error) in
        results.iter().filter_map(|judged| Some((judged, judged.report.as_ref().err()?)))
    {
        tell(
            style::WARNING,
            "not judged",
            format_args!("{}: {error:#}", escape_controls(&judged.solution.name())),
        );
        unjudged += 1;
    }
    let any_fault = results
        .iter()
        .any(|judged| judged.report.as_ref().is_ok_and(|report| report.finding.is_some()));
    ensure!(any_fault || unjudged == 0, "{} could not be judged", count_of(unjudged, "solution"));
    Ok(Outcome::fault_if(any_fault))
}

fn judge_one(solution: &Solution, options: &Options, label: String) -> Result<Judged> {
    let bar = ProgressBar::new(1000).with_finish(ProgressFinish::AndClear);
    bar.set_style(
        ProgressStyle::with_template("{prefix} [{bar:24}] {elapsed} {wide_msg}")?
            .progress_chars("=> "),
    );
    bar.set_prefix(label + &escape_controls(&solution.name()));
    bar.enable_steady_tick(Duration::from_millis(200));
    let progress = |doing: &str, share: f64| {
        bar.set_message(doing.to_owned());
        bar.set_position((share * 1000.0) as u64);
    };
    match judge::judge(solution, options, &progress) {
        Err(error) if error.is::<Interrupted>() => Err(error),
        report => Ok(Judged { solution: solution.clone(), report, input: None }),
    }
}

fn solutions(args: &Args) -> Result<Vec<Solution>> {
    if !args.command.is_empty() {
        return Ok(vec![Solution::Command(args.command.clone())]);
    }
    ensure!(!args.sources.is_empty(), "no solution was given");
    let mut paths = Vec::new();
    for source in &args.sources {
        paths.extend(matching(source, Solution::is_source, "solution")?);
    }
    Ok(paths.into_iter().map(Solution::Source).collect())
}

/// `path` itself, or if it is a folder the `wanted` files in it.
fn matching(path: &Path, wanted: fn(&Path) -> bool, noun: &str) -> Result<Vec<PathBuf>> {
    if !path.is_dir() {
        return Ok(vec![path.to_owned()]);
    }
    let mut found =
        files_under(path).with_context(|| format!("cannot read {}", shown_path(path)))?;
    found.retain(|path| wanted(path));
    ensure!(!found.is_empty(), "{} holds no {noun}", shown_path(path));
    Ok(found)
}

fn options(args: &Args) -> Result<Options> {
    let (mut problem, mut replays) = (args.problem, Vec::new());
    let is_input = |path: &Path| path.extension().is_some_and(|extension| extension == "in");
    for path in args
        .input
        .as_deref()
        .map(|path| matching(path, is_input, ".in file"))
        .transpose()?
        .unwrap_or_default()
    {
        let name = shown_path(&path);
        let file = File::open(&path).with_context(|| format!("cannot open {name}"))?;
        let read = Reader::new(file, problem)
            .and_then(|reader| Ok((reader.problem(), reader.collect::<Result<Vec<Map>, _>>()?)));
        let (found, maps) = read.map_err(|error| anyhow::anyhow!("{name}: {error:#}"))?;
        let limits = found.spec().limits;
        let is_fair = (1..=limits.cases).contains(&maps.len())
            && maps.iter().all(|map| limits.allow(map.width(), map.height()));
        ensure!(
            is_fair,
            "{name} is outside the limits of {found}\nhelp: `fire-escape validate` says where"
        );
        problem = Some(found);
        replays.push((path, maps));
    }
    let problem = problem.unwrap_or_default();
    require_standard_streams(problem)?;
    let memory_limit = args.memory_limit.map(|megabytes| megabytes * MEGABYTE);
    Ok(Options {
        problem,
        seed: args.seed,
        budget: args.budget,
        time_limit: args.time_limit,
        memory_limit,
        replays,
    })
}

pub(super) fn require_standard_streams(problem: Problem) -> Result<()> {
    if problem.spec().layout == Layout::Json {
        bail!(
            "{problem} is solved by a function, not by a program that reads standard input\nhelp: `solve`, `explain` and `generate` work for it"
        );
    }
    Ok(())
}
