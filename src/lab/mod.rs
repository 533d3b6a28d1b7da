//! Tools for studying puzzles and searches.

pub(crate) mod audit;
pub(crate) mod bench;
pub(crate) mod census;
mod inspect;
#[cfg(feature = "cli")]
pub(crate) mod table;
pub(crate) mod trace;

pub(crate) use inspect::{Inspection, inspect};
