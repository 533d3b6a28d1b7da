use super::solvability::Parity;
use super::{Board, Goal};
use crate::error::Result;

/// A start and a goal on one tray.
#[derive(Clone, Debug, PartialEq)]
pub struct TilePuzzle {
    start: Board,
    goal: Board,
}

impl TilePuzzle {
    /// Fails if the goal does not fit the start's tray.
    pub fn new(start: Board, goal: impl Into<Goal>) -> Result<Self> {
        let goal = goal.into().board(start.size())?;
        Ok(Self { start, goal })
    }

    /// The board to solve.
    pub fn start(&self) -> &Board {
        &self.start
    }

    /// The board to reach.
    pub fn goal(&self) -> &Board {
        &self.goal
    }

    /// Whether any moves lead from the start to the goal. This takes no search.
    pub fn is_solvable(&self) -> bool {
        Parity::between(&self.start, &self.goal).agrees()
    }

    /// Says why the puzzle is solvable or not and, if not, which named goals the start can reach.
    pub(crate) fn explain_solvability(&self) -> String {
        super::solvability::explain(&self.start, &self.goal)
    }
}
