//! The tiles that the wave steps in its next lap.
//!
//! A lap is half a tile long, so a front can only leave its tile by the corner of the quarter it is
//! in. The quarters that hold any front pick a row of a table, which names the tiles in reach.

use fearless_simd::prelude::*;
use fearless_simd::{u8x32, u16x16, u32x8};

use super::tiles::{Layout, SIDE, any, load};

/// Seconds planned at once.
pub(super) const LAP: usize = SIDE / 2;

/// The offsets of the neighbouring tiles that a front could enter.
#[derive(Clone, Copy, Default)]
struct Reach {
    offsets: [u32; 8],
    count: usize,
}

#[derive(Default)]
pub(super) struct Agenda {
    /// The first `length` are the tiles. The whole front lies in them.
    tiles: Vec<u32>,
    length: usize,
    /// For each tile of the map: is it on the agenda, or known to have no free cell?
    settled: Vec<bool>,
    candidates: Vec<u32>,
    reach: [Reach; 16],
}

/// What planning learns about the front.
pub(super) struct Front<S: Simd> {
    /// All its tiles laid on one.
    pub overlaid: u16x16<S>,
    /// A count that misses some cells that share a row.
    pub size: usize,
}

impl Agenda {
    pub fn clear(&mut self, layout: Layout) {
        self.length = 0;
        self.tiles.resize(layout.rows / SIDE + 1, 0);
        self.settled.clear();
        self.settled.resize(layout.rows / SIDE, false);
        // Stepping a tile reads its neighbours, so the outermost strips must never be listed.
        let strip = layout.pitch / SIDE;
        self.settled[..strip].fill(true);
        self.settled[layout.rows / SIDE - strip..].fill(true);

        let (across, down) = (layout.pitch as i32, SIDE as i32);
        let corners = [(-across, -down), (across, -down), (-across, down), (across, down)];
        for (quarters, reach) in self.reach.iter_mut().enumerate() {
            *reach = Reach::default();
            let held =
                corners.iter().enumerate().filter(|(quarter, _)| quarters >> quarter & 1 != 0);
            for offset in held.flat_map(|(_, &(x, y))| [x, y, x + y]).map(i32::cast_unsigned) {
                if !reach.offsets[..reach.count].contains(&offset) {
                    reach.offsets[reach.count] = offset;
                    reach.count += 1;
                }
            }
        }
    }

    #[inline(always)]
    pub fn tiles(&self) -> &[u32] {
        &self.tiles[..self.length]
    }

    pub fn add(&mut self, tile: usize) {
        if !std::mem::replace(&mut self.settled[tile / SIDE], true) {
            self.tiles[self.length] = tile as u32;
            self.length += 1;
        }
    }

    /// Replaces the tiles with those that `front` could spread to in a lap. Whether a tile is kept
    /// cannot be predicted, so each is written down, and counted only if it is.
    #[inline(always)]
    pub fn plan<S: Simd>(&mut self, simd: S, front: &[u16], free: &[u16]) -> Front<S> {
        // Of a tile's 32 bytes, the even ones are its left half and the first 16 its top.
        const QUARTERS: [u32; 4] = [0x0000_5555, 0x0000_AAAA, 0x5555_0000, 0xAAAA_0000];
        if self.candidates.len() < 8 * self.length {
            self.candidates.resize(8 * self.length, 0);
        }
        let (tiles, settled, candidates) =
            (&mut self.tiles[..], &mut self.settled[..], &mut self.candidates[..]);
        let mut whole = Front { overlaid: u16x16::splat(simd, 0), size: 0 };
        let (mut kept, mut proposed) = (0, 0);
        for index in 0..self.length {
            let tile = tiles[index];
            let cells = load(simd, front, tile as usize);
            let occupied = !cells.bitcast::<u8x32<S>>().simd_eq(0).to_bitmask() as u32;
            whole.overlaid |= cells;
            whole.size += occupied.count_ones() as usize;

            let holds = |quarter: usize| usize::from(occupied & QUARTERS[quarter] != 0) << quarter;
            let reach = &self.reach[holds(0) | holds(1) | holds(2) | holds(3)];
            (u32x8::load_array(simd, reach.offsets) + tile)
                .store_slice(&mut candidates[proposed..][..8]);
            proposed += reach.count;

            let has_room = any(load(simd, free, tile as usize));
            tiles[kept] = tile;
            kept += usize::from(has_room & (occupied != 0));
            settled[tile as usize / SIDE] = !has_room | (occupied != 0);
        }
        for &tile in &candidates[..proposed] {
            tiles[kept] = tile;
            kept += usize::from(!std::mem::replace(&mut settled[tile as usize / SIDE], true));
        }
        self.length = kept;
        whole
    }
}
