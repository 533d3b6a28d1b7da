//! How a command ends.

use std::io;

use crate::error::Error;
use crate::solve::Status;

/// In rising order of precedence: a batch ends with the greatest that applies.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Exit {
    Success,
    /// The puzzle is unsolvable, the moves do not solve it, or a table is damaged.
    Negative,
    Stopped,
    BadInput,
    Interrupted,
}

impl Exit {
    pub fn code(self) -> u8 {
        match self {
            Self::Success => 0,
            Self::Negative => 1,
            Self::BadInput => 2,
            Self::Stopped => 3,
            Self::Interrupted => 130,
        }
    }

    pub fn success_if(holds: bool) -> Self {
        if holds { Self::Success } else { Self::Negative }
    }
}

impl From<Status> for Exit {
    fn from(status: Status) -> Self {
        match status {
            Status::Solved => Self::Success,
            Status::Unsolvable => Self::Negative,
            Status::Stopped => Self::Stopped,
            Status::Invalid => Self::BadInput,
        }
    }
}

/// What ends a command early.
#[derive(Debug, thiserror::Error)]
pub(super) enum Failure {
    #[error("{}", .0.with_flags())]
    Library(#[from] Error),
    #[error("cannot write to standard output: {0}")]
    Output(#[from] io::Error),
}
