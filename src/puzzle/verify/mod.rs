//! Checks somebody's solution.

mod blocks;
mod saved;
mod tiles;
mod verdict;

use super::{Moves, Puzzle};
use crate::error::{Error, Result};
use crate::grid::Metric;
use crate::tiles::Notation;
pub(crate) use blocks::replay_blocks;
use tiles::TileAttempt;
pub use verdict::Verdict;

impl Puzzle {
    /// Replays `moves`. Fails only if they cannot be read; see [`Notation::read`].
    ///
    /// `moves` may also be one line of the solver's JSON. They are then counted in that line's metric, and at its
    /// costs unless the puzzle has its own.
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
        self.verify_in(moves, notation, None).map(|(_, verdict)| verdict)
    }

    /// As [`Puzzle::verify`], but steps in a row that `metric` counts as one move are one move, however they
    /// are written. Tiles do not take [`Metric::Move`].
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
        self.verify_in(moves, notation, Some(metric)).map(|(_, verdict)| verdict)
    }

    /// The puzzle with the metric and the costs in which the moves were counted, and the verdict.
    pub(crate) fn verify_in(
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
    pub(crate) fn legal_moves(&self, text: &str, notation: Notation) -> Result<Moves> {
        let metric = Some(self.metric());
        Ok(match self {
            Self::Tiles(puzzle) => {
                Moves::Tiles(TileAttempt::new(puzzle, text, notation, metric)?.legal_steps())
            }
            Self::Blocks(puzzle) => Moves::Blocks(replay_blocks(puzzle, text, notation, metric)?.1),
        })
    }

    /// The puzzle as [`Self::verify_in`] gives it, and the moves. Fails unless they solve it.
    pub(crate) fn solution(
        &self,
        text: &str,
        notation: Notation,
        metric: Option<Metric>,
    ) -> Result<(Self, Moves)> {
        match self.verify_in(text, self.notation(Some(notation))?, metric)? {
            (puzzle, verdict) if verdict.solves() => {
                puzzle.legal_moves(text, notation).map(|moves| (puzzle, moves))
            }
            (_, verdict) => Err(Error::input(format!("the moves do not solve the puzzle: {verdict}"))),
        }
    }
}
