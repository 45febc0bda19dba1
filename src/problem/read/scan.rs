//! Text to bit planes, 64 bytes at a time.
//!
//! A map keeps one bit for each line end, so in clean text byte *n* is simply bit *n*. Comparing
//! 64 bytes with a symbol gives a word of the plane, and one more comparison proves that the line
//! ends fall where they should. Rows are never looked at one by one.

use std::ops::Range;

use fearless_simd::prelude::*;
use fearless_simd::u8x64;

use super::draft::Draft;
use super::source::{Input, PADDING};
use crate::map::{column_bits, low_bits, ones};
use crate::problem::Symbols;

/// Where the common bytes lie among 64.
struct Masks {
    open: u64,
    fire: u64,
    cells: u64,
    line_ends: u64,
}

impl Masks {
    /// The bytes that are not a line end where one is `expected`, or not a plain cell elsewhere.
    #[inline(always)]
    fn unusual(&self, expected: u64) -> u64 {
        !(self.cells & !expected | self.line_ends & expected)
    }
}

#[inline(always)]
fn masks<S: Simd>(simd: S, bytes: &[u8], symbols: &Symbols) -> Masks {
    let bytes = u8x64::from_slice(simd, &bytes[..PADDING]);
    let fire = bytes.simd_eq(symbols.fire);
    let open = bytes.simd_eq(symbols.floor) | fire;
    let cells = bytes.simd_eq(symbols.wall) | open;
    let line_ends = bytes.simd_eq(b'\n').to_bitmask();
    Masks { open: open.to_bitmask(), fire: fire.to_bitmask(), cells: cells.to_bitmask(), line_ends }
}

/// The line ends that clean text has, a word at a time.
#[derive(Clone, Copy, Default)]
pub(super) struct LineEnds {
    stride: usize,
    /// A bit at each multiple of the stride.
    pattern: u64,
    /// How far the first line end moves from one word to the next, modulo the stride.
    drift: usize,
    first: usize,
}

impl LineEnds {
    /// Starts again for rows of `width`. Files tend to repeat a width, so the pattern is kept.
    #[inline(always)]
    fn restart(&mut self, width: usize) -> Self {
        let stride = width + 1;
        if self.stride != stride {
            let pattern = column_bits(stride);
            *self = Self { stride, pattern, drift: 64 % stride, first: width };
        }
        *self
    }

    #[inline(always)]
    fn word(&self) -> u64 {
        if self.first < 64 { self.pattern << self.first } else { 0 }
    }

    #[inline(always)]
    fn advance(&mut self) {
        self.first = if self.first < self.drift { self.first + self.stride } else { self.first }
            - self.drift;
    }
}

/// Reads a map from its first cell for as long as the text is clean, and returns the bytes taken.
/// Whatever stops it is left for the row reader to accept or to explain.
#[inline(always)]
pub(super) fn clean_rows<S: Simd>(
    simd: S,
    input: &mut Input,
    draft: &mut Draft,
    line_ends: &mut LineEnds,
    height: usize,
) -> usize {
    let mut line_ends = line_ends.restart(draft.map.width);
    let total = draft.map.stride() * height - 1;
    let mut done = 0;
    while done < total {
        let (left, arrived) = (total - done, input.peek((total - done).min(64)).len());
        let length = if arrived >= left { left } else { arrived / 64 * 64 };
        let taken = clean_words(simd, input.padded(), done..done + length, draft, &mut line_ends);
        input.advance(taken);
        done += taken;
        if taken < length.max(1) {
            break;
        }
    }
    draft.keep_words(done.div_ceil(64));
    done
}

/// Reads the map's `bits` from the start of `text`, and returns how many were clean.
#[inline(always)]
fn clean_words<S: Simd>(
    simd: S,
    text: &[u8],
    bits: Range<usize>,
    draft: &mut Draft,
    line_ends: &mut LineEnds,
) -> usize {
    // A copy of the symbols stays in registers.
    let (symbols, length) = (*draft.symbols, bits.end - bits.start);
    let (opens, fires, uniques) = draft.words(bits.start / 64..bits.end.div_ceil(64));
    let words = text.as_chunks::<64>().0.iter().zip(opens.iter_mut().zip(&mut *fires));
    let mut clean = length;
    'words: for (word, (bytes, (open, fire))) in words.enumerate() {
        let (found, expected) = (masks(simd, bytes, &symbols), line_ends.word());
        (*open, *fire) = (found.open, found.fire);
        line_ends.advance();
        if found.unusual(expected) == 0 {
            continue;
        }
        // The person, the door, what follows the map, or a surprise.
        seldom();
        let first = 64 * word;
        for bit in ones(found.unusual(expected) & low_bits(length - first)) {
            let is_cell = expected >> bit & 1 == 0;
            let placed =
                is_cell.then(|| uniques.place(&symbols, bytes[bit], bits.start + first + bit));
            let Some(is_open) = placed.flatten() else {
                clean = first + bit;
                break 'words;
            };
            *open |= u64::from(is_open) << bit;
        }
    }
    if let (Some(open), Some(fire)) = (opens.get_mut(clean / 64), fires.get_mut(clean / 64)) {
        (*open, *fire) = (*open & low_bits(clean % 64), *fire & low_bits(clean % 64));
    }
    clean
}

/// Tells the compiler to keep its registers for the other path.
#[cold]
fn seldom() {}

/// Reads up to `wanted` cells of floor, wall and fire into the planes from `bit` on.
#[inline(always)]
pub(super) fn plain_cells<S: Simd>(
    simd: S,
    input: &mut Input,
    draft: &mut Draft,
    bit: usize,
    wanted: usize,
) -> usize {
    let mut done = 0;
    loop {
        let arrived = input.peek(64).len();
        let Masks { open, fire, cells, .. } = masks(simd, input.padded(), draft.symbols);
        let run = (cells.trailing_ones() as usize).min(arrived).min(wanted - done);
        draft.set_words(bit + done, open & low_bits(run), fire & low_bits(run));
        input.advance(run);
        done += run;
        if run < 64 {
            return done;
        }
    }
}
