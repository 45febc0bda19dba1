//! How the numbers at a site name a cell. `board[x + 1][y + 1]` and `seen[y * width + x]` are two ways.

use crate::{Map, Position};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Layout {
    indexes: Indexes,
    /// What is added to the row and to the column, for a border or for counting from 1.
    pub shift: [i64; 2],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Indexes {
    /// Which of the numbers is the row, and which the column.
    Two { row: usize, column: usize },
    /// One number counts the cells along the rows, or else down the columns.
    Flat { number: usize, stride: Stride, is_by_rows: bool },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Stride {
    /// The map's side, and so much more.
    Side(i64),
    Fixed(i64),
}

/// The usual ones first.
pub(super) const SHIFTS: [[i64; 2]; 4] = [[0, 0], [1, 1], [1, 0], [0, 1]];

impl Layout {
    /// Every layout of `count` numbers, the likelier first. A fixed stride is one of the source's
    /// `literals`, or a shift by one, or that of two `short`s in an `int`.
    pub fn all(count: usize, literals: &[i64]) -> Vec<Self> {
        let pairs = (0..count).flat_map(|row| (0..count).map(move |column| (row, column)));
        let pairs = pairs.filter(|(row, column)| row != column);
        let mut all = Vec::from_iter(pairs.map(|(row, column)| Indexes::Two { row, column }));

        let stride = |literal: i64| if literal <= 20 { 1 << literal } else { literal };
        let mut fixed = Vec::from_iter(literals.iter().chain(&[16]).map(|&it| stride(it)));
        fixed.retain(|stride| (50..=1 << 20).contains(stride));
        fixed.sort();
        fixed.dedup();
        let strides = (0..3).map(Stride::Side).chain(fixed.into_iter().take(32).map(Stride::Fixed));
        for stride in strides {
            for (number, is_by_rows) in (0..count).flat_map(|at| [(at, true), (at, false)]) {
                all.push(Indexes::Flat { number, stride, is_by_rows });
            }
        }
        let all = all.into_iter().flat_map(|indexes| SHIFTS.map(|shift| Self { indexes, shift }));
        all.filter(|layout| layout.has_room_for_shift()).collect()
    }

    /// A line that is no longer than the map's side has no place for a border. If its cells seem
    /// shifted all the same, the map has been misread.
    fn has_room_for_shift(self) -> bool {
        match self.indexes {
            Indexes::Flat { stride: Stride::Side(more), is_by_rows, .. } => {
                self.shift[usize::from(is_by_rows)] <= more
            }
            _ => true,
        }
    }

    /// The numbers that do not name the cell.
    pub fn others(self, numbers: &[i64]) -> Vec<i64> {
        let names_cell = |at: usize| match self.indexes {
            Indexes::Two { row, column } => at == row || at == column,
            Indexes::Flat { number, .. } => at == number,
        };
        (0..numbers.len()).filter(|&at| !names_cell(at)).map(|at| numbers[at]).collect()
    }

    /// A cell above or left of the map wraps around, as [`Position::after`] has it.
    pub fn cell(self, numbers: &[i64], map: &Map) -> Option<Position> {
        let [row, column] = match self.indexes {
            Indexes::Two { row, column } => [*numbers.get(row)?, *numbers.get(column)?],
            Indexes::Flat { number, stride, is_by_rows } => {
                let side = if is_by_rows { map.width() } else { map.height() } as i64;
                let stride = match stride {
                    Stride::Side(more) => side + more,
                    Stride::Fixed(stride) => stride,
                };
                let number = *numbers.get(number)?;
                let (line, along) = (number.div_euclid(stride), number.rem_euclid(stride));
                if is_by_rows { [line, along] } else { [along, line] }
            }
        };
        Some(Position::new((row - self.shift[0]) as usize, (column - self.shift[1]) as usize))
    }
}

/// The rows and the columns between two cells, either of which may be off the map.
pub(super) fn gaps(one: Position, other: Position) -> [usize; 2] {
    let gap = |one: usize, other: usize| (one.wrapping_sub(other) as isize).unsigned_abs();
    [gap(one.row, other.row), gap(one.column, other.column)]
}

/// Whether they are the same cell, or share a side or a corner.
pub(super) fn touch(one: Position, other: Position) -> bool {
    gaps(one, other).iter().all(|&gap| gap <= 1)
}

/// Whether it is on the map, or in the ring of cells around it.
pub(super) fn is_near(map: &Map, at: Position) -> bool {
    at.row.wrapping_add(1) <= map.height() + 1 && at.column.wrapping_add(1) <= map.width() + 1
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::map::positions;

    #[test]
    fn every_flat_layout_can_name_every_cell() {
        let map: Map = "@...\n....\n....".parse().unwrap();
        for layout in Layout::all(1, &[]) {
            let named =
                Vec::from_iter((0..5 << 16).filter_map(|number| layout.cell(&[number], &map)));
            assert!(positions(4, 3).all(|cell| named.contains(&cell)), "{layout:?}");
        }
    }
}
