//! Why a program is slow. Each probe changes one thing about a map and compares the times.

use std::io::Result;
use std::time::Duration;

use super::evidence::{Diagnosis, Evidence};
use super::mistake::Mistake;
use crate::generate::{Sketch, Turn};
use crate::judge::growth::{Growth, Series};
use crate::judge::plan::{Recipe, with_goal_of};
use crate::judge::trial::Trial;
use crate::{Cell, Position};

/// How many times slower one map must be than another, well beyond any noise.
const CONTRAST: f64 = 6.0;
const LEAST_SECONDS: f64 = 0.2;
/// The time for one probe, whatever the limit.
const ALLOWANCE: Duration = Duration::from_secs(4);

/// The seconds that the program takes, or its whole allowance if it fails.
async fn time(trial: Trial<'_>, sketch: &Sketch) -> Result<f64> {
    let Some(map) = with_goal_of(trial.problem, sketch) else { return Ok(0.0) };
    let run = trial.with_time(ALLOWANCE).run_one(&map).await?;
    Ok(if run.is_over_a_limit() { ALLOWANCE } else { run.usage.time }.as_secs_f64())
}

pub(super) async fn reset_cost(Evidence { trial, growth, .. }: Evidence<'_>) -> Diagnosis {
    // The time must climb to the limit. A leap to it is a hang.
    let climbs = |&(_, time): &(usize, Duration)| time * 4 > trial.limits.time;
    let with_cases = growth.filter(|growth| growth.series == Series::TinyMaps);
    Ok(with_cases
        .and_then(|growth| growth.passes.last())
        .is_some_and(climbs)
        .then_some(Mistake::ResetCost))
}

/// A small room has very many shortest ways across it, and a corridor has one. Trying every way,
/// short or not, would fail in a much smaller room still.
pub(super) async fn mark_on_pop(Evidence { quick, growth, .. }: Evidence<'_>) -> Diagnosis {
    let Some(Growth { series: Series::Squares(_), breaks_at: 11..=44, .. }) = growth else {
        return Ok(None);
    };
    let corridor = Recipe::Snake.map(quick.problem, 44, 0);
    Ok(quick.passes_each(&corridor).await?.then_some(Mistake::MarkOnPop))
}

/// Many exits or many fires broke it, and a room of the same size with one of each is far quicker.
pub(super) async fn search_per_exit_or_fire(evidence: Evidence<'_>) -> Diagnosis {
    let Some(growth) = evidence.growth else { return Ok(None) };
    let mistake = match growth.series {
        Series::Squares(Recipe::OpenField) => Mistake::SearchPerExit,
        Series::Squares(Recipe::LineOfFires) => Mistake::SearchPerFire,
        _ => return Ok(None),
    };
    let Some(room) = Recipe::EmptyRoom.draw(growth.breaks_at, 0) else { return Ok(None) };
    let slow = evidence.failure.run.usage.time.as_secs_f64();
    Ok((time(evidence.trial, &room).await? * CONTRAST < slow).then_some(mistake))
}

/// A long race and a large idle surrounding are each quick alone. If together they are slow, every
/// second pays for the surrounding.
pub(super) async fn rework(Evidence { trial, growth, .. }: Evidence<'_>) -> Diagnosis {
    let most = trial.problem.spec().limits.max_side;
    if growth.is_none_or(|growth| growth.series == Series::TinyMaps) || most < 1000 {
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
        let race = |length| Recipe::Snake.draw(length, 0).map(|snake| snake.turned(Turn::HALF));
        let Some(short) = race(5) else { continue };
        let idle = time(trial, &surrounded(&short)).await?;
        for snake in [24, 60, 150, 300].into_iter().filter(|&length| length < side).filter_map(race)
        {
            let alone = time(trial, &snake).await?;
            let together = time(trial, &surrounded(&snake)).await?;
            if together > LEAST_SECONDS && together > 2.5 * (alone + idle) {
                return Ok(Some(Mistake::Rework));
            }
            if together * 2.0 > ALLOWANCE.as_secs_f64() {
                break;
            }
        }
    }
    Ok(None)
}
