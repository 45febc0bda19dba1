//! Mistakes that need a long race or a full-size map.

use std::io::Result;

use crate::judge::edits::cut_to;
use crate::judge::mistake::Mistake;
use crate::judge::plan::{Recipe, strips};
use crate::judge::run::{Failure, Symptom};
use crate::judge::trial::Trial;
use crate::{Map, Problem, ignition_times, solve};

const LONG_RACES: [Recipe; 4] =
    [Recipe::SnakeWithoutFire, Recipe::Snake, Recipe::LongTie, Recipe::LongLead];

/// The last second at which anything happens.
fn length(map: &Map) -> u32 {
    solve(map).max(ignition_times(map).latest()).unwrap_or(0)
}

/// The failure goes with the race's length: not with the map's sides, nor with the cells searched.
pub(in crate::judge) async fn small_infinity(
    trial: &Trial<'_>,
    failure: &Failure,
) -> Result<Option<Mistake>> {
    let Some(map) = failure.only_map() else { return Ok(None) };
    let seconds = length(map);
    // A race from corner to corner cannot be shrunk into a short one, so its length proves nothing.
    let is_long = seconds >= 60 && trial.problem != Problem::HeadStart;
    if failure.run.symptom() != Some(Symptom::WrongAnswer) || !is_long {
        return Ok(None);
    }
    let (problem, root) = (trial.problem, (seconds as usize).isqrt());
    let most = problem.spec().limits.max_side;
    // More cells than the race has seconds, but crossed quickly; and as long a side, but a short race.
    let controls = [
        Recipe::EmptyRoom.map(problem, (2 * root).min(most), 0),
        Recipe::FarCorner.map(problem, map.width().max(map.height()).max(8), 0),
    ];
    if !trial.passes_each(&Vec::from_iter(controls.into_iter().flatten())).await? {
        return Ok(None);
    }
    let longer =
        LONG_RACES.iter().filter_map(|recipe| recipe.map(problem, (3 * root).min(most), 0));
    let fails_longer = !trial.passes_each(&Vec::from_iter(longer)).await?;
    Ok(fails_longer.then_some(Mistake::SmallInfinity { seconds }))
}

/// It fails at the greatest side. Just below that it passes, and makes no bad access either: one
/// that does no harm there would only be hidden by a larger array.
pub(in crate::judge) async fn small_array(
    trial: &Trial<'_>,
    failure: &Failure,
) -> Result<Option<Mistake>> {
    let (problem, side) = (trial.problem, trial.problem.spec().limits.max_side);
    let longest = failure.maps.iter().map(|map| map.width().max(map.height())).max();
    if longest < Some(side - 1) {
        return Ok(None);
    }
    let smaller: Vec<Map> = failure.maps.iter().filter_map(|map| cut_to(map, side - 3)).collect();
    if trial.checked_site(&[&smaller]).await?.is_some() {
        return Ok(None);
    }
    let controls = [strips(problem, side - 3), smaller].concat();
    let mut extremes = strips(problem, side);
    let corners = [Recipe::FarCorner, Recipe::FarCornerTie];
    extremes.extend(corners.iter().filter_map(|recipe| recipe.map(problem, side, 0)));
    let is_confirmed = !trial.passes_each(&extremes).await? && trial.passes_each(&controls).await?;
    Ok(is_confirmed.then_some(Mistake::SmallArray { side }))
}
