//! `judge`: find an input on which a solution fails.

mod args;
mod commands;
mod destinations;
mod entry;
mod live;
mod pages;
mod sheet;

use std::io;
use std::path::Path;

pub(super) use args::{Args, given_maps};
pub(super) use commands::command_for;
use destinations::{Destinations, Printed};
use entry::Entry;
use live::Live;

use super::output::tell;
use super::status::{Result, Status};
use crate::characters::escape_controls;
use crate::error::CommandError;
use crate::judge::{Options, Step, Watcher, languages};
use crate::native::sandbox::Rights;
use crate::native::{self, Built, LimitsWanted};
use crate::report::{Judged, Tone};
use crate::text::{Label, Language};

pub(super) fn run(mut args: Args, language: Language) -> Result<Status> {
    // In `--csv a.py b.py` the first name is a solution, not the sheet's.
    let is_solution =
        |path: &Path| args.command.is_empty() && (path.is_dir() || languages::is_source(path));
    if let Some(source) = args.csv.take_if(|path| is_solution(path)) {
        args.sources.insert(0, source);
        args.csv = Some("-".into());
    }
    let prints_sheet = args.csv.take_if(|path| path == Path::new("-")).is_some();
    if prints_sheet && args.json {
        return Err(CommandError::JsonAndCsv);
    }
    let (entries, given_files) = (args.entries()?, args.given_files()?);
    let options = args.options(&given_files, language)?;
    let is_class = entries.len() > 1
        || args.sources.iter().any(|path| path.is_dir() && *path != *entries[0].solution.name());
    let printed = if prints_sheet {
        Printed::Sheet
    } else if args.json {
        Printed::Json
    } else if is_class {
        Printed::Table
    } else {
        Printed::Report
    };
    let rights = args.rights(&entries, is_class)?;
    let mut destinations = Destinations::checked(&args, printed, is_class, language)?;
    ctrlc::set_handler(native::interrupt).map_err(io::Error::other)?;

    let mut results = Vec::new();
    for (number, entry) in (1..).zip(&entries) {
        let place = if is_class { format!("{number}/{} ", entries.len()) } else { String::new() };
        let label = place + &escape_controls(&entry.solution.name());
        let out = destinations.live_output();
        let live = Live::new(label, language, entry, &args, &given_files, out);
        let (judged, not_printed) = build_and_judge(entry, &args, &options, &rights, live);
        native::check_interrupt()?;
        not_printed.map_or(Ok(()), |error| destinations.lose_output(error))?;
        if !is_class && let Err(error) = judged.judgement {
            return Err(error);
        }
        destinations.add(entry, &judged)?;
        results.push(judged);
    }
    destinations.add_all(&results)?;
    let status = status(&results, language);
    destinations.finish().and(status)
}

/// Any error is the solution's result. The second value is why a finding could not be printed.
fn build_and_judge(
    entry: &Entry,
    args: &Args,
    options: &Options,
    rights: &Rights,
    mut live: Live,
) -> (Judged, Option<io::Error>) {
    let wanted = LimitsWanted { time: args.time_limit, megabytes: args.memory_limit };
    live.step(Step::Building, 0.0);
    let built = Built::new(&entry.solution, wanted, rights);
    let language = built.as_ref().ok().and_then(Built::language);
    let mut judgement = built.and_then(|built| built.judge(options, &mut live));
    let (saved, not_saved, not_printed) = live.finish();
    if let Ok(judgement) = &mut judgement {
        judgement.warnings.extend(not_saved);
    }
    let recognised = judgement.as_ref().ok().map(|judgement| judgement.problem);
    let problem = options.problem.or(recognised).unwrap_or_default();
    let (solution, student) = (entry.solution.name(), entry.name.student());
    (Judged { solution, student, problem, language, judgement, saved }, not_printed)
}

/// Tells of each solution that could not be judged. A fault in another still decides the status.
fn status(results: &[Judged], language: Language) -> Result<Status> {
    let mut solutions = 0;
    for Judged { solution, judgement, .. } in results {
        if let Err(error) = judgement {
            let (name, cause) = (escape_controls(solution), language.say(error));
            let message = if cause.contains(&name) { cause } else { format!("{name}: {cause}") };
            tell(language, Tone::Warning, Label::NotJudged, &message);
            solutions += 1;
        }
    }
    match results.iter().any(|judged| !judged.findings().is_empty()) {
        false if solutions > 0 => Err(CommandError::NotJudged { solutions }),
        found => Ok(Status::fault_if(found)),
    }
}
