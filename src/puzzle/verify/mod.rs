//! Checks somebody's solution.

mod blocks;
mod saved;
mod tiles;
mod verdict;

use super::{Moves, Puzzle};
use crate::error::Result;
use crate::grid::Metric;
use crate::tiles::Notation;
pub(crate) use blocks::replay_blocks;
use tiles::TileAttempt;
pub use verdict::Verdict;

impl Puzzle {
    /// The puzzle with the metric and the costs in which the moves were counted, and the verdict.
    pub(crate) fn replay_text(
        &self,
        text: &str,
        notation: Notation,
        metric: Option<Metric>,
    ) -> Result<(Self, Verdict)> {
        match self {
            Self::Tiles(puzzle) => {
                let attempt = TileAttempt::new(puzzle, text, notation, metric)?;
                attempt.verdict().map(|verdict| (attempt.puzzle.into(), verdict))
            }
            Self::Blocks(puzzle) => {
                let (verdict, _) = replay_blocks(puzzle, text, notation, metric)?;
                Ok((self.counted_in(Some(verdict.metric()))?.into_owned(), verdict))
            }
        }
    }

    /// The moves up to the first illegal one, in the puzzle's own metric.
    pub(crate) fn legal_part(&self, text: &str, notation: Notation) -> Result<Moves> {
        let metric = Some(self.metric());
        Ok(match self {
            Self::Tiles(puzzle) => {
                Moves::Tiles(TileAttempt::new(puzzle, text, notation, metric)?.legal_steps())
            }
            Self::Blocks(puzzle) => Moves::Blocks(replay_blocks(puzzle, text, notation, metric)?.1),
        })
    }
}
