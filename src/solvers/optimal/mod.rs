//! The tuned optimal search for tiles: an exact table on the smallest trays, and above them the iterations
//! of IDA* over additive pattern databases. [`proof`](crate::proof) decides which iteration to run.

mod board_search;
mod databases;
mod engine;
mod exact;
mod iteration;
mod kernel;
mod packed;
mod selection;
mod solver;
#[cfg(test)]
mod tests;
mod tree;
#[cfg(target_arch = "x86_64")]
mod vector;
mod wide;

pub(crate) use board_search::{BoardSearch, Side};
pub(crate) use iteration::{Halt, Iteration};
pub(crate) use solver::Optimal;
