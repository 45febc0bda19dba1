//! `generate`: write an input.

use std::io::{self, Write};

use anyhow::{Result, bail};
use clap::ValueEnum;
use clap::builder::PossibleValue;

use super::Outcome;
use super::input::from_one;
use crate::words::count_of;
use crate::{Family, Generator, Problem};

/// Write an input of one family of maps
#[derive(clap::Args)]
#[command(after_help = "Examples:
  fire-escape generate maze --size 41x25 --seed 7
  fire-escape generate lost-by-one --cases 100 > ties.in")]
pub(super) struct Args {
    /// The kind of map
    family: Family,
    /// Width and height
    #[arg(long, value_name = "WxH", default_value = "21x11", value_parser = size)]
    size: (usize, usize),
    /// The number of maps
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = from_one)]
    cases: usize,
    /// The same seed always gives the same bytes
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    /// The problem to write it for
    #[arg(long, value_name = "NAME", value_enum, default_value_t)]
    problem: Problem,
    /// Allow more cases, or larger maps, than the statement does
    #[arg(long)]
    beyond_limits: bool,
}

fn size(text: &str) -> Result<(usize, usize), String> {
    let (width, height) =
        text.split_once(['x', 'X', '×']).ok_or("expected a width and a height, such as 40x25")?;
    Ok((from_one(width)?, from_one(height)?))
}

pub(super) fn run(args: Args) -> Result<Outcome> {
    let Args { family, size: (width, height), cases, seed, problem, beyond_limits } = args;
    let limits = problem.spec().limits;
    if !beyond_limits && cases > limits.cases {
        bail!(
            "a {problem} input has at most {}\nhelp: ask for fewer, or add --beyond-limits",
            count_of(limits.cases, "case")
        );
    }
    if !beyond_limits && !limits.allow(width, height) {
        let (least, most, cells) = (limits.min_side, limits.max_side, limits.cells);
        bail!(
            "a {problem} map has sides from {least} to {most} and at most {cells} cells\nhelp: change --size, or add --beyond-limits"
        );
    }

    let mut generator = Generator::new(problem, seed);
    let mut out = io::BufWriter::new(io::stdout().lock());
    let mut text = problem.count_line(cases);
    for _ in 0..cases {
        problem.write_case(&generator.map(family, width, height)?, &mut text);
        out.write_all(&text)?;
        text.clear();
    }
    out.flush()?;
    Ok(Outcome::Success)
}

impl ValueEnum for Family {
    fn value_variants<'a>() -> &'a [Self] {
        Self::ALL
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(PossibleValue::new(self.name()).help(Self::ABOUT[*self as usize]))
    }
}
