//! Maps and references that the unit tests share.

pub mod naive;

use fearless_simd::Level;

use crate::generate::{Dice, Sketch, Turn, tiny};
use crate::{Cell, Family, Generator, Map, Position, Problem};

/// The best instructions that this processor has, AVX2 if it has better, its baseline, and perhaps the fallback.
#[allow(unused_mut, reason = "only one kind of processor has a level to add")]
pub fn levels() -> impl ExactSizeIterator<Item = Level> {
    let mut levels = vec![Level::new(), Level::baseline()];
    #[cfg(feature = "test-fallback")]
    levels.push(Level::fallback());
    #[cfg(target_arch = "x86_64")]
    if let Level::Avx512(_) = Level::new() {
        levels.extend(Level::new().as_avx2().map(Level::Avx2));
    }
    levels.into_iter()
}

/// Every map of up to `most` cells that `problem` can set.
pub fn tiny_maps(problem: Problem, most: usize) -> impl Iterator<Item = Map> {
    tiny::up_to(problem.spec().goal, most)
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
        let turns = if problem == Problem::HeadStart { &[Turn::NONE] } else { &Turn::ALL[..] };
        let mut sketch = sketch.turned(dice.pick(turns)?);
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
