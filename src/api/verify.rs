//! Replays a solution.

use serde::Serialize;

use crate::error::Result;
use crate::{Metric, Moves, Notation, Outcome, Puzzle, Verdict};

/// Without a metric, the moves count in that of the result that they come from, or else in the puzzle's own.
pub fn verify(puzzle: &Puzzle, moves: &str, notation: Notation, metric: Option<Metric>) -> Result<Verdict> {
    match metric {
        Some(metric) => puzzle.verify_with_metric(moves, notation, metric),
        None => puzzle.verify(moves, notation),
    }
}

/// Reads legal moves in the puzzle's own notation, and counts those of blocks in the metric.
pub fn read_moves(puzzle: &Puzzle, text: &str, metric: Option<Metric>) -> Result<Moves> {
    puzzle.read_moves(text, metric)
}

/// The start, and what follows each move, as texts.
pub fn path(puzzle: &Puzzle, moves: &Moves) -> Vec<String> {
    puzzle.path_texts(moves).collect()
}

/// A solution against the shortest. Only `lower_bound` is known if the search stopped early.
#[derive(Debug, Serialize)]
pub struct Optimality {
    optimal: bool,
    pub(crate) shortest: Option<u64>,
    pub(crate) excess: Option<u64>,
    pub(crate) lower_bound: u64,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) stopped: Option<String>,
}

impl Optimality {
    /// Holds a solution of this length against a search for the shortest in the same metric.
    pub fn new(length: u64, search: &Outcome) -> Self {
        let lower_bound = search.lower_bound().unwrap_or(0);
        // A bound that meets the solution's length proves it, even if the search went no further.
        let shortest =
            search.length().filter(|_| search.is_optimal()).or((lower_bound == length).then_some(length));
        let cause = || search.message().unwrap_or("the search ended early").to_owned();
        Self {
            optimal: shortest == Some(length),
            shortest,
            excess: shortest.map(|shortest| length.saturating_sub(shortest)),
            lower_bound,
            stopped: shortest.is_none().then(cause),
        }
    }
}
