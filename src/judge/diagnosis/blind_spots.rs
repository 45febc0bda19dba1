//! Mistakes that spoil a whole kind of map, with answers that no simulation could foresee.
//!
//! Each is tested by maps of that kind, on which the program must fail, and by like maps of another
//! kind, on which it must not.

use std::collections::HashSet;
use std::io::Result;

use super::lead::Lead;
use crate::generate::{Sketch, Turn};
use crate::judge::check::Reply;
use crate::judge::complaint::Verdict;
use crate::judge::mistake::Mistake;
use crate::judge::plan::{targeted, with_goal_of};
use crate::judge::run::{Failure, Run, Symptom};
use crate::judge::shrink::Aim;
use crate::judge::trial::Trial;
use crate::map::positions;
use crate::{Map, Problem, ignition_times, solve, walking_times};

/// How many maps of each kind are tried.
const MAPS: usize = 8;

struct BlindSpot {
    mistake: Mistake,
    covers: fn(&Map) -> bool,
    fails_on: &'static [&'static str],
    /// How many of the maps it must fail on.
    least: usize,
    /// Whether a failure is of the kind that this mistake gives.
    is_sign: fn(&Map, &Run) -> bool,
    passes: &'static [&'static str],
}

/// The drawings have a harmless fire, where it does not matter, lest a need for one be what fails.
const BLIND_SPOTS: &[BlindSpot] = &[
    BlindSpot {
        mistake: Mistake::EdgeStart,
        covers: |map| map.goal().door().is_none() && map.is_exit(map.start()),
        fails_on: &["#@#/###/#*#", "#@##/#..#/##*#"],
        least: 7,
        is_sign: |_, _| true,
        passes: &["#.#/#@#/###/#*#", "#.###/#@..#/###*#"],
    },
    BlindSpot {
        mistake: Mistake::ThinMap,
        covers: |map| map.goal().door().is_none() && map.width().min(map.height()) == 1,
        fails_on: &["*#@#", "*#.@.#"],
        least: 4,
        is_sign: |_, _| true,
        passes: &["*#@#/####", "*#.@.#/######"],
    },
    BlindSpot {
        mistake: Mistake::NeedsAFire,
        covers: |map| map.fire.count() == 0,
        fails_on: &["##.#/##@#/####", "#####/##@../#####"],
        least: 7,
        is_sign: |_, _| true,
        passes: &["*#.#/##@#/####", "*####/##@../#####"],
    },
    BlindSpot {
        mistake: Mistake::PopsAsTime,
        covers: has_a_choice,
        fails_on: &[
            "########/##.#.###/#.@...../##.#.###/########",
            "######/###.##/#.#.##/#@..../######",
        ],
        least: 7,
        is_sign: is_too_long,
        passes: CORRIDORS,
    },
    BlindSpot {
        mistake: Mistake::DepthFirst,
        covers: has_a_choice,
        fails_on: &["#######/#.....#/#.###.#/#@....#/###.###"],
        least: 2,
        is_sign: is_too_long,
        passes: &["########/##.#.###/#.@...../##.#.###/########", CORRIDORS[0]],
    },
    BlindSpot {
        mistake: Mistake::ErasedTime,
        covers: has_fire_at_heels,
        fails_on: &["######/*@..../######", "#*./#@./###"],
        least: 4,
        is_sign: |_, run| matches!(run.reply, Reply::Wrong { seconds: Some(_), .. }),
        passes: &["#######/*.@..../#######", "#.*/#@#/###"],
    },
    BlindSpot {
        mistake: Mistake::NoMarks,
        covers: |_| true,
        fails_on: &["#####.#/#@..###/#####*#"],
        least: 8,
        is_sign: |_, run| run.runs_away(),
        passes: &["###.#/#@###/###*#"],
    },
    // The same, of the fire.
    BlindSpot {
        mistake: Mistake::NoMarks,
        covers: |_| true,
        fails_on: &["#.#####/#@#*..#/#######"],
        least: 8,
        is_sign: |_, run| run.runs_away(),
        passes: &["#.###/#@#*#/#####"],
    },
];

const CORRIDORS: &[&str] = &["#####/#@..#/###.#/#...#/#.###", "######/#@..../######"];

