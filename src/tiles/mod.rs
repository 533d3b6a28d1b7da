//! Puzzles of numbered tiles and one blank.

mod board;
mod goal;
mod heuristic;
mod notation;
pub(crate) mod pattern;
mod position;
mod problem;
mod puzzle;
mod random;
pub(crate) mod read;
mod solvability;

pub use board::Board;
pub use goal::{CustomGoal, Goal, GoalPattern, Rule};
pub(crate) use heuristic::must_leave;
pub use heuristic::{CustomHeuristic, Heuristic, TileEstimator};
pub(crate) use notation::Fault;
pub use notation::Notation;
pub(crate) use position::{Packed, Position};
pub(crate) use problem::Stored;
pub use problem::TileProblem;
pub use puzzle::TilePuzzle;
pub(crate) use random::Random;
