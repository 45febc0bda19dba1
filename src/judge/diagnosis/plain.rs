//! A program's output on plain maps, which tells whether it reads and writes what it should.
//! It may have other mistakes too, so it need not get them all right.

use std::collections::HashSet;
use std::io::Result;
use std::slice;

use crate::judge::check::{Reply, check, right_number};
use crate::judge::plan::{safehouse, targeted, with_goal_of};
use crate::judge::reading::Reading;
use crate::judge::run::Run;
use crate::judge::trial::Trial;
use crate::{Map, Problem};

/// None is square, and no two have the same answer. They go every way, with a fire and without, so
/// that few mistakes spoil more than half. The last two have no escape.
const DRAWINGS: [&str; 8] = [
    "########/...@..*#/########",
    "#.#/#.#/#@#/###",
    "#.###/#.###/#..##/#..##/#..##/#@.##/#...#/##..#/###*#",
    "#########/#*..@..../#########",
    "###/#@#/#.#/#.#/#.#/#.#/#.#/#.#",
    "############/#.......@..#/.........#*#/############",
    "###/#@#/#.#/#*#",
    "#*###/#.@.#/#####",
];

#[derive(Clone)]
pub(super) struct Sample {
    pub problem: Problem,
    pub runs: Vec<(Map, Run)>,
}

impl Sample {
    /// It stops early if the program only crashes, and at once if it does not end.
    pub async fn take(trial: &Trial<'_>) -> Result<Self> {
        let problem = trial.problem;
        let drawn = |drawing: &&str| with_goal_of(problem, &targeted::sketch(drawing)?);
        let maps = match problem {
            Problem::HeadStart => safehouse::plain(),
            _ => DRAWINGS.iter().filter_map(drawn).collect(),
        };
        let mut runs = Vec::new();
        for group in maps.chunks(trial.lanes()) {
            runs.extend(group.iter().cloned().zip(trial.run_each(group).await?));
            let is_hopeless =
                |run: &Run| run.is_over_a_limit() || runs.len() >= 4 && !run.ended_well();
            if runs.iter().all(|(_, run)| is_hopeless(run)) {
                break;
            }
        }
        Ok(Self { problem, runs })
    }

    pub fn reply(&self, reading: &Reading, map: &Map, run: &Run) -> Reply {
        let output = reading.mend(self.problem, if run.ended_well() { &run.stdout } else { "" });
        check(self.problem, slice::from_ref(map), &output, |_, _| false).reply
    }

    /// How many different escapes it times rightly, or all off by the same one second.
    /// Two will hardly happen by chance.
    pub fn escapes_found(&self, reading: &Reading) -> usize {
        let error = |(map, run): &(Map, Run)| {
            let right = right_number(self.problem, map)?;
            match self.reply(reading, map, run) {
                Reply::Right => Some((0, right)),
                Reply::Wrong { seconds, .. } => Some((seconds?.saturating_sub(right), right)),
                Reply::Garbled => None,
            }
        };
        let errors: HashSet<(i64, i64)> = self.runs.iter().filter_map(error).collect();
        (-1..=1).map(|by| errors.iter().filter(|error| error.0 == by).count()).max().unwrap_or(0)
    }
}
