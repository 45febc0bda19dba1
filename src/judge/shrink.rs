//! Makes a failing input smaller for as long as it shows the same mistake.
//!
//! A step drops a map, cuts out a row or a column, or makes one cell plainer: fire into floor or
//! wall, or floor into wall. Shrinking ends when no step keeps the failure, or its runs are spent.

use super::check::Reply;
use super::edits::{self, SMALL};
use super::plan::{FULL_FILE, random, targeted};
use super::run::Run;
use super::trial::{Result, Stop, Trial};
use crate::Map;
use crate::generate::{Dice, Sketch};

/// By [`Run::cost`]. A small input seldom needs a quarter of them, and the largest gets eight tries.
const MOST_RUNS: usize = 400;
/// Leaps, which are more than a step, are tried only until so many runs are made.
const RUNS_FOR_LEAPS: usize = 60;
/// A map that stays larger than this is worth a fresh search among smaller ones.
const READABLE: usize = 20;

pub(super) struct Shrunk {
    pub run: Run,
    /// Whether some steps were not tried.
    pub may_shrink_further: bool,
}

/// Keeps only the symptom.
pub(super) async fn to_smallest(trial: &Trial<'_>, failure: &Run) -> Result<Shrunk> {
    keeping(trial, failure, &|_| true, &|_| true).await
}

/// Keeps the symptom, and what `shows` asks. `may_show` is asked before a run, to save it.
pub(super) async fn keeping(
    trial: &Trial<'_>,
    failure: &Run,
    may_show: &dyn Fn(&Map) -> bool,
    shows: &dyn Fn(&Run) -> bool,
) -> Result<Shrunk> {
    let mut shrinker = Shrinker { trial, may_show, shows, failure: failure.clone(), runs: 0 };
    let result = shrinker.take_every_step().await;
    shrinker.finish(result)
}

/// Only drops maps, and leaves the others as they are.
pub(super) async fn to_fewest_maps(trial: &Trial<'_>, failure: &Run) -> Result<Shrunk> {
    let (may_show, shows) = (&|_: &Map| true, &|_: &Run| true);
    let mut shrinker = Shrinker { trial, may_show, shows, failure: failure.clone(), runs: 0 };
    let result = shrinker.drop_maps().await;
    shrinker.finish(result)
}

/// Fewer cells is smaller, then fewer fires, then less floor.
pub(super) fn size(map: &Map) -> (usize, usize, usize) {
    (map.area(), map.fire.count(), map.open.count())
}

/// A person who is inside stays inside. On the edge the race is over at once, so there is nothing to
/// learn from such a map, and it may fail for a reason of its own.
fn may_replace(old: &Map, new: &Map) -> bool {
    size(new) < size(old) && (targeted::starts_on_edge(old) || !targeted::starts_on_edge(new))
}

struct Shrinker<'a> {
    trial: &'a Trial<'a>,
    may_show: &'a dyn Fn(&Map) -> bool,
    shows: &'a dyn Fn(&Run) -> bool,
    failure: Run,
    runs: usize,
}

