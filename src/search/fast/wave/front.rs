//! One side's front, as a list of the patches that have some of it in their middles.
//!
//! A lap has two halves. First every patch runs ahead from the planes as they are. Only then are the
//! planes brought up to date, or a patch would find a cell closed by a neighbour that reached it later.

use fearless_simd::prelude::*;
use fearless_simd::u32x16;

use super::layout::{Layout, SIDE, Tile};
use super::patch::{Patch, RIM, Saved};

/// A patch on its way through a lap. All but `first` are [interleaved](Patch::interleaved).
#[derive(Clone, Copy)]
struct Run<S: Simd> {
    /// The open cells of the front's colour, and of the other.
    own: Patch<S>,
    other: Patch<S>,
    first: Patch<S>,
    front: Patch<S>,
}

impl<S: Simd> Run<S> {
    #[inline(always)]
    fn new(simd: S, [own, other, reached]: [&[Tile]; 3], pitch: usize, corner: u32) -> Self {
        let own = Patch::load(simd, own, pitch, corner as usize);
        let other = Patch::load(simd, other, pitch, corner as usize);
        let first = own.front(Patch::load(simd, reached, pitch, corner as usize));
        Self {
            own: own.interleaved(),
            other: other.interleaved(),
            first,
            front: first.interleaved(),
        }
    }
}

/// What a patch did in a lap.
#[derive(Clone, Copy, Default)]
struct Outcome {
    /// The cells of each colour that it reached before the last second.
    behind: [Saved; 2],
    /// Those of the last second, interleaved.
    ahead: Saved,
}

#[derive(Default)]
pub(super) struct Front {
    /// The first front, and every cell on which a patch has ended a lap. Those still open are the front.
    pub reached: Vec<Tile>,
    patches: Patches,
    outcomes: Vec<Outcome>,
    /// The patches that the next lap may need, some of them several times.
    candidates: Vec<u32>,
}

/// A set of patches, each named by its top left tile.
#[derive(Default)]
struct Patches {
    /// Only the first `length` count.
    corners: Vec<u32>,
    length: usize,
    is_listed: Vec<bool>,
}

impl Patches {
    /// Whether a patch is new cannot be predicted, so each is written down, and counted only if it is.
    #[inline(always)]
    fn extend(&mut self, more: &[u32]) {
        let (corners, is_listed) = (&mut self.corners[..], &mut self.is_listed[..]);
        let mut length = self.length;
        for &corner in more {
            corners[length] = corner;
            length += usize::from(!std::mem::replace(&mut is_listed[corner as usize], true));
        }
        self.length = length;
    }
}

impl Front {
    pub fn clear(&mut self, layout: Layout) {
        self.reached.clear();
        self.reached.resize(layout.tiles, Tile::default());
        self.patches.corners.resize(layout.tiles + 1, 0);
        self.patches.length = 0;
        self.patches.is_listed.clear();
        self.patches.is_listed.resize(layout.tiles, false);
    }

    pub fn add(&mut self, layout: Layout, row: usize, column: usize) {
        self.reached[layout.index(row, column)].0[row % SIDE] |= 1 << (column % SIDE);
        self.patches.extend(&[layout.index(row - RIM, column - RIM) as u32]);
    }

    /// The corner of each patch.
    #[inline(always)]
    pub fn patches(&self) -> impl ExactSizeIterator<Item = usize> {
        self.patches.corners[..self.patches.length].iter().map(|&corner| corner as usize)
    }

    /// Counts the cells, and drops the patches that have none, since others got there sooner.
    #[inline(always)]
    pub fn measure<S: Simd>(&mut self, simd: S, pitch: usize, open: &[Tile]) -> usize {
        let reached = &self.reached[..open.len()];
        let Patches { corners, length, is_listed } = &mut self.patches;
        let (corners, is_listed) = (&mut corners[..*length], &mut is_listed[..]);
        let (mut kept, mut size) = (0, u32x16::splat(simd, 0));
        for index in 0..corners.len() {
            let corner = corners[index] as usize;
            let open = Patch::load(simd, open, pitch, corner);
            let cells = open.front(Patch::load(simd, reached, pitch, corner));
            size += cells.count();
            (corners[kept], is_listed[corner]) = (corner as u32, false);
            kept += usize::from(!cells.is_empty());
        }
        *length = kept;
        size.reduce_sum() as usize
    }

    /// The first half of a lap, for a front that stands on `colour`.
    ///
    /// Nothing is taken as it runs, so the front also steps back, and holds every cell of its colour
    /// that it has reached. The last three seconds then tell all that happened.
    #[inline(always)]
    pub fn run_ahead<S: Simd>(
        &mut self,
        simd: S,
        pitch: usize,
        open: &[Vec<Tile>; 2],
        colour: usize,
        seconds: u32,
    ) {
        let (tiles, count) = (self.reached.len(), self.patches.length);
        if self.outcomes.len() <= count {
            self.outcomes.resize(count + 1, Outcome::default());
        }
        let planes = [&open[colour][..tiles], &open[1 - colour][..tiles], &self.reached[..tiles]];
        // Two run side by side, or the processor would stand waiting for each second. An odd one runs twice.
        let pairs = self.patches.corners[..count].chunks(2);
        for (pair, outcomes) in pairs.zip(self.outcomes.as_chunks_mut::<2>().0) {
            let (one, another) = (pair[0], pair[pair.len() - 1]);
            let mut runs =
                [Run::new(simd, planes, pitch, one), Run::new(simd, planes, pitch, another)];
            for _ in 1..seconds / 2 {
                for Run { own, other, front, .. } in &mut runs {
                    *front = (front.neighbours(colour) & *other).neighbours(1 - colour) & *own;
                }
            }
            for (Run { own, other, first, front }, outcome) in runs.into_iter().zip(outcomes) {
                let between = front.neighbours(colour) & other;
                // A first cell with no open neighbour has dropped out of the front.
                outcome.behind[colour] = (front.interleaved() | first).saved();
                outcome.behind[1 - colour] = between.interleaved().saved();
                outcome.ahead = (between.neighbours(1 - colour) & own & !front).saved();
            }
        }
    }

    /// The second half: closes the cells left behind, and lists the patches that the front has entered.
    #[inline(always)]
    pub fn catch_up<S: Simd>(&mut self, simd: S, pitch: usize, [even, odd]: &mut [Vec<Tile>; 2]) {
        let (tiles, count) = (self.reached.len(), self.patches.length);
        if self.candidates.len() < 9 * count {
            self.candidates.resize(9 * count, 0);
        }
        let (mut open, reached) =
            ([&mut even[..tiles], &mut odd[..tiles]], &mut self.reached[..tiles]);
        let (candidates, mut proposed) = (&mut self.candidates[..], 0);
        for (&corner, outcome) in self.patches.corners[..count].iter().zip(&self.outcomes) {
            let (at, ahead) = (corner as usize, Patch::restore(simd, &outcome.ahead));
            for (open, behind) in open.iter_mut().zip(&outcome.behind) {
                let was = Patch::load(simd, open, pitch, at);
                (was & !Patch::restore(simd, behind)).store(open, pitch, at);
            }
            (Patch::load(simd, reached, pitch, at) | ahead.interleaved()).store(reached, pitch, at);

            let (entered, how_many) = ahead.entered(pitch);
            let room = &mut candidates[proposed..][..9];
            room[0] = corner;
            (entered + corner).store_slice(&mut room[1..]);
            proposed += 1 + how_many;
        }
        self.patches.length = 0;
        self.patches.extend(&candidates[..proposed]);
    }
}
