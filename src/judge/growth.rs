//! For a program that is too slow or too large: the size at which it breaks, and how its time grows.

use std::time::Duration;

use anyhow::Result;

use super::plan::recipes::{FIELD, FIRE_LINE, ROOM, Recipe, SNAKE};
use super::plan::targeted;
use super::trial::{Failure, Trial};
use crate::Map;

/// Less time than this above the program's start-up is noise.
const MEASURABLE: f64 = 0.025;

pub(crate) struct Growth {
    pub family: &'static str,
    /// Whether sizes count cases. Otherwise they are the side of one square map.
    pub counts_cases: bool,
    /// Sizes that passed, with their times.
    pub passes: Vec<(usize, Duration)>,
    pub breaks_at: usize,
    /// The power of the input's size that the time follows, if that could be measured.
    pub exponent: Option<f64>,
}

/// Looks for a family that explains `failure`, and the smallest tried member that fails.
pub(super) fn measure(
    trial: Trial,
    failure: &Failure,
    recipe: Option<&Recipe>,
    seed: u64,
) -> Result<Option<(Growth, Failure)>> {
    let easy = targeted::plain(trial.problem).swap_remove(0);
    let warm_up = trial.run_one(&easy)?;
    if !warm_up.passed() {
        return Ok(None);
    }
    let mut ladder = Ladder { trial, start_up: warm_up.usage.time, passes: Vec::new() };
    if recipe.is_none()
        && failure.maps.len() > 1
        && let Some(found) = ladder.climb(2, trial.batch(), |cases| vec![easy.clone(); cases])?
    {
        return Ok(Some(ladder.growth("tiny-maps", true, found)));
    }
    // A map of no family may be slow for the same reason that one of these is. The climb goes past
    // the size that failed, which may have been only just over the limit.
    let greatest = trial.problem.spec().limits.max_side;
    let (families, most) = match (recipe, failure.maps.iter().map(Map::area).max()) {
        (Some(recipe), _) => (vec![recipe], greatest),
        (None, Some(10_000..)) => (vec![&SNAKE, &ROOM, &FIELD, &FIRE_LINE], greatest),
        (None, Some(100..)) => (vec![&ROOM], 40),
        _ => return Ok(None),
    };
    for family in families {
        if let Some(found) =
            ladder.climb(8, most, |side| Vec::from_iter(family.map(trial.problem, side, seed)))?
        {
            return Ok(Some(ladder.growth(family.name, false, found)));
        }
    }
    Ok(None)
}

struct Ladder<'a> {
    trial: Trial<'a>,
    start_up: Duration,
    passes: Vec<(usize, Duration)>,
}

impl Ladder<'_> {
    /// Tries ever larger sizes, and returns the first that is over a limit.
    fn climb(
        &mut self,
        mut size: usize,
        most: usize,
        make: impl Fn(usize) -> Vec<Map>,
    ) -> Result<Option<(usize, Failure)>> {
        self.passes.clear();
        loop {
            let maps = make(size);
            if !maps.is_empty() {
                let run = self.trial.run(&maps)?;
                if run.verdict.is_some_and(|verdict| verdict.is_over_a_limit()) {
                    return Ok(Some((size, Failure { maps, run })));
                }
                self.passes.push((size, run.usage.time));
            }
            if size >= most {
                return Ok(None);
            }
            // Short steps at first, or an exponential time would leap from nothing to the limit.
            size =
                most.min(if size < 24 && most > 12 { size + 1 + size / 20 } else { size * 3 / 2 });
        }
    }

    fn growth(
        &self,
        family: &'static str,
        counts_cases: bool,
        (breaks_at, failure): (usize, Failure),
    ) -> (Growth, Failure) {
        let own_time = |&(size, time): &(usize, Duration)| {
            (size as f64, time.saturating_sub(self.start_up).as_secs_f64())
        };
        let measured: Vec<(f64, f64)> = self
            .passes
            .iter()
            .map(own_time)
            .rev()
            .take_while(|&(_, time)| time >= MEASURABLE.max(self.start_up.as_secs_f64()))
            .collect();
        let exponent = match measured[..] {
            [(size, time), .., (small, short)] => Some(
                (time / short).ln() / (size / small).ln() / if counts_cases { 1.0 } else { 2.0 },
            ),
            _ => None,
        };
        let passes = self.passes[self.passes.len().saturating_sub(3)..].to_vec();
        (Growth { family, counts_cases, passes, breaks_at, exponent }, failure)
    }
}
