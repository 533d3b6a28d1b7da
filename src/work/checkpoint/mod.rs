//! Saves the progress of a batch, and goes on from it.

mod file;
mod running;
mod saved;
mod store;

pub(super) use running::{Run, solve_with_ledger};
pub(super) use saved::SavedResult;
pub use store::Checkpoint;
