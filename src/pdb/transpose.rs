//! Turns one bit vector a slot, which is quick to build, into one a rank, which is quick to search.

use crate::runtime::pool::prelude::*;

use crate::runtime::cpu;

/// One cache line of each slot is read at a time.
const WORDS_A_PASS: usize = 8;

/// Sets bit `slot` of row `rank` of `table` to bit `rank` of `vectors[slot]`.
pub(super) fn transpose(vectors: &[&[u64]], table: &mut [u8]) {
    let row_bytes = vectors.len().div_ceil(8);
    table.par_chunks_mut(WORDS_A_PASS * 64 * row_bytes).enumerate().for_each(|(pass, rows)| {
        cpu::tuned(
            #[inline(always)]
            || {
                for (group, vectors) in vectors.chunks(64).enumerate() {
                    for (word, rows) in rows.chunks_mut(64 * row_bytes).enumerate() {
                        let mut block = [0; 64];
                        for (bits, vector) in block.iter_mut().zip(vectors) {
                            *bits = vector[pass * WORDS_A_PASS + word];
                        }
                        transpose_block(&mut block);
                        for (row, bits) in rows.chunks_exact_mut(row_bytes).zip(block) {
                            put(&mut row[group * 8..], bits);
                        }
                    }
                }
            },
        );
    });
}

/// Writes as many of the word's bytes as fit.
#[inline(always)]
fn put(bytes: &mut [u8], word: u64) {
    match bytes.first_chunk_mut() {
        Some(whole) => *whole = word.to_le_bytes(),
        None => bytes.iter_mut().zip(word.to_le_bytes()).for_each(|(byte, value)| *byte = value),
    }
}

#[inline(always)]
fn transpose_block(block: &mut [u64; 64]) {
    swap_corners::<32>(block);
    swap_corners::<16>(block);
    swap_corners::<8>(block);
    swap_corners::<4>(block);
    swap_corners::<2>(block);
    swap_corners::<1>(block);
}

/// Swaps the two off-diagonal quarters of each square of side `2 * SIDE`.
#[inline(always)]
fn swap_corners<const SIDE: usize>(block: &mut [u64; 64]) {
    let low_halves = u64::MAX / ((1 << SIDE) + 1);
    for square in block.chunks_exact_mut(2 * SIDE) {
        let (top, bottom) = square.split_at_mut(SIDE);
        for (top, bottom) in top.iter_mut().zip(bottom) {
            let difference = (*top >> SIDE ^ *bottom) & low_halves;
            *top ^= difference << SIDE;
            *bottom ^= difference;
        }
    }
}
