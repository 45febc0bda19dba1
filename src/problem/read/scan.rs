//! Text to bit planes, 64 bytes at a time.
//!
//! A map keeps one bit for each line end, so in clean text byte *n* is simply bit *n*. Comparing
//! 64 bytes with a symbol gives a word of the plane, and one more comparison proves that the line
//! ends fall where they should. Rows are never looked at one by one.

use std::ops::Range;

use fearless_simd::prelude::*;
use fearless_simd::{mask8x64, u8x64};

use super::draft::Draft;
use super::source::{Input, PADDING};
use crate::map::{low_bits, ones};
use crate::problem::Symbols;

/// For each stride up to 64, a byte that is 1 at each line end. The first is at byte 64.
static LINE_ENDS: [[u8; 128]; 65] = {
    let (mut table, mut stride) = ([[0; 128]; 65], 1);
    while stride <= 64 {
        let mut byte = 64;
        while byte < 128 {
            table[stride][byte] = 1;
            byte += stride;
        }
        stride += 1;
    }
    table
};

/// Where the common bytes lie among 64.
struct Masks<S: Simd> {
    open: u64,
    fire: u64,
    /// These stay vectors: on most processors, turning one into bits is the slowest step.
    cells: mask8x64<S>,
    line_ends: mask8x64<S>,
}

#[inline(always)]
fn masks<S: Simd>(simd: S, bytes: &[u8], symbols: &Symbols) -> Masks<S> {
    let bytes = u8x64::from_slice(simd, &bytes[..PADDING]);
    let fire = bytes.simd_eq(symbols.fire);
    let open = bytes.simd_eq(symbols.floor) | fire;
    let (cells, line_ends) = (bytes.simd_eq(symbols.wall) | open, bytes.simd_eq(b'\n'));
    Masks { open: open.to_bitmask(), fire: fire.to_bitmask(), cells, line_ends }
}

/// The line ends that clean text has, a word at a time.
struct LineEnds {
    stride: usize,
    /// How far the first line end moves from one word to the next, modulo the stride.
    drift: usize,
    first: usize,
}

impl LineEnds {
    #[inline(always)]
    fn new(stride: usize) -> Self {
        Self { stride, drift: usize::from(64 % stride.min(65) as u8), first: stride - 1 }
    }

    /// A byte for each of the next word's, which is 1 at a line end.
    #[inline(always)]
    fn next_word(&mut self) -> &'static [u8] {
        let Self { stride, drift, first } = *self;
        self.first = if first < drift { first + stride } else { first } - drift;
        &LINE_ENDS[stride.min(64)][64 - first.min(64)..][..64]
    }
}

/// Reads a map from its first cell for as long as the text is clean, and returns the bytes taken.
/// Whatever stops it is left for the row reader to accept or to explain.
#[inline(always)]
pub(super) fn clean_rows<S: Simd>(
    simd: S,
    input: &mut Input,
    draft: &mut Draft,
    height: usize,
) -> usize {
    let mut line_ends = LineEnds::new(draft.map.stride());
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
        let (found, expected) = (masks(simd, bytes, &symbols), line_ends.next_word());
        (*open, *fire) = (found.open, found.fire);
        let is_cell = u8x64::from_slice(simd, expected).simd_eq(0);
        let usual = is_cell & found.cells | !is_cell & found.line_ends;
        if usual.all_true() {
            continue;
        }
        // The person, the door, what follows the map, or a surprise.
        seldom();
        let first = 64 * word;
        for bit in ones(!usual.to_bitmask() & low_bits(length - first)) {
            let is_cell = expected[bit] == 0;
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
        let run = (cells.to_bitmask().trailing_ones() as usize).min(arrived).min(wanted - done);
        draft.set_words(bit + done, open & low_bits(run), fire & low_bits(run));
        input.advance(run);
        done += run;
        if run < 64 {
            return done;
        }
    }
}