/// Whether the search ever has two cells to choose between.
fn has_a_choice(map: &Map) -> bool {
    let (walk, mut seen) = (walking_times(map), HashSet::new());
    !positions(map.width(), map.height())
        .filter_map(|at| walk.at(at))
        .all(|second| seen.insert(second))
}

/// Whether the person can stand on a cell in the second before it ignites.
fn has_fire_at_heels(map: &Map) -> bool {
    let (walk, fire) = (walking_times(map), ignition_times(map));
    positions(map.width(), map.height())
        .any(|at| walk.at(at).is_some_and(|second| fire.at(at) == Some(second + 1)))
}

fn is_too_long(map: &Map, run: &Run) -> bool {
    let Reply::Wrong { seconds: Some(said), route: None } = run.reply else { return false };
    solve(map).is_some_and(|right| (i64::from(right) + 1..=map.area() as i64).contains(&said))
}

/// The first blind spot that is confirmed, of those that could account for `failure` or for one of
/// the `also_wrong` maps. Answers in it are excused from then on.
pub(in crate::judge) async fn diagnose<'a>(
    trial: &mut Trial<'a>,
    failure: &Failure,
    also_wrong: &[&Map],
) -> Result<Option<Lead<'a>>> {
    for spot in BLIND_SPOTS {
        let is_endless = spot.mistake == Mistake::NoMarks;
        let is_cause =
            failure.maps.iter().any(spot.covers) && is_endless == failure.run.runs_away();
        if (is_cause || !is_endless && also_wrong.iter().any(|map| (spot.covers)(map)))
            && let Some(example) = spot.confirm(trial).await?
        {
            let is_sign = spot.is_sign;
            let aim = Aim {
                allows: Box::new(spot.covers),
                shows: Box::new(move |Failure { maps, run }| is_sign(&maps[0], run)),
            };
            let is_alike = example.run.verdict() == failure.run.verdict() || is_endless;
            let is_cause = is_cause && is_alike && is_sign(&failure.maps[0], &failure.run);
            let lead = Lead {
                mistake: spot.mistake.clone(),
                trial: trial.clone(),
                example,
                aim,
                is_cause,
            };
            if lead.example.run.verdict() == Some(Verdict::WrongAnswer) {
                trial.leeway.blind_spots.push(spot.covers);
            }
            return Ok(Some(lead));
        }
    }
    Ok(None)
}

impl BlindSpot {
    /// One of the failures, if all is as this mistake would have it.
    async fn confirm(&self, trial: &Trial<'_>) -> Result<Option<Failure>> {
        let mut maps = turned_every_way(trial.problem, self.fails_on);
        maps.retain(self.covers);
        let (mut signs, mut may_lack) = (Vec::new(), maps.len().checked_sub(self.least));
        // A run that never ends is costly, and which way the map is turned will not matter to it.
        maps.truncate(if self.mistake == Mistake::NoMarks { 2 } else { MAPS });
        for group in maps.chunks(trial.lanes()) {
            for (map, run) in group.iter().zip(trial.run_each(group).await?) {
                match !run.passed() && (self.is_sign)(map, &run) {
                    true => signs.push(Failure { maps: vec![map.clone()], run }),
                    false => may_lack = may_lack.and_then(|count| count.checked_sub(1)),
                }
            }
            if may_lack.is_none() {
                return Ok(None);
            }
        }
        let Some(example) = signs.into_iter().next() else { return Ok(None) };
        // A wrong answer says nothing against a mistake that shows as a crash.
        let is_sound = |run: &Run| {
            run.passed() || run.symptom() == Some(Symptom::WrongAnswer) && !example.run.ended_well()
        };
        let controls = trial.run_each(&turned_every_way(trial.problem, self.passes)).await?;
        Ok(controls.iter().all(is_sound).then_some(example))
    }
}

/// A map for each turn, from each drawing in rotation.
fn turned_every_way(problem: Problem, drawings: &[&str]) -> Vec<Map> {
    let sketches: Vec<Sketch> =
        drawings.iter().filter_map(|drawing| targeted::sketch(drawing)).collect();
    let turned = Turn::ALL
        .into_iter()
        .zip(sketches.iter().cycle())
        .map(|(turn, sketch)| sketch.turned(turn));
    turned.filter_map(|sketch| with_goal_of(problem, &sketch)).collect()
}
