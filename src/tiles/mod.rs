//! Puzzles of numbered tiles and one blank.

mod board;
mod goal;
mod notation;
pub(crate) mod pattern;
mod puzzle;
mod random;
pub(crate) mod read;
mod solvability;

pub use board::Board;
pub use goal::{Goal, GoalPattern, GoalTest, Rule};
pub(crate) use notation::Fault;
pub use notation::Notation;
pub use puzzle::TilePuzzle;
pub(crate) use random::Random;
pub(crate) use solvability::Reach;
