//! Checks a solution, whether it is written as moves or as boards.

use super::board_list::BoardList;
use crate::error::{Error, Result};
use crate::grid::Metric;
use crate::puzzle::{Moves, Puzzle, Verdict};
use crate::tiles::Notation;

impl Puzzle {
    /// Replays `moves`. Fails only if they cannot be read; see [`Notation::read`].
    ///
    /// `moves` may be the boards along the way, one after another. It may also be one line of the solver's JSON. They are then counted in that line's metric, and at its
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
        let as_moves = self.replay_text(text, self.notation(Some(notation))?, metric);
        if as_moves.as_ref().is_ok_and(|(_, verdict)| verdict.solves()) {
            return as_moves;
        }
        let Some(list) = BoardList::read(&*self.counted_in(metric)?, text) else { return as_moves };
        let (puzzle, verdict) = self.replay_text(&list.moves.to_string(), self.default_notation(), metric)?;
        Ok((puzzle, verdict.of_boards(list.fault)))
    }

    /// The moves up to the first illegal one, in the puzzle's own metric.
    pub(crate) fn legal_moves(&self, text: &str, notation: Notation) -> Result<Moves> {
        match BoardList::read(self, text) {
            Some(list) => self.legal_part(&list.moves.to_string(), self.default_notation()),
            None => self.legal_part(text, notation),
        }
    }

    /// The puzzle as [`Self::verify_in`] gives it, and the moves. Fails unless they solve it.
    pub(crate) fn solution(
        &self,
        text: &str,
        notation: Notation,
        metric: Option<Metric>,
    ) -> Result<(Self, Moves)> {
        match self.verify_in(text, notation, metric)? {
            (puzzle, verdict) if verdict.solves() => {
                puzzle.legal_moves(text, notation).map(|moves| (puzzle, moves))
            }
            (_, verdict) => Err(Error::input(format!("the moves do not solve the puzzle: {verdict}"))),
        }
    }
}
