//! Moving bits about, 256 at a time.

use fearless_simd::prelude::*;
use fearless_simd::u64x4;

use crate::map::{LANES, Plane};

/// The 256 bits that start at `bit`.
#[inline(always)]
pub(super) fn words_at<S: Simd>(simd: S, plane: &Plane, bit: usize) -> u64x4<S> {
    let (words, shift) = (&plane.words[bit / 64..][..LANES + 1], bit as u32 % 64);
    let low = u64x4::from_slice(simd, &words[..LANES]);
    let high = u64x4::from_slice(simd, &words[1..]);
    low >> shift | high << 1 << (63 - shift)
}

/// One round of a transposition. With fields of `bits` each, and the lowest on the left,
/// `abcd` and `ABCD` become `aAcC` and `bBdD`.
#[inline(always)]
pub(super) fn trade<S: Simd>(low: u64x4<S>, high: u64x4<S>, bits: u32) -> (u64x4<S>, u64x4<S>) {
    let even_fields = u64::MAX / ((1 << bits) + 1);
    let difference = (low >> bits ^ high) & even_fields;
    (low ^ difference << bits, high ^ difference)
}
