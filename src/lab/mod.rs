//! Tools for studying puzzles and searches.

pub(crate) mod bench;
mod inspect;

pub(crate) use inspect::{Inspection, inspect};
