//! Maps and references that the unit tests share.

pub mod naive;

use fearless_simd::Level;

use crate::generate::{Dice, Sketch};
use crate::map::{Grid, positions};
use crate::{Cell, Family, Generator, Goal, Map, Position, Problem};

/// The best instructions that this processor has, its baseline, and the portable fallback.
pub fn levels() -> [Level; 3] {
    [Level::new(), Level::baseline(), Level::fallback()]
}

pub fn text(map: &Map) -> String {
    format!(
        "{:?}\n{}",
        map.goal(),
        String::from_utf8(Problem::Fire.input_text(std::slice::from_ref(map))).unwrap()
    )
}

/// Every map of up to `most` cells that `problem` can pose.
pub fn tiny_maps(problem: Problem, most: usize) -> impl Iterator<Item = Map> {
    let sizes =
        (1..=most).flat_map(move |width| (1..=most / width).map(move |height| (width, height)));
    sizes.flat_map(move |(width, height)| {
        let places: Vec<Position> = positions(width, height).collect();
        let goal = problem.spec().goal;
        let roles: Vec<(Position, Goal)> = match goal {
            Goal::Safehouse(_) => vec![(places[0], goal.moved_to(places[places.len() - 1]))],
            Goal::Shelter(_) => places
                .iter()
                .flat_map(|&start| places.iter().map(move |&door| (start, goal.moved_to(door))))
                .collect(),
            _ => places.iter().map(|&start| (start, goal)).collect(),
        };
        roles.into_iter().flat_map(move |(start, goal)| {
            let others = (width * height).saturating_sub(1 + usize::from(goal.door().is_some()));
            (0..3usize.pow(others as u32)).filter_map(move |mut digits| {
                let mut sketch =
                    Sketch { cells: Grid::new(width, height, Cell::Floor), start, goal };
                for at in
                    positions(width, height).filter(|&at| at != start && Some(at) != goal.door())
                {
                    sketch.cells[at] = [Cell::Floor, Cell::Wall, Cell::Fire][digits % 3];
                    digits /= 3;
                }
                sketch.to_map()
            })
        })
    })
}

/// A side at or next to the width of a byte, a vector or a word, and no more than `most`.
pub fn straddling_side(dice: &mut Dice, most: usize) -> usize {
    let bounds: Vec<usize> =
        [4, 8, 16, 32, 64, 128].into_iter().filter(|&bound| bound <= most).collect();
    dice.pick(&bounds).unwrap() + dice.below(5) - 2
}

/// Maps of every family, turned at random, some with a few cells changed.
pub fn random_maps(problem: Problem, seed: u64, most_side: usize) -> impl Iterator<Item = Map> {
    let mut generator = Generator::new(problem, seed);
    Family::ALL.iter().cycle().filter_map(move |&family| {
        let [width, height] = [(); 2].map(|()| straddling_side(&mut generator.dice, most_side));
        let sketch = Sketch::of(&generator.map(family, width, height).ok()?);
        let dice = &mut generator.dice;
        let mut sketch =
            sketch.turned(dice.below(if problem == Problem::HeadStart { 1 } else { 8 }));
        for _ in 0..dice.below(2) * dice.below(8) {
            let at = Position::new(dice.below(sketch.height()), dice.below(sketch.width()));
            sketch.put(
                at,
                dice.pick(&[Cell::Floor, Cell::Floor, Cell::Floor, Cell::Wall, Cell::Fire])?,
            );
        }
        sketch.to_map()
    })
}

/// One problem for each kind of goal.
pub const ONE_OF_EACH_GOAL: [Problem; 4] =
    [Problem::Fire, Problem::Monsters, Problem::Slikar, Problem::HeadStart];
