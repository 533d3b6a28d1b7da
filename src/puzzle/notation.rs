//! Which notations suit which kind of puzzle, and moves of any kind in them.

use std::fmt;

use super::{Moves, Puzzle};
use crate::blocks::{BlockMove, BlockPuzzle};
use crate::error::Result;
use crate::grid::Direction;
use crate::tiles::{Notation, TilePuzzle};

/// Moves in a notation. The text can take thirty times the memory of the moves, so it is never held.
#[derive(Clone, Copy)]
pub(crate) struct WrittenMoves<'a> {
    solution: Solution<'a>,
    pub notation: Notation,
}

#[derive(Clone, Copy)]
enum Solution<'a> {
    Tiles(&'a TilePuzzle, &'a [Direction]),
    Blocks(&'a BlockPuzzle, &'a [BlockMove]),
}

impl WrittenMoves<'_> {
    /// Whether the part with this index, of those in a notation with one for each entry, begins a move.
    pub fn begins_move(self, index: usize) -> bool {
        match self.solution {
            Solution::Tiles(puzzle, steps) => index == 0 || puzzle.length_of(&steps[index - 1..=index]) == 2,
            Solution::Blocks(..) => true,
        }
    }

    /// Hands `take` each part of the text, without the separators.
    pub fn each_part<E>(self, mut take: impl FnMut(&str) -> Result<(), E>) -> Result<(), E> {
        match (self.solution, self.notation) {
            (Solution::Tiles(puzzle, moves), notation) => {
                notation.write_parts(puzzle.start(), puzzle.labels(), moves, take)
            }
            (Solution::Blocks(puzzle, moves), Notation::Berkeley) => puzzle.berkeley_lines(moves, take),
            (Solution::Blocks(_, moves), Notation::Words) => {
                moves.iter().try_for_each(|action| take(&action.in_words()))
            }
            (Solution::Blocks(_, moves), _) => moves.iter().try_for_each(|action| take(&action.to_string())),
        }
    }
}

impl fmt::Display for WrittenMoves<'_> {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let separator = match self.solution {
            Solution::Tiles(..) => self.notation.separator(),
            Solution::Blocks(..) => ", ",
        };
        let mut before = "";
        self.each_part(|part| {
            out.write_str(std::mem::replace(&mut before, separator))?;
            out.write_str(part)
        })
    }
}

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
        self.written(moves, notation).map(|written| written.to_string())
    }

    /// The same text, made only as it is read.
    pub(crate) fn written<'a>(&'a self, moves: &'a Moves, notation: Notation) -> Result<WrittenMoves<'a>> {
        let notation = self.notation(Some(notation))?;
        let solution = match (self, moves) {
            (Self::Tiles(puzzle), Moves::Tiles(moves)) => Solution::Tiles(puzzle, moves),
            (Self::Blocks(puzzle), Moves::Blocks(moves)) => Solution::Blocks(puzzle, moves),
            _ => return Err(crate::Error::usage("these moves are for another kind of puzzle")),
        };
        Ok(WrittenMoves { solution, notation })
    }

    /// Says how to read this kind's moves.
    pub(crate) fn legend(&self, notation: Notation) -> &'static str {
        match (self, notation) {
            (Self::Blocks(_), Notation::Words) => "each direction is where the block goes",
            (Self::Tiles(puzzle), Notation::Numbers) if puzzle.repeats().is_some() => {
                "each label is the tile that slides into the blank; A(up) is the A that goes up"
            }
            (Self::Tiles(puzzle), Notation::Numbers) if puzzle.labels().is_some() => {
                "each label is the tile that slides into the blank"
            }
            _ => notation.legend(),
        }
    }
}
