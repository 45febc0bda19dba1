//! Tests for the race from corner to corner. No other problem's map can be turned into one: a wait
//! above 0 needs a fire that is further from the safehouse than the opposite corner is.

use std::iter;

use crate::generate::{Dice, Sketch, Turn};
use crate::judge::check::right_number;
use crate::map::Grid;
use crate::problem::UNLIMITED_WAIT;
use crate::{Cell, Goal, Map, Move, Position, Problem, solve, walking_times};

/// The person is in the first cell and the safehouse in the last, whatever `cell` says of those.
pub(super) fn drawn(width: usize, height: usize, cell: impl Fn(Position) -> Cell) -> Sketch {
    let goal = Goal::Safehouse(Position::new(height - 1, width - 1));
    Sketch { cells: Grid::from_fn(width, height, cell), start: Position::default(), goal }
}

/// None is square, and no two have the same answer. The last two have no escape.
pub(in crate::judge) fn plain() -> Vec<Map> {
    let mut dice = Dice::new(0);
    let mut maps =
        iter::repeat_with(|| random(&mut dice, 6)).filter(|map| map.width() != map.height());
    let answers = [2, 5, UNLIMITED_WAIT, 3, 6, 1].map(Some).into_iter().chain([None, None]);
    let with_answer = |answer: Option<u32>| {
        maps.find(|map| right_number(Problem::HeadStart, map) == answer.map(i64::from))
    };
    answers.filter_map(with_answer).collect()
}

/// The plain maps, and every way for the person or the fire to be walled off. Each is transposed too.
pub(super) fn targeted() -> Vec<Map> {
    let arrays = [
        "[[0,0],[0,0]]",
        "[[0,2],[2,0]]",
        "[[0,1],[0,0]]",
        "[[0,2,1],[2,0,0]]",
        "[[0,1,2],[0,2,0]]",
        "[[0,2,1],[0,2,2],[0,0,0]]",
        "[[0,2,1],[2,2,2],[0,0,0]]",
    ];
    let maps = plain().into_iter().chain(arrays.iter().filter_map(|array| array.parse().ok()));
    let both_ways = |map: Map| [Sketch::of(&map).turned(Turn::TRANSPOSE).to_map(), Some(map)];
    let mut maps: Vec<Map> = maps.flat_map(both_ways).flatten().collect();
    maps.dedup();
    maps
}

pub(super) fn random(dice: &mut Dice, most: usize) -> Map {
    let sketch = if dice.percent(30) { chase(dice, most) } else { meeting(dice, most) };
    let turn = if dice.percent(50) { Turn::TRANSPOSE } else { Turn::NONE };
    sketch.turned(turn).to_map().expect("the corners differ")
}

/// Rubble, with the fire in a dead end behind the person. It follows at the same distance along
/// every shortest way, so a search that goes by the time to spare meets nothing but ties, and any
/// detour that it takes costs it the answer.
fn chase(dice: &mut Dice, most: usize) -> Sketch {
    loop {
        // A detour needs room.
        let (width, height) = (dice.between(5, most + 3), dice.between(4, most + 3));
        let mut sketch = drawn(width, height, |_| Cell::Floor);
        for at in sketch.places() {
            sketch.put(at, if dice.percent(30) { Cell::Wall } else { Cell::Floor });
        }
        let behind = dice.between(1, 3);
        for column in 1..=behind {
            sketch.put(
                Position::new(0, column),
                if column < behind { Cell::Floor } else { Cell::Fire },
            );
            sketch.put(Position::new(1, column), Cell::Wall);
        }
        sketch.put(Position::new(0, behind + 1), Cell::Wall);
        if sketch.to_map().as_ref().and_then(solve).is_some() {
            return sketch;
        }
    }
}

