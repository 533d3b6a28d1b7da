//! Sixteen 32-bit numbers that AVX-512 works on at once. docs/performance.md gives what that gains.
//!
//! Its instructions are `unsafe` to call from generic code. Every value here descends from an [`Avx512`], which
//! exists only where the processor has them.
#![allow(unsafe_code)]

use std::arch::x86_64::*;
use std::ops::{Add, BitAnd, BitOr, BitXor, Mul, Shl, Shr, Sub};

use bytemuck::cast;

pub(crate) const LANES: usize = 16;

/// One bit a lane.
pub(crate) type Mask = u16;

/// The proof that this processor has AVX-512.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Avx512(());

#[derive(Clone, Copy)]
pub(crate) struct Lanes(__m512i);

/// Calls instructions where a [`Lanes`] is at hand.
macro_rules! avx512 {
    ($call:expr) => {
        // SAFETY: a `Lanes` proves that the processor has them, and none of them takes an address.
        unsafe { $call }
    };
}

impl Avx512 {
    pub fn detect() -> Option<Self> {
        (super::cpu::has_avx2() && is_x86_feature_detected!("avx512f")).then_some(Self(()))
    }

    /// Runs `work`, compiled for AVX-512. Only inlined code is, so mark all that uses lanes `#[inline(always)]`.
    #[inline(always)]
    pub fn run<R>(self, work: impl FnOnce() -> R) -> R {
        #[target_feature(enable = "avx512f,avx2,bmi1,bmi2,lzcnt,popcnt")]
        fn with_avx512<R>(work: impl FnOnce() -> R) -> R {
            work()
        }
        // SAFETY: `detect` found each of these features.
        unsafe { with_avx512(work) }
    }

    /// The first numbers of the slice.
    #[inline(always)]
    pub fn load(self, numbers: &[u32]) -> Lanes {
        Lanes(cast::<[u32; LANES], _>(*numbers.first_chunk().expect("there is a number for each lane")))
    }
}

impl Lanes {
    #[inline(always)]
    pub fn store(self, numbers: &mut [u32]) {
        *numbers.first_chunk_mut::<LANES>().expect("there is room for each lane") = cast(self.0);
    }

    /// The number in every lane.
    #[inline(always)]
    pub fn fill(self, number: u32) -> Self {
        number.beside(self)
    }

    /// The lanes of the mask, moved to the front.
    #[inline(always)]
    pub fn compress(self, mask: Mask) -> Self {
        Self(avx512!(_mm512_mask_compress_epi32(self.0, mask, self.0)))
    }

    /// For each lane, the entry that its low five bits name.
    #[inline(always)]
    pub fn look_up(self, table: &[u32; 32]) -> Self {
        let [low, high] = cast::<_, [__m512i; 2]>(*table);
        Self(avx512!(_mm512_permutex2var_epi32(low, self.0, high)))
    }

    /// For each lane, the entry that its low six bits name.
    #[inline(always)]
    pub fn pick(self, table: &[u32; 64]) -> Self {
        let (halves, _) = table.as_chunks();
        self.look_up(&halves[0]).replace(self.has(32), self.look_up(&halves[1]))
    }

    /// For each lane, the low and the high half of the entry that its low 16 bits name.
    #[inline(always)]
    pub fn gather(self, table: &[u64; 1 << 16]) -> [Self; 2] {
        const EVENS: [u32; LANES] = [0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30];
        let [first, second] = cast::<_, [__m256i; 2]>((self & 0xffff).0);
        // SAFETY: a `Lanes` proves that the processor has this, and the table has an entry for every index.
        let words = unsafe {
            let table = table.as_ptr().cast();
            cast([_mm512_i32gather_epi64::<8>(first, table), _mm512_i32gather_epi64::<8>(second, table)])
        };
        let evens = Self(cast(EVENS));
        [evens.look_up(&words), (evens + 1).look_up(&words)]
    }

    /// The lanes of the mask come from `other`.
    #[inline(always)]
    pub fn replace(self, mask: Mask, other: impl Operand) -> Self {
        Self(avx512!(_mm512_mask_blend_epi32(mask, self.0, other.beside(self).0)))
    }

