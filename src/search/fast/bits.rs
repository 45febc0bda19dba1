//! Moving bits about, 256 at a time.

use fearless_simd::prelude::*;
use fearless_simd::u64x4;

use crate::map::LANES;

/// The 256 bits that start at `bit`.
#[inline(always)]
pub(super) fn words_at<S: Simd>(simd: S, words: &[u64], bit: usize) -> u64x4<S> {
    let (words, shift) = (&words[bit / 64..][..LANES + 1], bit as u32 % 64);
    let low = u64x4::from_slice(simd, &words[..LANES]);
    let high = u64x4::from_slice(simd, &words[1..]);
    low >> shift | high << 1 << (63 - shift)
}

/// One round of a transposition. With fields of `bits` each, and the lowest on the left,
/// `abcd` and `ABCD` become `aAcC` and `bBdD`.
#[inline(always)]
pub(super) fn trade<S: Simd, V: SimdInt<S, Element = u64>>(low: V, high: V, bits: u32) -> (V, V) {
    let even = u64::MAX / ((1 << bits) + 1);
    (low & even | high << bits & !even, low >> bits & even | high & !even)
}
