//! For a program that is too slow or too large: the size at which it breaks, and how its time grows.

use std::io::Result;
use std::time::Duration;

use super::plan::{Recipe, targeted};
use super::trial::{Failure, Trial};
use crate::Map;

/// Less time than this above the program's start-up is noise.
const MEASURABLE: f64 = 0.025;

/// A kind of input that can be made at any size.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Series {
    /// A size is a number of cases.
    TinyMaps,
    /// A size is the side of one square map.
    Squares(Recipe),
}

#[derive(Debug)]
pub struct Growth {
    pub series: Series,
    /// Sizes that passed, with their times.
    pub passes: Vec<(usize, Duration)>,
    pub breaks_at: usize,
    /// The power of the input's size that the time follows, if that could be measured.
    pub exponent: Option<f64>,
}

/// Looks for a series that explains `failure`, and the smallest tried member that fails.
pub(super) async fn measure(
    trial: Trial<'_>,
    failure: &Failure,
    recipe: Option<Recipe>,
    seed: u64,
) -> Result<Option<(Growth, Failure)>> {
    let easy = targeted::plain(trial.problem).swap_remove(0);
    let warm_up = trial.run_one(&easy).await?;
    if !warm_up.passed() {
        return Ok(None);
    }
    let mut ladder = Ladder { trial, start_up: warm_up.usage.time, passes: Vec::new() };
    if recipe.is_none()
        && failure.maps.len() > 1
        && let Some(found) =
            ladder.climb(2, trial.maps_in_a_file(), |cases| vec![easy.clone(); cases]).await?
    {
        return Ok(Some(ladder.growth(Series::TinyMaps, found)));
    }
    // A map of no recipe may be slow for the same reason that one of these is. The climb goes past
    // the size that failed, which may have been only just over the limit.
    let greatest = trial.problem.spec().limits.max_side;
    let (recipes, most) = match (recipe, failure.maps.iter().map(Map::area).max()) {
        (Some(recipe), _) => (vec![recipe], greatest),
        (None, Some(10_000..)) => (
            vec![Recipe::Snake, Recipe::EmptyRoom, Recipe::OpenField, Recipe::LineOfFires],
            greatest,
        ),
        (None, Some(100..)) => (vec![Recipe::EmptyRoom], 40),
        _ => return Ok(None),
    };
    for recipe in recipes {
        if let Some(found) = ladder
            .climb(8, most, |side| Vec::from_iter(recipe.map(trial.problem, side, seed)))
            .await?
        {
            return Ok(Some(ladder.growth(Series::Squares(recipe), found)));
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
    async fn climb(
        &mut self,
        mut size: usize,
        most: usize,
        make: impl Fn(usize) -> Vec<Map>,
    ) -> Result<Option<(usize, Failure)>> {
        self.passes.clear();
        loop {
            let maps = make(size);
            if !maps.is_empty() {
                let run = self.trial.run(&maps).await?;
                if run.is_over_a_limit() {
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

    fn growth(&self, series: Series, (breaks_at, failure): (usize, Failure)) -> (Growth, Failure) {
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
                (time / short).ln()
                    / (size / small).ln()
                    / if series == Series::TinyMaps { 1.0 } else { 2.0 },
            ),
            _ => None,
        };
        let passes = self.passes[self.passes.len().saturating_sub(3)..].to_vec();
        (Growth { series, passes, breaks_at, exponent }, failure)
    }
}
