//! Reads tile boards as people write them.
//!
//! A line is split into cells (`row`) and classed as a title, a size or a row (`item`). One row
//! (`flat`) or several (`grid`) make a board, and `extent` decides how many. `plain`, `table` and
//! `json` walk through whole inputs.

mod cell;
mod check;
mod extent;
mod feed;
mod field;
mod flat;
pub(crate) mod goal;
mod grid;
mod header;
mod item;
mod json;
mod label;
mod pair;
mod plain;
mod quick;
mod row;
mod spelling;
mod table;

pub(crate) use field::Unread;
pub(crate) use item::{is_fragment, resembles_board};
pub(crate) use json::Json;
pub(crate) use plain::{Layout, Plain};
pub(crate) use table::Table;

use crate::error::{Error, Result};
use crate::grid::Size;
use crate::tiles::{Board, Goal};

/// What is known of a board's size before it is read.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Hints {
    /// The size that it must have.
    pub size: Option<Size>,
    /// The size of its goal or start, which a flat list of as many cells takes.
    pub like: Option<Size>,
    /// Give a flat list of unknown shape any shape that fits, rather than refuse it.
    pub any_shape: bool,
}

impl Hints {
    pub fn sized(size: Option<Size>) -> Self {
        Self { size, ..Self::default() }
    }

    /// The board, unless it has another size than it must.
    fn admit(self, board: Board) -> Result<Board> {
        match self.size {
            Some(size) if size != board.size() => {
                Err(Error::input(format!("the board is {}, but its size is given as {size}", board.size())))
            }
            _ => Ok(board),
        }
    }
}

/// A board, and whatever its input says about it.
#[derive(Debug)]
pub(crate) struct Found {
    pub id: Option<String>,
    pub start: Result<Board>,
    pub goal: Option<Result<Goal>>,
    pub notices: Vec<String>,
    pub line: Option<usize>,
    /// About how many bytes of the input it and all before it take up.
    pub end: u64,
    /// The fields of a record that may hold another kind of puzzle.
    pub unread: Option<Box<Unread>>,
}

impl Found {
    fn new(start: Result<Board>) -> Self {
        Self { id: None, start, goal: None, notices: Vec::new(), line: None, end: 0, unread: None }
    }

    pub fn failure(error: Error) -> Self {
        Self::new(Err(error))
    }
}

pub(crate) fn named_goal(text: &str) -> Option<Goal> {
    let text = text.trim().trim_matches(['"', '\'']);
    let name = if text.eq_ignore_ascii_case("snail") { "spiral" } else { text };
    Goal::NAMED.into_iter().find(|(known, _)| known.eq_ignore_ascii_case(name)).map(|(_, goal)| goal)
}
