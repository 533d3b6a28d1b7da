//! Packed states, and a set of them.

use std::ops::BitXor;

/// No state with a block has the key 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct Key<const WORDS: usize>(pub [u64; WORDS]);

impl<const WORDS: usize> Key<WORDS> {
    pub const ZERO: Self = Self([0; WORDS]);

    pub fn with_bits((word, bits): (usize, u64)) -> Self {
        Self(std::array::from_fn(|index| if index == word { bits } else { 0 }))
    }

    /// Its high bits pick a bucket, and its low bits a place in a set.
    #[inline(always)]
    pub fn mixed(self) -> u64 {
        self.0.iter().fold(0x243f_6a88_85a3_08d3, |mixed, word| {
            let product = u128::from(mixed ^ word) * 0x9e37_79b9_7f4a_7c15;
            product as u64 ^ (product >> 64) as u64
        })
    }

    /// Whether no bit differs, found without a branch a word.
    #[inline(always)]
    pub fn is(self, other: Self) -> bool {
        (self ^ other).0.iter().fold(0, |any, word| any | word) == 0
    }

    #[inline(always)]
    pub fn masked(self, mask: Self) -> Self {
        Self(std::array::from_fn(|index| self.0[index] & mask.0[index]))
    }

    /// The same one of the two, whichever comes first. It takes no branch.
    #[inline(always)]
    pub fn lesser(self, other: Self) -> Self {
        let is_less = self
            .0
            .iter()
            .zip(other.0)
            .fold(false, |less, (&one, other)| (one < other) | (one == other) & less);
        Self(std::array::from_fn(|index| {
            std::hint::select_unpredictable(is_less, self.0[index], other.0[index])
        }))
    }
}

impl<const WORDS: usize> BitXor for Key<WORDS> {
    type Output = Self;

    #[inline(always)]
    fn bitxor(self, other: Self) -> Self {
        Self(std::array::from_fn(|index| self.0[index] ^ other.0[index]))
    }
}

/// A set with a fixed capacity and no removal, which makes it much quicker than a general one.
pub(super) struct KeySet<const WORDS: usize>(Vec<Key<WORDS>>);

impl<const WORDS: usize> KeySet<WORDS> {
    pub fn new() -> Self {
        Self(Vec::new())
    }

    /// Empties it, and makes room for this many keys.
    pub fn reset(&mut self, keys: usize) {
        self.0.clear();
        self.0.resize((keys + keys / 2 + 1).next_power_of_two(), Key::ZERO);
    }

    /// Whether the key is new.
    #[inline(always)]
    pub fn insert(&mut self, key: Key<WORDS>) -> bool {
        let (mask, mut index) = (self.0.len() - 1, key.mixed() as usize);
        loop {
            let slot = &mut self.0[index & mask];
            let is_new = slot.is(Key::ZERO);
            if is_new | slot.is(key) {
                *slot = key;
                return is_new;
            }
            index += 1;
        }
    }
}
