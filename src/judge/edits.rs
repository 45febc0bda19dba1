//! Small changes to a map, for shrinking it and for finding its neighbours.

use crate::generate::{Sketch, Turn};
use crate::map::Grid;
use crate::{Cell, Map, Move, Position};

/// Maps of up to this many cells are changed in every place.
pub(super) const SMALL: usize = 400;

/// A band of rows or of columns.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Band {
    pub is_rows: bool,
    pub first: usize,
    pub length: usize,
}

impl Band {
    pub fn contains(self, at: Position) -> bool {
        (self.first..self.first + self.length).contains(if self.is_rows {
            &at.row
        } else {
            &at.column
        })
    }
}

/// The bands of `length` that could be cut out. On a large map there are only a few.
pub(super) fn bands(sketch: &Sketch, length: usize) -> Vec<Band> {
    let along = |(is_rows, side): (bool, usize)| {
        let places = if side > length { side - length + 1 } else { 0 };
        let firsts = match places <= 5 || sketch.width() * sketch.height() <= SMALL {
            true => (0..places).collect(),
            false => vec![places / 2, 2, places - 3, 0, places - 1],
        };
        firsts.into_iter().map(move |first| Band { is_rows, first, length })
    };
    [(true, sketch.height()), (false, sketch.width())].into_iter().flat_map(along).collect()
}

/// `sketch` without `band`. A person or goal in it moves up to the cut.
pub(super) fn cut(sketch: &Sketch, band: Band) -> Sketch {
    let Band { is_rows, first, length } = band;
    if !is_rows {
        let rows = Band { is_rows: true, ..band };
        return cut(&sketch.turned(Turn::TRANSPOSE), rows).turned(Turn::TRANSPOSE);
    }
    let height = sketch.height() - length;
    let from = |at: Position| Position {
        row: if at.row < first { at.row } else { at.row + length },
        ..at
    };
    let to = |at: Position| Position {
        row: at.row.saturating_sub(length).max(first).min(at.row).min(height - 1),
        ..at
    };
    sketch.remapped(sketch.width(), height, from, to)
}

pub(super) fn cuts(sketch: &Sketch, length: usize) -> Vec<Sketch> {
    bands(sketch, length).into_iter().map(|band| cut(sketch, band)).collect()
}

/// `map` with enough rows and columns cut from its middle that no side exceeds `most`.
pub(super) fn cut_to(map: &Map, most: usize) -> Option<Map> {
    let middle =
        |is_rows, side: usize| Band { is_rows, first: side / 2, length: side.saturating_sub(most) };
    cut(&cut(&Sketch::of(map), middle(true, map.height())), middle(false, map.width())).to_map()
}

/// `sketch` with a row of floor added below it, and with a column of floor added to its right.
pub(super) fn additions(sketch: &Sketch) -> [(Band, Sketch); 2] {
    let (width, height) = (sketch.width(), sketch.height());
    [(true, width, height + 1), (false, width + 1, height)].map(|(is_rows, wider, taller)| {
        let cells =
            Grid::from_fn(wider, taller, |at| *sketch.cells.get(at).unwrap_or(&Cell::Floor));
        let band = Band { is_rows, first: if is_rows { height } else { width }, length: 1 };
        (band, Sketch { cells, ..*sketch })
    })
}

/// `sketch` with one cell made into wall, floor or fire.
pub(super) fn cell_changes(sketch: &Sketch) -> Vec<Sketch> {
    let changes = [Cell::Wall, Cell::Floor, Cell::Fire]
        .into_iter()
        .flat_map(|cell| sketch.places().map(move |at| (at, cell)));
    let changed = changes.map(|(at, cell)| {
        let mut changed = sketch.clone();
        changed.put(at, cell);
        changed
    });
    changed.filter(|changed| changed != sketch).collect()
}

/// `sketch` with the person or a fire moved by one step, which changes a race by a second.
pub(super) fn moves(sketch: &Sketch) -> Vec<Sketch> {
    let mut moved = Vec::from(
        Move::ALL.map(|step| Sketch { start: sketch.start.after(step), ..sketch.clone() }),
    );
    for fire in sketch.places().filter(|&at| sketch.cells[at] == Cell::Fire).take(3) {
        for step in Move::ALL {
            let mut other = sketch.clone();
            other.put(fire, Cell::Floor);
            other.put(fire.after(step), Cell::Fire);
            moved.push(other);
        }
    }
    moved
}
