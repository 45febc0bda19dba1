//! What to try, cheapest first. The judge and `export` draw on the same tests.

pub(super) mod random;
mod recipes;
pub(super) mod safehouse;
pub mod targeted;

pub use recipes::Recipe;
pub(super) use recipes::strips;

use crate::generate::{Dice, Sketch, tiny};
use crate::{Explanation, Goal, Map, Position, Problem};

/// No file holds more cells than this, which is well within what the original contest used.
pub const MOST_CELLS: usize = 1_100_000;

/// One input file.
pub struct Test {
    pub name: String,
    /// What it catches. This goes into exported packages, and is never translated.
    pub purpose: &'static str,
    pub maps: Vec<Map>,
    /// How to make the same kind of map at other sizes.
    pub recipe: Option<Recipe>,
}

impl Test {
    /// A test for each of its maps.
    pub(super) fn split(self) -> impl Iterator<Item = Self> {
        let Self { name, purpose, maps, recipe } = self;
        maps.into_iter().map(move |map| Self {
            name: name.clone(),
            purpose,
            maps: vec![map],
            recipe,
        })
    }
}

pub type Tests = Box<dyn Iterator<Item = Test>>;

/// Where the maps of a test come from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MapKind {
    Targeted,
    Tiny,
    Reordered,
    NearTie,
    Extreme,
    /// More near-ties, for the time that is left.
    FurtherRandom,
    /// The user's own.
    Given,
}

pub struct Stage {
    pub kind: MapKind,
    /// The tests, from a problem and a seed.
    pub tests: fn(Problem, u64) -> Tests,
    /// For a stage that is only sampled when runs are slow: the tests of a default run.
    pub usual_length: Option<usize>,
    /// Its part of the budget.
    pub share: f64,
}

pub const STAGES: &[Stage] = &[
    Stage { kind: MapKind::Targeted, tests: targeted::tests, usual_length: None, share: 0.15 },
    Stage { kind: MapKind::Tiny, tests: tiny_maps, usual_length: Some(1500), share: 0.1 },
    Stage { kind: MapKind::Reordered, tests: random::orders, usual_length: Some(40), share: 0.05 },
    Stage { kind: MapKind::NearTie, tests: random::near_ties, usual_length: Some(400), share: 0.2 },
    Stage { kind: MapKind::Extreme, tests: recipes::smaller, usual_length: None, share: 0.1 },
    Stage { kind: MapKind::Extreme, tests: recipes::largest, usual_length: None, share: 0.4 },
];

/// LeetCode makes about this many calls in one process, so what one leaves behind can spoil the next.
const CALLS_IN_A_RUN: usize = 50;

pub(super) fn maps_in_a_file(problem: Problem) -> usize {
    if problem == Problem::HeadStart {
        CALLS_IN_A_RUN
    } else {
        problem.spec().limits.cases.min(100)
    }
}

/// `maps` in files as full as the problem allows.
fn in_files(
    problem: Problem,
    name: &'static str,
    purpose: &'static str,
    mut maps: impl Iterator<Item = Map> + 'static,
) -> Tests {
    Box::new(std::iter::from_fn(move || {
        let maps: Vec<Map> = maps.by_ref().take(maps_in_a_file(problem)).collect();
        (!maps.is_empty()).then(|| Test { name: name.to_owned(), purpose, maps, recipe: None })
    }))
}

/// Every map of up to 6 cells, and every 3 × 3 with the person in the middle.
fn tiny_maps(problem: Problem, seed: u64) -> Tests {
    let goal = problem.spec().goal;
    let mut maps: Vec<Map> =
        tiny::up_to(goal, 6).chain(tiny::with_start(goal, 3, 3, Position::new(1, 1))).collect();
    maps.retain(|map| problem.allows(map));
    // If there is no time for all, those that are tried should be a fair sample.
    Dice::new(seed).shuffle(&mut maps);
    in_files(
        problem,
        "tiny",
        "Maps of up to nine cells: slips at the edges and in the first second.",
        maps.into_iter(),
    )
}

/// The race drawn in `sketch`, whose goal is to leave the map, with `problem`'s goal instead.
/// A shelter takes the place of the best exit. A [`safehouse`] cannot.
pub(super) fn with_goal_of(problem: Problem, sketch: &Sketch) -> Option<Map> {
    if problem == Problem::HeadStart {
        return None;
    }
    let mut changed = Sketch { goal: problem.spec().goal, ..sketch.clone() };
    if changed.goal.door().is_some() {
        let why = Explanation::new(&sketch.to_map()?);
        let mut places = why.exits().iter().map(|exit| exit.position()).chain(sketch.places());
        changed.goal = Goal::Shelter(places.find(|&at| at != sketch.start)?);
    }
    changed.to_map()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_test_is_a_valid_input_within_a_contests_size() {
        for (&problem, stage) in
            Problem::ALL.iter().flat_map(|problem| STAGES.iter().map(move |stage| (problem, stage)))
        {
            let is_repeat = stage.kind == MapKind::Extreme
                && ![Problem::Fire, Problem::Slikar, Problem::HeadStart].contains(&problem);
            for test in (stage.tests)(problem, 1).take(if is_repeat { 2 } else { 150 }) {
                for maps in test.maps.chunks(if problem == Problem::HeadStart { 1 } else { 100 }) {
                    let checked = problem.validate(problem.input_bytes(maps));
                    assert_eq!(checked, Ok(maps.len()), "{problem} {}", test.name);
                }
                assert!(
                    test.maps.iter().map(Map::area).sum::<usize>() <= MOST_CELLS,
                    "{}",
                    test.name
                );
            }
        }
    }
}
