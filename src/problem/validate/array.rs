//! A map as a JSON array.

use super::Check;
use crate::words::count_of;

impl Check<'_> {
    /// One line of the form `[[0,1],[2,0]]`.
    pub(super) fn array(&mut self) -> usize {
        let Some(line) = self.next_line() else {
            self.fault(1, 1, "the file holds no array".into());
            return 0;
        };
        self.case = Some(1);
        match line.strip_prefix(b"[[").and_then(|inner| inner.strip_suffix(b"]]")) {
            Some(inner) => self.array_rows(&String::from_utf8_lossy(inner)),
            None => self.fault_at(0, "the array must fill one line, from [[ to ]]".into()),
        }
        while self.next_line().is_some() {
            self.fault_at(0, "the file must have only one line".into());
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
                    format!(
                        "row {} has {}, but the first has {width}",
                        row + 1,
                        count_of(cells.len(), "cell")
                    ),
                );
            }
            for (column, cell) in cells.iter().enumerate() {
                let is_corner =
                    (row, column) == (0, 0) || (row + 1, column + 1) == (height, cells.len());
                match *cell.as_bytes() {
                    [symbol] if symbol == symbols.floor => {}
                    [symbol] if symbols.read(symbol).is_some() && !is_corner => {}
                    _ if is_corner => {
                        self.fault_at(offset, "the first and last cells must be 0".into())
                    }
                    _ => self.fault_at(offset, format!("{cell:?} is not one of {symbols}")),
                }
                offset += cell.chars().count() + 1;
            }
            offset += 2;
        }
        for (name, side) in [("height", height), ("width", width)] {
            if !(limits.min_side..=limits.max_side).contains(&side) {
                self.fault_at(
                    0,
                    format!(
                        "the {name} is {side}, but must be from {} to {}",
                        limits.min_side, limits.max_side
                    ),
                );
            }
        }
        if width * height > limits.cells {
            self.fault_at(
                0,
                format!(
                    "the map has {} cells, but may have at most {}",
                    width * height,
                    limits.cells
                ),
            );
        }
    }
}
