//! One bit a cell, in reading order.

/// The words in a vector.
pub(crate) const LANES: usize = 4;

/// A row of bits of any length.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Plane {
    pub words: Vec<u64>,
}

impl Plane {
    pub fn zeros(bits: usize) -> Self {
        Self { words: vec![0; Self::words_for(bits)] }
    }

    /// A spare word at the end lets [`Plane::word_at`] start at any bit, and whole vectors can be loaded.
    #[inline(always)]
    fn words_for(bits: usize) -> usize {
        (bits / 64 + 2).next_multiple_of(LANES)
    }

    /// Adds zeros until there is room for `bits`.
    #[inline(always)]
    pub fn grow_to(&mut self, bits: usize) {
        let words = Self::words_for(bits);
        // A small map lacks one vector at most, and `resize` would make a call for it.
        while self.words.len() < words {
            self.words.extend_from_slice(&[0; LANES]);
            self.words.truncate(words);
        }
    }

    #[inline(always)]
    pub fn get(&self, bit: usize) -> bool {
        self.words[bit / 64] >> (bit % 64) & 1 != 0
    }

    #[inline(always)]
    pub fn set(&mut self, bit: usize) {
        self.words[bit / 64] |= 1 << (bit % 64);
    }

    /// Clears a bit and says whether it was set.
    #[inline(always)]
    pub fn take(&mut self, bit: usize) -> bool {
        let word = &mut self.words[bit / 64];
        let was_set = *word >> (bit % 64) & 1 != 0;
        *word &= !(1 << (bit % 64));
        was_set
    }

    /// The 64 bits that start at `bit`.
    #[inline(always)]
    pub fn word_at(&self, bit: usize) -> u64 {
        let (high, low) = (self.words[bit / 64 + 1], self.words[bit / 64]);
        low >> (bit % 64) | high << 1 << (63 - bit % 64)
    }

    /// Sets the bits of `word`, its lowest at `bit`.
    #[inline(always)]
    pub fn set_word_at(&mut self, bit: usize, word: u64) {
        let shifted = u128::from(word) << (bit % 64);
        let pair = &mut self.words[bit / 64..][..2];
        pair[0] |= shifted as u64;
        pair[1] |= (shifted >> 64) as u64;
    }

    #[inline(always)]
    pub fn count(&self) -> usize {
        self.words.iter().map(|word| word.count_ones() as usize).sum()
    }

    /// The places of the set bits, lowest first.
    #[inline(always)]
    pub fn ones(&self) -> impl Iterator<Item = usize> {
        let (mut next, mut word) = (0, 0u64);
        std::iter::from_fn(
            #[inline(always)]
            move || {
                while word == 0 {
                    // Most planes are nearly empty, and a block of zeros is passed in a few instructions.
                    while self
                        .words
                        .get(next..next + 8)
                        .is_some_and(|block| block.iter().fold(0, |any, word| any | word) == 0)
                    {
                        next += 8;
                    }
                    word = *self.words.get(next)?;
                    next += 1;
                }
                let bit = 64 * (next - 1) + word.trailing_zeros() as usize;
                word &= word - 1;
                Some(bit)
            },
        )
    }
}

/// The places of a word's set bits, lowest first.
#[inline(always)]
pub(crate) fn ones(mut word: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let bit = (word != 0).then(|| word.trailing_zeros() as usize);
        word &= word.wrapping_sub(1);
        bit
    })
}

/// A word whose lowest `count` bits are set; all of them from 64 up.
#[inline(always)]
pub(crate) fn low_bits(count: usize) -> u64 {
    if count < 64 { (1 << count) - 1 } else { u64::MAX }
}

/// A word with a bit at each multiple of `stride`: one column of a plane.
pub(crate) fn column_bits(stride: usize) -> u64 {
    let doubled =
        |column: u64, round: u32| column | column.unbounded_shl((stride.min(64) as u32) << round);
    (0..6).fold(1, doubled)
}
