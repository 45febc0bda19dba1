//! `judge`: find an input on which a solution fails.

mod args;
mod replay;
mod sheet;

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

pub(super) use args::Args;

use super::output::{Output, tell};
use super::status::{Result, Status};
use crate::Solver;
use crate::characters::{escape_controls, shown_path};
use crate::judge::{Finding, Judgement, Options, Progress, Step, Warning, judge};
use crate::native::{self, BuildError, Built, LimitsWanted, Solution, files};
use crate::report::{Judged, Tone, json};
use crate::text::{Label, Language, Trouble};

pub(super) fn run(mut args: Args, language: Language) -> Result<Status> {
    // In `--csv a.py b.py` the first name is a solution, not the sheet's.
    if let Some(source) = args.csv.take_if(|path| path.is_dir() || Solution::is_source(path)) {
        args.sources.insert(0, source);
        args.csv = Some("-".into());
    }
    let prints_sheet = args.csv.take_if(|path| path == Path::new("-")).is_some();
    if prints_sheet && args.json {
        return Err(Trouble::JsonAndCsv);
    }
    if let Some(path) = args.csv.as_deref().filter(|path| !sheet::may_replace(path)) {
        return Err(Trouble::NotASheet(shown_path(path)));
    }
    let (solutions, given_files) = (args.solutions()?, args.given_files()?);
    let options = args.options(&given_files)?;
    let is_class = solutions.len() > 1 || args.sources.iter().any(|path| path.is_dir());
    ctrlc::set_handler(native::interrupt).map_err(io::Error::other)?;

    let (mut out, mut results) = (Output::new(language), Vec::new());
    for (number, solution) in (1..).zip(&solutions) {
        let place = if is_class { format!("{number}/{} ", solutions.len()) } else { String::new() };
        let label = place + &escape_controls(&solution.name());
        let mut judged = with_progress_bar(label, language, |progress| {
            build_and_judge(solution, &args, &options, progress)
        })?;
        if !is_class && let Err(trouble) = judged.judgement {
            return Err(trouble);
        }
        save_input(&mut judged, solution, &args.out, &given_files);
        if args.json {
            out.print_json(&json::solution(&judged))?;
        } else if !is_class && !prints_sheet {
            let replay = replay::command(solution, &judged, &args, language);
            out.print(|report| report.solution(&judged, replay.as_deref()))?;
        }
        out.flush()?;
        results.push(judged);
    }

    if prints_sheet {
        io::stdout().write_all(&sheet::of(&results)?)?;
    } else if is_class && !args.json {
        out.print(|report| report.class(&results))?;
        out.flush()?;
    }
    if let Some(path) = &args.csv {
        sheet::save(path, &results)
            .map_err(|cause| Trouble::CannotWrite(shown_path(path), cause))?;
    }
    status(&results, language)
}

fn with_progress_bar<T>(label: String, language: Language, work: impl FnOnce(Progress) -> T) -> T {
    let style = ProgressStyle::with_template("{prefix} [{bar:24}] {elapsed} {wide_msg}");
    let bar = ProgressBar::new(1000)
        .with_style(style.expect("the template is valid").progress_chars("=> "))
        .with_prefix(label)
        .with_finish(ProgressFinish::AndClear);
    bar.enable_steady_tick(Duration::from_millis(200));
    work(&|step, share| {
        bar.set_message(language.say(&step));
        bar.set_position((share * 1000.0) as u64);
    })
}

/// Only Ctrl-C is an error here. Any other trouble is the solution's result.
fn build_and_judge(
    solution: &Solution,
    args: &Args,
    options: &Options,
    progress: Progress,
) -> Result<Judged> {
    let (name, problem) = (solution.name(), options.problem);
    let statements_megabytes = problem.spec().megabytes;
    let wanted =
        LimitsWanted { time: args.time_limit, megabytes: args.memory_limit, statements_megabytes };
    progress(Step::Building, 0.0);
    let built = Built::new(solution, wanted);
    let language = built.as_ref().ok().and_then(Built::language);
    let judgement = match built {
        Ok(built) => pollster::block_on(judge(built.program(), options, progress))
            .map_err(|cause| Trouble::CannotRun(escape_controls(&name), cause)),
        Err(BuildError::Rejected { complaint, message }) => Ok(Judgement {
            finding: Some(Finding::new(complaint, message)),
            ..Judgement::default()
        }),
        Err(BuildError::Trouble(trouble)) => Err(trouble),
    };
    native::check_interrupt()?;
    Ok(Judged { solution: name, problem, language, judgement, input: None })
}

/// A finding is worth reporting even if it cannot be saved, so that is only a warning.
fn save_input(judged: &mut Judged, solution: &Solution, folder: &Path, given_files: &[PathBuf]) {
    let Ok(Judgement { finding: Some(Finding { maps, given, .. }), warnings, .. }) =
        &mut judged.judgement
    else {
        return;
    };
    let stem = match solution {
        Solution::Source(path) => path.file_stem().unwrap_or_default().to_string_lossy(),
        Solution::Command(_) => "command".into(),
    };
    let saved = match *given {
        _ if maps.is_empty() => return,
        Some(index) => Ok(given_files[index].clone()),
        None => {
            let answer = judged.problem.answer_bytes(maps, &mut Solver::default());
            files::save_case(folder, &stem, &judged.problem.input_bytes(maps), &answer)
        }
    };
    match saved {
        Ok(path) => judged.input = Some(path.to_string_lossy().into_owned()),
        Err(cause) => warnings.push(Warning::NotSaved { folder: shown_path(folder), cause }),
    }
}

/// Tells of each solution that could not be judged. A fault in another still decides the status.
fn status(results: &[Judged], language: Language) -> Result<Status> {
    let mut solutions = 0;
    for Judged { solution, judgement, .. } in results {
        if let Err(trouble) = judgement {
            let message = format!("{}: {}", escape_controls(solution), language.say(trouble));
            tell(language, Tone::Warning, Label::NotJudged, &message);
            solutions += 1;
        }
    }
    match results.iter().any(|judged| judged.finding().is_some()) {
        false if solutions > 0 => Err(Trouble::NotJudged { solutions }),
        found => Ok(Status::fault_if(found)),
    }
}
