//! `explain`: why the answer is right.

mod json;
pub(super) mod text;

use std::io::Write;

use anyhow::Result;

use super::Outcome;
use super::input::{Input, from_one};
use super::style::STRONG;
use crate::draw::Scene;
use crate::{Route, check_route};

/// Say why the answer is right: the route, the ignition times and the exits
#[derive(clap::Args)]
#[command(after_help = "Examples:
  fire-escape explain input.txt --case 2
  fire-escape explain input.txt --route UULD")]
pub(super) struct Args {
    #[command(flatten)]
    input: Input,
    /// Explain only this case
    #[arg(long, value_name = "N", value_parser = from_one)]
    case: Option<usize>,
    /// Also replay these moves (U, D, L, R), and name the first that is illegal
    #[arg(long, value_name = "MOVES")]
    route: Option<Route>,
    /// Stand still this long before the moves of --route
    #[arg(long, value_name = "SECONDS", requires = "route")]
    wait: Option<u32>,
    /// Print one JSON object a line, a case each
    #[arg(long)]
    json: bool,
}

pub(super) fn run(args: Args) -> Result<Outcome> {
    let mut out = super::styled_output();
    args.input.each_case(args.case, |problem, number, map| {
        let scene = Scene::new(problem, number, map);
        let replay = args
            .route
            .as_ref()
            .map(|route| (route, check_route(&scene.map, route, args.wait.unwrap_or(0))));
        if args.json {
            return Ok(writeln!(out, "{}", json::line(&scene, replay.map(|(_, result)| result))?)?);
        }
        if number > 1 && args.case.is_none() {
            writeln!(out)?;
        }
        writeln!(
            out,
            "{STRONG}Case {number}{STRONG:#} ({problem}, {} x {})",
            scene.map.width(),
            scene.map.height()
        )?;
        text::write(&mut out, &scene)?;
        if let Some((route, result)) = replay {
            text::write_replay(&mut out, &scene, route, result)?;
        }
        Ok(())
    })?;
    out.flush()?;
    Ok(Outcome::Success)
}
