//! A map that is nearly the failing one, and that the program gets right.

use super::check::Reply;
use super::edits::{self, Band, SMALL};
use super::plan::FULL_FILE;
use super::run::Run;
use super::trial::{Result, Trial};
use crate::generate::Sketch;
use crate::map::positions;
use crate::{Cell, Map, Position, solve};

/// By [`Run::cost`].
const MOST_RUNS: usize = 150;
/// Of the very many maps that differ in two cells.
const MOST_TRIED: usize = 400;

#[derive(Clone, Debug)]
pub struct Twin {
    pub map: Map,
    pub difference: Difference,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Difference {
    /// One or two.
    Cells(Vec<Position>),
    /// It lacks one row or one column. This is for when no twin of the same size is found.
    Without(Band),
    /// It has one more, of floor. This is the last resort, for a map too small to change or cut.
    With(Band),
}

pub(super) async fn find(trial: &Trial<'_>, failure: &Run) -> Result<Option<Twin>> {
    let Some(map) = failure.only_map() else { return Ok(None) };
    let (twins, mut runs) = (candidates(trial, map), 0);
    let most_runs = trial.program.scaled(MOST_RUNS);
    for batch in twins.chunks(FULL_FILE) {
        let mut maps = Vec::from_iter(batch.iter().map(|twin| twin.map.clone()));
        // One run can rule out most of a batch, unless a map in it ends the run.
        if failure.is_wrong_answer()
            && map.area() <= SMALL
            && let Some(replies) = trial.replies_at_once(&maps).await?
        {
            let mut replies = replies.into_iter();
            maps.retain(|_| replies.next() == Some(Reply::Right));
        }
        // It will be saved alone, so it must be right alone.
        let ends_the_search = |run: &Run| {
            runs += run.cost();
            run.reply == Reply::Right || runs >= most_runs
        };
        if let Some(run) = trial.find(&maps, ends_the_search).await? {
            let is_twin = |twin: &&Twin| run.reply == Reply::Right && twin.map == run.maps[0];
            return Ok(batch.iter().find(is_twin).cloned());
        }
    }
    Ok(None)
}

/// The most instructive first.
fn candidates(trial: &Trial, map: &Map) -> Vec<Twin> {
    let sketch = Sketch::of(map);
    let near = |sketch: &Sketch| match map.area() <= SMALL {
        true => [edits::cell_changes(sketch), edits::moves(sketch)].concat(),
        false => Vec::new(),
    };
    let changed = |sketches: Vec<Sketch>| {
        let twins = sketches.iter().filter_map(|sketch| trial.fair_map(sketch)).map(|other| Twin {
            difference: Difference::Cells(differing_cells(map, &other)),
            map: other,
        });
        let mut twins: Vec<Twin> =
            twins.filter(|twin| (1..=2).contains(&twin.distance())).collect();
        twins.sort_by_cached_key(|twin| (unlikeness(map, &twin.map), twin.distance()));
        twins
    };
    let cut = edits::bands(&sketch, 1)
        .into_iter()
        .map(|band| (Difference::Without(band), edits::cut(&sketch, band)));
    let added = edits::additions(&sketch).map(|(band, other)| (Difference::With(band), other));
    let resized = cut
        .chain(added)
        .filter_map(|(difference, other)| Some(Twin { map: trial.fair_map(&other)?, difference }));
    let further =
        near(&sketch).into_iter().flat_map(|one| edits::cell_changes(&one)).take(MOST_TRIED);
    [changed(near(&sketch)), changed(further.collect()), resized.collect()].concat()
}

impl Twin {
    fn distance(&self) -> usize {
        if let Difference::Cells(cells) = &self.difference { cells.len() } else { 0 }
    }
}

fn differing_cells(one: &Map, other: &Map) -> Vec<Position> {
    positions(one.width(), one.height()).filter(|&at| one.cell(at) != other.cell(at)).collect()
}

/// A twin teaches most if it is the same race. Walling the person in would teach nothing.
fn unlikeness(map: &Map, twin: &Map) -> impl Ord + use<> {
    let without_fire = |map: &Map| {
        let mut calm = Sketch::of(map);
        calm.replace(Cell::Fire, Cell::Floor);
        calm.to_map().as_ref().and_then(solve)
    };
    let [walk, twins_walk] = [map, twin].map(without_fire);
    (walk.is_some() != twins_walk.is_some(), solve(map) != solve(twin), walk != twins_walk)
}
