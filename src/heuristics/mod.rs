//! Estimates of the moves that a puzzle still needs, one a file. The blank never adds to one.
//!
//! To add one, write its file with a `DESCRIPTOR`, and list it in `registry.rs`.

mod custom;
mod descriptor;
mod estimator;
mod registry;
mod target;
mod variant;

mod blocking;
mod distance;
mod euclidean;
mod linear_conflict;
mod manhattan;
mod misplaced;
mod pattern;
mod reversals;
mod walking_distance;

pub use custom::CustomHeuristic;
pub use estimator::TileEstimator;
pub(crate) use linear_conflict::must_leave;
pub use registry::Heuristic;
