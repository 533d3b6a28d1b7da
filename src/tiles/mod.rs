//! Puzzles of numbered tiles and one blank.

mod board;
mod goal;
mod puzzle;
mod solvability;

pub use board::Board;
pub use goal::Goal;
pub use puzzle::TilePuzzle;
