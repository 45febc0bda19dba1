//! `judge`: find an input on which a solution fails.

mod args;
mod live;
mod replay;
mod sheet;

use std::io::{self, Write};
use std::path::Path;

pub(super) use args::Args;
use live::Live;

use super::output::{Output, tell};
use super::status::{Result, Status};
use crate::characters::{escape_controls, shown_path};
use crate::judge::{Finding, Judgement, Options, Step, Watcher, judge};
use crate::native::{self, Built, LimitsWanted, Solution};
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
        let prints_report = !is_class && !prints_sheet && !args.json;
        let out_now = prints_report.then_some(&mut out);
        let live = Live::new(label, language, solution, &args, &given_files, out_now);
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

/// Only Ctrl-C and a closed output are errors here. Any other trouble is the solution's result.
fn build_and_judge(
    solution: &Solution,
    args: &Args,
    options: &Options,
    mut live: Live,
) -> Result<Judged> {
    let (name, problem) = (solution.name(), options.problem);
    let statements_megabytes = problem.spec().megabytes;
    let wanted =
        LimitsWanted { time: args.time_limit, megabytes: args.memory_limit, statements_megabytes };
    live.step(Step::Building, 0.0);
    let built = Built::new(solution, wanted);
    let language = built.as_ref().ok().and_then(Built::language);
    let mut judgement = built.and_then(|built| {
        let Some((complaint, message)) = &built.rejection else {
            return pollster::block_on(judge(built.program(), options, &mut live))
                .map_err(|cause| Trouble::CannotRun(escape_controls(&name), cause));
        };
        let finding =
            Finding::of_build(problem, complaint.clone(), message, built.program().source);
        live.found(&finding)?;
        Ok(Judgement { findings: vec![finding], ..Judgement::default() })
    });
    native::check_interrupt()?;
    let (saved, not_saved) = live.finish()?;
    judgement
        .iter_mut()
        .zip(not_saved)
        .for_each(|(judgement, warning)| judgement.warnings.push(warning));
    Ok(Judged { solution: name, problem, language, judgement, saved })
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
    match results.iter().any(|judged| !judged.findings().is_empty()) {
        false if solutions > 0 => Err(Trouble::NotJudged { solutions }),
        found => Ok(Status::fault_if(found)),
    }
}
