//! What goes into reading a board, and what comes out.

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
    pub fn admit(self, board: Board) -> Result<Board> {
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
}

impl Found {
    pub fn new(start: Result<Board>) -> Self {
        Self { id: None, start, goal: None, notices: Vec::new(), line: None, end: 0 }
    }

    pub fn failure(error: Error) -> Self {
        Self::new(Err(error))
    }
}
