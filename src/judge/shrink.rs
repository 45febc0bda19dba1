//! Makes a failing input smaller for as long as it shows the same mistake.
//!
//! A step drops a case, cuts out a row or a column, or makes one cell plainer: fire into floor or
//! wall, or floor into wall. Shrinking ends when no step keeps the failure.

use std::collections::HashSet;
use std::io::{ErrorKind, Result};
use std::time::Duration;

use super::check::Reply;
use super::edits::{self, SMALL};
use super::plan::{random, targeted};
use super::run::{Failure, Symptom};
use super::trial::Trial;
use crate::Map;
use crate::generate::{Dice, Sketch, tiny};

/// A large input has too many steps to try them all, so it gets only this long to become small.
const TIME_FOR_LARGE: Duration = Duration::from_secs(8);
/// Leaps, which are more than a step, are tried only for this long.
const TIME_FOR_LEAPS: Duration = Duration::from_millis(1500);
/// A map that stays larger than this is worth a fresh search among smaller ones.
const READABLE: usize = 20;

/// What a smaller input must keep, besides the symptom.
pub(super) struct Aim {
    /// Asked before a run, to save it.
    pub allows: Box<dyn Fn(&Map) -> bool>,
    pub shows: Box<dyn Fn(&Failure) -> bool>,
}

impl Default for Aim {
    fn default() -> Self {
        Self { allows: Box::new(|_| true), shows: Box::new(|_| true) }
    }
}

pub(super) struct Shrunk {
    pub failure: Failure,
    /// Whether every step was tried.
    pub is_finished: bool,
}

pub(super) async fn shrink(trial: &Trial<'_>, failure: Failure, aim: &Aim) -> Result<Shrunk> {
    let mut shrinker = Shrinker::new(trial, failure, aim);
    let result = shrinker.take_every_step().await;
    shrinker.finish(result)
}

/// Only drops cases, and leaves the maps as they are.
pub(super) async fn fewest_cases(trial: &Trial<'_>, failure: Failure) -> Result<Failure> {
    let aim = Aim::default();
    let mut shrinker = Shrinker::new(trial, failure, &aim);
    let result = shrinker.drop_cases().await;
    Ok(shrinker.finish(result)?.failure)
}

/// Fewer cells is smaller, then fewer fires, then less floor.
pub(super) fn size(map: &Map) -> (usize, usize, usize) {
    (map.area(), map.fire.count(), map.open.count())
}

struct Shrinker<'a> {
    trial: &'a Trial<'a>,
    aim: &'a Aim,
    failure: Failure,
    started: Duration,
    tried: HashSet<Vec<Map>>,
}

impl<'a> Shrinker<'a> {
    fn new(trial: &'a Trial<'a>, failure: Failure, aim: &'a Aim) -> Self {
        Self { trial, aim, failure, started: trial.now(), tried: HashSet::new() }
    }

    fn finish(self, result: Result<()>) -> Result<Shrunk> {
        let is_finished = result.is_ok() && self.failure.maps.iter().all(|map| map.area() <= SMALL);
        match result {
            Err(error) if error.kind() != ErrorKind::TimedOut => Err(error),
            _ => Ok(Shrunk { failure: self.failure, is_finished }),
        }
    }

    fn elapsed(&self) -> Duration {
        self.trial.now() - self.started
    }

    async fn take_every_step(&mut self) -> Result<()> {
        // A program that cannot answer at all fails on anything, and one run can show it.
        if self.failure.run.symptom() != Some(Symptom::WrongAnswer) {
            let problem = self.trial.problem;
            let least = tiny::up_to(problem.spec().goal, 4).find(|map| problem.allows(map));
            self.adopt_first(vec![Vec::from_iter(least)]).await?;
        }
        loop {
            let before = self.failure.maps.clone();
            self.drop_cases().await?;
            for index in (0..self.failure.maps.len()).rev() {
                self.shrink_map(index).await?;
            }
            self.cut_a_pair_alike().await?;
            if self.failure.maps == before {
                return Ok(());
            }
        }
    }

    /// Takes the first of `inputs` that keeps the failure, and returns its index.
    async fn adopt_first(&mut self, inputs: Vec<Vec<Map>>) -> Result<Option<usize>> {
        let is_new = |(_, maps): &(usize, Vec<Map>)| {
            !maps.is_empty() && !self.tried.contains(maps) && maps.iter().all(&self.aim.allows)
        };
        let inputs: Vec<(usize, Vec<Map>)> =
            inputs.into_iter().enumerate().filter(is_new).collect();
        for group in inputs.chunks(self.trial.lanes()) {
            let cells: usize = self.failure.maps.iter().map(Map::area).sum();
            if cells > SMALL && self.elapsed() > TIME_FOR_LARGE {
                return Err(ErrorKind::TimedOut.into());
            }
            let files: Vec<&[Map]> = group.iter().map(|(_, maps)| &maps[..]).collect();
            for ((index, maps), run) in group.iter().zip(self.trial.run_all(&files).await?) {
                self.tried.insert(maps.clone());
                let failure = Failure { maps: maps.clone(), run };
                if failure.run.symptom() == self.failure.run.symptom() && (self.aim.shows)(&failure)
                {
                    self.failure = failure;
                    return Ok(Some(*index));
                }
            }
        }
        Ok(None)
    }

