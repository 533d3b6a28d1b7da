//! A node of the search, in one cache line.

use crate::grid::Direction;

/// The most tables in a partition that the search can use.
pub(super) const MAX_TABLES: usize = 4;

/// Each array holds the board as it is, and its mirror image.
#[derive(Clone, Copy, Debug)]
#[repr(C, align(64))]
pub(super) struct Node {
    /// Four bits a cell.
    pub boards: [u64; 2],
    /// For each table: the rank in the high half, and the occupied cells in the low.
    pub places: [[u32; MAX_TABLES]; 2],
    pub opening: Opening,
    /// The automaton's state.
    pub state: u32,
    pub scores: [Score; 2],
}

impl Node {
    pub fn root(blank: usize) -> Self {
        let (opening, scores) = (Opening(1), [Score::default(); 2]);
        Self { boards: [0; 2], places: [[0; MAX_TABLES]; 2], opening, state: blank as u32, scores }
    }
}

/// The first 31 moves from the root, at two bits each below a leading 1.
#[derive(Clone, Copy, Debug)]
pub(super) struct Opening(u64);

impl Opening {
    #[inline(always)]
    pub fn then(self, direction: u32) -> Self {
        if self.0 >> 62 == 0 { Self(self.0 << 2 | u64::from(direction)) } else { self }
    }

    pub fn moves(self) -> impl Iterator<Item = Direction> {
        (0..self.0.ilog2() / 2).rev().map(move |index| Direction::ALL[(self.0 >> (2 * index)) as usize % 4])
    }
}

/// The high byte is the *slack*: how many more moves may raise the estimate before the bound is passed.
/// The low byte holds each table's distance modulo 4, its *level*, in Gray code.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Score(i16);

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
