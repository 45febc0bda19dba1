//! How each family places its walls, person, goal and fires.
//!
//! A seed's bytes are a promise to whoever stored it. Do not change what a family draws, or the
//! order in which it throws the dice: add a new family.

use super::terrain::{self, Terrain};
use super::{Dice, Sketch, close_race};
use crate::map::{Cell, Goal, Grid, Move, Position};

/// What a family is asked for.
pub(super) struct Order<'a> {
    pub dice: &'a mut Dice,
    pub width: usize,
    pub height: usize,
    pub goal: Goal,
}

impl Order<'_> {
    /// The cell so many eighths of the way down and across.
    fn eighths(&self, eighths: usize) -> Position {
        Position::new((self.height - 1) * eighths / 8, (self.width - 1) * eighths / 8)
    }

    fn anywhere(&mut self) -> Position {
        Position::new(self.dice.below(self.height), self.dice.below(self.width))
    }

    /// Sets the person and the goal in `cells`. A shelter goes at `way_out`. A safehouse and its
    /// person have their corners whatever was asked, and are joined to the nearest floor.
    pub fn settle(&self, cells: Terrain, start: Position, way_out: Position) -> Sketch {
        let (first, last) = (Position::default(), self.eighths(8));
        let mut sketch = Sketch { cells, start, goal: self.goal.moved_to(way_out) };
        if matches!(self.goal, Goal::Safehouse(_)) {
            (sketch.start, sketch.goal) = (first, Goal::Safehouse(last));
            sketch.dig(first, &[Move::Right, Move::Down]);
            sketch.dig(last, &[Move::Left, Move::Up]);
        } else if sketch.goal.door() == Some(start) {
            sketch.goal = self.goal.moved_to(if start == last { first } else { last });
        }
        sketch
    }

    /// Opens the wall at a place in the far half of the bottom or right edge.
    pub fn dig_exit(&mut self, cells: Terrain) -> (Terrain, Position) {
        let last = self.eighths(8);
        let mut along = |side: usize| {
            (self.dice.between(side / 2, side.saturating_sub(3)) | 1).min(side.saturating_sub(2))
        };
        let choices = [
            (Position::new(last.row, along(self.width)), Move::Up),
            (Position::new(along(self.height), last.column), Move::Left),
        ];
        let (exit, inward) = choices[self.dice.below(2)];
        let mut sketch = Sketch { cells, start: exit, goal: Goal::Outside };
        sketch.dig(exit, &[inward]);
        (sketch.cells, exit)
    }

    fn light(&mut self, sketch: &mut Sketch, fires: usize, from: usize, to: usize) {
        // A safehouse's person is in the very corner, so any fire in that quarter would be ahead.
        let (from, to) = match self.goal {
            Goal::Safehouse(_) => {
                (Position::new(0, self.width / 2), Position::new(self.height / 4, self.width - 1))
            }
            _ => (self.eighths(from), self.eighths(to)),
        };
        for _ in 0..fires {
            if let Some(at) = sketch.spot(self.dice, from, to) {
                sketch.put(at, Cell::Fire);
            }
        }
    }

    /// The person and the fires start in the top left quarter, and the exits are far away.
    fn long_race(&mut self, cells: Terrain, exits: usize, fires: usize) -> Sketch {
        let (cells, way_out) =
            (0..exits).fold((cells, Position::default()), |(cells, _), _| self.dig_exit(cells));
        let draft = Sketch { cells, start: way_out, goal: Goal::Outside };
        let start =
            draft.spot(self.dice, self.eighths(1), self.eighths(3)).unwrap_or(self.eighths(4));
        let mut sketch = self.settle(draft.cells, start, way_out);
        self.light(&mut sketch, fires, 0, 2);
        sketch
    }

    fn noise(&mut self, wall_percent: usize, fire_percent: usize) -> Sketch {
        let cells = Grid::from_fn(self.width, self.height, |_| match self.dice.below(100) {
            roll if roll < wall_percent => Cell::Wall,
            roll if roll < wall_percent + fire_percent => Cell::Fire,
            _ => Cell::Floor,
        });
        let (start, way_out) = (self.anywhere(), self.anywhere());
        self.settle(cells, start, way_out)
    }

    /// A corridor with the fire at its dead end and the person just ahead of it.
    fn chase(&self, cells: Terrain, [fire, start]: [Position; 2], way_out: Position) -> Sketch {
        let start = if cells.get(start).is_some() { start } else { Position::default() };
        let mut sketch = self.settle(cells, start, way_out);
        if !matches!(self.goal, Goal::Safehouse(_)) {
            sketch.put(way_out, Cell::Floor);
            sketch.put(fire, Cell::Fire);
        }
        sketch
    }
}

