//! Mistakes that need a long race or a full-size map.

use super::{Case, Diagnosis, named_if};
use crate::judge::Verdict;
use crate::judge::plan::recipes::{CORNER, CORNER_TIE, LONG_RACES, ROOM, strips};
use crate::judge::shrink::cut_to;
use crate::{Map, ignition_times, solve};

/// The last second at which anything happens.
fn length(map: &Map) -> u32 {
    solve(map).max(ignition_times(map).latest()).unwrap_or(0)
}

/// The failure goes with the race's length: not with the map's sides, nor with the cells searched.
pub(super) fn small_infinity(case: Case) -> Diagnosis {
    let (problem, seconds) = (case.trial.problem, length(case.map()));
    if case.failure.run.verdict != Some(Verdict::WrongAnswer)
        || case.failure.maps.len() > 1
        || seconds < 60
    {
        return Ok(None);
    }
    let (most, map) = (problem.spec().limits.max_side, case.map());
    let root = (seconds as usize).isqrt();
    // More cells than the race has seconds, but crossed quickly; and as long a side, but a short race.
    let controls = [
        ROOM.map(problem, (2 * root).min(most), 0),
        CORNER.map(problem, map.width().max(map.height()).max(8), 0),
    ];
    if !case.trial.passes_each(controls.iter().flatten())? {
        return Ok(None);
    }
    let longer: Vec<Map> = LONG_RACES
        .iter()
        .filter_map(|recipe| recipe.map(problem, (3 * root).min(most), 0))
        .collect();
    let hint = format!(
        "It is right on large maps with short races, but not when one lasts {seconds} seconds. How large can a time get, and what stands for \"never\"?"
    );
    named_if(!case.trial.passes_each(&longer)?, "small-infinity", hint)
}

/// It fails at the greatest side, and passes the same kinds of map just below it.
pub(super) fn small_array(case: Case) -> Diagnosis {
    let (problem, most) = (case.trial.problem, case.trial.problem.spec().limits.max_side);
    let longest = case.failure.maps.iter().map(|map| map.width().max(map.height())).max();
    if longest < Some(most - 1) {
        return Ok(None);
    }
    let mut controls = strips(problem, most - 3);
    controls.extend(case.failure.maps.iter().filter_map(|map| cut_to(map, most - 3)));
    let mut extremes = strips(problem, most);
    extremes.extend([CORNER, CORNER_TIE].iter().filter_map(|recipe| recipe.map(problem, most, 0)));
    let hint = format!(
        "It fails when a side is at the limit of {most}, and passes just below it. Count what your arrays must hold: the last index, any border, a string's end."
    );
    named_if(
        !case.trial.passes_each(&extremes)? && case.trial.passes_each(&controls)?,
        "small-array",
        hint,
    )
}
