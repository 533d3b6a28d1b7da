//! Additive pattern tables that know where the blank is, at one bit an entry.
//!
//! A table follows a few tiles and counts only their moves. An entry is a *slot* (the cells that those
//! tiles occupy, and the region of free cells that holds the blank) and a *rank* (the tiles' order).
//! Every move changes the distance by exactly one, so bit 1 of the distance is all that must be stored.

mod build;
mod cache;
mod cells;
mod collection;
mod file;
mod frame;
mod graph;
mod layout;
mod memory;
mod order;
mod partition;
mod table;
#[cfg(test)]
mod tests;
mod transpose;

pub(crate) use cache::{Cache, Storing, TableFile};
pub(crate) use collection::Collection;
pub(crate) use frame::{Frame, Homes};
pub(crate) use layout::{DirectSlots, Layout, RankedSlots, slot_in};
pub(crate) use partition::{Partition, Pattern};
pub(crate) use table::Table;

/// The largest tray that has pattern tables.
pub(crate) const MAX_CELLS: usize = 25;
/// The most tiles in one table, so that a rank fits 16 bits.
pub(crate) const MAX_TILES: usize = 8;
