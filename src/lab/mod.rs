//! Tools for studying puzzles and searches.

pub(crate) mod bench;
mod inspect;
#[cfg(feature = "cli")]
pub(crate) mod table;

pub(crate) use inspect::{Inspection, inspect};
