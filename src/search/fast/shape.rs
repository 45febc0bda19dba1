//! What the front looks like, measured as the race runs.

use super::board::Board;
use super::tiles::SIDE;

/// A few seconds of a search that moves a cell at a time.
#[derive(Clone, Copy, Default)]
pub(super) struct Lap {
    pub seconds: usize,
    /// The cells moved from.
    pub work: usize,
    /// The seconds in which the front grew or shrank.
    changes: usize,
}

impl Lap {
    /// Long enough to spread the cost of a look at the front, short enough to react in time.
    pub const WORK: usize = 512;

    #[inline(always)]
    pub fn count(&mut self, front: usize, next_front: usize) {
        self.seconds += 1;
        self.work += front;
        self.changes += usize::from(front != next_front);
    }

    #[inline(always)]
    pub fn has_done(&self, quota: usize) -> bool {
        self.work + self.seconds >= quota
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Shape {
    /// A few cells that keep their number, as in a corridor.
    Steady,
    /// Cells far apart that fork and die out, as in a maze.
    Scattered,
    /// Several cells to a tile, as in a hall.
    Broad,
}

impl Shape {
    #[inline(always)]
    pub fn of(board: &Board, lap: Lap, front: impl ExactSizeIterator<Item = usize>) -> Self {
        const FEW: usize = 6;
        const SAMPLE: usize = 64;
        const CELLS_A_TILE: usize = 3;
        if front.len() < FEW {
            return if lap.changes * 8 <= lap.seconds { Self::Steady } else { Self::Scattered };
        }
        // Tiles 16 apart share a bit, which is close enough for a count.
        let (sampled, mut tiles) = (front.len().min(SAMPLE), [0u16; 16]);
        for at in front.take(SAMPLE).map(|cell| board.position(cell)) {
            tiles[at.row / SIDE % 16] |= 1 << (at.column / SIDE % 16);
        }
        let touched: u32 = tiles.iter().map(|row| row.count_ones()).sum();
        if sampled >= CELLS_A_TILE * touched as usize { Self::Broad } else { Self::Scattered }
    }
}
