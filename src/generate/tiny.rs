//! Every map of a size.

use super::Sketch;
use crate::map::{Cell, Goal, Grid, Map, Position, positions};

/// Every map of up to `most` cells with this kind of goal, smallest first.
pub(crate) fn up_to(goal: Goal, most: usize) -> impl Iterator<Item = Map> {
    let sizes = (1..=most).flat_map(|area| {
        (1..=area).filter(move |width| area % width == 0).map(move |width| (width, area / width))
    });
    sizes.flat_map(move |(width, height)| {
        let starts = if matches!(goal, Goal::Safehouse(_)) { 1 } else { width * height };
        positions(width, height)
            .take(starts)
            .flat_map(move |start| with_start(goal, width, height, start))
    })
}

/// Every map of one size in which the person stands at `start`.
pub(crate) fn with_start(
    goal: Goal,
    width: usize,
    height: usize,
    start: Position,
) -> impl Iterator<Item = Map> {
    let goals: Vec<Goal> = match goal {
        Goal::Shelter(_) => positions(width, height).map(Goal::Shelter).collect(),
        _ => vec![goal.moved_to(Position::new(height - 1, width - 1))],
    };
    goals.into_iter().flat_map(move |goal| {
        let blank = Sketch { cells: Grid::new(width, height, Cell::Floor), start, goal };
        let others: Vec<Position> = blank.places().filter(|&at| !blank.is_reserved(at)).collect();
        (0..3usize.pow(others.len() as u32)).filter_map(move |mut digits| {
            let mut sketch = blank.clone();
            for &at in &others {
                sketch.put(at, [Cell::Floor, Cell::Wall, Cell::Fire][digits % 3]);
                digits /= 3;
            }
            sketch.to_map()
        })
    })
}
