//! A puzzle of blocks as a problem for the classroom searches.
//!
//! A state holds only what differs from the start, so a huge tray costs no more a node than a small one.

mod estimator;
mod geometry;
mod layout;
mod problem;
mod routes;

pub use estimator::BlockEstimator;
pub(crate) use geometry::{Geometry, Piece};
pub use layout::BlockLayout;
pub use problem::BlockProblem;
pub use routes::Shift;