/// A direct way for the person, with winding branches off it. The fire starts in one of those, at
/// about the person's distance from the safehouse.
fn meeting(dice: &mut Dice, most: usize) -> Sketch {
    let (width, height) = (dice.between(3.max(most / 2), most + 1), dice.between(3, most + 1));
    let mut sketch = drawn(width, height, |_| Cell::Wall);
    let mut steps = [vec![Move::Right; width - 1], vec![Move::Down; height - 1]].concat();
    if dice.percent(50) {
        dice.shuffle(&mut steps);
    }
    let mut way = vec![sketch.start];
    steps.iter().for_each(|&step| way.push(way[way.len() - 1].after(step)));
    way.iter().for_each(|&at| sketch.cells[at] = Cell::Floor);
    // A branch from the safehouse itself lets the two arrive together from different sides.
    let door = way[steps.len()];
    let first_branch = dice.percent(60).then_some(door);
    dice.shuffle(&mut way);
    first_branch.into_iter().chain(way).for_each(|from| branch(&mut sketch, from, dice));

    let mut scatter = |sketch: &mut Sketch, cell: Cell, chance: usize| {
        while dice.percent(chance) {
            sketch.put(Position::new(dice.below(height), dice.below(width)), cell);
        }
    };
    scatter(&mut sketch, Cell::Floor, 40);
    let from_door = Sketch { start: door, goal: Goal::Outside, ..sketch.clone() }.to_map();
    let from_door = walking_times(&from_door.expect("the safehouse is on the map"));
    scatter(&mut sketch, Cell::Wall, 15);
    scatter(&mut sketch, Cell::Fire, 15);
    let mut places: Vec<Position> = sketch.places().filter(|&at| !sketch.is_reserved(at)).collect();
    dice.shuffle(&mut places);
    for _ in 0..dice.pick(&[0, 1, 1, 1, 1, 2, 2, 3]).unwrap_or(1) {
        let wanted = (steps.len() + dice.below(9) - 1) as u32;
        let error =
            |at: &&Position| from_door.at(**at).map_or(u32::MAX, |far| far.abs_diff(wanted));
        places.iter().min_by_key(error).into_iter().for_each(|&at| sketch.put(at, Cell::Fire));
    }
    sketch
}

/// Digs on from `from` wherever that meets no other floor.
fn branch(sketch: &mut Sketch, from: Position, dice: &mut Dice) {
    let mut steps = Move::ALL;
    dice.shuffle(&mut steps);
    for next in steps.map(|step| from.after(step)) {
        let is_floor = |step: &&Move| sketch.cells.get(next.after(**step)) == Some(&Cell::Floor);
        if sketch.cells.get(next) == Some(&Cell::Wall)
            && Move::ALL.iter().filter(is_floor).count() == 1
        {
            sketch.cells[next] = Cell::Floor;
            branch(sketch, next, dice);
        }
    }
}

/// Rows of floor, joined at alternate ends of `columns`. The first joint is at the second of them.
fn winding(row: usize, column: usize, columns: [usize; 2]) -> Cell {
    let is_floor = row.is_multiple_of(2) || column == columns[usize::from(row % 4 == 1)];
    if is_floor { Cell::Floor } else { Cell::Wall }
}

pub(super) fn snake(side: usize) -> Sketch {
    let is_last = |row: usize| row + 1 == side;
    drawn(side, side, |at| {
        winding(if is_last(at.row) { 0 } else { at.row }, at.column, [0, side - 1])
    })
}

/// The person's way is along the left and the bottom. A wall parts it from what is `within`.
fn around(side: usize, within: impl Fn(Position) -> Cell) -> Sketch {
    drawn(side, side, |at| match (side - 1 - at.row, at.column) {
        (0, _) | (_, 0) => Cell::Floor,
        (1, _) | (_, 1) => Cell::Wall,
        _ => within(at),
    })
}

/// The longest wait: the fire winds through the whole map to the safehouse.
pub(super) fn long_wait(side: usize) -> Sketch {
    let mut sketch = around(side, |at| winding(side - 3 - at.row, at.column, [side - 1, 2]));
    sketch.put(Position::new(side - 2, side - 1), Cell::Floor);
    sketch.put(Position::new((side - 3) % 2, side / 2), Cell::Fire);
    sketch
}

pub(super) fn sea_of_fire(side: usize) -> Sketch {
    around(side, |_| Cell::Fire)
}

/// The thinnest and the widest maps of this length, with one fire in a corner, either way up.
pub(super) fn strips(length: usize) -> Vec<Map> {
    let strip = |height: usize| {
        let mut sketch = drawn(length, height, |_| Cell::Floor);
        sketch.put(Position::new(height - 1, 0), Cell::Fire);
        [Turn::NONE, Turn::TRANSPOSE].map(|turn| sketch.turned(turn).to_map())
    };
    let widest = Problem::HeadStart.spec().limits.cells / length;
    [2, widest].into_iter().flat_map(strip).flatten().collect()
}
