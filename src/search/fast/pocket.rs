//! A tiny map fits in a vector, and so does the whole race.
//!
//! The planes are used just as they were read. Moving a front sideways is a shift by one bit, and
//! moving it up or down a shift by one row; the closed cell that ends each row stops any wrap.
//!
//! ```text
//! *.#    the rows in a line    *.# .@. ###    each space is a closed cell
//! .@.    free                  010 101 000
//! ###    fire in second 1      010 100 000    its bit moved by 1 and by 4, where free
//!        person in second 1    000 001 000    the same, where still free: this is an exit
//! ```

use fearless_simd::prelude::*;
use fearless_simd::{u64x4, u64x8};

use super::board::Board;
use crate::map::Map;

const MOST_WORDS: usize = 8;

#[derive(Default)]
pub(super) struct Pocket {
    /// The cells that were still free when the last race ended.
    free: [u64; MOST_WORDS],
}

#[inline(always)]
pub(super) fn fits(map: &Map) -> bool {
    map.stride() < 64 && map.stride() * map.height() <= 64 * MOST_WORDS
}

impl Pocket {
    /// Decides the race on a map that fits, unless the person starts on an exit. The `board` gives
    /// only the exits' places.
    #[inline(always)]
    pub fn run<S: Simd>(&mut self, simd: S, map: &Map, board: &Board) -> Option<u32> {
        let exits = &board.exits.words[board.margin / 64..];
        match map.stride() * map.height() {
            ..=256 => self.race::<S, u64x4<S>>(simd, map, exits),
            _ => self.race::<S, u64x8<S>>(simd, map, exits),
        }
    }

    #[inline(always)]
    fn race<S: Simd, V: SimdInt<S, Element = u64>>(
        &mut self,
        simd: S,
        map: &Map,
        exits: &[u64],
    ) -> Option<u32> {
        let (start, row) = (map.bit(map.start()), map.stride() as u32);
        let exits = V::from_slice(simd, &exits[..V::LEN]);
        let mut person = V::from_fn(simd, |word| u64::from(word == start / 64) << (start % 64));
        let mut fire = V::from_slice(simd, &map.fire.words[..V::LEN]);
        let mut free = V::from_slice(simd, &map.open.words[..V::LEN]) ^ fire ^ person;
        let mut second = 0;
        let escaped = loop {
            second += 1;
            fire = spread(fire, row) & free;
            person = spread(person, row) & (free ^ fire);
            free ^= fire | person;
            let escaped = (person & exits).simd_eq(0).any_false();
            if escaped | person.simd_eq(0).all_true() {
                break escaped;
            }
        };
        self.free = [0; _];
        free.store_slice(&mut self.free[..V::LEN]);
        escaped.then_some(second)
    }

    pub fn cells_free(&self) -> usize {
        self.free.iter().map(|word| word.count_ones() as usize).sum()
    }
}

/// The cells next to `front`, in a map whose rows are `row` bits apart.
#[inline(always)]
fn spread<S: Simd, V: SimdInt<S, Element = u64>>(front: V, row: u32) -> V {
    let (word_before, word_after) =
        (front.shift_elements_right::<1>(0), front.shift_elements_left::<1>(0));
    let sideways = front << 1 | word_before >> 63 | front >> 1 | word_after << 63;
    sideways | front << row | word_before >> (64 - row) | front >> row | word_after << (64 - row)
}
