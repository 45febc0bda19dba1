//! 32 × 32 cells of one colour, which fit in registers.

use std::ops::{BitAnd, BitOr, Not};

use fearless_simd::prelude::*;
use fearless_simd::{u8x64, u16x16, u16x32, u32x8, u32x16, u64x8};

use super::layout::{SIDE, Tile};
use crate::search::fast::bits::trade;

/// The cells around a patch's middle, on each side.
pub(super) const RIM: usize = SIDE / 2;

/// The middle's cells in a row of the left half, and of the right.
const MIDDLE_COLUMNS: [u16; 2] = [u16::MAX << RIM, u16::MAX >> RIM];

/// As loaded, the two vectors are its left half and its right. [`Patch::interleaved`] makes them its even
/// rows and its odd rows, so that only every other row has to change lanes to move up or down.
#[derive(Clone, Copy)]
pub(super) struct Patch<S: Simd>(u32x16<S>, u32x16<S>);

/// A patch out of its registers.
#[derive(Clone, Copy, Default)]
#[repr(align(64))]
pub(super) struct Saved([[u32; SIDE]; 2]);

impl Saved {
    /// Adds a cell to a patch as loaded.
    pub fn set(&mut self, row: usize, column: usize) {
        self.0[column / SIDE][row / 2] |= 1 << (row % 2 * SIDE + column % SIDE);
    }
}

impl<S: Simd> Patch<S> {
    /// The four tiles of `plane` whose top left one is `corner`.
    #[inline(always)]
    pub fn load(simd: S, plane: &[Tile], pitch: usize, corner: usize) -> Self {
        let tiles = &plane[corner..][..pitch + 2];
        let left = u16x16::load_array(simd, tiles[0].0).combine(tiles[1].0);
        let right = u16x16::load_array(simd, tiles[pitch].0).combine(tiles[pitch + 1].0);
        Self(left.bitcast(), right.bitcast())
    }

    #[inline(always)]
    pub fn store(self, plane: &mut [Tile], pitch: usize, corner: usize) {
        let tiles = &mut plane[corner..][..pitch + 2];
        for (top, half) in [(0, self.0), (pitch, self.1)] {
            let (upper, lower) = half.bitcast::<u16x32<S>>().split();
            (tiles[top].0, tiles[top + 1].0) = (upper.into(), lower.into());
        }
    }

    #[inline(always)]
    pub fn saved(self) -> Saved {
        Saved([self.0.into(), self.1.into()])
    }

    #[inline(always)]
    pub fn restore(simd: S, saved: &Saved) -> Self {
        Self(u32x16::load_array(simd, saved.0[0]), u32x16::load_array(simd, saved.0[1]))
    }

    /// The part of a front that this patch of open cells runs: those that are `reached`, and in the
    /// middle 16 × 16. Both patches are as loaded.
    #[inline(always)]
    pub fn front(self, reached: Self) -> Self {
        let is_within = |lane: usize| (RIM..RIM + SIDE).contains(&(2 * lane));
        let rows = u32x16::from_fn(self.0.simd, |lane| if is_within(lane) { u32::MAX } else { 0 });
        let [left, right] = MIDDLE_COLUMNS.map(|columns| u32::from(columns) * 0x1_0001);
        self & reached & Self(rows & left, rows & right)
    }

    /// From halves to even and odd rows, or back.
    #[inline(always)]
    pub fn interleaved(self) -> Self {
        let (even, odd) = trade::<S, u64x8<S>>(self.0.bitcast(), self.1.bitcast(), SIDE as u32);
        Self(even.bitcast(), odd.bitcast())
    }

    /// The neighbours of these cells of `colour`, in a interleaved patch.
    #[inline(always)]
    pub fn neighbours(self, colour: usize) -> Self {
        let Self(even, odd) = self;
        if colour == 0 {
            let (even, odd) = (even | odd, odd | even.rotate_elements_left::<1>());
            Self(even | even >> 1, odd | odd >> 1)
        } else {
            let (even, odd) = (even | odd.rotate_elements_right::<1>(), odd | even);
            Self(even | even << 1, odd | odd << 1)
        }
    }

    #[inline(always)]
    pub fn is_empty(self) -> bool {
        (self.0 | self.1).simd_eq(0).all_true()
    }

    /// The cells of a [front](Patch::front), whose halves have no column in common.
    #[inline(always)]
    pub fn count(self) -> u32x16<S> {
        (self.0 | self.1).count_ones()
    }

    /// The patches around this interleaved one whose middles have some of its cells: how far off each is in a
    /// plane, and how many they are.
    #[inline(always)]
    pub fn entered(self, pitch: usize) -> (u32x8<S>, usize) {
        // There is a bit for each byte, so a hex digit is two rows, and four digits are the rim's depth.
        const LEFT: u64 = 0x1111_1111_1111_1111;
        const RIGHT: u64 = 0x8888_8888_8888_8888;
        const TOP: u64 = 0xFFFF;
        const BOTTOM: u64 = 0xFFFF << 48;
        let (simd, across, down) = (self.0.simd, pitch as i32, 1);
        let around = [
            (TOP & LEFT, -down - across),
            (TOP & !(LEFT | RIGHT), -down),
            (TOP & RIGHT, -down + across),
            (LEFT & !(TOP | BOTTOM), -across),
            (RIGHT & !(TOP | BOTTOM), across),
            (BOTTOM & LEFT, down - across),
            (BOTTOM & !(LEFT | RIGHT), down),
            (BOTTOM & RIGHT, down + across),
        ];
        let bytes = (self.0 | self.1).bitcast::<u8x64<S>>().simd_ne(0).to_bitmask();
        let upper = u32x8::from_fn(simd, |way| around[way].0 as u32) & bytes as u32;
        let lower = u32x8::from_fn(simd, |way| (around[way].0 >> 32) as u32) & (bytes >> 32) as u32;
        let is_entered = (upper | lower).simd_ne(0);
        let offsets = u32x8::from_fn(simd, |way| around[way].1.cast_unsigned());
        (offsets.compress(is_entered), is_entered.to_bitmask().count_ones() as usize)
    }
}

impl<S: Simd> BitAnd for Patch<S> {
    type Output = Self;

    #[inline(always)]
    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0, self.1 & other.1)
    }
}

impl<S: Simd> BitOr for Patch<S> {
    type Output = Self;

    #[inline(always)]
    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0, self.1 | other.1)
    }
}

impl<S: Simd> Not for Patch<S> {
    type Output = Self;

    #[inline(always)]
    fn not(self) -> Self {
        Self(!self.0, !self.1)
    }
}
