//! A puzzle of any kind, and batches of them.

mod arguments;
mod entry;
mod form;
mod goal;
mod parse;
mod read_options;
mod reader;
mod verify;

pub use entry::Entry;
pub use form::Form;
pub(crate) use goal::GivenGoal;
pub use read_options::ReadOptions;
pub use reader::Reader;
pub use verify::{Verdict, verify};

use crate::grid::{Direction, Size};
use crate::tiles::TilePuzzle;

/// A puzzle of any kind.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Puzzle {
    /// Numbered tiles and one blank.
    Tiles(TilePuzzle),
}

impl Puzzle {
    /// The tray's rows and columns.
    pub fn size(&self) -> Size {
        match self {
            Self::Tiles(puzzle) => puzzle.start().size(),
        }
    }
}

impl From<TilePuzzle> for Puzzle {
    fn from(puzzle: TilePuzzle) -> Self {
        Self::Tiles(puzzle)
    }
}

/// The moves of a solution to a puzzle of any kind.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Moves {
    /// Where the blank goes at each move.
    Tiles(Vec<Direction>),
}

impl Moves {
    /// The number of moves.
    pub fn len(&self) -> usize {
        match self {
            Self::Tiles(moves) => moves.len(),
        }
    }

    /// Whether there are no moves.
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }
}
