//! The part of a map that there is room to show.

use std::ops::Range;

use crate::map::{Map, Position};

pub struct Viewport {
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

    pub fn contains(&self, at: Position) -> bool {
        self.rows.contains(&at.row) && self.columns.contains(&at.column)
    }

    pub fn is_part_of(&self, map: &Map) -> bool {
        self.rows.len() * self.columns.len() < map.area()
    }

    /// What `show` gives for each cell, row by row.
    pub fn cells<T>(&self, show: impl Fn(Position) -> T) -> Vec<Vec<T>> {
        let row =
            |row| self.columns.clone().map(|column| show(Position::new(row, column))).collect();
        self.rows.clone().map(row).collect()
    }
}
