//! Remembers how recent boards were reached, to cut off a second way to one.
//!
//! Under costs the [automaton](crate::solvers::automaton) can forbid less, and this finds some of the rest. Both spare
//! the same solution: of the cheapest, the shortest, and of those the first in the alphabet. No prefix of it has a
//! rival that is cheaper, or as cheap and shorter, or equal in both and earlier.

use std::hint::select_unpredictable;
use std::sync::Mutex;

use crate::runtime::{cpu, lock};

/// The table stays in the processor's second cache. Larger ones cut little more.
const BITS: u32 = 15;

#[derive(Clone, Copy, Default)]
struct Entry {
    board: u64,
    g: f64,
    depth: u32,
    turn: u32,
}

/// One thread's table.
pub(super) struct Transpositions {
    entries: Box<[Entry; 1 << BITS]>,
    /// Counts the times that the table was taken. Within one, paths of a length come in alphabetical order.
    turn: u32,
}

/// The tables of one search, which keep their entries from one iteration to the next.
#[derive(Default)]
pub(super) struct Pool(Mutex<Vec<Transpositions>>);

impl Pool {
    pub fn take(&self) -> Transpositions {
        let spare = lock(&self.0).pop();
        let Transpositions { entries, turn } =
            spare.unwrap_or_else(|| Transpositions { entries: empty_entries(), turn: 0 });
        Transpositions { entries, turn: turn + 1 }
    }

    pub fn give_back(&self, table: Transpositions) {
        lock(&self.0).push(table);
    }
}

fn empty_entries() -> Box<[Entry; 1 << BITS]> {
    let Ok(entries) = vec![Entry::default(); 1 << BITS].try_into() else {
        unreachable!("the length is right")
    };
    entries
}

impl Transpositions {
    #[inline(always)]
    pub fn prefetch(&self, board: u64) {
        cpu::prefetch(&self.entries[slot(board)]);
    }

    /// Whether a better path to the board is known. If not, this one is remembered.
    #[inline(always)]
    pub fn is_beaten(&mut self, board: u64, g: f64, depth: u32, tolerance: f64) -> bool {
        let entry = &mut self.entries[slot(board)];
        let wins_a_tie = entry.depth < depth + u32::from(entry.turn == self.turn);
        let is_better = (entry.g < g - tolerance) | (entry.g <= g + tolerance) & wins_a_tie;
        let is_beaten = (entry.board == board) & is_better;
        *entry = select_unpredictable(is_beaten, *entry, Entry { board, g, depth, turn: self.turn });
        is_beaten
    }
}

#[inline(always)]
fn slot(board: u64) -> usize {
    (board.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> (u64::BITS - BITS)) as usize
}
