//! Puzzles of tiles and one blank.

mod board;
mod costs;
mod goal;
mod labels;
mod notation;
mod position;
mod problem;
mod puzzle;
mod random;
mod runs;
mod solvability;

pub use board::Board;
pub(crate) use costs::Costs;
pub use goal::{CustomGoal, Goal, GoalPattern, Rule};
pub(crate) use labels::{Labels, label_order};
pub(crate) use notation::Fault;
pub use notation::Notation;
pub(crate) use position::{Packed, Position};
pub(crate) use problem::Stored;
pub use problem::TileProblem;
pub use puzzle::TilePuzzle;
pub(crate) use random::Random;
pub use runs::{Run, RunProblem};
