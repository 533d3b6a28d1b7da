//! A puzzle of any kind; replaying and verifying its moves.

mod notation;
mod position;
mod verify;

pub(crate) use notation::WrittenMoves;
pub use verify::Verdict;
pub(crate) use verify::replay_blocks;

use std::borrow::Cow;
use std::fmt;

use crate::blocks::{BlockMove, BlockPuzzle};
use crate::error::Result;
use crate::grid::{Direction, Metric, Size};
use crate::tiles::{Notation, TilePuzzle};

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

    /// How its moves are counted.
    pub(crate) fn metric(&self) -> Metric {
        match self {
            Self::Tiles(_) => Metric::Step,
            Self::Blocks(puzzle) => puzzle.metric(),
        }
    }

    /// The puzzle with the metric that the user asked for, if they did. From here on, ask the puzzle for it.
    pub(crate) fn counted_in(&self, metric: Option<Metric>) -> Result<Cow<'_, Self>> {
        match (self, metric.filter(|&metric| metric != self.metric())) {
            (_, None) => Ok(Cow::Borrowed(self)),
            (Self::Blocks(puzzle), metric) => Ok(Cow::Owned(puzzle.counted_in(metric).into())),
            (Self::Tiles(_), Some(metric)) => metric.suit_tiles().map(|()| Cow::Borrowed(self)),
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
            Self::Tiles(moves) => Notation::letters(moves).try_for_each(|part| out.write_str(&part)),
            Self::Blocks(moves) => moves.iter().enumerate().try_for_each(|(index, action)| {
                write!(out, "{}{action}", if index == 0 { "" } else { ", " })
            }),
        }
    }
}
