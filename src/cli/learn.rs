//! `learn`: a statement and the lesson, a mistake's page, or a plain solution.

use std::io::{self, Write};

use clap::builder::{PossibleValuesParser, TypedValueParser};

use super::output::Output;
use super::status::{Result, Status};
use crate::learn::lesson;
use crate::learn::markdown::Markdown;
use crate::learn::mistakes::{self, MistakePage};
use crate::learn::solutions::PlainSolution;
use crate::learn::statement::{Limits, Statement};
use crate::report::{Block, Report, Tone};
use crate::text::{Language, Learning};
use crate::{Method, Problem};

#[derive(clap::Args)]
#[command(after_help = "fire-escape learn
fire-escape learn tie
fire-escape learn --code python > solution.py")]
pub(super) struct Args {
    #[arg(value_name = "MISTAKE-ID", value_parser = PossibleValuesParser::new(mistakes::ids()))]
    #[arg(conflicts_with_all = ["problem", "code", "method"])]
    mistake: Option<String>,
    #[arg(long, value_name = "NAME", value_enum, default_value_t)]
    #[arg(conflicts_with_all = ["code", "method"])]
    problem: Problem,
    #[arg(long, value_name = "LANGUAGE", value_parser = ["python", "cpp", "java", "javascript"])]
    code: Option<String>,
    #[arg(long, value_name = "M", default_value = "two-pass", requires = "code")]
    #[arg(value_parser = PossibleValuesParser::new(["two-pass", "lockstep"]).try_map(|name| name.parse::<Method>()))]
    method: Method,
}

pub(super) fn run(args: Args, language: Language) -> Result<Status> {
    if let Some(solution) = args.code.and_then(|code| PlainSolution::find(args.method, &code)) {
        io::stdout().write_all(solution.source(Some(language)).as_bytes())?;
        return Ok(Status::Success);
    }
    let mut out = Output::new(language);
    out.print(|report| match args.mistake.and_then(|id| MistakePage::new(&id, language)) {
        Some(page) => add_mistake(report, &page),
        None => add_problem(report, args.problem),
    })?;
    out.flush()?;
    Ok(Status::Success)
}

fn add_title(report: &mut Report, title: &str, name: &str) {
    report.add(Block::Line(vec![Tone::Strong.on(title), Tone::Plain.on(format!(" ({name})"))]));
}

fn add_mistake(report: &mut Report, page: &MistakePage) {
    add_title(report, page.title, page.id);
    page.text.add_to(report);
    page.code.add_to(report);
    report.heading(&Learning::CureTitle);
    page.cure.add_to(report);
}

fn add_problem(report: &mut Report, problem: Problem) {
    let statement = Statement::new(problem, report.language, Limits::OfItsJudge);
    add_title(report, &statement.title, problem.spec().judge);
    statement.text.add_to(report);
    lesson::add_to(report);
    report.heading(&Learning::YourTurnTitle);
    Markdown(report.language.say(&Learning::YourTurn)).add_to(report);
    report.add(Block::Break);
    for command in ["fire-escape judge my.py", "fire-escape learn --code python"] {
        report.add(Block::Item(vec![Tone::Plain.on(command)]));
    }
}
