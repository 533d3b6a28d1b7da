//! A node of the search, in one cache line.

use crate::solvers::optimal::engine;
use crate::solvers::optimal::engine::Prefix;

/// The most tables in a partition that the search can use.
pub(in crate::solvers::optimal) const MAX_TABLES: usize = 4;

/// Each array holds the board as it is, and its mirror image.
#[derive(Clone, Copy, Debug)]
#[repr(C, align(64))]
pub(in crate::solvers::optimal) struct Node {
    /// Four bits a cell, with the first cell lowest.
    pub boards: [u64; 2],
    /// For each table: `| rank: 16 bits | occupied cells: 16 bits |`.
    pub places: [[u32; MAX_TABLES]; 2],
    pub prefix: Prefix,
    /// The automaton's state.
    pub state: u32,
    pub scores: [Score; 2],
}

impl Node {
    pub const EMPTY: Self = Self {
        boards: [0; 2],
        places: [[0; MAX_TABLES]; 2],
        prefix: Prefix::EMPTY,
        state: 0,
        scores: [Score(0); 2],
    };
}

impl engine::Node for Node {
    fn prefix(&self) -> Prefix {
        self.prefix
    }

    fn slacks(&self) -> impl Iterator<Item = u32> {
        self.scores.iter().map(|score| score.slack() as u32)
    }
}

/// One view's estimate, in the form that the search needs:
///
/// ```text
///  15        8 7       6 5       4 3       2 1       0
/// |   slack   | level 3 | level 2 | level 1 | level 0 |
/// ```
///
/// The *slack* is how many more moves may raise the estimate before the bound is passed, so the score turns
/// negative there. A table's *level* is its distance modulo 4, in Gray code.
#[derive(Clone, Copy, Debug, Default)]
pub(in crate::solvers::optimal) struct Score(i16);

impl Score {
    pub fn set_level(&mut self, table: usize, distance: usize) {
        // The low bit is what a neighbour one further away stores, and the high bit what this entry stores.
        let level = ((distance + 1) >> 1 & 1) | distance & 2;
        self.0 |= (level as i16) << (2 * table);
    }

    pub fn with_slack(self, slack: usize) -> Self {
        Self(self.0 & 0xff | (slack as i16) << 8)
    }

    pub fn slack(self) -> i16 {
        self.0 >> 8
    }

    /// The score after a move in one table, to an entry that stores `bit`.
    #[inline(always)]
    pub fn after(self, table: u8, bit: u8) -> Self {
        // By level and bit: the level's bits that flip, and whether the distance rises.
        const CHANGES: [(u8, i16); 8] =
            [(1, 256), (2, 0), (1, 0), (2, 256), (2, 256), (1, 0), (2, 0), (1, 256)];
        let shift = 2 * u32::from(table % MAX_TABLES as u8);
        let (flips, rise) = CHANGES[(self.0 >> shift & 3) as usize * 2 + usize::from(bit & 1)];
        Self((self.0 ^ i16::from(flips) << shift) - rise)
    }

    #[inline(always)]
    pub fn is_within_bound(self) -> bool {
        self.0 >= 0
    }
}
