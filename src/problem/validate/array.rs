//! A map as a JSON array.

use super::Check;
use super::kind::{Quantity, ViolationKind};

impl Check<'_> {
    /// One line of the form `[[0,1],[2,0]]`.
    pub(super) fn array(&mut self) -> usize {
        let Some(line) = self.next_line() else {
            self.fault(1, 1, ViolationKind::NoArray);
            return 0;
        };
        self.case = Some(1);
        match line.strip_prefix(b"[[").and_then(|inner| inner.strip_suffix(b"]]")) {
            Some(inner) => self.array_rows(&String::from_utf8_lossy(inner)),
            None => self.fault_at(0, ViolationKind::ArrayBrackets),
        }
        while self.next_line().is_some() {
            self.fault_at(0, ViolationKind::ExtraLine);
        }
        1
    }

    fn array_rows(&mut self, inner: &str) {
        let (symbols, limits) = (self.spec.symbols, self.spec.limits);
        let rows: Vec<Vec<&str>> = inner.split("],[").map(|row| row.split(',').collect()).collect();
        let (width, height) = (rows[0].len(), rows.len());
        let mut offset = 2;
        for (row, cells) in rows.iter().enumerate() {
            if cells.len() != width {
                self.fault_at(
                    offset - 1,
                    ViolationKind::ArrayRowLength { row: row + 1, length: cells.len(), width },
                );
            }
            for (column, cell) in cells.iter().enumerate() {
                let is_corner =
                    (row, column) == (0, 0) || (row + 1, column + 1) == (height, cells.len());
                match *cell.as_bytes() {
                    [symbol] if symbol == symbols.floor => {}
                    [symbol] if symbols.read(symbol).is_some() && !is_corner => {}
                    _ if is_corner => self.fault_at(offset, ViolationKind::CornerBlocked),
                    _ => self.fault_at(
                        offset,
                        ViolationKind::UnknownSymbol { found: format!("{cell:?}"), symbols },
                    ),
                }
                offset += cell.chars().count() + 1;
            }
            offset += 2;
        }
        let (least, most) = (limits.min_side, limits.max_side);
        for (quantity, side) in [(Quantity::Height, height), (Quantity::Width, width)] {
            if !(least..=most).contains(&side) {
                self.fault_at(
                    0,
                    ViolationKind::OutOfRange { quantity, value: side as i128, least, most },
                );
            }
        }
        if width * height > limits.cells {
            self.fault_at(
                0,
                ViolationKind::TooManyCells { cells: width * height, most: limits.cells },
            );
        }
    }
}
