//! A node of the search on a tray of 17 to 25 cells.

use crate::solvers::optimal::engine;
use crate::solvers::optimal::engine::Prefix;

/// A board has room for more cells than any tray, so that a cell's number needs no check.
pub(super) const ROOM: usize = 32;

/// Each array of two holds the board as it is, and its mirror image.
#[derive(Clone, Copy, Debug)]
#[repr(C, align(32))]
pub(in crate::solvers::optimal) struct Node<const TABLES: usize> {
    pub(super) places: [[Place; TABLES]; 2],
    /// The home of the tile in each cell.
    pub(super) board: [u8; ROOM],
    pub(super) slacks: [Slacks; 2],
    pub(super) prefix: Prefix,
    /// The automaton's state.
    pub(super) state: u32,
}

impl<const TABLES: usize> Node<TABLES> {
    pub(super) const EMPTY: Self = Self {
        places: [[Place(0); TABLES]; 2],
        board: [0; ROOM],
        slacks: [Slacks(Slacks::GUARDS); 2],
        prefix: Prefix::EMPTY,
        state: 0,
    };
}

impl<const TABLES: usize> engine::Node for Node<TABLES> {
    fn prefix(&self) -> Prefix {
        self.prefix
    }

    fn slacks(&self) -> impl Iterator<Item = u32> {
        self.slacks.iter().flat_map(|slacks| slacks.each())
    }
}

/// Where a board is in one table:
///
/// ```text
///  63               62 61    48 47    32 31             0
/// | distance modulo 4 |    0   |  rank  | occupied cells |
/// ```
#[derive(Clone, Copy, Debug)]
pub(super) struct Place(u64);

impl Place {
    pub fn new(set: u32, rank: usize, distance: usize) -> Self {
        Self(u64::from(set) | (rank as u64) << 32 | (distance as u64) << 62)
    }

    #[inline(always)]
    pub fn set(self) -> u32 {
        self.0 as u32
    }

    #[inline(always)]
    pub fn rank(self) -> usize {
        usize::from((self.0 >> 32) as u16)
    }

    /// After a move between two `cells` that changes the rank by `gain`, taken to lead away from the goal.
    #[inline(always)]
    pub fn moved(self, cells: u32, gain: i16) -> Self {
        Self((self.0 ^ u64::from(cells)).wrapping_add_signed(i64::from(gain) << 32).wrapping_add(1 << 62))
    }

    /// Corrects the distance by the `bit` that the table stores, and says whether it did rise.
    #[inline(always)]
    pub fn settle(&mut self, bit: u64) -> bool {
        let fell = (self.0 ^ bit << 63) & 1 << 63;
        self.0 ^= fell;
        fell == 0
    }
}

/// For each partition of a view, its *slack*: how many more moves may raise its estimate before the bound
/// is passed. Each has a field with a guard bit on top, which a slack below zero clears:
///
/// ```text
///   62   61    56         13  12     7   6   5      0
/// | 1 | slack 8 |  ...  | 1 | slack 1 | 1 | slack 0 |
/// ```
#[derive(Clone, Copy, Debug)]
pub(super) struct Slacks(u64);

impl Slacks {
    pub const PARTITIONS: usize = 9;
    const BITS: usize = 7;
    /// No search that ends gets this far above an estimate.
    const MOST: u64 = (1 << (Self::BITS - 1)) - 1;
    const GUARDS: u64 = (u64::MAX / 2 / ((1 << Self::BITS) - 1)) << (Self::BITS - 1);

    /// Fields beyond the given slacks never bind.
    pub fn new(slacks: impl Iterator<Item = u64>) -> Self {
        let fields = slacks.chain(std::iter::repeat(Self::MOST)).take(Self::PARTITIONS);
        Self(
            fields.enumerate().fold(Self::GUARDS, |all, (index, slack)| {
                all | slack.min(Self::MOST) << (Self::BITS * index)
            }),
        )
    }

    /// What is taken from the slacks when these partitions rise.
    pub fn rise(partitions: impl Iterator<Item = usize>) -> u64 {
        partitions.map(|index| 1 << (Self::BITS * index)).sum()
    }

    #[inline(always)]
    pub fn less(self, rise: u64) -> Self {
        Self(self.0.wrapping_sub(rise))
    }

    #[inline(always)]
    pub fn are_within_bound(self) -> bool {
        !self.0 & Self::GUARDS == 0
    }

    fn each(self) -> impl Iterator<Item = u32> {
        (0..Self::PARTITIONS).map(move |index| (self.0 >> (Self::BITS * index) & Self::MOST) as u32)
    }
}
