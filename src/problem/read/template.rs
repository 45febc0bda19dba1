//! Many small cases of one size, read against a template.
//!
//! In a file of small maps, most of the time goes on starting and finishing each one. But where the size
//! repeats, the cases differ only in their cells. The template is such a case with a wall in every cell,
//! and under it the next header. A case is clean if it differs from that only by floor and fire, and by
//! one more cell, which must be the person.
//!
//! ```text
//! template    ###↵###↵3 2↵
//! case        #.*↵#@.↵3 2↵
//! open        011000100000
//! left over   000001000000    the person
//! ```

use std::hint::select_unpredictable;

use fearless_simd::prelude::*;
use fearless_simd::u8x64;

use super::source::{Input, PADDING};
use crate::map::{Map, low_bits};
use crate::problem::Spec;

/// On a larger map the general scan is as quick.
const MOST_CELLS: usize = 1 << 11;

pub(super) struct Template {
    /// As the header gives them.
    pub sides: [usize; 2],
    words: Vec<Word>,
    length: usize,
}

/// 64 bytes of the template, with a bit for each that is a cell, and for each that is not padding.
struct Word {
    text: [u8; 64],
    cells: u64,
    used: u64,
}

impl Template {
    /// There is none for large maps, or for those with a door.
    pub fn new(spec: &Spec, sides: [usize; 2]) -> Option<Self> {
        let ([width, height], wall) = (spec.in_header_order(sides), spec.symbols.wall);
        if width * height > MOST_CELLS || spec.symbols.door.is_some() {
            return None;
        }
        let mut text = [vec![wall; width], vec![b'\n']].concat().repeat(height);
        text.extend(format!("{} {}\n", sides[0], sides[1]).bytes());
        let word = |bytes: &[u8]| Word {
            text: std::array::from_fn(|index| bytes.get(index).copied().unwrap_or(0)),
            cells: bytes.iter().rfold(0, |cells, &byte| cells << 1 | u64::from(byte == wall)),
            used: low_bits(bytes.len()),
        };
        Some(Self { sides, words: text.chunks(64).map(word).collect(), length: text.len() })
    }

    /// Reads over `maps` until a case is not clean, and returns how many were.
    #[inline(always)]
    pub fn read<S: Simd>(
        &self,
        simd: S,
        input: &mut Input,
        spec: &Spec,
        maps: &mut [Map],
    ) -> usize {
        let ([width, height], symbols) = (spec.in_header_order(self.sides), spec.symbols);
        let mut count = 0;
        for map in maps {
            // The end of the input is left to the general reader, which knows where to place its errors.
            if input.peek(self.length + PADDING).len() < self.length + PADDING {
                break;
            }
            if (map.width, map.height) != (width, height) {
                map.clear(width, height, spec.goal);
            }
            let (text, words) = (input.padded(), self.words.len());
            let case = &text.as_chunks::<64>().0[..words];
            let (opens, fires) = (&mut map.open.words[..words], &mut map.fire.words[..words]);
            let (mut left_over, mut person) = (0, 0);
            for (index, word) in self.words.iter().enumerate() {
                let bytes = u8x64::load_array(simd, case[index]);
                let same = bytes.simd_eq(u8x64::load_array(simd, word.text)).to_bitmask();
                let fire = bytes.simd_eq(symbols.fire).to_bitmask() & word.cells;
                let open = bytes.simd_eq(symbols.floor).to_bitmask() & word.cells | fire;
                let other = word.used & !(same | open);
                (opens[index], fires[index]) = (open | other & word.cells, fire);
                left_over += other.count_ones();
                // Which word has the person cannot be guessed.
                let place = 64 * index + other.trailing_zeros() as usize;
                person = select_unpredictable(other != 0, place, person);
            }
            if left_over != 1 || text[person] != symbols.person || !map.open.get(person) {
                break;
            }
            map.start = map.position(person);
            input.advance(self.length);
            count += 1;
        }
        input.passed_lines(count * (height + 1), 0);
        count
    }
}
