use super::{Form, Puzzle};
use crate::error::Result;

/// One item of a batch: a puzzle, or the reason that it could not be read.
#[derive(Clone, Debug)]
pub struct Entry {
    pub(crate) id: String,
    pub(crate) puzzle: Result<Puzzle>,
    pub(crate) notices: Vec<String>,
    /// About how many entries follow, where the input's length tells. It never depends on timing.
    pub(crate) following: Option<u64>,
    /// How the input was read.
    pub(crate) form: Option<Form>,
}

impl Entry {
    /// An entry for a puzzle that is already at hand.
    pub fn new(id: impl Into<String>, puzzle: impl Into<Puzzle>) -> Self {
        Self { id: id.into(), puzzle: Ok(puzzle.into()), notices: Vec::new(), following: None, form: None }
    }

    /// The input's own id where it has one, else the position from 1.
    pub fn id(&self) -> &str {
        &self.id
    }

    /// What the reader assumed, for the user to check.
    pub fn notices(&self) -> &[String] {
        &self.notices
    }

    /// The puzzle, or what is wrong with its text.
    pub fn into_puzzle(self) -> Result<Puzzle> {
        self.puzzle
    }
}
