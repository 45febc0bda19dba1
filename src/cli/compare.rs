//! `compare`: every method on every case, side by side.

use std::time::Instant;

use super::input::Input;
use super::output::Output;
use super::status::{Result, Status};
use crate::report::Column::{self, Left, Right};
use crate::report::{Block, Tone};
use crate::text::{Label, Language, Notice};
use crate::{Method, Solver};

const HEADINGS: [Label; 5] =
    [Label::Case, Label::Method, Label::Answer, Label::CellsVisited, Label::Time];
/// Each case is printed as it is solved, so the widths are fixed beforehand.
const COLUMNS: &[Column; 5] = &[Right(4), Left(10), Right(10), Right(13), Right(10)];

#[derive(clap::Args)]
#[command(after_help = "fire-escape generate maze --size 1000x1000 | fire-escape compare")]
pub(super) struct Args {
    #[command(flatten)]
    input: Input,
}

pub(super) fn run(args: Args, language: Language) -> Result<Status> {
    let mut out = Output::new(language);
    let mut solvers: Vec<Solver> = Method::ALL.iter().copied().map(Solver::new).collect();
    let (mut cases, mut disputes) = (0, 0);
    args.input.each_case(language, None, |problem, case, map| {
        let headings = || HEADINGS.map(|label| Tone::Strong.on(language.say(&label))).to_vec();
        let (mut rows, mut answers) = (Vec::from_iter((case == 1).then(headings)), Vec::new());
        for (method, solver) in Method::ALL.iter().zip(&mut solvers) {
            // Counting first also warms the buffers, so that every method is timed alike.
            let visited = solver.cells_visited(&map).to_string();
            let started = Instant::now();
            let answer = solver.answer(&map, problem.spec().question);
            let time = format!("{:.3} ms", started.elapsed().as_secs_f64() * 1e3);
            let row = [
                case.to_string(),
                method.to_string(),
                problem.brief_answer(&answer),
                visited,
                time,
            ];
            rows.push(row.map(|cell| Tone::Plain.on(cell)).into());
            answers.push(answer);
        }
        let is_disputed = answers.iter().any(|answer| *answer != answers[0]);
        (cases, disputes) = (case, disputes + usize::from(is_disputed));
        Ok(out.print(|report| {
            report.add(Block::Table { columns: COLUMNS, rows });
            if is_disputed {
                report.line(Tone::Bad, &Notice::MethodsDisagree { case });
            }
        })?)
    })?;
    if disputes == 0 {
        out.print(|report| report.line(Tone::Good, &Notice::MethodsAgree { cases }))?;
    }
    out.flush()?;
    Ok(Status::fault_if(disputes > 0))
}
