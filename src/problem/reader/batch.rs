//! Maps that are read together, in memory that the next ones will use again.

use crate::map::Map;

/// A batch is full at this many cells, with a toll for each map so that tiny ones fill it too.
const MOST_CELLS: usize = 1 << 19;
const CELLS_A_MAP: usize = 384;

#[derive(Default)]
pub(crate) struct Batch {
    /// Only the first `length` count.
    slots: Vec<Map>,
    length: usize,
    cells: usize,
}

impl Batch {
    pub fn maps(&self) -> &[Map] {
        &self.slots[..self.length]
    }

    pub(super) fn clear(&mut self) {
        (self.length, self.cells) = (0, 0);
        // Any slot may come to hold a large map. Let go of them before they add up.
        let capacity: usize = self.slots.iter().map(Map::capacity).sum();
        if self.slots.len() > 1 && capacity > 16 * MOST_CELLS {
            self.slots.clear();
        }
    }

    pub(super) fn is_full(&self) -> bool {
        self.cells >= MOST_CELLS
    }

    /// The next `count` slots.
    pub(super) fn room(&mut self, count: usize) -> &mut [Map] {
        if self.slots.len() < self.length + count {
            self.slots.resize(self.length + count, Map::blank());
        }
        &mut self.slots[self.length..][..count]
    }

    /// As many slots as maps of the last one's size would fill.
    pub(super) fn room_for_more_of_the_same(&mut self) -> &mut [Map] {
        self.room(MOST_CELLS.saturating_sub(self.cells).div_ceil(self.cells_of_last()))
    }

    /// Adds the next `count` slots, which hold maps of one size.
    pub(super) fn keep(&mut self, count: usize) {
        self.length += count;
        self.cells += count * self.cells_of_last();
    }

    fn cells_of_last(&self) -> usize {
        self.slots[self.length - 1].area() + CELLS_A_MAP
    }
}
