//! A heuristic that the caller wrote. Nothing is known of it, so it has no guarantee.

use std::fmt;
use std::sync::Arc;

use crate::tiles::{Board, TilePuzzle};

pub(super) type BoardAndGoal = dyn Fn(&Board, &Board, &TilePuzzle) -> f64 + Send + Sync;

/// A closure of a board and the goal board.
///
/// The tour has an example: [A classroom search](crate#a-classroom-search).
#[derive(Clone)]
pub struct CustomHeuristic(
    pub(super) Arc<BoardAndGoal>,
    /// Its label.
    pub(super) Option<Arc<str>>,
);

impl PartialEq for CustomHeuristic {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}

impl fmt::Debug for CustomHeuristic {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str("CustomHeuristic")
    }
}