    async fn drop_cases(&mut self) -> Result<()> {
        let Failure { maps, run } = &self.failure;
        let wrong = run.complaint.as_ref().and_then(|complaint| complaint.wrong_case());
        if let Some(wrong) = wrong.filter(|_| maps.len() > 1) {
            self.adopt_first(vec![maps[wrong..=wrong].to_vec(), maps[..=wrong].to_vec()]).await?;
        }
        let mut chunk = self.failure.maps.len();
        while chunk > 1 {
            chunk = chunk.div_ceil(2);
            let mut first = 0;
            while first < self.failure.maps.len() {
                let mut rest = self.failure.maps.clone();
                rest.drain(first..rest.len().min(first + chunk));
                if self.adopt_first(vec![rest]).await?.is_none() {
                    first += chunk;
                }
            }
        }
        Ok(())
    }

    /// Maps that fail together may only fit each other if they lose the same row or column.
    async fn cut_a_pair_alike(&mut self) -> Result<()> {
        let [one, other] = &self.failure.maps[..] else { return Ok(()) };
        let pair = [one, other].map(Sketch::of);
        let [mut bands, others] = pair.each_ref().map(|sketch| edits::bands(sketch, 1));
        bands.retain(|band| others.contains(band));
        let cut = |band| {
            pair.iter()
                .map(|sketch| self.trial.fair_map(&edits::cut(sketch, band)))
                .collect::<Option<_>>()
        };
        self.adopt_first(bands.into_iter().filter_map(cut).collect()).await.map(drop)
    }

    async fn shrink_map(&mut self, index: usize) -> Result<()> {
        // Long cuts first, so that a large map takes few runs.
        let map = &self.failure.maps[index];
        let mut length = map.width().max(map.height());
        while length > 1 {
            length /= 2;
            self.repeat(index, |sketch| edits::cuts(sketch, length)).await?;
        }
        if self.failure.maps[index].area() > SMALL {
            return Ok(());
        }
        self.repeat(index, edits::cell_changes).await?;

        // A cut changes a close race by a second, which one step of the person or a fire may put back.
        if self.elapsed() < TIME_FOR_LEAPS {
            let leaps =
                |sketch: &Sketch| edits::cuts(sketch, 1).iter().flat_map(edits::moves).collect();
            self.repeat(index, leaps).await?;
        }
        let is_stuck = self.failure.only_map().is_some_and(|map| map.area() > READABLE);
        if is_stuck && self.elapsed() < TIME_FOR_LEAPS {
            self.replace_map(index, self.fresh_maps()).await?;
        }
        Ok(())
    }

    /// Small maps that owe nothing to the current one, smallest first, to get out of a dead end.
    fn fresh_maps(&self) -> Vec<(usize, Map)> {
        let (problem, mut dice) = (self.trial.problem, Dice::new(0));
        let count = 60 * self.trial.maps_in_a_file();
        let mut maps: Vec<Map> =
            (0..count).map(|number| random::map(problem, &mut dice, 4 + number % 3)).collect();
        maps.extend(targeted::all(problem).into_iter().take(count));
        maps.sort_by_key(size);
        maps.into_iter().enumerate().collect()
    }

    /// Changes map `index` by `steps` until none helps. Each round goes on from where the last ended.
    async fn repeat(&mut self, index: usize, steps: impl Fn(&Sketch) -> Vec<Sketch>) -> Result<()> {
        let mut place = Some(0);
        while let Some(last) = place {
            let sketches = steps(&Sketch::of(&self.failure.maps[index]));
            let mut maps: Vec<(usize, Map)> = sketches
                .iter()
                .filter_map(|sketch| self.trial.fair_map(sketch))
                .enumerate()
                .collect();
            maps.sort_by_key(|&(place, _)| place < last);
            place = self.replace_map(index, maps).await?;
        }
        Ok(())
    }

    /// Puts the first smaller map that keeps the failure in place of map `index`, and returns its number.
    async fn replace_map(
        &mut self,
        index: usize,
        mut maps: Vec<(usize, Map)>,
    ) -> Result<Option<usize>> {
        let current = size(&self.failure.maps[index]);
        maps.retain(|(_, map)| size(map) < current && (self.aim.allows)(map));
        let can_screen = self.failure.only_map().is_some_and(|map| map.area() <= SMALL)
            && self.failure.run.symptom() == Some(Symptom::WrongAnswer);
        for batch in maps.chunks(100) {
            let mut suspects = batch.to_vec();
            // One run can clear a whole batch, or point at the suspects in it.
            if can_screen && batch.len() > self.trial.lanes() && self.trial.maps_in_a_file() > 1 {
                let file: Vec<Map> = batch.iter().map(|(_, map)| map.clone()).collect();
                let mut replies = self.trial.run(&file).await?.replies.into_iter().flatten();
                suspects.retain(|_| replies.next() != Some(Reply::Right));
            }
            let in_place = |(_, map): &(usize, Map)| {
                let mut maps = self.failure.maps.clone();
                maps[index] = map.clone();
                maps
            };
            if let Some(found) = self.adopt_first(suspects.iter().map(in_place).collect()).await? {
                return Ok(Some(suspects[found].0));
            }
        }
        Ok(None)
    }
}
