//! Checks somebody's solution.

mod blocks;
mod saved;
mod solution;
mod tiles;
mod verdict;

use super::Puzzle;
use crate::error::{Error, Field, Result, message};
use crate::grid::Metric;
use crate::tiles::Notation;
pub(crate) use blocks::replay_blocks;
use saved::result_in_json;
use tiles::verify_tiles;
pub use verdict::Verdict;

impl Puzzle {
    /// Replays `moves`. Fails only if they cannot be read; see [`Notation::read`].
    ///
    /// `moves` may also be one line of the solver's JSON. Blocks are counted in that line's metric, or else
    /// in the puzzle's own.
    ///
    /// ```
    /// use taquin::{Notation, Puzzle};
    ///
    /// let puzzle: Puzzle = "1 2 3/4 0 6/7 5 8".parse()?;
    /// assert!(puzzle.verify("DR", Notation::Blank)?.solves());
    /// assert_eq!(puzzle.verify("DD", Notation::Blank)?.illegal_move(), Some(2));
    /// # Ok::<(), taquin::Error>(())
    /// ```
    pub fn verify(&self, moves: &str, notation: Notation) -> Result<Verdict> {
        let puzzle = match self {
            Self::Tiles(puzzle) => puzzle,
            Self::Blocks(puzzle) => return Ok(replay_blocks(puzzle, moves, notation, None)?.0),
        };
        match result_in_json::<String>(moves)? {
            Some((moves, _)) => verify_tiles(puzzle, &moves, Notation::Blank),
            None => verify_tiles(puzzle, moves, notation),
        }
    }

    /// As [`Puzzle::verify`], but steps in a row that `metric` counts as one move are one move, however they
    /// are written. Tiles take only [`Metric::Step`].
    ///
    /// ```
    /// use taquin::{Metric, Notation, Puzzle};
    ///
    /// let puzzle: Puzzle = "start: A./.. goal: ../.A".parse()?;
    /// assert_eq!(puzzle.verify("A DR", Notation::Block)?.length(), 1);
    /// assert_eq!(puzzle.verify_with_metric("A DR", Notation::Block, Metric::Slide)?.length(), 2);
    /// # Ok::<(), taquin::Error>(())
    /// ```
    pub fn verify_with_metric(&self, moves: &str, notation: Notation, metric: Metric) -> Result<Verdict> {
        match self {
            Self::Tiles(_) => metric.suit_tiles().and_then(|()| self.verify(moves, notation)),
            Self::Blocks(puzzle) => Ok(replay_blocks(puzzle, moves, notation, Some(metric))?.0),
        }
    }
}

impl Metric {
    /// Fails unless tiles can be counted this way.
    pub(crate) fn suit_tiles(self) -> Result<()> {
        match self {
            Self::Step => Ok(()),
            _ => Err(Error::usage(message![
                Field::Metric.set_to(self),
                " is for blocks: tiles are counted in steps"
            ])),
        }
    }
}