impl Shrinker<'_> {
    fn finish(self, result: Result<()>) -> Result<Shrunk> {
        let is_large = self.failure.maps.iter().any(|map| map.area() > SMALL);
        let may_shrink_further = match result {
            Err(Stop::BudgetSpent) => true,
            result => result.map(|()| is_large || self.has_made(MOST_RUNS))?,
        };
        Ok(Shrunk { run: self.failure, may_shrink_further })
    }

    fn has_made(&self, runs: usize) -> bool {
        self.runs >= self.trial.program.scaled(runs)
    }

    async fn take_every_step(&mut self) -> Result<()> {
        // A program that cannot answer at all fails on anything, and one run can show it.
        if !self.failure.is_wrong_answer() {
            let least = targeted::walled_in(self.trial.problem);
            if self.failure.only_map().is_none_or(|map| size(&least) < size(map)) {
                self.adopt_first(vec![vec![least]]).await?;
            }
        }
        loop {
            let before = self.failure.maps.clone();
            self.drop_maps().await?;
            for index in (0..self.failure.maps.len()).rev() {
                self.shrink_map(index).await?;
            }
            self.cut_a_pair_alike().await?;
            if self.failure.maps == before {
                return Ok(());
            }
        }
    }

    /// Takes the first of `inputs` that keeps the failure, if any does.
    async fn adopt_first(&mut self, mut inputs: Vec<Vec<Map>>) -> Result<bool> {
        if self.has_made(MOST_RUNS) {
            return Ok(false);
        }
        inputs.retain(|maps| !maps.is_empty() && maps.iter().all(self.may_show));
        let (trial, mut is_kept) = (self.trial, false);
        let ends_the_search = |run: &Run| {
            self.runs += run.cost();
            is_kept = run.symptom() == self.failure.symptom() && (self.shows)(run);
            is_kept || self.has_made(MOST_RUNS)
        };
        if let Some(run) = trial.find(inputs, ends_the_search).await?.filter(|_| is_kept) {
            self.failure = run;
        }
        Ok(is_kept)
    }

    async fn drop_maps(&mut self) -> Result<()> {
        let Run { maps, complaint, .. } = &self.failure;
        let wrong = complaint.as_ref().and_then(|complaint| complaint.wrong_case());
        if let Some(wrong) = wrong.filter(|_| maps.len() > 1) {
            // An answer that is missing makes the next one look wrong. So if that map fails alone,
            // any symptom will do.
            let alone = self.trial.run(&maps[wrong]).await?;
            if !alone.passed() && alone.ended_well() && !self.trial.excused.passes_over(&alone) {
                self.failure = alone;
            } else {
                self.adopt_first(vec![maps[..=wrong].to_vec()]).await?;
            }
        }
        let mut chunk = self.failure.maps.len();
        while chunk > 1 {
            chunk = chunk.div_ceil(2);
            let mut first = 0;
            while first < self.failure.maps.len() {
                let mut rest = self.failure.maps.clone();
                rest.drain(first..rest.len().min(first + chunk));
                if !self.adopt_first(vec![rest]).await? {
                    first += chunk;
                }
            }
        }
        Ok(())
    }

    /// Maps that fail together may only fit each other if they lose the same row or column.
    async fn cut_a_pair_alike(&mut self) -> Result<()> {
        let pair @ [one, other] = &self.failure.maps[..] else { return Ok(()) };
        let [mut bands, others] = [one, other].map(|map| edits::bands(&Sketch::of(map), 1));
        bands.retain(|band| others.contains(band));
        let cut = |map: &Map, band| {
            self.trial
                .fair_map(&edits::cut(&Sketch::of(map), band))
                .filter(|new| may_replace(map, new))
        };
        let cut_both = |band| pair.iter().map(|map| cut(map, band)).collect();
        self.adopt_first(bands.into_iter().filter_map(cut_both).collect()).await.map(drop)
    }

    async fn shrink_map(&mut self, index: usize) -> Result<()> {
        // Long cuts first, so that a large map takes few runs.
        let map = &self.failure.maps[index];
        let mut length = map.width().max(map.height());
        while length > 1 {
            length /= 2;
            self.repeat(index, &|sketch| edits::cuts(sketch, length)).await?;
        }
        if self.failure.maps[index].area() > SMALL {
            return Ok(());
        }
        self.repeat(index, &edits::cell_changes).await?;

        // A cut changes a close race by a second, which one step of the person or a fire may put back.
        if !self.has_made(RUNS_FOR_LEAPS) {
            let leaps =
                |sketch: &Sketch| edits::cuts(sketch, 1).iter().flat_map(edits::moves).collect();
            self.repeat(index, &leaps).await?;
        }
        let is_stuck = self.failure.only_map().is_some_and(|map| map.area() > READABLE);
        if is_stuck && !self.has_made(RUNS_FOR_LEAPS) {
            self.replace_map(index, self.fresh_maps()).await?;
        }
        Ok(())
    }

    /// Small maps that owe nothing to the current one, smallest first, to get out of a dead end.
    fn fresh_maps(&self) -> Vec<Map> {
        let (problem, mut dice) = (self.trial.problem, Dice::new(0));
        let count = RUNS_FOR_LEAPS * self.trial.maps_in_a_run();
        let mut maps: Vec<Map> =
            (0..count).map(|number| random::map(problem, &mut dice, 4 + number % 3)).collect();
        maps.extend(targeted::all(problem).into_iter().take(count));
        maps.sort_by_key(size);
        maps
    }

    /// Changes map `index` by `steps` until none helps. Each round goes on from where the last ended.
    async fn repeat(&mut self, index: usize, steps: &dyn Fn(&Sketch) -> Vec<Sketch>) -> Result<()> {
        let mut place = 0;
        while !self.has_made(MOST_RUNS) {
            let sketches = steps(&Sketch::of(&self.failure.maps[index]));
            let maps = Vec::from_iter(sketches.iter().filter_map(|it| self.trial.fair_map(it)));
            let (earlier, later) = maps.split_at(place.min(maps.len()));
            if !self.replace_map(index, [later, earlier].concat()).await? {
                break;
            }
            place = maps.iter().position(|map| *map == self.failure.maps[index]).unwrap_or(0);
        }
        Ok(())
    }

    /// Puts the first smaller map that keeps the failure in place of map `index`, if there is one.
    async fn replace_map(&mut self, index: usize, mut maps: Vec<Map>) -> Result<bool> {
        maps.retain(|map| may_replace(&self.failure.maps[index], map) && (self.may_show)(map));
        let can_screen = self.failure.is_wrong_answer()
            && self.failure.only_map().is_some_and(|map| map.area() <= SMALL);
        for batch in maps.chunks(FULL_FILE) {
            let mut suspects = batch.to_vec();
            // One run can clear a whole batch, or point at the suspects in it.
            if can_screen && let Some(replies) = self.trial.replies_at_once(batch).await? {
                let mut replies = replies.into_iter();
                suspects.retain(|_| replies.next() != Some(Reply::Right));
            }
            let in_place = |map: Map| {
                let mut maps = self.failure.maps.clone();
                maps[index] = map;
                maps
            };
            if self.adopt_first(suspects.into_iter().map(in_place).collect()).await? {
                return Ok(true);
            }
        }
        Ok(false)
    }
}
