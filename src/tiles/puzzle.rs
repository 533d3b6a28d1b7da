use std::ops::ControlFlow;

use super::goal::{Ending, fillings};
use super::solvability::{self, Reach};
use super::{Board, Goal};
use crate::error::Result;

/// A start and a goal on one tray.
///
/// The tour has an example: [One board](crate#one-board).
#[derive(Clone, Debug, PartialEq)]
pub struct TilePuzzle {
    start: Board,
    goal: Goal,
}

impl TilePuzzle {
    /// The most ways to fill its lines that a rule is spelled out as.
    const MAX_FILLINGS: usize = 10_000;
    /// The most cells in all of them, so fewer ways on a tray of over 400 cells.
    const MAX_FILLED_CELLS: usize = 4_000_000;

    /// Fails if the goal does not fit the start's tray.
    pub fn new(start: Board, goal: impl Into<Goal>) -> Result<Self> {
        let goal = goal.into().fitted(start.size())?;
        Ok(Self { start, goal })
    }

    /// The board to solve.
    pub fn start(&self) -> &Board {
        &self.start
    }

    /// What to reach. A named goal has become its [`Goal::Board`].
    pub fn goal(&self) -> &Goal {
        &self.goal
    }

    /// The board to reach, unless the goal is a set of boards.
    pub fn goal_board(&self) -> Option<&Board> {
        as_board(&self.goal)
    }

    /// Whether the board meets the goal.
    pub fn is_goal(&self, board: &Board) -> bool {
        board.size() == self.start.size() && self.is_goal_tiles(board.tiles())
    }

    /// The same for the tiles of a board on this tray.
    pub(crate) fn is_goal_tiles(&self, tiles: &[u16]) -> bool {
        self.goal.accepts(self.start.size(), tiles)
    }

    /// The goal's boards, if it is one or a list of them.
    pub(crate) fn goal_boards(&self) -> Option<Vec<Board>> {
        self.goal.alternatives().iter().map(|goal| as_board(goal).cloned()).collect()
    }

    /// Whether the goal may stand for so many partial boards that listing them takes a while.
    pub(crate) fn has_many_goals(&self) -> bool {
        let goals = self.goal.alternatives();
        goals.len() * self.start.size().cells() > 100_000
            || goals.iter().any(|goal| matches!(goal, Goal::Rule(_)))
    }

    /// The partial boards whose union is the goal. Each gives the home of every tile, the blank's first.
    /// `None` for a closure, and for a rule with too many ways to fill its lines.
    pub(crate) fn targets(&self) -> Option<Vec<Vec<Option<u16>>>> {
        let size = self.start.size();
        let mut targets = Vec::new();
        for goal in self.goal.alternatives() {
            match goal {
                Goal::Board(board) => targets.push(board.cells_by_tile().into_iter().map(Some).collect()),
                Goal::Pattern(pattern) => targets.push(homes(pattern.cells())),
                Goal::Rule(rule) => {
                    let most = targets.len() + Self::MAX_FILLINGS.min(Self::MAX_FILLED_CELLS / size.cells());
                    let ending = fillings(rule, size, |cells| {
                        targets.push(homes(cells));
                        if targets.len() > most { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
                    });
                    (ending == Ending::Complete).then_some(())?;
                }
                _ => return None,
            }
        }
        Some(targets)
    }

    /// Each of the goals as `--goal` takes it.
    pub(crate) fn goal_texts(&self) -> Vec<String> {
        self.goal.alternatives().iter().map(Goal::to_string).collect()
    }

    /// False if parity or arithmetic shows that no moves lead from the start to the goal.
    ///
    /// That is exact for boards and patterns. A closure, or a rule too hard to settle quickly, counts as
    /// solvable, and a search decides.
    pub fn is_solvable(&self) -> bool {
        solvability::reach(&self.start, &self.goal) != Reach::No
    }

    /// Says why the puzzle is solvable or not and, if not, which named goals the start can reach.
    pub fn explain_solvability(&self) -> String {
        solvability::explain(&self.start, &self.goal)
    }
}

fn as_board(goal: &Goal) -> Option<&Board> {
    if let Goal::Board(board) = goal { Some(board) } else { None }
}

fn homes(cells: &[Option<u16>]) -> Vec<Option<u16>> {
    let mut homes = vec![None; cells.len()];
    for (cell, tile) in cells.iter().enumerate() {
        tile.iter().for_each(|&tile| homes[usize::from(tile)] = Some(cell as u16));
    }
    homes
}
