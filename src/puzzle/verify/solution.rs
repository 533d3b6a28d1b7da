//! Reads moves that must solve their puzzle.

use super::replay_blocks;
use super::saved::result_in_json;
use super::verdict::Verdict;
use crate::error::{Error, Result};
use crate::grid::Metric;
use crate::puzzle::{Moves, Puzzle};
use crate::tiles::Notation;

impl Puzzle {
    /// The puzzle in the metric that [`Puzzle::verify`] would count in, and the moves. Fails unless they solve it.
    pub(crate) fn solution(
        &self,
        text: &str,
        notation: Notation,
        metric: Option<Metric>,
    ) -> Result<(Self, Moves)> {
        let solving = |verdict: Verdict| match verdict.solves() {
            true => self.counted_in(metric.or(Some(verdict.metric()))).map(std::borrow::Cow::into_owned),
            false => Err(Error::input(format!("the moves do not solve the puzzle: {verdict}"))),
        };
        match self {
            Self::Tiles(puzzle) => {
                let counted = solving(self.verify(text, notation.for_tiles()?)?)?;
                let steps = match result_in_json::<String>(text)? {
                    Some((letters, _)) => Notation::Blank.read(puzzle.start(), &letters)?,
                    None => notation.read(puzzle.start(), text)?,
                };
                Ok((counted, Moves::Tiles(steps)))
            }
            Self::Blocks(puzzle) => {
                let (verdict, moves) = replay_blocks(puzzle, text, notation, metric)?;
                Ok((solving(verdict)?, Moves::Blocks(moves)))
            }
        }
    }
}
