//! Which notations suit which kind of puzzle, and moves of any kind in them.

use super::{Moves, Puzzle};
use crate::blocks::BlockMove;
use crate::error::Result;
use crate::tiles::Notation;

impl Puzzle {
    /// This kind's own notation, which [`Moves`] display in.
    pub fn default_notation(&self) -> Notation {
        match self {
            Self::Tiles(_) => Notation::Blank,
            Self::Blocks(_) => Notation::Block,
        }
    }

    /// The notation that was asked for if it suits this kind, or the kind's own if none was.
    pub(crate) fn notation(&self, asked: Option<Notation>) -> Result<Notation> {
        let notation = asked.unwrap_or(self.default_notation());
        match self {
            Self::Tiles(_) => notation.for_tiles(),
            Self::Blocks(_) => notation.for_blocks(),
        }
    }

    /// Writes a solution on one line, with a comma between the moves of blocks, or between Berkeley's slides.
    /// Fails if the notation or the moves are for another kind of puzzle.
    ///
    /// ```
    /// use taquin::{Notation, Options, Puzzle, Solver};
    ///
    /// let puzzle: Puzzle = "start: A.. goal: ..A".parse()?;
    /// let outcome = Solver::new(Options::new())?.solve(puzzle.clone());
    /// assert_eq!(puzzle.write_moves(outcome.moves().unwrap(), Notation::Block)?, "A RR");
    /// # Ok::<(), taquin::Error>(())
    /// ```
    pub fn write_moves(&self, moves: &Moves, notation: Notation) -> Result<String> {
        let each = match (self, moves, self.notation(Some(notation))?) {
            (Self::Tiles(puzzle), Moves::Tiles(moves), _) => return Ok(notation.write(puzzle.start(), moves)),
            (Self::Blocks(puzzle), Moves::Blocks(moves), Notation::Berkeley) => puzzle.berkeley_lines(moves),
            (Self::Blocks(_), Moves::Blocks(moves), Notation::Words) => {
                moves.iter().map(BlockMove::in_words).collect()
            }
            (Self::Blocks(_), Moves::Blocks(moves), _) => moves.iter().map(BlockMove::to_string).collect(),
            _ => return Err(crate::Error::usage("these moves are for another kind of puzzle")),
        };
        Ok(each.join(", "))
    }

    /// Says how to read this kind's moves.
    pub(crate) fn legend(&self, notation: Notation) -> &'static str {
        match (self, notation) {
            (Self::Blocks(_), Notation::Words) => "each direction is where the block goes",
            _ => notation.legend(),
        }
    }
}
