//! Mistakes that spoil a whole kind of map, with answers that no simulation could foresee.
//!
//! Each is a row of drawings, which are tried in every rotation and reflection.

use std::collections::HashSet;

use super::hypothesis::{Diagnoses, Hypothesis, each};
use crate::judge::check::{GIVES_UP, Reply};
use crate::judge::mistake::Mistake;
use crate::judge::plan::random;
use crate::judge::plan::targeted::{drawn, starts_on_edge, turned_every_way};
use crate::judge::run::Run;
use crate::judge::trial::Trial;
use crate::map::positions;
use crate::{Map, ignition_times, solve, walking_times};

struct BlindSpot {
    mistake: &'static Mistake,
    /// The maps that it may spoil.
    covers: fn(&Map) -> bool,
    fails_on: &'static [&'static str],
    /// Whether it shows however a drawing is turned. If not, it must show on a quarter of them.
    fails_every_way: bool,
    predicts: fn(&Map, &Run) -> bool,
    controls: &'static [&'static str],
    /// Whether it leaves nothing else to be found.
    hides_the_rest: bool,
}

/// Where a fire does not matter, a drawing has a harmless one, lest a need for one be what fails.
const BLIND_SPOTS: &[BlindSpot] = &[
    BlindSpot {
        mistake: &Mistake::NeverEscapes,
        covers: |map| !map.is_exit(map.start()) && solve(map).is_some(),
        fails_on: &[
            "#.#/#@#/###/#*#",
            "######/*.@.../######",
            "####/#..#/#@../####",
            "...../...../..@../...../....*",
        ],
        fails_every_way: true,
        predicts: |_, run| run.reply == GIVES_UP,
        controls: &[TRAP],
        hides_the_rest: true,
    },
    BlindSpot {
        covers: starts_on_edge,
        fails_on: &["#@#/###/#*#", "#@##/#..#/##*#"],
        controls: &["#.#/#@#/###/#*#", "#.###/#@..#/###*#"],
        ..any_failure(&Mistake::EdgeStart)
    },
    BlindSpot {
        covers: |map| map.goal().door().is_none() && map.width().min(map.height()) == 1,
        fails_on: &["*#@#", "*#.@.#"],
        fails_every_way: false,
        controls: &["*#@#/####", "*#.@.#/######", TRAP],
        ..any_failure(&Mistake::ThinMap)
    },
    BlindSpot {
        covers: |map| map.fire.count() == 0,
        fails_on: &["##.#/##@#/####", "#####/##@../#####"],
        controls: &["*#.#/##@#/####", "*####/##@../#####"],
        ..any_failure(&Mistake::NeedsAFire)
    },
    BlindSpot {
        covers: has_a_choice,
        fails_on: &[SIDE_PASSAGES, "######/###.##/#.#.##/#@..../######"],
        predicts: is_too_long,
        controls: &[CORRIDOR, TRAP, PAST_THE_EXIT, CUT_OFF_EXIT],
        ..any_failure(&Mistake::PopsAsTime)
    },
    BlindSpot {
        covers: has_a_choice,
        fails_on: &["#######/#.....#/#.###.#/#@....#/###.###"],
        fails_every_way: false,
        predicts: is_too_long,
        controls: &[SIDE_PASSAGES, LONG_DEAD_END, CORRIDOR, TRAP, PAST_THE_EXIT, CUT_OFF_EXIT],
        ..any_failure(&Mistake::DepthFirst)
    },
    BlindSpot {
        covers: has_fire_at_heels,
        fails_on: &["######/*@..../######", "#*./#@./###"],
        fails_every_way: false,
        predicts: |map, run| {
            solve(map).is_some() && matches!(run.reply, Reply::Wrong { seconds: Some(_), .. })
        },
        controls: &[
            "#######/*.@..../#######",
            "#*#/#.#/#@./###",
            "#.*/#@#/###",
            "#*#/#@#/###",
            TRAP,
            CUT_OFF_EXIT,
        ],
        ..any_failure(&Mistake::ErasedTime)
    },
    BlindSpot {
        fails_on: &["#####.#/#@..###/#####*#"],
        predicts: |_, run| run.runs_away(),
        controls: &["###.#/#@###/###*#"],
        ..any_failure(&Mistake::NoMarks)
    },
    // The same, of the fire.
    BlindSpot {
        fails_on: &["#.#####/#@#*..#/#######"],
        predicts: |_, run| run.runs_away(),
        controls: &["#.###/#@#*#/#####"],
        ..any_failure(&Mistake::NoMarks)
    },
];

