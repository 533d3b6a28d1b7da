use std::sync::Arc;
use std::time::Duration;

use serde::Serialize;

use super::Options;
use crate::puzzle::{Entry, Moves, Puzzle};
use crate::search::Counts;

/// How the work on a puzzle ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Status {
    /// A solution was found and replayed.
    Solved,
    /// No solution exists.
    Unsolvable,
    /// A limit or a cancellation ended the search, or an incomplete search ran dry.
    Stopped,
    /// The puzzle could not be read, or the options do not fit it.
    Invalid,
}

/// The result for one puzzle. It serialises as the command line's JSON object.
#[derive(Clone, Debug)]
pub struct Outcome {
    pub(crate) id: String,
    pub(crate) puzzle: Option<Puzzle>,
    pub(crate) status: Status,
    pub(crate) message: Option<String>,
    pub(crate) notices: Vec<String>,
    pub(crate) moves: Option<Moves>,
    pub(crate) optimal: bool,
    pub(crate) lower_bound: Option<u64>,
    pub(crate) counts: Counts,
    /// The most nodes that waited at once.
    pub(crate) max_frontier: u64,
    pub(crate) elapsed: Duration,
    /// The partition of the last pattern tables used, or `exact`.
    pub(crate) tables: Option<Arc<str>>,
    pub(crate) options: Arc<Options>,
}

impl Outcome {
    /// The outcome before any search: `Invalid`, with the reader's message if it has one.
    pub(crate) fn open(entry: Entry, options: Arc<Options>) -> Self {
        Self {
            id: entry.id,
            message: entry.puzzle.as_ref().err().map(ToString::to_string),
            puzzle: entry.puzzle.ok(),
            status: Status::Invalid,
            notices: entry.notices,
            moves: None,
            optimal: false,
            lower_bound: None,
            counts: Counts::default(),
            max_frontier: 0,
            elapsed: Duration::ZERO,
            tables: None,
            options,
        }
    }

    pub(crate) fn fail(&mut self, status: Status, cause: impl ToString) {
        (self.status, self.message) = (status, Some(cause.to_string()));
    }

    /// The input's own id where it has one, else the position from 1.
    pub fn id(&self) -> &str {
        &self.id
    }

    /// The puzzle, unless it could not be read.
    pub fn puzzle(&self) -> Option<&Puzzle> {
        self.puzzle.as_ref()
    }

    /// How the work ended.
    pub fn status(&self) -> Status {
        self.status
    }

    /// The cause of any status but [`Status::Solved`].
    pub fn message(&self) -> Option<&str> {
        self.message.as_deref()
    }

    /// What was assumed about the input, for the user to check.
    pub fn notices(&self) -> &[String] {
        &self.notices
    }

    /// The solution.
    pub fn moves(&self) -> Option<&Moves> {
        self.moves.as_ref()
    }

    /// The number of moves in the solution.
    pub fn length(&self) -> Option<u64> {
        self.moves.as_ref().map(|moves| moves.len() as u64)
    }

    /// Whether the search proved that no solution is shorter.
    pub fn is_optimal(&self) -> bool {
        self.optimal
    }

    /// No solution is shorter than this. An invalid or unsolvable puzzle has no bound.
    pub fn lower_bound(&self) -> Option<u64> {
        self.lower_bound
    }

    /// The nodes whose successors were produced.
    pub fn expanded(&self) -> u64 {
        self.counts.expanded
    }

    /// The successors produced, duplicates included.
    pub fn generated(&self) -> u64 {
        self.counts.generated
    }

    /// The most nodes that waited for expansion at once.
    pub fn max_frontier(&self) -> u64 {
        self.max_frontier
    }

    /// The time spent on this puzzle.
    pub fn elapsed(&self) -> Duration {
        self.elapsed
    }

    /// The partition of the pattern tables that ended the search, or `exact`.
    pub fn tables(&self) -> Option<&str> {
        self.tables.as_deref()
    }
}
