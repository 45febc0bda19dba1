//! Makes a failing input smaller for as long as it fails in the same way.

use std::collections::HashSet;
use std::io::Result;
use std::time::Duration;

use super::check::Reply;
use super::plan::{random, targeted};
use super::trial::{Failure, Run, Trial};
use crate::generate::{Dice, Sketch, Turn};
use crate::{Cell, Map, Move, Position};

/// Maps of up to this many cells are also changed cell by cell.
const SMALL: usize = 400;
/// A map that stays larger than this is worth a fresh search among smaller ones.
const READABLE: usize = 20;
/// Each cut takes rows, so columns are cut from the transposed map.
const ROWS_THEN_COLUMNS: [Turn; 2] = [Turn::NONE, Turn::TRANSPOSE];

pub(super) async fn shrink(trial: Trial<'_>, failure: Failure, time: Duration) -> Result<Failure> {
    let mut shrinker =
        Shrinker { trial, failure, deadline: trial.now() + time, tried: HashSet::new() };
    shrinker.drop_cases().await?;
    loop {
        let before = shrinker.size();
        for index in (0..shrinker.failure.maps.len()).rev() {
            shrinker.shrink_map(index).await?;
        }
        shrinker.cut_all_maps_alike().await?;
        shrinker.drop_cases().await?;
        if shrinker.size() == before {
            return Ok(shrinker.failure);
        }
    }
}

struct Shrinker<'a> {
    trial: Trial<'a>,
    failure: Failure,
    deadline: Duration,
    tried: HashSet<Vec<Map>>,
}

/// Fewer cells is smaller, then fewer fires, then less floor.
fn size(map: &Map) -> (usize, usize, usize) {
    (map.area(), map.fire.count(), map.open.count())
}

/// A wrong number must not turn into a wrong format, nor the other way round.
fn kind(run: &Run) -> impl PartialEq + use<> {
    (
        run.verdict(),
        run.replies.as_ref().map(|replies| {
            replies.iter().find(|&&reply| reply != Reply::Right) == Some(&Reply::Garbled)
        }),
    )
}

impl Shrinker<'_> {
    fn size(&self) -> Vec<(usize, usize, usize)> {
        self.failure.maps.iter().map(size).collect()
    }

    fn is_late(&self) -> bool {
        self.trial.now() > self.deadline
    }

    /// Keeps `maps` if the program fails on them in the same way.
    async fn adopt(&mut self, maps: Vec<Map>) -> Result<bool> {
        if maps.is_empty() || self.is_late() || !self.tried.insert(maps.clone()) {
            return Ok(false);
        }
        let run = self.trial.run(&maps).await?;
        let same = kind(&run) == kind(&self.failure.run);
        if same {
            self.failure = Failure { maps, run };
        }
        Ok(same)
    }

    async fn drop_cases(&mut self) -> Result<()> {
        if let Some(wrong) = self.failure.run.first_wrong().filter(|_| self.failure.maps.len() > 1)
        {
            let maps = self.failure.maps.clone();
            let _ = self.adopt(maps[wrong..=wrong].to_vec()).await?
                || self.adopt(maps[..=wrong].to_vec()).await?;
        }
        let mut chunk = self.failure.maps.len();
        while chunk > 1 {
            chunk = chunk.div_ceil(2);
            let mut first = 0;
            while first < self.failure.maps.len() {
                let mut rest = self.failure.maps.clone();
                rest.drain(first..rest.len().min(first + chunk));
                if !self.adopt(rest).await? {
                    first += chunk;
                }
            }
        }
        Ok(())
    }

    /// Maps that fail together may only fit each other if they lose the same row or column.
    async fn cut_all_maps_alike(&mut self) -> Result<()> {
        for (turn, line) in ROWS_THEN_COLUMNS
            .into_iter()
            .flat_map(|turn| (0..12).rev().map(move |line| (turn, line)))
        {
            let cut = |map: &Map| {
                let sketch = Some(Sketch::of(map).turned(turn))
                    .filter(|sketch| sketch.height() > line.max(1))?;
                without_rows(&sketch, line, 1).turned(turn).to_map()
            };
            if let Some(maps) = self
                .failure
                .maps
                .iter()
                .map(cut)
                .collect::<Option<Vec<Map>>>()
                .filter(|maps| maps.len() == 2)
            {
                self.adopt(maps).await?;
            }
        }
        Ok(())
    }

    async fn shrink_map(&mut self, index: usize) -> Result<()> {
        // Long cuts first, so that a large map takes few runs.
        let map = &self.failure.maps[index];
        let mut length = map.width().max(map.height()) / 2;
        while length > 2 {
            let sketch = Sketch::of(&self.failure.maps[index]);
            if !self.adopt_first(index, cuts(&sketch, length)).await? {
                length /= 2;
            }
        }
        while !self.is_late() {
            let map = self.failure.maps[index].clone();
            let sketch = Sketch::of(&map);
            let shrank = self.adopt_first(index, cuts(&sketch, 2).chain(cuts(&sketch, 1))).await?
                || map.area() <= SMALL
                    && (self.adopt_first(index, cuts_with_a_move(&sketch)).await?
                        || self.adopt_first(index, simpler_cells(&sketch)).await?
                        || map.area() > READABLE
                            && self.failure.maps.len() == 1
                            && self.adopt_first(index, self.fresh_maps()).await?);
            if !shrank {
                break;
            }
        }
        Ok(())
    }

    /// Small maps that owe nothing to the current one, smallest first, to get out of a dead end.
    fn fresh_maps(&self) -> impl Iterator<Item = Sketch> + use<> {
        let (problem, mut dice) = (self.trial.problem, Dice::new(0));
        let mut maps = targeted::all(problem);
        let count = if self.can_batch() { 6000 } else { 200 };
        maps.extend((0..count).map(|number| random::map(problem, &mut dice, 4 + number % 3)));
        maps.sort_by_key(size);
        maps.into_iter().map(|map| Sketch::of(&map))
    }

    fn can_batch(&self) -> bool {
        self.trial.maps_in_a_file() > 1
            && self.failure.maps.len() == 1
            && self.failure.maps[0].area() <= SMALL
    }

    /// Puts the first candidate that keeps the failure in place of map `index`.
    async fn adopt_first(
        &mut self,
        index: usize,
        candidates: impl Iterator<Item = Sketch>,
    ) -> Result<bool> {
        let (current, trial, deadline) =
            (size(&self.failure.maps[index]), self.trial, self.deadline);
        let in_time = candidates.take_while(|_| trial.now() <= deadline);
        let mut candidates = in_time
            .filter_map(|sketch| sketch.to_map())
            .filter(|map| size(map) < current)
            .peekable();
        while candidates.peek().is_some() {
            let mut batch: Vec<Map> = candidates
                .by_ref()
                .take(if self.can_batch() { self.trial.maps_in_a_file() } else { 1 })
                .collect();
            // One run can clear a whole batch, or point at the suspects in it.
            if batch.len() > 1
                && let Some(replies) = self.trial.run(&batch).await?.replies
            {
                let mut replies = replies.into_iter();
                batch.retain(|_| replies.next() != Some(Reply::Right));
            }
            for map in batch {
                let mut maps = self.failure.maps.clone();
                maps[index] = map;
                if self.adopt(maps).await? {
                    return Ok(true);
                }
            }
        }
        Ok(false)
    }
}

