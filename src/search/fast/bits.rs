//! Moving bits about, 256 at a time.

use fearless_simd::prelude::*;
use fearless_simd::u64x4;

use crate::map::{LANES, Plane};

/// Vectors of a plane that start at any bit. Their bounds are checked once, when this is made.
#[derive(Clone, Copy)]
pub(super) struct Shifted<'a> {
    halves: [&'a [[u64; LANES]]; 2],
    shift: u32,
}

impl<'a> Shifted<'a> {
    #[inline(always)]
    pub fn new(plane: &'a Plane, bit: usize, vectors: usize) -> Self {
        let from = |word: usize| &plane.words[word..].as_chunks().0[..vectors];
        Self { halves: [from(bit / 64), from(bit / 64 + 1)], shift: bit as u32 % 64 }
    }

    #[inline(always)]
    pub fn vector<S: Simd>(self, simd: S, index: usize) -> u64x4<S> {
        let low = u64x4::load_array(simd, self.halves[0][index]);
        low >> self.shift | u64x4::load_array(simd, self.halves[1][index]) << 1 << (63 - self.shift)
    }
}

/// One round of a transposition. With fields of `bits` each, and the lowest on the left,
/// `abcd` and `ABCD` become `aAcC` and `bBdD`.
#[inline(always)]
pub(super) fn trade<S: Simd, V: SimdInt<S, Element = u64>>(low: V, high: V, bits: u32) -> (V, V) {
    let even = u64::MAX / ((1 << bits) + 1);
    (low & even | high << bits & !even, low >> bits & even | high & !even)
}