pub(super) fn field(order: &mut Order) -> Option<Sketch> {
    let (from, to) = (order.eighths(3), order.eighths(5));
    let start = Position::new(
        order.dice.between(from.row, to.row),
        order.dice.between(from.column, to.column),
    );
    let (way_out, fires) = (order.anywhere(), order.dice.between(1, 5));
    let mut sketch = order.settle(terrain::open(order.width, order.height), start, way_out);
    order.light(&mut sketch, fires, 0, 8);
    Some(sketch)
}

pub(super) fn hall(order: &mut Order) -> Option<Sketch> {
    Some(order.long_race(terrain::hall(order.width, order.height), 1, 1))
}

pub(super) fn rooms(order: &mut Order) -> Option<Sketch> {
    let cells = terrain::rooms(order.dice, order.width, order.height);
    Some(order.long_race(cells, 3, 2))
}

pub(super) fn rubble(order: &mut Order) -> Option<Sketch> {
    let percent = order.dice.between(10, 33);
    let cells = terrain::rubble(order.dice, order.width, order.height, percent);
    Some(order.long_race(cells, 3, 2))
}

pub(super) fn maze(order: &mut Order) -> Option<Sketch> {
    let cells = terrain::maze(order.dice, order.width, order.height, 0);
    Some(order.long_race(cells, 2, 1))
}

pub(super) fn braid(order: &mut Order) -> Option<Sketch> {
    let cells = terrain::maze(order.dice, order.width, order.height, 12);
    Some(order.long_race(cells, 2, 1))
}

pub(super) fn snake(order: &mut Order) -> Option<Sketch> {
    let upright = order.dice.percent(50);
    let (width, height) =
        if upright { (order.height, order.width) } else { (order.width, order.height) };
    let (cells, way_out) = terrain::snake(width, height);
    let start = if width > 3 { Position::new(1, 2) } else { Position::new(2, 1) };
    let sketch = Order { dice: order.dice, width, height, goal: order.goal }.chase(
        cells,
        [Position::new(1, 1), start],
        way_out,
    );
    Some(sketch.turned(if upright { 4 } else { 0 }))
}

pub(super) fn spiral(order: &mut Order) -> Option<Sketch> {
    let (cells, trail) = terrain::spiral(order.width, order.height);
    let from_the_middle = |back: usize| trail.iter().rev().nth(back).copied().unwrap_or_default();
    Some(order.chase(
        cells,
        [from_the_middle(0), from_the_middle(1)],
        Position::new(1.min(order.height - 1), 0),
    ))
}

pub(super) fn forks(order: &mut Order) -> Option<Sketch> {
    let middle = Position::new(order.height / 2, order.width / 2);
    let cells = terrain::forks(order.width, order.height);
    let mut draft = Sketch { cells, start: middle, goal: Goal::Outside };
    let last_end =
        draft.places().filter(|&at| draft.cells[at] == Cell::Floor).last().unwrap_or(middle);
    let way_out = Position::new(order.height - 1, last_end.column);
    draft.dig(way_out, &[Move::Up]);
    Some(order.settle(draft.cells, middle, way_out))
}

pub(super) fn thin(order: &mut Order) -> Option<Sketch> {
    let least = if matches!(order.goal, Goal::Safehouse(_)) { 2 } else { 1 };
    let (thickness, upright) = (order.dice.between(least, 3), order.dice.percent(50));
    let (width, height) = (order.width, order.height);
    match (upright && height > 1) || width == 1 {
        true => order.width = width.min(thickness),
        false => order.height = height.min(thickness),
    }
    Some(order.noise(15, 3))
}

pub(super) fn scatter(order: &mut Order) -> Option<Sketch> {
    Some(order.noise(25, 3))
}

pub(super) fn blaze(order: &mut Order) -> Option<Sketch> {
    Some(order.noise(15, 20))
}

pub(super) fn all_fire(order: &mut Order) -> Option<Sketch> {
    Some(order.noise(0, 100))
}

pub(super) fn won_by_one(order: &mut Order) -> Option<Sketch> {
    close_race::build(order, 1)
}

pub(super) fn lost_by_one(order: &mut Order) -> Option<Sketch> {
    close_race::build(order, 0)
}
