//! Where in a text something stands.

use crate::error::Error;

/// Both count from 1.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Position {
    pub line: usize,
    pub column: usize,
}

impl Position {
    pub fn error(self, cause: impl std::fmt::Display) -> Error {
        Error::input(format!("column {}: {cause}", self.column)).at_line(self.line)
    }
}
