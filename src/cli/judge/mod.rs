//! `judge`: find an input on which a solution fails.

mod args;
mod entry;
mod live;
mod pages;
mod replay;
mod sheet;

use std::io::{self, Write};
use std::path::Path;

pub(super) use args::Args;
use live::Live;
use pages::Pages;
pub(super) use replay::command_for;

use super::output::{Output, note, tell};
use super::status::{Result, Status};
use crate::characters::{escape_controls, shown_path};
use crate::judge::{Options, Step, Watcher};
use crate::native::{self, Built, LimitsWanted, Solution};
use crate::report::{Judged, Tone, json};
use crate::text::{Label, Language, Notice, Trouble};

pub(super) fn run(mut args: Args, language: Language) -> Result<Status> {
    // In `--csv a.py b.py` the first name is a solution, not the sheet's.
    let is_solution =
        |path: &Path| args.command.is_empty() && (path.is_dir() || Solution::is_source(path));
    if let Some(source) = args.csv.take_if(|path| is_solution(path)) {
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
    let (entries, given_files) = (args.entries()?, args.given_files()?);
    let options = args.options(&given_files, language)?;
    let is_class = entries.len() > 1
        || args.sources.iter().any(|path| path.is_dir() && *path != *entries[0].solution.name());
    let mut pages = args.feedback.as_deref().map(Pages::in_folder).transpose()?;
    ctrlc::set_handler(native::interrupt).map_err(io::Error::other)?;

    let (mut out, mut results) = (Output::new(language), Vec::new());
    for (number, entry) in (1..).zip(&entries) {
        let solution = &entry.solution;
        let place = if is_class { format!("{number}/{} ", entries.len()) } else { String::new() };
        let label = place + &escape_controls(&solution.name());
        let prints_report = !is_class && !prints_sheet && !args.json;
        let out_now = prints_report.then_some(&mut out);
        let live = Live::new(label, language, entry, &args, &given_files, out_now);
        let judged = build_and_judge(solution, &args, &options, live)?;
        if !is_class && let Err(trouble) = judged.judgement {
            return Err(trouble);
        }
        if args.json {
            out.print_json(&json::solution(&judged))?;
        } else if prints_report {
            out.print(|report| report.conclusion(&judged))?;
        }
        out.flush()?;
        pages.iter_mut().try_for_each(|pages| pages.write(entry, &judged, language))?;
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
    if let Some(folder) = &args.feedback {
        note(language, &Notice::WrotePages { pages: results.len(), folder: &shown_path(folder) });
    }
    status(&results, language)
}

/// Only Ctrl-C and a closed output are errors here. Any other trouble is the solution's result.
fn build_and_judge(
    solution: &Solution,
    args: &Args,
    options: &Options,
    mut live: Live,
) -> Result<Judged> {
    let wanted = LimitsWanted { time: args.time_limit, megabytes: args.memory_limit };
    live.step(Step::Building, 0.0);
    let built = Built::new(solution, wanted);
    let language = built.as_ref().ok().and_then(Built::language);
    let mut judgement = built.and_then(|built| built.judge(options, &mut live));
    native::check_interrupt()?;
    let (saved, not_saved) = live.finish()?;
    judgement
        .iter_mut()
        .zip(not_saved)
        .for_each(|(judgement, warning)| judgement.warnings.push(warning));
    let problem = match &judgement {
        Ok(judgement) if options.recognises => judgement.problem,
        _ => options.problem,
    };
    Ok(Judged { solution: solution.name(), problem, language, judgement, saved })
}

/// Tells of each solution that could not be judged. A fault in another still decides the status.
fn status(results: &[Judged], language: Language) -> Result<Status> {
    let mut solutions = 0;
    for Judged { solution, judgement, .. } in results {
        if let Err(trouble) = judgement {
            let (name, cause) = (escape_controls(solution), language.say(trouble));
            let message = if cause.contains(&name) { cause } else { format!("{name}: {cause}") };
            tell(language, Tone::Warning, Label::NotJudged, &message);
            solutions += 1;
        }
    }
    match results.iter().any(|judged| !judged.findings().is_empty()) {
        false if solutions > 0 => Err(Trouble::NotJudged { solutions }),
        found => Ok(Status::fault_if(found)),
    }
}
