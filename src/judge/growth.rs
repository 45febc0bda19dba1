//! For a program that is too slow or too large: how its time grows, and a size at which it breaks.
//!
//! Waiting out the time limit is costly. So the sizes are climbed under a short limit, and the times
//! on the way tell which size to try under the real one.

use std::io::Result;
use std::time::Duration;

use super::complaint::Verdict;
use super::plan::{Recipe, targeted};
use super::run::Failure;
use super::trial::Trial;
use crate::{Map, Problem};

/// Less time than this above the program's start-up is noise.
const MEASURABLE: Duration = Duration::from_millis(5);
/// Time cannot grow much slower than the input, so a lower exponent is a false measurement.
const LEAST_EXPONENT: f64 = 0.75;
/// A size is taken to break the program if it is expected to take this many time limits.
const SURELY_OVER: f64 = 2.0;

/// A kind of input that can be made at any size.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Series {
    /// A size is a number of cases.
    TinyMaps,
    /// A size is the side of one square map.
    Squares(Recipe),
}

#[derive(Clone, Debug)]
pub struct Growth {
    pub series: Series,
    /// The last sizes that passed, with their times.
    pub passes: Vec<(usize, Duration)>,
    pub breaks_at: usize,
    /// The power of the input's size that the time follows, if that could be measured.
    pub exponent: Option<f64>,
}

impl Series {
    pub(super) fn maps(self, problem: Problem, size: usize, seed: u64) -> Vec<Map> {
        match self {
            Self::TinyMaps => vec![targeted::plain(problem).swap_remove(0); size],
            Self::Squares(recipe) => Vec::from_iter(recipe.map(problem, size, seed)),
        }
    }

    pub(super) fn greatest(self, trial: &Trial) -> usize {
        match self {
            Self::TinyMaps => trial.maps_in_a_file(),
            Self::Squares(_) => trial.problem.spec().limits.max_square(),
        }
    }

    /// The cases or the cells. The first case is counted into the start-up.
    fn amount(self, size: usize) -> f64 {
        (if self == Self::TinyMaps { size - 1 } else { size * size }) as f64
    }
}

impl Growth {
    /// The exponent to the nearest half, or above 2 to the nearest whole. Timing can vouch for no more.
    pub fn power(&self) -> Option<f64> {
        self.exponent.map(|raw| if raw > 2.0 { raw.round() } else { (raw * 2.0).round() / 2.0 })
    }

    /// No power of the size gets from nothing to the limit on so small a map.
    pub fn is_exponential(&self) -> bool {
        self.series != Series::TinyMaps
            && self.breaks_at < 45
            && self.exponent.is_none_or(|exponent| exponent > 3.5)
    }
}

/// Climbs a series that may explain `failure`, until `trial`'s short limit is passed. The result
/// breaks at a size that is only expected to be over the real limit.
pub(super) async fn measure(
    trial: &Trial<'_>,
    failure: &Failure,
    recipe: Option<Recipe>,
    seed: u64,
) -> Result<Option<Growth>> {
    let warm_up = trial.run(&Series::TinyMaps.maps(trial.problem, 1, seed)).await?;
    if warm_up.is_over_a_limit() {
        return Ok(None);
    }
    let ladder = |series| Ladder { trial, series, seed, start_up: warm_up.usage.time };
    if let Some(recipe) = recipe {
        let series = Series::Squares(recipe);
        return ladder(series).climb(8, series.greatest(trial)).await;
    }
    // Small maps of no recipe are slow for being many, or for having room in them.
    let is_roomy = failure.maps.iter().any(|map| map.area() >= 100);
    let by_cases =
        (failure.maps.len() > 1).then_some((Series::TinyMaps, 2, trial.maps_in_a_file()));
    let by_room = is_roomy.then_some((Series::Squares(Recipe::EmptyRoom), 8, 30));
    for (series, least, most) in by_cases.into_iter().chain(by_room) {
        if trial.run(&series.maps(trial.problem, most, seed)).await?.is_over_a_limit() {
            return ladder(series).climb(least, most).await;
        }
    }
    Ok(None)
}

struct Ladder<'a> {
    trial: &'a Trial<'a>,
    series: Series,
    seed: u64,
    start_up: Duration,
}

impl Ladder<'_> {
    async fn climb(&self, mut size: usize, most: usize) -> Result<Option<Growth>> {
        let mut passes = Vec::new();
        loop {
            let maps = self.series.maps(self.trial.problem, size, self.seed);
            let mut is_slow = false;
            if !maps.is_empty() {
                let run = self.trial.run(&maps).await?;
                if run.is_over_a_limit() {
                    let is_timed_out = run.verdict() == Some(Verdict::TimeLimit);
                    return Ok(Some(self.growth(passes, size, is_timed_out)));
                }
                is_slow = self.own_time(run.usage.time).is_some();
                passes.push((size, run.usage.time));
            }
            if size >= most {
                return Ok(None);
            }
            // Short steps on small maps, or an exponential time would leap from nothing to the limit.
            let is_short = size < 24 && self.series != Series::TinyMaps;
            let long_step = if is_short { 2 } else { size.max(4) / 2 };
            size = most.min(size + if is_slow { long_step / 2 } else { long_step });
        }
    }

    /// The seconds above the start-up, if they stand out from it.
    fn own_time(&self, time: Duration) -> Option<f64> {
        let own = time.saturating_sub(self.start_up);
        (own >= MEASURABLE.max(self.start_up / 2)).then_some(own.as_secs_f64())
    }

    fn growth(
        &self,
        mut passes: Vec<(usize, Duration)>,
        over_at: usize,
        is_timed_out: bool,
    ) -> Growth {
        let Self { series, trial, .. } = *self;
        let point =
            |&(size, time): &(usize, Duration)| Some((series.amount(size), self.own_time(time)?));
        let points: Vec<(f64, f64)> = passes.iter().rev().map_while(point).take(4).collect();
        let slope =
            |pair: &[(f64, f64)]| (pair[0].1 / pair[1].1).ln() / (pair[0].0 / pair[1].0).ln();
        let mut slopes: Vec<f64> = points.windows(2).map(slope).collect();
        // The median is not misled by one step at which a cache or an allocator gives way.
        slopes.sort_by(f64::total_cmp);
        let exponent = slopes.get(slopes.len().saturating_sub(1) / 2).copied();
        passes.drain(..passes.len().saturating_sub(3));
        let exponent = exponent.filter(|&exponent| exponent >= LEAST_EXPONENT);

        let times_over =
            SURELY_OVER * trial.program.limits.time.div_duration_f64(trial.limits.time);
        let needed = series.amount(over_at)
            * exponent
                .filter(|_| is_timed_out)
                .map_or(1.0, |exponent| times_over.powf(1.0 / exponent));
        let greatest = series.greatest(trial);
        let breaks_at = (over_at..greatest).find(|&size| series.amount(size) >= needed);
        Growth { series, passes, breaks_at: breaks_at.unwrap_or(greatest), exponent }
    }
}
