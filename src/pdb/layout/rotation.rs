//! What a move does to a bit vector of ranks.

#[cfg(target_arch = "x86_64")]
use crate::runtime::lanes::{BitSources, BytePermutes};

#[derive(Debug)]
pub(in crate::pdb) enum Rotation {
    /// The tiles keep their order.
    None,
    /// Each rank's new rank, padded to whole words.
    Ranks(Vec<u16>),
    /// Up to 6 tiles a vector fits two registers, and a word takes two instructions.
    #[cfg(target_arch = "x86_64")]
    Bytes(BytePermutes, Vec<BitSources>),
}

impl Rotation {
    pub fn new(mut new_ranks: Vec<u16>) -> Self {
        #[cfg(target_arch = "x86_64")]
        if let Some(cpu) = BytePermutes::detect().filter(|_| new_ranks.len() <= BytePermutes::BITS) {
            let mut old_ranks = new_ranks.clone();
            (0..).zip(new_ranks).for_each(|(old, new)| old_ranks[usize::from(new)] = old);
            return Self::Bytes(cpu, old_ranks.chunks(64).map(BitSources::new).collect());
        }
        new_ranks.resize(new_ranks.len().next_multiple_of(64), 0);
        Self::Ranks(new_ranks)
    }

    /// Adds to `reached` the ranks that those of `frontier` become.
    /// It has a bit for every `u16`, which spares the inner loop a bounds check.
    #[inline(always)]
    pub fn apply(&self, frontier: &[u64], reached: &mut [u64; 1024]) {
        match self {
            Self::None => reached.iter_mut().zip(frontier).for_each(|(reached, word)| *reached |= word),
            Self::Ranks(new_ranks) => {
                for (&word, ranks) in frontier.iter().zip(new_ranks.as_chunks::<64>().0) {
                    let mut word = word;
                    while word != 0 {
                        let rank = usize::from(ranks[word.trailing_zeros() as usize]);
                        reached[rank / 64] |= 1 << (rank % 64);
                        word &= word - 1;
                    }
                }
            }
            #[cfg(target_arch = "x86_64")]
            Self::Bytes(cpu, sources) => cpu.or_permuted(frontier, sources, reached),
        }
    }
}
