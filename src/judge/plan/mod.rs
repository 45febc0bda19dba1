//! What to try, cheapest first. The judge and `export` draw on the same tests.

pub mod random;
pub mod recipes;
pub(super) mod safehouse;
pub mod targeted;

pub use recipes::Recipe;

use crate::generate::{Dice, Sketch, tiny};
use crate::{Explanation, Goal, Map, Position, Problem};

/// No file holds more cells than this, which is well within what the original contest used.
pub const MOST_CELLS: usize = 1_100_000;

/// The maps in a file of small ones, if the problem allows as many.
pub(super) const FULL_FILE: usize = 100;

/// One input file.
#[derive(Default)]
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
    pub(super) fn split(self) -> Vec<Self> {
        let Self { name, purpose, maps, recipe } = self;
        let single = |map| Self { name: name.clone(), purpose, maps: vec![map], recipe };
        maps.into_iter().map(single).collect()
    }
}

impl From<Vec<Map>> for Test {
    fn from(maps: Vec<Map>) -> Self {
        Self { maps, ..Self::default() }
    }
}

impl From<&[Map]> for Test {
    fn from(maps: &[Map]) -> Self {
        maps.to_vec().into()
    }
}

impl From<&Map> for Test {
    fn from(map: &Map) -> Self {
        vec![map.clone()].into()
    }
}

pub type Tests = Box<dyn Iterator<Item = Test>>;

/// A kind of input that can be made at any size.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Series {
    /// A size is a number of cases.
    TinyMaps,
    /// A size is the side of one square map.
    Squares(Recipe),
}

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

/// LeetCode makes about this many calls in one process, so what one leaves behind can spoil the next.
const CALLS_IN_A_RUN: usize = 50;

pub(super) fn maps_in_a_file(problem: Problem) -> usize {
    let spec = problem.spec();
    if spec.function.is_some() { CALLS_IN_A_RUN } else { spec.limits.cases.min(FULL_FILE) }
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
pub fn tiny_maps(problem: Problem, seed: u64) -> Tests {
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
    if problem.spec().is_corner_to_corner() {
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
