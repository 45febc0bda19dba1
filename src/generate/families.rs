//! How each family places its walls, person, goal and fires.
//!
//! A seed's bytes are a promise to whoever stored it. Do not change what a family draws, or the
//! order in which it throws the dice: add a new family.

use super::request::Request;
use super::sketch::{Sketch, Turn};
use super::{close_race, terrain};
use crate::map::{Cell, Goal, Move, Position};

pub(super) fn field(request: &mut Request) -> Option<Sketch> {
    let (from, to) = (request.eighths(3), request.eighths(5));
    let start = Position::new(
        request.dice.between(from.row, to.row),
        request.dice.between(from.column, to.column),
    );
    let (way_out, fires) = (request.anywhere(), request.dice.between(1, 5));
    let mut sketch = request.settle(terrain::open(request.width, request.height), start, way_out);
    request.light(&mut sketch, fires, 0, 8);
    Some(sketch)
}

pub(super) fn hall(request: &mut Request) -> Option<Sketch> {
    Some(request.long_race(terrain::hall(request.width, request.height), 1, 1))
}

pub(super) fn rooms(request: &mut Request) -> Option<Sketch> {
    let cells = terrain::rooms(request.dice, request.width, request.height);
    Some(request.long_race(cells, 3, 2))
}

pub(super) fn rubble(request: &mut Request) -> Option<Sketch> {
    let percent = request.dice.between(10, 33);
    let cells = terrain::rubble(request.dice, request.width, request.height, percent);
    Some(request.long_race(cells, 3, 2))
}

pub(super) fn maze(request: &mut Request) -> Option<Sketch> {
    let cells = terrain::maze(request.dice, request.width, request.height, 0);
    Some(request.long_race(cells, 2, 1))
}

pub(super) fn braid(request: &mut Request) -> Option<Sketch> {
    let cells = terrain::maze(request.dice, request.width, request.height, 12);
    Some(request.long_race(cells, 2, 1))
}

pub(super) fn snake(request: &mut Request) -> Option<Sketch> {
    let upright = request.dice.percent(50);
    let (width, height) =
        if upright { (request.height, request.width) } else { (request.width, request.height) };
    let (cells, way_out) = terrain::snake(width, height);
    let start = if width > 3 { Position::new(1, 2) } else { Position::new(2, 1) };
    let sketch = Request { dice: request.dice, width, height, goal: request.goal }.chase(
        cells,
        [Position::new(1, 1), start],
        way_out,
    );
    Some(sketch.turned(if upright { Turn::TRANSPOSE } else { Turn::NONE }))
}

pub(super) fn spiral(request: &mut Request) -> Option<Sketch> {
    let (cells, trail) = terrain::spiral(request.width, request.height);
    let from_the_middle = |back: usize| trail.iter().rev().nth(back).copied().unwrap_or_default();
    Some(request.chase(
        cells,
        [from_the_middle(0), from_the_middle(1)],
        Position::new(1.min(request.height - 1), 0),
    ))
}

pub(super) fn forks(request: &mut Request) -> Option<Sketch> {
    let middle = Position::new(request.height / 2, request.width / 2);
    let cells = terrain::forks(request.width, request.height);
    let mut draft = Sketch { cells, start: middle, goal: Goal::Outside };
    let last_end =
        draft.places().filter(|&at| draft.cells[at] == Cell::Floor).last().unwrap_or(middle);
    let way_out = Position::new(request.height - 1, last_end.column);
    draft.dig(way_out, &[Move::Up]);
    Some(request.settle(draft.cells, middle, way_out))
}

pub(super) fn thin(request: &mut Request) -> Option<Sketch> {
    let least = if matches!(request.goal, Goal::Safehouse(_)) { 2 } else { 1 };
    let (thickness, upright) = (request.dice.between(least, 3), request.dice.percent(50));
    let (width, height) = (request.width, request.height);
    match (upright && height > 1) || width == 1 {
        true => request.width = width.min(thickness),
        false => request.height = height.min(thickness),
    }
    Some(request.noise(15, 3))
}

pub(super) fn scatter(request: &mut Request) -> Option<Sketch> {
    Some(request.noise(25, 3))
}

pub(super) fn blaze(request: &mut Request) -> Option<Sketch> {
    Some(request.noise(15, 20))
}

pub(super) fn all_fire(request: &mut Request) -> Option<Sketch> {
    Some(request.noise(0, 100))
}

pub(super) fn won_by_one(request: &mut Request) -> Option<Sketch> {
    close_race::build(request, 1)
}

pub(super) fn lost_by_one(request: &mut Request) -> Option<Sketch> {
    close_race::build(request, 0)
}
