//! The changes that the map editor makes.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::Named;
use crate::error::CommandError;
use crate::generate::Sketch;
use crate::map::Grid;
use crate::{Cell, Family, Generator, Goal, Map, Position, Problem};

#[derive(Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub(super) enum Edit {
    /// Each place is a row and a column.
    Paint {
        brush: Brush,
        places: Vec<(usize, usize)>,
    },
    Resize {
        width: usize,
        height: usize,
    },
    /// The same building, with another problem's goal.
    Convert(#[tsify(type = "string")] Named<Problem>),
    Generate {
        #[tsify(type = "string")]
        family: Named<Family>,
        width: usize,
        height: usize,
        seed: u64,
    },
}

#[derive(Clone, Copy, Serialize, Deserialize, Tsify)]
pub(super) enum Brush {
    Floor,
    Wall,
    Fire,
    Person,
    Goal,
}

impl Edit {
    /// Changes the map at `index`, or every map if the problem changes.
    pub fn apply(
        &self,
        problem: &mut Problem,
        maps: &mut [Map],
        index: usize,
    ) -> Result<(), CommandError> {
        let map = &mut maps[index];
        match *self {
            Self::Paint { brush, ref places } => {
                let mut sketch = Sketch::of(map);
                let places = places.iter().map(|&(row, column)| Position::new(row, column));
                places.filter(|&at| map.contains(at)).for_each(|at| brush.paint(&mut sketch, at));
                *map = fitted(&sketch, *problem, map.width(), map.height());
            }
            Self::Resize { width, height } => {
                *map = fitted(&Sketch::of(map), *problem, width, height)
            }
            Self::Convert(Named(other)) => {
                *problem = other;
                for map in maps {
                    *map = fitted(&Sketch::of(map), other, map.width(), map.height());
                }
            }
            Self::Generate { family: Named(family), width, height, seed } => {
                let made = Generator::new(*problem, seed).map(family, width, height);
                *map = made.map_err(CommandError::NoSuchMap)?;
            }
        }
        Ok(())
    }
}

impl Brush {
    fn paint(self, sketch: &mut Sketch, at: Position) {
        match self {
            _ if sketch.is_reserved(at) => {}
            Self::Floor => sketch.put(at, Cell::Floor),
            Self::Wall => sketch.put(at, Cell::Wall),
            Self::Fire => sketch.put(at, Cell::Fire),
            // Dragged across the map, these two must not wipe out what they pass over.
            _ if sketch.cells[at] != Cell::Floor => {}
            Self::Person => sketch.start = at,
            Self::Goal => sketch.goal = sketch.goal.moved_to(at),
        }
    }
}

/// The map at this size, with the person and `problem`'s kind of goal as near as they can be to where
/// they were. It grows if it has no room for both.
fn fitted(old: &Sketch, problem: Problem, width: usize, height: usize) -> Map {
    let goal = problem.spec().goal;
    let width = width.max(if height == 1 && goal.door().is_some() { 2 } else { 1 });
    let (first, last) = (Position::default(), Position::new(height - 1, width - 1));
    let inside = |at: Position| Position::new(at.row.min(last.row), at.column.min(last.column));
    let (start, door) = match goal {
        Goal::Safehouse(_) => (first, last),
        _ => (inside(old.start), inside(old.goal.door().unwrap_or(last))),
    };
    let door = [door, last].into_iter().find(|&door| door != start).unwrap_or(first);
    let cells = Grid::from_fn(width, height, |at| *old.cells.get(at).unwrap_or(&Cell::Floor));
    let sketch = Sketch { cells, start, goal: goal.moved_to(door) };
    sketch.to_map().expect("the person and the goal stand apart, inside the map")
}