    /// The lanes that share a bit with `other`.
    #[inline(always)]
    pub fn has(self, other: impl Operand) -> Mask {
        avx512!(_mm512_test_epi32_mask(self.0, other.beside(self).0))
    }

    #[inline(always)]
    pub fn equals(self, other: impl Operand) -> Mask {
        avx512!(_mm512_cmpeq_epu32_mask(self.0, other.beside(self).0))
    }

    #[inline(always)]
    pub fn is_below(self, other: impl Operand) -> Mask {
        avx512!(_mm512_cmplt_epu32_mask(self.0, other.beside(self).0))
    }

    /// 1, shifted left by each lane.
    #[inline(always)]
    pub fn bit(self) -> Self {
        self.fill(1) << self
    }
}

/// Lanes, or one number that stands in every lane.
pub(crate) trait Operand {
    fn beside(self, lanes: Lanes) -> Lanes;
}

impl Operand for Lanes {
    #[inline(always)]
    fn beside(self, _: Lanes) -> Lanes {
        self
    }
}

impl Operand for u32 {
    #[inline(always)]
    fn beside(self, _: Lanes) -> Lanes {
        Lanes(avx512!(_mm512_set1_epi32(self as i32)))
    }
}

/// Arithmetic wraps, and a shift by 32 or more gives 0.
macro_rules! operators {
    ($($name:ident $method:ident $instruction:ident,)*) => {$(
        impl<T: Operand> $name<T> for Lanes {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: T) -> Self {
                Self(avx512!($instruction(self.0, other.beside(self).0)))
            }
        }
    )*};
}

operators! {
    Add add _mm512_add_epi32,
    Sub sub _mm512_sub_epi32,
    Mul mul _mm512_mullo_epi32,
    BitAnd bitand _mm512_and_si512,
    BitOr bitor _mm512_or_si512,
    BitXor bitxor _mm512_xor_si512,
    Shl shl _mm512_sllv_epi32,
    Shr shr _mm512_srlv_epi32,
}

/// The proof that this processor can also permute bytes.
#[derive(Clone, Copy, Debug)]
pub(crate) struct BytePermutes(());

/// Which of 1,024 bits each bit of a word comes from: the byte, and the bit in it as a mask.
#[derive(Clone, Copy, Debug)]
#[repr(align(64))]
pub(crate) struct BitSources([[u8; 64]; 2]);

impl BitSources {
    /// Bits for which there is no source are 0.
    pub fn new(sources: &[u16]) -> Self {
        let byte = |index: usize| sources.get(index).map_or(0, |&source| (source / 8) as u8);
        let mask = |index: usize| sources.get(index).map_or(0, |&source| 1 << (source % 8));
        Self([std::array::from_fn(byte), std::array::from_fn(mask)])
    }
}

impl BytePermutes {
    pub const BITS: usize = 1024;

    pub fn detect() -> Option<Self> {
        let has_them = is_x86_feature_detected!("avx512bw") && is_x86_feature_detected!("avx512vbmi");
        Avx512::detect().filter(|_| has_them).map(|_| Self(()))
    }

    /// Adds to each word of `target` the bits that its sources name. `source` has at most [`Self::BITS`].
    #[inline]
    pub fn or_permuted(self, source: &[u64], sources: &[BitSources], target: &mut [u64]) {
        #[target_feature(enable = "avx512f,avx512bw,avx512vbmi")]
        fn or_permuted(source: &[u64], sources: &[BitSources], target: &mut [u64]) {
            let present = (1_u32 << source.len().min(16)) - 1;
            let half = |index: usize| {
                let words = source.as_ptr().wrapping_add(8 * index).cast();
                // SAFETY: the mask lets it read only the words that the slice has.
                unsafe { _mm512_maskz_loadu_epi64((present >> (8 * index)) as u8, words) }
            };
            let (low, high) = (half(0), half(1));
            for (word, &BitSources([bytes, masks])) in target.iter_mut().zip(sources) {
                *word |= _mm512_test_epi8_mask(_mm512_permutex2var_epi8(low, cast(bytes), high), cast(masks));
            }
        }
        // SAFETY: `detect` found each of these features.
        unsafe { or_permuted(source, sources, target) }
    }
}
