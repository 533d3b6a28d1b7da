//! Puzzles of numbered tiles and one blank.

mod board;
mod goal;
mod notation;
mod position;
mod problem;
mod puzzle;
mod random;
mod solvability;

pub use board::Board;
pub use goal::{CustomGoal, Goal, GoalPattern, Rule};
pub(crate) use notation::Fault;
pub use notation::Notation;
pub(crate) use position::{Packed, Position};
pub(crate) use problem::Stored;
pub use problem::TileProblem;
pub use puzzle::TilePuzzle;
pub(crate) use random::Random;
