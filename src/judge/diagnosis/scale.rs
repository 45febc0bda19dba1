//! Mistakes that need a long race or a full-size map.

use super::crashes::located;
use super::hypothesis::{Diagnoses, Hypothesis, each};
use crate::judge::edits::cut_to;
use crate::judge::mistake::Mistake;
use crate::judge::plan::Recipe;
use crate::judge::plan::recipes::strips;
use crate::judge::run::Run;
use crate::judge::trial::Trial;
use crate::{Map, ignition_times, solve};

const LONG_RACES: [Recipe; 4] =
    [Recipe::SnakeWithoutFire, Recipe::Snake, Recipe::LongTie, Recipe::LongLead];
/// Nobody takes a smaller number than this for "never".
const LONG_RACE: u32 = 60;

/// The failure goes with the race's length: not with the map's sides, nor with the cells searched.
pub(super) async fn small_infinity<'a>(trial: &Trial<'a>, failure: &Run) -> Diagnoses<'a> {
    let (problem, trial) = (trial.problem, &trial.with_whole_limit());
    let Some(map) = failure.only_map() else { return Ok(Vec::new()) };
    let seconds = solve(map).max(ignition_times(map).latest()).unwrap_or(0);
    // A race from corner to corner cannot be shrunk into a short one, so its length proves nothing.
    if !failure.is_wrong_answer() || seconds < LONG_RACE || problem.spec().is_corner_to_corner() {
        return Ok(Vec::new());
    }
    let (root, most) = ((seconds as usize).isqrt(), problem.spec().limits.max_side);
    let longer = LONG_RACES.map(|recipe| recipe.map(problem, (3 * root).min(most), 0));
    // More cells than the race has seconds, but crossed quickly; and as long a side, but a short race.
    let controls = [
        Recipe::EmptyRoom.map(problem, (2 * root).min(most), 0),
        Recipe::FarCorner.map(problem, map.width().max(map.height()).max(8), 0),
    ];
    let fails_on = each(longer.iter().flatten());
    let hypothesis = Hypothesis {
        // It may be the person's time or the fire's, and too small or wrapped around.
        may_pass: fails_on.len().saturating_sub(1),
        fails_on,
        controls: each(controls.iter().flatten()),
        ..Hypothesis::new(Mistake::SmallInfinity { seconds }, trial, failure)
    };
    hypothesis.test(failure).await
}

/// It fails at the greatest side. Just below that it passes, and makes no bad access either: one
/// that does no harm there would only be hidden by a larger array.
pub(super) async fn small_array<'a>(trial: &Trial<'a>, failure: &Run) -> Diagnoses<'a> {
    let (problem, trial) = (trial.problem, &trial.with_whole_limit());
    let side = problem.spec().limits.max_side;
    let longest = failure.maps.iter().map(|map| map.width().max(map.height())).max();
    if failure.is_over_a_limit() || longest < Some(side - 1) {
        return Ok(Vec::new());
    }
    // That leaves room for a border on both sides, and for a string's end.
    let below = side - 3;
    let smaller: Vec<Map> = failure.maps.iter().filter_map(|map| cut_to(map, below)).collect();
    if trial.run_checked(&smaller).await?.is_some() {
        return Ok(Vec::new());
    }
    let corners = [Recipe::FarCorner, Recipe::FarCornerTie].map(|it| it.map(problem, side, 0));
    let fails_on = each(strips(problem, side).iter().chain(corners.iter().flatten()));
    let hypothesis = Hypothesis {
        // It may be the rows or the columns, of the person's search or the fire's.
        may_pass: fails_on.len() - 1,
        fails_on,
        predicts: Box::new(|run| !run.is_over_a_limit()),
        controls: each(strips(problem, below).iter().chain(&smaller)),
        ..Hypothesis::new(Mistake::SmallArray { side }, trial, failure)
    };
    hypothesis.test(&located(trial, failure).await?).await
}