/// `sketch` without `length` rows from `first` on. A person or goal among them moves up to the cut.
fn without_rows(sketch: &Sketch, first: usize, length: usize) -> Sketch {
    let height = sketch.height() - length;
    let from = |at: Position| {
        Position::new(if at.row < first { at.row } else { at.row + length }, at.column)
    };
    let to = |at: Position| {
        Position::new(
            at.row.saturating_sub(length).max(first).min(at.row).min(height - 1),
            at.column,
        )
    };
    sketch.remapped(sketch.width(), height, from, to)
}

/// `map` with enough rows and columns cut from its middle that no side exceeds `side`.
pub(super) fn cut_to(map: &Map, side: usize) -> Option<Map> {
    let cut = |sketch: Sketch| {
        without_rows(&sketch, sketch.height() / 2, sketch.height().saturating_sub(side))
            .turned(Turn::TRANSPOSE)
    };
    cut(cut(Sketch::of(map))).to_map()
}

/// `sketch` with a band of rows or of columns cut out. On a large map only a few places are tried.
fn cuts(sketch: &Sketch, length: usize) -> impl Iterator<Item = Sketch> + use<> {
    ROWS_THEN_COLUMNS.map(|turn| (turn, sketch.turned(turn))).into_iter().flat_map(
        move |(turn, sketch)| {
            let places = sketch
                .height()
                .checked_sub(length)
                .filter(|&rest| rest > 0)
                .map_or(0, |rest| rest + 1);
            let firsts: Vec<usize> = if places <= 24 {
                (0..places).collect()
            } else {
                vec![places / 2, 2, places - 3, 0, places - 1]
            };
            firsts.into_iter().map(move |first| without_rows(&sketch, first, length).turned(turn))
        },
    )
}

/// A cut changes a close race by a second, which one step of the person or a fire may put back.
fn cuts_with_a_move(sketch: &Sketch) -> impl Iterator<Item = Sketch> + use<> {
    cuts(sketch, 1).flat_map(|cut| {
        let fires: Vec<Position> =
            cut.places().filter(|&at| cut.cells[at] == Cell::Fire).take(3).collect();
        let mut moved =
            Vec::from(Move::ALL.map(|step| Sketch { start: cut.start.after(step), ..cut.clone() }));
        for (fire, step) in fires.into_iter().flat_map(|fire| Move::ALL.map(|step| (fire, step))) {
            let mut other = cut.clone();
            other.put(fire, Cell::Floor);
            other.put(fire.after(step), Cell::Fire);
            moved.push(other);
        }
        moved
    })
}

fn simpler_cells(sketch: &Sketch) -> impl Iterator<Item = Sketch> {
    let changes = [Cell::Wall, Cell::Floor]
        .into_iter()
        .flat_map(|cell| sketch.places().map(move |at| (at, cell)));
    changes.map(|(at, cell)| {
        let mut simpler = sketch.clone();
        simpler.put(at, cell);
        simpler
    })
}
