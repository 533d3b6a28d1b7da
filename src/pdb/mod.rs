//! Additive pattern databases (Korf and Felner, 2002) that know where the blank is, at one bit an entry
//! (Clausecker and Reinefeld, 2019).
//!
//! A database, or *table*, follows a few tiles and counts only their moves. An entry is a *slot* (the cells
//! that those tiles occupy, and the region of free cells that holds the blank) and a *rank* (the tiles' order).
//! Every move changes the distance by exactly one, so bit 1 of the distance is all that must be stored:
//!
//! ```text
//! distance modulo 4    0  1  2  3
//! stored bit           0  0  1  1     the two neighbours of any distance store different bits
//! ```

mod build;
mod cache;
mod cells;
mod collection;
mod file;
mod frame;
mod layout;
mod lookup;
mod order;
mod partition;
mod recipe;
pub(crate) mod runs;
mod store;
mod table;
#[cfg(test)]
mod tests;
mod tiers;
mod transpose;
pub(crate) mod weighted;

pub(crate) use cache::{Cache, Storing, TableFile};
pub(crate) use collection::Collection;
pub(crate) use frame::{Frame, Homes};
#[cfg(target_arch = "x86_64")]
pub(crate) use layout::slots_in;
pub(crate) use layout::{DirectSlots, Layout, RankedSlots, slot_in};
pub(crate) use lookup::Lookup;
pub(crate) use partition::{Partition, Pattern};
pub(crate) use recipe::{Entries, Recipe};
pub(crate) use store::Store;
pub(crate) use table::Table;
pub(crate) use tiers::{Tier, classroom_partition};

/// The largest tray that has pattern tables.
pub(crate) const MAX_CELLS: usize = 25;
/// Up to this many cells a board fits one word, and a set of cells indexes an array.
pub(crate) const SMALL_CELLS: usize = 16;
/// The most tiles in one table, so that a rank fits 16 bits.
pub(crate) const MAX_TILES: usize = 8;
