//! What a family is asked for, and the steps that families share. The warning in `families.rs`
//! about seeds holds here too.

use super::dice::Dice;
use super::sketch::Sketch;
use super::terrain::Terrain;
use crate::map::{Cell, Goal, Grid, Move, Position};

pub(super) struct Request<'a> {
    pub dice: &'a mut Dice,
    pub width: usize,
    pub height: usize,
    pub goal: Goal,
}

impl Request<'_> {
    /// The cell so many eighths of the way down and across.
    pub fn eighths(&self, eighths: usize) -> Position {
        Position::new((self.height - 1) * eighths / 8, (self.width - 1) * eighths / 8)
    }

    pub fn anywhere(&mut self) -> Position {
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

    pub fn light(&mut self, sketch: &mut Sketch, fires: usize, from: usize, to: usize) {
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
    pub fn long_race(&mut self, cells: Terrain, exits: usize, fires: usize) -> Sketch {
        let (cells, way_out) =
            (0..exits).fold((cells, Position::default()), |(cells, _), _| self.dig_exit(cells));
        let draft = Sketch { cells, start: way_out, goal: Goal::Outside };
        let start =
            draft.spot(self.dice, self.eighths(1), self.eighths(3)).unwrap_or(self.eighths(4));
        let mut sketch = self.settle(draft.cells, start, way_out);
        self.light(&mut sketch, fires, 0, 2);
        sketch
    }

    pub fn noise(&mut self, wall_percent: usize, fire_percent: usize) -> Sketch {
        let cells = Grid::from_fn(self.width, self.height, |_| match self.dice.below(100) {
            roll if roll < wall_percent => Cell::Wall,
            roll if roll < wall_percent + fire_percent => Cell::Fire,
            _ => Cell::Floor,
        });
        let (start, way_out) = (self.anywhere(), self.anywhere());
        self.settle(cells, start, way_out)
    }

    /// A corridor with the fire at its dead end and the person just ahead of it.
    pub fn chase(&self, cells: Terrain, [fire, start]: [Position; 2], way_out: Position) -> Sketch {
        let start = if cells.get(start).is_some() { start } else { Position::default() };
        let mut sketch = self.settle(cells, start, way_out);
        if !matches!(self.goal, Goal::Safehouse(_)) {
            sketch.put(way_out, Cell::Floor);
            sketch.put(fire, Cell::Fire);
        }
        sketch
    }
}
