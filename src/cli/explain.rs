//! `explain`: why the answer is right.

use super::input::Input;
use super::output::Output;
use super::status::{Result, Status};
use super::values::from_one;
use crate::explain::Scene;
use crate::report::{Block, json};
use crate::text::Language;
use crate::{Route, check_route};

#[derive(clap::Args)]
#[command(after_help = "fire-escape explain input.txt --case 2
fire-escape explain input.txt --route UULD")]
pub(super) struct Args {
    #[command(flatten)]
    input: Input,
    #[arg(long, value_name = "N", value_parser = from_one)]
    case: Option<usize>,
    #[arg(long, value_name = "MOVES")]
    route: Option<Route>,
    #[arg(long, value_name = "SECONDS", requires = "route")]
    wait: Option<u32>,
    #[arg(long)]
    json: bool,
}

pub(super) fn run(args: Args, language: Language) -> Result<Status> {
    let mut out = Output::new(language);
    args.input.each_case(language, args.case, |problem, number, map| {
        let scene = Scene::new(problem, number, map);
        let replay =
            args.route.as_ref().map(|route| check_route(&scene.map, route, args.wait.unwrap_or(0)));
        if args.json {
            return Ok(out.print_json(&json::explanation(&scene, replay))?);
        }
        Ok(out.print(|report| {
            if number > 1 && args.case.is_none() {
                report.add(Block::Break);
            }
            report.case_title(&scene);
            report.explanation(&scene);
            if let Some((route, result)) = args.route.as_ref().zip(replay) {
                report.replay(&scene, route, result);
            }
            if args.wait.is_some() {
                report.longest_wait(&scene);
            }
        })?)
    })?;
    out.flush()?;
    Ok(Status::Success)
}
