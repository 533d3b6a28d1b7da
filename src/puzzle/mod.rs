//! A puzzle of any kind, and batches of them.

mod arguments;
mod blocks;
mod entry;
mod form;
mod goal;
mod notation;
mod parse;
mod position;
mod read_options;
mod reader;
mod verify;

pub use entry::Entry;
pub use form::Form;
pub(crate) use goal::{GivenGoal, file_text, goal_text};
pub use read_options::ReadOptions;
pub use reader::Reader;
pub use verify::Verdict;
pub(crate) use verify::replay_blocks;

use std::fmt;

use crate::blocks::{BlockMove, BlockPuzzle};
use crate::grid::{Direction, Size};
use crate::tiles::TilePuzzle;

/// A puzzle of any kind.
///
/// ```
/// use taquin::Puzzle;
///
/// assert!(matches!("4 1 3/7 0 5/8 2 6".parse()?, Puzzle::Tiles(_)));
/// assert!(matches!("klotski".parse()?, Puzzle::Blocks(_)));
/// # Ok::<(), taquin::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Puzzle {
    /// Numbered tiles and one blank.
    Tiles(TilePuzzle),
    /// Blocks of any shape.
    Blocks(BlockPuzzle),
}

impl Puzzle {
    /// The tray's rows and columns.
    pub fn size(&self) -> Size {
        match self {
            Self::Tiles(puzzle) => puzzle.start().size(),
            Self::Blocks(puzzle) => puzzle.size(),
        }
    }

    pub(crate) fn tiles(&self) -> Option<&TilePuzzle> {
        if let Self::Tiles(puzzle) = self { Some(puzzle) } else { None }
    }

    pub(crate) fn blocks(&self) -> Option<&BlockPuzzle> {
        if let Self::Blocks(puzzle) = self { Some(puzzle) } else { None }
    }

    pub(crate) fn kind(&self) -> &'static str {
        match self {
            Self::Tiles(_) => "tiles",
            Self::Blocks(_) => "blocks",
        }
    }

    /// The start on one line, as a reader takes it.
    pub(crate) fn start_text(&self) -> String {
        match self {
            Self::Tiles(puzzle) => puzzle.start().to_string(),
            Self::Blocks(puzzle) => puzzle.start().to_string(),
        }
    }

    /// The goal on one line, as a reader takes it.
    pub(crate) fn goal_text(&self) -> String {
        match self {
            Self::Tiles(puzzle) => puzzle.goal().to_string(),
            Self::Blocks(puzzle) => puzzle.goal_text(),
        }
    }
}

impl From<BlockPuzzle> for Puzzle {
    fn from(puzzle: BlockPuzzle) -> Self {
        Self::Blocks(puzzle)
    }
}

impl From<TilePuzzle> for Puzzle {
    fn from(puzzle: TilePuzzle) -> Self {
        Self::Tiles(puzzle)
    }
}

/// The moves of a solution to a puzzle of any kind.
///
/// They display as `DRRU` for tiles and as `A DR, B U` for blocks. [`Puzzle::write_moves`] has other notations.
///
/// The tour has an example: [One board](crate#one-board).
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Moves {
    /// Where the blank goes at each move.
    Tiles(Vec<Direction>),
    /// One entry for each move that the metric counts.
    Blocks(Vec<BlockMove>),
}

impl Moves {
    /// The number of moves.
    pub fn len(&self) -> usize {
        match self {
            Self::Tiles(moves) => moves.len(),
            Self::Blocks(moves) => moves.len(),
        }
    }

    /// Whether there are no moves.
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }
}

impl fmt::Display for Moves {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Tiles(moves) => out.write_str(&moves.iter().map(|way| way.letter()).collect::<String>()),
            Self::Blocks(moves) => {
                out.write_str(&moves.iter().map(BlockMove::to_string).collect::<Vec<_>>().join(", "))
            }
        }
    }
}