/// What a row has unless it says otherwise.
const fn any_failure(mistake: &'static Mistake) -> BlindSpot {
    BlindSpot {
        mistake,
        covers: |_| true,
        fails_on: &[],
        fails_every_way: true,
        predicts: |_, _| true,
        controls: &[],
        hides_the_rest: false,
    }
}

const CORRIDOR: &str = "#####/#@..#/###.#/#...#/#.###";
const TRAP: &str = "#####/#@..#/#####/###*#";
const PAST_THE_EXIT: &str = "####./#@.../#####";
const CUT_OFF_EXIT: &str = "#.###/#####/#@.../#####";
const SIDE_PASSAGES: &str = "########/##.#.###/#.@...../##.#.###/########";
const LONG_DEAD_END: &str = "#######/#.....#/#.#####/#@...../#######";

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

/// Longer than the shortest way, but no longer than a walk through every cell.
fn is_too_long(map: &Map, run: &Run) -> bool {
    let Reply::Wrong { seconds: Some(said), route: None } = run.reply else { return false };
    solve(map).is_some_and(|right| (i64::from(right) + 1..=map.open.count() as i64).contains(&said))
}

/// The first that is confirmed. For a wrong answer, all are tried: one that is not its cause may
/// still be what keeps the cause from being named.
pub(super) async fn diagnose<'a>(trial: &Trial<'a>, failure: &Run) -> Diagnoses<'a> {
    let Some(map) = failure.only_map() else { return Ok(Vec::new()) };
    let is_cause = |spot: &BlindSpot| (spot.covers)(map) && (spot.predicts)(map, failure);
    let (causes, others): (Vec<_>, Vec<_>) = BLIND_SPOTS.iter().partition(|spot| is_cause(spot));
    for spot in causes.into_iter().chain(others.into_iter().filter(|_| failure.is_wrong_answer())) {
        let Some(hypothesis) = spot.hypothesis(trial, failure) else { continue };
        let diagnoses = hypothesis.test(failure).await?;
        if !diagnoses.is_empty() {
            return Ok(diagnoses);
        }
    }
    Ok(Vec::new())
}

impl BlindSpot {
    /// `None` if the problem has no such maps.
    fn hypothesis<'a>(&self, trial: &Trial<'a>, failure: &Run) -> Option<Hypothesis<'a>> {
        let Self { covers, predicts, .. } = *self;
        let mut maps = turned_every_way(&drawn(trial.problem, self.fails_on));
        // Such a name ends the search, so drawings alone are too little to go by.
        let more = if self.hides_the_rest { trial.program.scaled(150) } else { 0 };
        maps.extend(random::small(trial.problem).take(more));
        maps.retain(covers);
        // A run that never ends is costly, and which way the map is turned will not matter to it.
        maps.truncate(if failure.runs_away() { 2 } else { usize::MAX });
        let excusing = trial.excusing(|excused| {
            // A search with no marks can go on for ever on any map.
            if *self.mistake == Mistake::NoMarks {
                return excused.pass_over(failure);
            }
            excused.blind_spots.push(covers);
            excused.symptoms.extend(failure.symptom().filter(|_| !failure.is_wrong_answer()));
        });
        let hypothesis = Hypothesis {
            fails_on: each(&maps),
            may_pass: if self.fails_every_way { 0 } else { maps.len() * 3 / 4 },
            predicts: Box::new(move |run| {
                run.only_map().is_some_and(|map| covers(map) && predicts(map, run))
            }),
            controls: each(&turned_every_way(&drawn(trial.problem, self.controls))),
            may_show: Box::new(covers),
            excusing: (!self.hides_the_rest).then_some(excusing),
            ..Hypothesis::new(self.mistake.clone(), trial, failure)
        };
        (!maps.is_empty()).then_some(hypothesis)
    }
}
