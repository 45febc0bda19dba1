//! Why a program is slow. Each probe changes one thing about a map and compares the times.

use std::time::Duration;

use anyhow::Result;

use super::{Case, Diagnosis, named_if};
use crate::generate::{Sketch, Turn};
use crate::judge::plan::recipes::{FIELD, FIRE_LINE, ROOM, SNAKE};
use crate::judge::plan::with_goal_of;
use crate::{Cell, Position};

/// How many times slower a map must be than its twin, well beyond any noise.
const CONTRAST: f64 = 6.0;
const LEAST_SECONDS: f64 = 0.2;
/// The time for one probe, whatever the limit.
const ALLOWANCE: Duration = Duration::from_secs(4);

/// The seconds that the program takes, or its whole allowance if it fails.
fn time(case: Case, sketch: &Sketch) -> Result<f64> {
    let Some(map) = with_goal_of(case.trial.problem, sketch) else { return Ok(0.0) };
    let trial = case.trial.given(ALLOWANCE);
    let run = trial.run_one(&map)?;
    Ok(if run.verdict.is_some_and(|verdict| verdict.is_over_a_limit()) {
        trial.limits.time
    } else {
        run.usage.time
    }
    .as_secs_f64())
}

/// Whether the family that broke the program is far slower than its `twin` of the same size.
fn is_far_slower_than(
    case: Case,
    family: &str,
    twin: impl Fn(usize) -> Option<Sketch>,
) -> Result<bool> {
    let Some(twin) = case
        .growth
        .filter(|growth| growth.family == family)
        .and_then(|growth| twin(growth.breaks_at))
    else {
        return Ok(false);
    };
    Ok(time(case, &twin)? * CONTRAST < case.failure.run.usage.time.as_secs_f64())
}

pub(super) fn reset_cost(case: Case) -> Diagnosis {
    let hint = "Its time grows with the number of cases, even when each is a few cells. What does it set up for every case, and how large is that?";
    // The time must climb to the limit. A leap to it is a hang.
    let climbs = |&(_, time): &(usize, Duration)| time * 4 > case.trial.limits.time;
    named_if(
        case.growth
            .is_some_and(|growth| growth.counts_cases && growth.passes.last().is_some_and(climbs)),
        "reset-cost",
        hint,
    )
}

/// A small room has very many shortest ways across it, and a corridor has one. Trying every way,
/// short or not, would fail in a much smaller room still.
pub(super) fn mark_on_pop(case: Case) -> Diagnosis {
    let in_small_room = |growth: &crate::judge::Growth| {
        !growth.counts_cases && (11..=44).contains(&growth.breaks_at)
    };
    if !case.growth.is_some_and(in_small_room) {
        return Ok(None);
    }
    let corridor = SNAKE.map(case.trial.problem, 44, 0);
    let hint = "A small empty room takes it exponential time, while a longer corridor is quick. How many times can one cell enter its queue?";
    named_if(case.quick.passes_each(&corridor)?, "mark-on-pop", hint)
}

pub(super) fn search_per_exit(case: Case) -> Diagnosis {
    let hint = "It is slow when every edge cell is an exit, and quick on the same room with one. How often does it cross the map?";
    named_if(
        is_far_slower_than(case, FIELD.name, |side| (ROOM.draw)(side, 0))?,
        "search-per-exit",
        hint,
    )
}

pub(super) fn search_per_fire(case: Case) -> Diagnosis {
    let hint = "It is slow with many fires, and quick on the same room with one. How often does it cross the map?";
    named_if(
        is_far_slower_than(case, FIRE_LINE.name, |side| (ROOM.draw)(side, 0))?,
        "search-per-fire",
        hint,
    )
}

/// A long race and a large idle surrounding are each quick alone. If together they are slow, every
/// second pays for the surrounding.
pub(super) fn rework(case: Case) -> Diagnosis {
    let most = case.trial.problem.spec().limits.max_side;
    if case.growth.is_none_or(|growth| growth.counts_cases) || most < 1000 {
        return Ok(None);
    }
    for (filler, side) in [(Cell::Wall, most), (Cell::Fire, 200)] {
        let surrounded = |race: &Sketch| {
            let mut whole = race.remapped(side, side, |at| at, |at| at);
            let is_beyond = |at: &Position| at.row >= race.height() || at.column >= race.width();
            whole.places().filter(is_beyond).for_each(|at| whole.put(at, filler));
            whole
        };
        // Turned so that the exit stays on the edge of the larger map.
        let race = |length: usize| (SNAKE.draw)(length, 0).map(|snake| snake.turned(Turn::HALF));
        let idle = race(5).map_or(Ok(0.0), |short| time(case, &surrounded(&short)))?;
        for snake in [24, 60, 150, 300].into_iter().filter(|&length| length < side).filter_map(race)
        {
            let (alone, together) = (time(case, &snake)?, time(case, &surrounded(&snake))?);
            if together > LEAST_SECONDS && together > 2.5 * (alone + idle) {
                let hint = "Each second of the race costs it time for cells where nothing is happening. What does it go over again every second?";
                return named_if(true, "rework", hint);
            }
            if together * 2.0 > ALLOWANCE.as_secs_f64() {
                break;
            }
        }
    }
    Ok(None)
}
