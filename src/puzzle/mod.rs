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
use crate::error::{Error, Field, Result, message};
use crate::grid::{Cost, Direction, Metric, Size};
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
    /// Tiles and one blank.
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
            Self::Tiles(puzzle) => puzzle.metric(),
            Self::Blocks(puzzle) => puzzle.metric(),
        }
    }

    /// The puzzle with the metric that the user asked for, if they did. From here on, ask the puzzle for it.
    pub(crate) fn counted_in(&self, metric: Option<Metric>) -> Result<Cow<'_, Self>> {
        match (self, metric.filter(|&metric| metric != self.metric())) {
            (_, None) => Ok(Cow::Borrowed(self)),
            (Self::Blocks(puzzle), metric) => Ok(Cow::Owned(puzzle.counted_in(metric).into())),
            (Self::Tiles(puzzle), Some(metric)) => Ok(Cow::Owned(puzzle.clone().with_metric(metric)?.into())),
        }
    }

    /// As [`Self::counted_in`], with the cost that the user asked for too.
    pub(crate) fn measured(&self, metric: Option<Metric>, cost: Option<&Cost>) -> Result<Cow<'_, Self>> {
        let (counted, Some(cost)) = (self.counted_in(metric)?, cost) else { return self.counted_in(metric) };
        match counted.into_owned() {
            Self::Tiles(puzzle) => Ok(Cow::Owned(puzzle.with_cost(cost)?.into())),
            Self::Blocks(_) => {
                Err(Error::usage(message![Field::Cost, " is for tiles, and this is a puzzle of blocks"]))
            }
        }
    }

    /// How many moves these are in the puzzle's metric.
    pub(crate) fn length_of(&self, moves: &Moves) -> u64 {
        match (self, moves) {
            (Self::Tiles(puzzle), Moves::Tiles(steps)) => puzzle.length_of(steps),
            _ => moves.len() as u64,
        }
    }

    /// What these moves cost, if the puzzle has costs.
    pub(crate) fn cost_of(&self, moves: &Moves) -> Option<f64> {
        let (Self::Tiles(puzzle), Moves::Tiles(steps)) = (self, moves) else { return None };
        puzzle.cost_of(steps)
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
            Self::Tiles(puzzle) => puzzle.text_of(puzzle.start()),
            Self::Blocks(puzzle) => puzzle.start().to_string(),
        }
    }

    /// The goal on one line, as a reader takes it.
    pub(crate) fn goal_text(&self) -> String {
        match self {
            Self::Tiles(puzzle) => puzzle.goal_texts().join(" or "),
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
    /// Where the blank goes at each step, whatever the metric.
    Tiles(Vec<Direction>),
    /// One entry for each move that the metric counts.
    Blocks(Vec<BlockMove>),
}

impl Moves {
    /// The number of entries: for tiles, of steps. [`Outcome::length`](crate::Outcome::length) counts in the metric.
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
