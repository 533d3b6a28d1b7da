//! A goal that is given apart from its tray.

use crate::error::{Error, Field};
use crate::text::explain_undecoded;

/// It is kept as text, since only the puzzle's form says how to read it.
#[derive(Clone, Debug)]
pub(crate) struct GoalText {
    pub text: String,
    /// What errors call it.
    pub origin: String,
}

impl GoalText {
    /// Places an error within this text.
    pub(in crate::formats) fn locate(&self, error: Error) -> Error {
        explain_undecoded(&self.text, error).within(&self.origin)
    }

    /// Places an error within this text, and marks the goal as the option at fault.
    pub(in crate::formats) fn blame(&self, error: Error) -> Error {
        self.locate(error).blaming(Field::Goal)
    }
}
