//! The ways to write a puzzle or a batch, and the reader that tells them apart.

mod arguments;
mod block_scanners;
pub(crate) mod blocks;
mod entry;
mod form;
mod goal;
mod parse;
mod read_options;
mod reader;
pub(crate) mod tiles;

pub use entry::Entry;
pub use form::Form;
pub(crate) use goal::{GivenGoal, file_text, goal_text};
pub use read_options::ReadOptions;
pub use reader::Reader;
