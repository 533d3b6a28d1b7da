//! A node as a few 32-bit *fields*, so that a field of sixteen nodes fills one register.

use crate::solvers::optimal::engine::{self, Prefix};

/// `| the automaton's state | the blank's cell: 5 bits | one bit for each direction that it may go |`
pub(super) const STATE: usize = 0;
/// The low and the high half of the [`Prefix`].
pub(super) const PREFIX: usize = 1;
/// A byte for each of two views and two partitions: the slack, under a guard bit that a slack below zero clears.
pub(super) const SLACKS: usize = 3;
/// Two bits for each of sixteen tables. The low one is what the entries one move further away store, and the
/// one 16 places higher is whether the distance is odd.
pub(super) const LEVELS: usize = 4;
/// A field for each row, at five bits a cell: the home of the tile there.
pub(super) const ROWS: usize = 5;

/// A *group* is one layer's tables in one view, and has four fields. The first two are sets of cells, which give
/// the two bits of the number of the table that follows the tile there. The blank has the number 0.
pub(super) const OWNERS: usize = 0;
/// The other two hold the four tables' ranks.
pub(super) const RANKS: usize = 2;
pub(super) const GROUP_FIELDS: usize = 4;
pub(super) const GROUP_TABLES: usize = 4;
pub(super) const MAX_LAYERS: usize = 2;
pub(super) const MAX_FIELDS: usize = ROWS + 5 + 2 * MAX_LAYERS * GROUP_FIELDS;

pub(super) const CELL_BITS: u32 = 5;
pub(super) const BLANK_SHIFT: u32 = 4;
pub(super) const STATE_SHIFT: u32 = BLANK_SHIFT + CELL_BITS;
pub(super) const GUARDS: u32 = 0x8080_8080;
/// No search that ends gets this far above an estimate.
pub(super) const MOST_SLACK: u8 = 63;

#[derive(Clone, Copy)]
pub(in crate::solvers::optimal) struct Node(pub(super) [u32; MAX_FIELDS]);

impl engine::Node for Node {
    fn prefix(&self) -> Prefix {
        Prefix(u64::from(self.0[PREFIX + 1]) << 32 | u64::from(self.0[PREFIX]))
    }

    fn slacks(&self) -> impl Iterator<Item = u32> {
        (self.0[SLACKS] & !GUARDS).to_le_bytes().into_iter().map(u32::from)
    }
}
