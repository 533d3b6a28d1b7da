use std::fmt;
use std::str::FromStr;

use crate::Algorithm::{AStar, Beam, Bfs, Greedy};
use crate::Heuristic::{LinearConflict, Manhattan, Misplaced};
use crate::error::{Error, Result};
use crate::lab::methods::Defaults;
use crate::text::quoted;

/// What an experiment measures.
///
/// See [`Experiment`](super::Experiment) for an example.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Study {
    /// The fraction of the boards that are solved within each budget of generated nodes.
    Budget,
    /// The nodes generated for each board.
    Nodes,
    /// The length of the solution found for each board.
    Length,
    /// The mean cost and effective branching factor at each solution depth.
    Depth,
}

impl Study {
    pub(crate) const ALL: [Self; 4] = [Self::Budget, Self::Nodes, Self::Length, Self::Depth];

    /// Its name on the command line.
    pub fn name(self) -> &'static str {
        ["budget", "nodes", "length", "depth"][self as usize]
    }

    pub(super) fn default_methods(self) -> &'static Defaults {
        match self {
            Self::Budget => &[(AStar, Some(Misplaced)), (AStar, Some(Manhattan)), (Beam, Some(Manhattan))],
            Self::Nodes => {
                &[(AStar, Some(Misplaced)), (AStar, Some(Manhattan)), (AStar, Some(LinearConflict))]
            }
            Self::Length => &[(AStar, Some(Manhattan)), (Greedy, Some(Manhattan)), (Beam, Some(Manhattan))],
            Self::Depth => &[(Bfs, None), (AStar, Some(Misplaced)), (AStar, Some(Manhattan))],
        }
    }

    /// Fewer where each board is a point of the plot.
    pub(super) fn default_count(self) -> u64 {
        match self {
            Self::Budget | Self::Depth => 100,
            Self::Nodes | Self::Length => 50,
        }
    }
}

impl fmt::Display for Study {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.pad(self.name())
    }
}

impl FromStr for Study {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        Self::ALL.into_iter().find(|study| study.name().eq_ignore_ascii_case(text.trim())).ok_or_else(|| {
            Error::usage(format!(
                "{} is not an experiment: choose from {}",
                quoted(text),
                Self::ALL.map(Self::name).join(", ")
            ))
        })
    }
}
