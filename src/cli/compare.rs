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

/// The cap on each method's work. A linear one visits a cell once for the fire and once for the person.
const VISITS_A_CELL: usize = 2;
const SPARE_VISITS: usize = 20_000_000;

#[derive(clap::Args)]
#[command(after_help = "fire-escape generate maze --size 1000x1000 | fire-escape compare")]
pub(super) struct Args {
    #[command(flatten)]
    input: Input,
}

pub(super) fn run(args: Args, language: Language) -> Result<Status> {
    let mut out = Output::new(language);
    let mut solvers: Vec<Solver> = Method::ALL.iter().copied().map(Solver::new).collect();
    let (mut cases, mut disputes, mut given_up) = (0, 0, 0);
    args.input.each_case(language, None, |problem, case, map| {
        let headings = || HEADINGS.map(|label| Tone::Strong.on(language.say(&label))).to_vec();
        let (mut rows, mut answers) = (Vec::from_iter((case == 1).then(headings)), Vec::new());
        for (method, solver) in Method::ALL.iter().zip(&mut solvers) {
            // Counting first also warms the buffers, so that every method is timed alike.
            let (started, most) = (Instant::now(), VISITS_A_CELL * map.area() + SPARE_VISITS);
            let counted @ (Ok(visited) | Err(visited)) = solver.cells_visited(&map, most);
            let (answer, time) = if counted.is_err() {
                given_up += 1;
                (Tone::Warning.on(language.say(&Label::GaveUp)), started.elapsed())
            } else {
                let started = Instant::now();
                let answer = solver.answer(&map, problem.spec().question);
                let (time, brief) = (started.elapsed(), problem.brief_answer(&answer));
                answers.push(answer);
                (Tone::Plain.on(brief), time)
            };
            let time = format!("{:.3} ms", time.as_secs_f64() * 1e3);
            let [case, method, visited, time] =
                [case.to_string(), method.to_string(), visited.to_string(), time]
                    .map(|cell| Tone::Plain.on(cell));
            rows.push(vec![case, method, answer, visited, time]);
        }
        let is_disputed = answers.iter().any(|answer| *answer != answers[0]);
        (cases, disputes) = (case, disputes + usize::from(is_disputed));
        out.print(|report| {
            report.add(Block::Table { columns: COLUMNS, rows });
            if is_disputed {
                report.line(Tone::Bad, &Notice::MethodsDisagree { case });
            }
        })?;
        Ok(out.flush()?)
    })?;
    if given_up > 0 {
        let notice = Notice::GaveUp { visits_a_cell: VISITS_A_CELL, spare_visits: SPARE_VISITS };
        out.print(|report| report.add(Block::Paragraph(Tone::Warning.on(language.say(&notice)))))?;
    }
    if disputes == 0 {
        out.print(|report| {
            report.line(Tone::Good, &Notice::MethodsAgree { cases, all_finished: given_up == 0 })
        })?;
    }
    out.flush()?;
    Ok(Status::fault_if(disputes > 0))
}
