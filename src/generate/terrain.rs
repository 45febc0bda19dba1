//! Walls and floor. Each function fits any size, and all but [`open`] leave a wall around the edge.

use super::Dice;
use crate::map::{Cell, Grid, Move, Position, positions};

pub(super) type Terrain = Grid<Cell>;

pub(super) fn open(width: usize, height: usize) -> Terrain {
    Grid::new(width, height, Cell::Floor)
}

fn is_inside(width: usize, height: usize, at: Position) -> bool {
    (1..width - 1).contains(&at.column) && (1..height - 1).contains(&at.row)
}

fn walled(width: usize, height: usize, mut is_wall: impl FnMut(Position) -> bool) -> Terrain {
    Grid::from_fn(width, height, |at| {
        if !is_inside(width, height, at) || is_wall(at) { Cell::Wall } else { Cell::Floor }
    })
}

pub(super) fn rubble(dice: &mut Dice, width: usize, height: usize, percent: usize) -> Terrain {
    walled(width, height, |_| dice.percent(percent))
}

pub(super) fn hall(width: usize, height: usize) -> Terrain {
    walled(width, height, |_| false)
}

/// Rooms of one size, with a door in most walls.
pub(super) fn rooms(dice: &mut Dice, width: usize, height: usize) -> Terrain {
    let longest = (width.min(height) / 3).clamp(3, 30);
    let (across, down) =
        (dice.between(longest / 2 + 2, longest + 1), dice.between(longest / 2 + 2, longest));
    let is_wall = |at: Position| {
        at.column.is_multiple_of(across) && at.column + 2 < width
            || at.row.is_multiple_of(down) && at.row + 2 < height
    };
    let mut cells = walled(width, height, is_wall);
    for corner in positions(width.div_ceil(across), height.div_ceil(down)) {
        let (top, left) = (corner.row * down, corner.column * across);
        let along_top = Position::new(
            top,
            dice.between(left + 1, (left + across - 1).min(width.saturating_sub(2))),
        );
        let along_left = Position::new(
            dice.between(top + 1, (top + down - 1).min(height.saturating_sub(2))),
            left,
        );
        for door in [along_top, along_left] {
            if dice.percent(92) && is_inside(width, height, door) {
                cells[door] = Cell::Floor;
            }
        }
    }
    cells
}

/// A maze dug depth first, with `loop_percent` of its inner walls then knocked out.
pub(super) fn maze(dice: &mut Dice, width: usize, height: usize, loop_percent: usize) -> Terrain {
    let mut cells = walled(width, height, |at| at != Position::new(1, 1));
    let (mut trail, mut choices) = (vec![Position::new(1, 1)], Vec::new());
    while let Some(&here) = trail.last() {
        let is_new = |step: &Move| {
            let beyond = here.after(*step).after(*step);
            is_inside(width, height, beyond) && cells[beyond] == Cell::Wall
        };
        choices.clear();
        choices.extend(Move::ALL.into_iter().filter(is_new));
        match dice.pick(&choices) {
            None => drop(trail.pop()),
            Some(step) => {
                cells[here.after(step)] = Cell::Floor;
                cells[here.after(step).after(step)] = Cell::Floor;
                trail.push(here.after(step).after(step));
            }
        }
    }
    for at in positions(width - 1, height - 1).filter(|at| (at.row + at.column) % 2 == 1) {
        if at.row > 0 && at.column > 0 && dice.percent(loop_percent) {
            cells[at] = Cell::Floor;
        }
    }
    cells
}

/// One corridor from (1, 1), to and fro along the rows. Also gives the edge cell at its far end.
pub(super) fn snake(width: usize, height: usize) -> (Terrain, Position) {
    let turn = |row: usize| if row % 4 == 2 { width.saturating_sub(2) } else { 1 };
    let cells = walled(width, height, |at| at.row % 2 == 0 && at.column != turn(at.row));
    let last_turn = (height - 1) & !1;
    (cells, Position::new(height - 1, turn(last_turn).min(width - 1)))
}

/// One corridor that winds in from (1, 1). Also gives its cells, the innermost last.
pub(super) fn spiral(width: usize, height: usize) -> (Terrain, Vec<Position>) {
    let mut cells = walled(width, height, |at| at != Position::new(1, 1));
    let mut trail =
        Vec::from_iter(Some(Position::new(1, 1)).filter(|&at| is_inside(width, height, at)));
    for step in [Move::Right, Move::Down, Move::Left, Move::Up].into_iter().cycle() {
        let before = trail.len();
        while let Some(next) = trail.last().map(|at| at.after(step)) {
            let touching = Move::ALL
                .into_iter()
                .filter(|&side| cells.get(next.after(side)) == Some(&Cell::Floor));
            if !is_inside(width, height, next) || cells[next] == Cell::Floor || touching.count() > 1
            {
                break;
            }
            cells[next] = Cell::Floor;
            trail.push(next);
        }
        if trail.len() == before && (before != 1 || step != Move::Right) {
            break;
        }
    }
    (cells, trail)
}

/// Corridors that fork again and again from the middle, so that all their ends are equally far.
pub(super) fn forks(width: usize, height: usize) -> Terrain {
    fn fork(cells: &mut Terrain, at: Position, across: usize, down: usize) {
        let (steps, reach, rest) = if across >= down {
            ([Move::Left, Move::Right], across, (across / 2, down))
        } else {
            ([Move::Up, Move::Down], down, (across, down / 2))
        };
        for step in steps.into_iter().filter(|_| reach > 1) {
            let end = (0..reach).fold(at, |at, _| {
                cells[at.after(step)] = Cell::Floor;
                at.after(step)
            });
            fork(cells, end, rest.0, rest.1);
        }
    }
    let middle = Position::new(height / 2, width / 2);
    let mut cells = walled(width, height, |at| at != middle);
    let first_reach = |side: usize| (side / 4 + 1).next_power_of_two() / 2;
    fork(&mut cells, middle, first_reach(width), first_reach(height));
    cells
}
