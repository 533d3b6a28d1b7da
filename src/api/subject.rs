//! The space of states that a census or an audit studies.

use super::reading::tiles;
use crate::error::Result;
use crate::{BlockPuzzle, Board, Metric, Options, Puzzle, Size, TilePuzzle};

/// All the states of a puzzle.
#[derive(Debug)]
pub enum Subject {
    /// Every board that can reach this puzzle's goal, which is one board and also its start.
    Goal(TilePuzzle),
    /// Every state that the start can reach.
    Blocks(BlockPuzzle),
}

impl Subject {
    /// The states under the options' metric and cost, and that metric. Of tiles, only the goal matters.
    pub fn new(puzzle: &Puzzle, options: &Options) -> Result<(Self, Metric)> {
        let puzzle = options.measure(puzzle)?;
        let subject = match &*puzzle {
            Puzzle::Tiles(tiles) => Self::Goal(tiles.starting_at(tiles.goal().board(puzzle.size())?)),
            Puzzle::Blocks(blocks) => Self::Blocks(blocks.clone()),
        };
        Ok((subject, puzzle.metric()))
    }
}

/// A puzzle that starts at its goal, where no start was given. `numbered` is the goal as numbered tiles. If it
/// is none, its `text` may have labels; that comes with a notice if it could also be a typing error.
pub fn at_goal(
    numbered: Result<Board>,
    text: &str,
    size: Option<Size>,
) -> Result<(TilePuzzle, Option<String>)> {
    let error = match numbered {
        Ok(goal) => return Ok((TilePuzzle::new(goal.clone(), goal)?, None)),
        Err(error) => error,
    };
    let puzzle =
        tiles(text, Some(text), size).ok().filter(|puzzle| puzzle.labels().is_some()).ok_or(error)?;
    let is_number = |&tile: &u16| puzzle.label(tile).parse::<u64>().is_ok();
    let notice = puzzle.start().tiles().iter().all(is_number).then(|| {
        "the goal is not numbered 1, 2, 3, ..., so its numbers are read as labels, and equal ones are alike".into()
    });
    Ok((puzzle, notice))
}
