//! For a program that is too slow or too large: how its time grows, and a size at which it breaks.
//!
//! Waiting out the time limit is costly. So the sizes are climbed under a short limit, and the times
//! on the way tell which size to try under the real one.

use std::time::Duration;

use super::complaint::Complaint;
use super::mistake::Mistake;
use super::plan::{Recipe, Series, recipes, targeted};
use super::run::Run;
use super::trial::{Result, Trial};
use crate::Map;

/// Less time than this above the program's start-up is noise.
const MEASURABLE: Duration = Duration::from_millis(5);
/// Time cannot grow much slower than the input, so a lower exponent is a false measurement.
const LEAST_EXPONENT: f64 = 0.75;
/// A size is taken to break the program if it is expected to take this many time limits.
const SURELY_OVER: f64 = 2.0;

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
    pub fn name(self) -> &'static str {
        match self {
            Self::TinyMaps => "tiny-maps",
            Self::Squares(recipe) => recipe.name(),
        }
    }

    pub(super) fn maps(self, trial: &Trial, size: usize) -> Vec<Map> {
        match self {
            Self::TinyMaps => vec![targeted::easy(trial.problem).swap_remove(0); size],
            Self::Squares(recipe) => Vec::from_iter(recipe.map(trial.problem, size, trial.seed)),
        }
    }

    /// The sizes that a finding may have. They are far apart, so that the noise in a measured time
    /// seldom changes which is chosen.
    pub(super) fn reported_sizes(self, trial: &Trial) -> Vec<usize> {
        let smaller = recipes::smaller_sides(trial.problem).filter(|_| self != Self::TinyMaps);
        smaller.chain([self.greatest(trial)]).collect()
    }

    fn greatest(self, trial: &Trial) -> usize {
        match self {
            Self::TinyMaps => trial.maps_in_a_run(),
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

    /// The growth up to `run`, which was over the whole limit.
    pub(super) fn ending_at(mut self, run: &Run, mistake: Option<&Mistake>) -> Self {
        let is_cases = self.series == Series::TinyMaps;
        self.breaks_at = if is_cases { run.maps.len() } else { run.maps[0].width() };
        // What is linear in a program can hide the rest at the sizes that were timed. Then that
        // growth does not lead to the time-out, and most causes that have a name grow faster.
        let is_linear =
            |mistake: &Mistake| matches!(mistake, Mistake::ResetCost | Mistake::SlowStderr);
        if let (Some(Complaint::OutOfTime(limit)), Some(&(size, time))) =
            (&run.complaint, self.passes.last())
        {
            let linear_time =
                time.mul_f64(self.series.amount(self.breaks_at) / self.series.amount(size));
            let is_doubtful = linear_time < *limit / 2 || mistake.is_some_and(|it| !is_linear(it));
            self.exponent = self.exponent.filter(|_| !(is_doubtful && self.power() == Some(1.0)));
        }
        self
    }
}

/// The growth of a series that may explain `failure`, if one passes a short limit. It breaks at a size
/// that is only expected to be over the whole limit.
pub(super) async fn measure(trial: &Trial<'_>, failure: &Run) -> Result<Option<Growth>> {
    // Small maps of no recipe are slow for being many, or for having room in them.
    let is_roomy = failure.maps.iter().any(|map| map.area() >= 100);
    let by_cases = (failure.maps.len() > 1).then_some((Series::TinyMaps, usize::MAX));
    let by_room = is_roomy.then_some((Series::Squares(Recipe::EmptyRoom), 30));
    let choices = match failure.series {
        Some(series) => [Some((series, usize::MAX)), None],
        None => [by_room, by_cases],
    };
    for (series, most) in choices.into_iter().flatten() {
        if let Some(growth) =
            climb(&for_timing(trial), series, most.min(series.greatest(trial))).await?
        {
            return Ok(Some(growth));
        }
    }
    Ok(None)
}

/// Under less than a second, what is linear in a program would hide what is not.
pub(super) fn for_timing<'a>(trial: &Trial<'a>) -> Trial<'a> {
    let least = Duration::from_secs(1).min(trial.program.limits.time / 2);
    trial.with_limit(trial.short_limit.max(least))
}

/// `None` if every size up to `most` passes, or none does.
async fn climb(trial: &Trial<'_>, series: Series, most: usize) -> Result<Option<Growth>> {
    let start_up = trial.run(Series::TinyMaps.maps(trial, 1)).await?.usage.time;
    let mut size = if series == Series::TinyMaps { 2 } else { 8 };
    let mut passes = Vec::new();
    loop {
        let maps = series.maps(trial, size);
        let mut is_slow = false;
        if !maps.is_empty() {
            let run = trial.run(maps).await?;
            if run.is_over_a_limit() {
                let exponent = exponent(series, &passes, start_up);
                let is_timed_out = matches!(run.complaint, Some(Complaint::OutOfTime(_)));
                let breaks_at = surely_over(trial, series, size, exponent.filter(|_| is_timed_out));
                passes.drain(..passes.len().saturating_sub(3));
                return Ok((!passes.is_empty()).then_some(Growth {
                    series,
                    passes,
                    breaks_at,
                    exponent,
                }));
            }
            is_slow = own_time(run.usage.time, start_up).is_some();
            passes.push((size, run.usage.time));
        }
        if size >= most {
            return Ok(None);
        }
        // Short steps on small maps, or an exponential time would leap from nothing to the limit.
        let is_short = size < 24 && series != Series::TinyMaps;
        let long_step = if is_short { 2 } else { size.max(4) / 2 };
        size = most.min(size + if is_slow { long_step / 2 } else { long_step });
    }
}

/// The seconds above the start-up, if they stand out from it.
fn own_time(time: Duration, start_up: Duration) -> Option<f64> {
    let own = time.saturating_sub(start_up);
    (own >= MEASURABLE.max(start_up / 2)).then_some(own.as_secs_f64())
}

fn exponent(series: Series, passes: &[(usize, Duration)], start_up: Duration) -> Option<f64> {
    let point =
        |&(size, time): &(usize, Duration)| Some((series.amount(size), own_time(time, start_up)?));
    let points: Vec<(f64, f64)> = passes.iter().rev().map_while(point).take(4).collect();
    let slope = |pair: &[(f64, f64)]| (pair[0].1 / pair[1].1).ln() / (pair[0].0 / pair[1].0).ln();
    let mut slopes: Vec<f64> = points.windows(2).map(slope).collect();
    // The median is not misled by one step at which a cache or an allocator gives way.
    slopes.sort_by(f64::total_cmp);
    let median = slopes.get(slopes.len().saturating_sub(1) / 2).copied();
    median.filter(|&exponent| exponent >= LEAST_EXPONENT)
}

/// The size that should be well over the whole limit, given one that is over the trial's.
fn surely_over(trial: &Trial, series: Series, size: usize, exponent: Option<f64>) -> usize {
    let times_over = SURELY_OVER * trial.program.limits.time.div_duration_f64(trial.time_limit);
    let needed =
        series.amount(size) * exponent.map_or(1.0, |exponent| times_over.powf(1.0 / exponent));
    let greatest = series.greatest(trial);
    (size..greatest).find(|&size| series.amount(size) >= needed).unwrap_or(greatest)
}
