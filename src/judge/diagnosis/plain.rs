//! A program's output on plain maps, which tells whether it reads and prints what it should.
//! It may have other mistakes too, so it need not get them all right.

use std::time::Duration;

use crate::judge::check::Reply;
use crate::judge::lenience::Pick;
use crate::judge::plan::{safehouse, targeted};
use crate::judge::run::Run;
use crate::judge::simulator::{Departure, Rules};
use crate::judge::trial::{Result, Trial};
use crate::{Map, Problem, solve};

/// None is square, and no two have the same answer. They go every way, with a fire and without, so
/// that few mistakes spoil more than half.
const ESCAPES: [&str; 6] = [
    "########/...@..*#/########",
    "#.#/#.#/#@#/###",
    "#.###/#.###/#..##/#..##/#..##/#@.##/#...#/##..#/###*#",
    "#########/#*..@..../#########",
    "###/#@#/#.#/#.#/#.#/#.#/#.#/#.#",
    "############/#.......@..#/.........#*#/############",
];
/// The way out burns, is walled off, or is not there. In the second, a search with no marks never ends.
const TRAPS: [&str; 3] =
    ["#.###/#*###/#.@.#/#####", "#.#/###/#@#/#.#/#.#/###", "#.###/###*#/#.@.#/#####"];

/// A program that clears large arrays may take this long over any map, and still not be stuck.
const SET_UP: Duration = Duration::from_millis(500);

/// Finding so many escapes will hardly happen by chance.
pub(super) const ENOUGH_ESCAPES: usize = 2;

pub(super) fn maps(problem: Problem) -> Vec<Map> {
    match problem.spec().is_corner_to_corner() {
        true => safehouse::plain(),
        false => targeted::drawn(problem, &[&ESCAPES[..], &TRAPS].concat()),
    }
}

pub(super) fn has_escape(run: &Run) -> bool {
    run.maps.iter().all(|map| solve(map).is_some())
}

/// A run for each plain map.
pub(in crate::judge) async fn runs(trial: &Trial<'_>) -> Result<Vec<Run>> {
    runs_until(trial, &|_| false).await
}

/// It stops early if the program only crashes, and sooner if it never ends.
async fn runs_until(trial: &Trial<'_>, are_enough: &dyn Fn(&[Run]) -> bool) -> Result<Vec<Run>> {
    let trial = trial.with_limit(trial.time_limit.max(trial.short_limit.min(SET_UP)));
    let mut runs = Vec::new();
    let is_last = |run: &Run| {
        runs.push(run.clone());
        are_enough(&runs)
            || runs.len() >= 2 && runs.iter().all(Run::is_over_a_limit)
            || runs.len() >= 4 && !runs.iter().any(Run::ended_well)
    };
    trial.find(&maps(trial.problem), is_last).await?;
    Ok(runs)
}

/// Whether it prints a well-formed answer, right or wrong, to any plain map.
pub(in crate::judge) async fn answers_any(trial: &Trial<'_>) -> Result<bool> {
    let has_answer = |runs: &[Run]| runs.iter().any(|run| run.reply != Reply::Garbled);
    Ok(has_answer(&runs_until(trial, &has_answer).await?))
}

pub(in crate::judge) async fn finds_escapes(trial: &Trial<'_>) -> Result<bool> {
    Ok(escapes_found(trial, ENOUGH_ESCAPES).await?.maps.len() >= ENOUGH_ESCAPES)
}

/// Plain maps on which a program finds the escape, and what it must be excused for that.
pub(super) struct Escapes<'a> {
    pub maps: Vec<Map>,
    pub trial: Trial<'a>,
}

impl Escapes<'_> {
    /// A program that prints small numbers at random finds a few too, but is wrong more often.
    pub async fn may_be_chance(&self) -> Result<bool> {
        let runs = runs(&self.trial).await?;
        let found = runs.iter().filter(|run| run.passed() && has_escape(run));
        let has_wrong_time = |run: &&Run| {
            !run.passed() && matches!(run.reply, Reply::Wrong { seconds: Some(1..), .. })
        };
        Ok(runs.iter().filter(has_wrong_time).count() > found.count())
    }
}

/// Looks for `wanted` escapes, whatever else the program prints.
pub(super) async fn escapes_found<'a>(trial: &Trial<'a>, wanted: usize) -> Result<Escapes<'a>> {
    let at_best = |runs: &[Run]| {
        let with_pick = |pick: Option<Pick>| {
            let trial = trial.excusing(|excused| {
                excused.lenience.pick = pick.or(excused.lenience.pick);
                excused.lenience.ignores_case = true;
            });
            escapes_among(&trial, runs)
        };
        most([None, Some(Pick::First), Some(Pick::Last)].map(with_pick))
    };
    Ok(at_best(&runs_until(trial, &|runs| at_best(runs).maps.len() >= wanted).await?))
}

/// Escapes that are all counted a second too long, or all too short, are still found.
pub(super) fn escapes_among<'a>(trial: &Trial<'a>, runs: &[Run]) -> Escapes<'a> {
    most([0, -1, 1].map(|seconds| {
        let miscounting = Rules::default().with(Departure::OffByOne(seconds));
        let trial = trial.excusing(|excused| excused.rules.extend(miscounting));
        let runs = Vec::from_iter(
            runs.iter().filter(|run| has_escape(run)).map(|run| trial.mark_again(run)),
        );
        let counts_otherwise = |run: &Run| match run.reply {
            Reply::Right => true,
            Reply::Wrong { seconds, .. } => seconds.is_some() && !run.passed(),
            Reply::Garbled => false,
        };
        // Some of any few small numbers are off by one.
        let is_chance = seconds != 0 && runs.iter().any(counts_otherwise);
        let found = runs.iter().filter(|run| run.passed() && !is_chance);
        Escapes { maps: found.flat_map(|run| run.maps.clone()).collect(), trial }
    }))
}

/// Of equals, the first.
fn most(choices: [Escapes; 3]) -> Escapes {
    choices.into_iter().rev().max_by_key(|escapes| escapes.maps.len()).expect("there are three")
}
