//! `generate`: write an input.

use std::io::{self, Write};

use super::status::{Result, Status};
use super::values::{from_one, size};
use crate::error::CommandError;
use crate::{Family, Generator, Problem};

#[derive(clap::Args)]
#[command(after_help = "fire-escape generate maze --size 41x25 --seed 7
fire-escape generate lost-by-one --cases 100 > ties.in")]
pub(super) struct Args {
    family: Family,
    #[arg(long, value_name = "WxH", default_value = "21x11", value_parser = size)]
    size: (usize, usize),
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = from_one)]
    cases: usize,
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    #[arg(long, value_name = "NAME", value_enum, default_value_t)]
    problem: Problem,
    #[arg(long)]
    beyond_limits: bool,
}

pub(super) fn run(args: Args) -> Result<Status> {
    let Args { family, size: (width, height), cases, seed, problem, beyond_limits } = args;
    let limits = problem.spec().limits;
    if !beyond_limits && cases > limits.cases {
        return Err(CommandError::TooManyCases(problem));
    }
    if !beyond_limits && !limits.allow(width, height) {
        return Err(CommandError::SizeBeyondLimits(problem));
    }

    let mut generator = Generator::new(problem, seed);
    let mut out = io::BufWriter::new(io::stdout().lock());
    let mut text = problem.count_line(cases);
    for _ in 0..cases {
        problem.write_case(
            &generator.map(family, width, height).map_err(CommandError::NoSuchMap)?,
            &mut text,
        );
        out.write_all(&text)?;
        text.clear();
    }
    out.flush()?;
    Ok(Status::Success)
}
