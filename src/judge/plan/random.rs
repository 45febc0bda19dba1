//! Random small maps in which the race is close, so that a wrong time changes the answer.

use super::{Tests, in_files, safehouse, targeted, with_goal_of};
use crate::generate::{Dice, Sketch, Turn, with_margin};
use crate::map::Grid;
use crate::{Cell, Goal, Map, Move, Position, Problem};

/// Never ends. Sides start small and then range ever wider.
pub fn near_ties(problem: Problem, seed: u64) -> Tests {
    let mut dice = Dice::new(seed);
    let per_step = super::maps_in_a_file(problem).max(3);
    let maps = (0..).map(move |count: usize| {
        let most = [4, 5, 5, 6, 6, 7, 8, 9, 10, 12, 6, 16, 8, 24][count / (3 * per_step) % 14];
        map(problem, &mut dice, most)
    });
    in_files(
        problem,
        "near-ties",
        "Random maps with close races: any time that is off by a second.",
        maps,
    )
}

/// Files in which a large, open or burning map comes before smaller ones.
pub fn orders(problem: Problem, seed: u64) -> Tests {
    if !problem.spec().is_counted() {
        return Box::new(std::iter::empty());
    }
    let mut dice = Dice::new(seed ^ 1);
    let mut aimed = targeted::after_larger_maps(problem).into_iter();
    let maps = (0..).filter_map(move |count: usize| {
        if count % 2 == 1 {
            return Some(aimed.next().unwrap_or_else(|| map(problem, &mut dice, 4 + count % 5)));
        }
        // An escape in the first seconds leaves the most behind: queues, marks and cells.
        let (width, height) = (dice.between(6, 12), dice.between(6, 12));
        let ground = dice.pick(&[Cell::Floor, Cell::Floor, Cell::Floor, Cell::Wall, Cell::Fire])?;
        let start = Position::new(dice.below(2) * dice.below(3), dice.below(3));
        let mut sketch =
            Sketch { cells: Grid::new(width, height, ground), start, goal: Goal::Outside };
        sketch.put(
            Position::new(dice.below(height), dice.below(width)),
            dice.pick(&[ground, Cell::Fire])?,
        );
        with_goal_of(problem, &sketch.turned(Turn::any(&mut dice)))
    });
    in_files(
        problem,
        "orders",
        "Large maps before small ones: queues, marks and cells left over from the case before.",
        maps,
    )
}

/// Maps to ask a faulty program about. They are the same for every seed, and never end.
pub(in crate::judge) fn small(problem: Problem) -> impl Iterator<Item = Map> {
    let mut dice = Dice::new(1);
    (0..).map(move |number| map(problem, &mut dice, 4 + number % 5))
}

/// One map with sides up to `most`.
pub(in crate::judge) fn map(problem: Problem, dice: &mut Dice, most: usize) -> Map {
    if problem.spec().is_corner_to_corner() {
        return safehouse::random(dice, most);
    }
    loop {
        let mut sketch = building(dice, most);
        if problem.spec().goal.door().is_some() {
            sketch.goal = Goal::Shelter(Position::new(
                dice.below(sketch.height()),
                dice.below(sketch.width()),
            ));
        }
        let margin = dice.pick(&[-3, -2, -1, 0, 0, 0, 1, 1, 1, 2]).unwrap_or(0);
        let mut lit = if dice.percent(75) {
            with_margin(&sketch, dice, margin).unwrap_or(sketch)
        } else {
            sketch
        };
        let close = lit.margin();
        // More fires, some side by side, that leave the race as close as it was.
        for _ in 0..dice.below(2) * dice.between(1, 4) {
            let mut more = lit.clone();
            let beside =
                lit.places().find(|&at| lit.cells[at] == Cell::Fire).filter(|_| dice.percent(40));
            let anywhere = Position::new(dice.below(lit.height()), dice.below(lit.width()));
            more.put(
                beside.zip(dice.pick(&Move::ALL)).map_or(anywhere, |(at, step)| at.after(step)),
                Cell::Fire,
            );
            if dice.percent(25) || more.margin() == close {
                lit = more;
            }
        }
        lit.goal = problem.spec().goal.moved_to(lit.goal.door().unwrap_or_default());
        if let Some(map) = lit.to_map() {
            return map;
        }
    }
}

/// Walls at random, more on the edge than inside, with the person off the edge.
fn building(dice: &mut Dice, most: usize) -> Sketch {
    let (width, height) = (dice.between(3.max(most / 2), most), dice.between(3, most));
    let (inside, edge) = (dice.below(40), 100 - dice.between(15, 300) / (width + height) * 2);
    let is_edge = |at: Position| {
        at.row == 0 || at.column == 0 || at.row + 1 == height || at.column + 1 == width
    };
    let cells = Grid::from_fn(width, height, |at| {
        if dice.percent(if is_edge(at) { edge } else { inside }) { Cell::Wall } else { Cell::Floor }
    });
    let start = Position::new(dice.between(1, height - 2), dice.between(1, width - 2));
    let mut sketch = Sketch { cells, start, goal: Goal::Outside };
    sketch.dig(Position::new(0, dice.between(1, width - 2)), &[Move::Down]);
    sketch.turned(Turn::any(dice))
}
