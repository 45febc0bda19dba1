//! `compare`: every method on every case, side by side.

use std::io::Write;
use std::time::Instant;

use anyhow::Result;

use super::Outcome;
use super::input::Input;
use super::style::{BAD, GOOD, STRONG};
use crate::words::count_of;
use crate::{Method, Solver};

/// Run every method, and show its answer, cells visited and time
#[derive(clap::Args)]
#[command(after_help = "Example:
  fire-escape generate maze --size 1000x1000 | fire-escape compare")]
pub(super) struct Args {
    #[command(flatten)]
    input: Input,
}

pub(super) fn run(args: Args) -> Result<Outcome> {
    let mut out = super::styled_output();
    let mut solvers: Vec<(Method, Solver)> =
        Method::ALL.iter().map(|&method| (method, Solver::new(method))).collect();
    let (mut cases, mut disputes) = (0, 0);
    args.input.each_case(None, |problem, number, map| {
        if number == 1 {
            writeln!(
                out,
                "{STRONG}case  method          answer  cells visited        time{STRONG:#}"
            )?;
        }
        let mut answers = Vec::new();
        for (method, solver) in &mut solvers {
            // Counting first also warms the buffers, so that every method is timed alike.
            let visited = solver.cells_visited(&map);
            let started = Instant::now();
            let answer = solver.answer(&map, problem.spec().question);
            let time = started.elapsed().as_secs_f64() * 1e3;
            let brief = problem.brief_answer(&answer);
            writeln!(
                out,
                "{number:>4}  {:<10}  {brief:>10}  {visited:>13}  {time:>7.3} ms",
                method.name()
            )?;
            answers.push(answer);
        }
        cases += 1;
        if answers.iter().any(|answer| *answer != answers[0]) {
            disputes += 1;
            writeln!(out, "{BAD}The methods disagree on case {number}.{BAD:#}")?;
        }
        Ok(())
    })?;
    if disputes == 0 {
        writeln!(out, "{GOOD}The methods agree on {}.{GOOD:#}", count_of(cases, "case"))?;
    }
    out.flush()?;
    Ok(Outcome::fault_if(disputes > 0))
}
