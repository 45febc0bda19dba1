//! The part of a map that fits a terminal.

use std::io::{self, IsTerminal};
use std::ops::Range;

use crate::{Map, Position};

pub(super) struct Viewport {
    pub rows: Range<usize>,
    pub columns: Range<usize>,
}

impl Viewport {
    /// Up to `rows` × `columns` cells, with `focus` as near the middle as the map's edges allow.
    pub fn around(map: &Map, focus: Position, rows: usize, columns: usize) -> Self {
        let span = |middle: usize, most: usize, side: usize| {
            let length = most.min(side);
            let first = middle.saturating_sub(length / 2).min(side - length);
            first..first + length
        };
        Self {
            rows: span(focus.row, rows, map.height()),
            columns: span(focus.column, columns, map.width()),
        }
    }

    /// Says which part this is, unless it is the whole map.
    pub fn describe(&self, map: &Map) -> Option<String> {
        let Self { rows, columns } = self;
        (rows.len() * columns.len() < map.area()).then(|| {
            format!(
                "rows {}-{}, columns {}-{}",
                rows.start + 1,
                rows.end,
                columns.start + 1,
                columns.end
            )
        })
    }
}

/// The width to lay text out for. It is fixed where the output is not a terminal.
pub(super) fn text_width() -> usize {
    let size = io::stdout().is_terminal().then(crossterm::terminal::size).and_then(Result::ok);
    size.map(|(columns, _)| usize::from(columns)).filter(|&columns| columns >= 30).unwrap_or(100)
}
