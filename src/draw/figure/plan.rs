//! Where a map's cells lie in a figure, and how large the things on them are.

use super::svg::{ADVANCE, Point};
use crate::explain::Scene;
use crate::{Move, Position};

const LARGEST_CELL: f32 = 56.0;
/// A smaller cell is blended with those around it.
const LEAST_CELL: f32 = 2.0;
/// A long, thin map is stretched to this.
const LEAST_SIDE: f32 = 12.0;
const LEAST_TEXT: f32 = 7.5;

#[derive(Clone, Copy)]
pub(super) struct Plan {
    pub corner: Point,
    /// The pixels of a cell.
    pub cell: f32,
    /// The same, across and down, after stretching.
    pub pitch: Point,
    pub size: Point,
    /// The cells along a side of a tile. It is 1 or even, so that a maze's walls blend evenly.
    pub block: usize,
    /// The size of the fire's times, if they fit in the cells.
    pub numbers: Option<f32>,
    /// The second at which the last cell ignites.
    pub latest: Option<u32>,
}

impl Plan {
    /// The map takes at most `room`.
    pub fn new(scene: &Scene, room: Point) -> Self {
        let (columns, rows) = (scene.map.width() as f32, scene.map.height() as f32);
        let fitting = (room.0 / columns).min(room.1 / rows).min(LARGEST_CELL);
        let (cell, block) = if fitting >= LEAST_CELL {
            (fitting.floor(), 1)
        } else {
            let block = 2.0 * (1.0 / fitting).ceil();
            (LEAST_CELL / block, block as usize)
        };
        let pitch = (cell.max(LEAST_SIDE / columns), cell.max(LEAST_SIDE / rows));
        let latest = scene.why.ignition_times().latest();
        let digits = latest.unwrap_or(0).max(scene.duration).to_string().len() as f32;
        let numbers = Some(cell * (0.5 / (digits * ADVANCE)).min(0.25));
        Self {
            corner: (0.0, 0.0),
            cell,
            pitch,
            size: ((columns * pitch.0).round(), (rows * pitch.1).round()),
            block,
            numbers: numbers.filter(|&size| size >= LEAST_TEXT),
            latest,
        }
    }

    /// The point that lies so many cells across and down.
    pub fn point(&self, across: f32, down: f32) -> Point {
        (self.corner.0 + across * self.pitch.0, self.corner.1 + down * self.pitch.1)
    }

    pub fn centre(&self, at: Position) -> Point {
        self.point(at.column as f32 + 0.5, at.row as f32 + 0.5)
    }

    /// The point `gap` pixels beyond one side of a cell.
    pub fn beyond(&self, at: Position, side: Move, gap: f32) -> Point {
        let ((x, y), (across, down)) = (self.centre(at), direction(side));
        (x + across * (self.pitch.0 / 2.0 + gap), y + down * (self.pitch.1 / 2.0 + gap))
    }

    /// The radius of an icon, which leaves a cell's corner to its number.
    pub fn radius(&self) -> f32 {
        self.cell * if self.numbers.is_some() { 0.28 } else { 0.45 }
    }

    /// Whether the cells are large enough for lines between and around them.
    pub fn has_lines(&self) -> bool {
        self.cell >= 8.0
    }
}

pub(super) fn direction(step: Move) -> Point {
    [(0.0, -1.0), (0.0, 1.0), (-1.0, 0.0), (1.0, 0.0)][step as usize]
}

/// The least of 1, 2, 5, 10, 20 and so on that is at least `least`.
pub(super) fn round_number(least: f32) -> usize {
    let mut numbers = (0..).flat_map(|power| [1, 2, 5].map(|lead| lead * 10_usize.pow(power)));
    numbers.find(|&number| number as f32 >= least).unwrap_or(1)
}
