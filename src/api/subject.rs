//! The space of states that a census or an audit studies.

use crate::error::Result;
use crate::{BlockPuzzle, Board, Metric, Puzzle};

/// All the states of a puzzle.
#[derive(Debug)]
pub enum Subject {
    /// Every board that can reach this one.
    Goal(Board),
    /// Every state that the start can reach.
    Blocks(BlockPuzzle),
}

impl Subject {
    /// The states, and the metric that their distances are counted in. Of tiles, only the goal matters.
    pub fn new(puzzle: &Puzzle, metric: Option<Metric>) -> Result<(Self, Metric)> {
        let puzzle = puzzle.counted_in(metric)?;
        let subject = match &*puzzle {
            Puzzle::Tiles(tiles) => Self::Goal(tiles.goal().board(puzzle.size())?),
            Puzzle::Blocks(blocks) => Self::Blocks(blocks.clone()),
        };
        Ok((subject, puzzle.metric()))
    }
}
