//! The result of shortening somebody's solution.

use std::ops::Range;

use serde::{Serialize, Serializer};

use super::Outcome;
use crate::puzzle::Moves;
use crate::runtime::Stop;
use crate::search::Number;

/// A solution that is no worse than a given one, and where that one wastes moves.
///
/// It serialises as its outcome does, with `given_length`, `stretches` and `stopped` added, and `given_cost` if
/// there are costs. [`Solver::shorten`](crate::Solver::shorten) has an example.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Shortened {
    /// The best solution found.
    #[serde(flatten)]
    pub outcome: Outcome,
    #[serde(skip)]
    pub(crate) given: Moves,
    /// The number of moves in the given solution, in the outcome's metric.
    pub given_length: u64,
    /// What the given solution costs, if the puzzle has costs.
    #[serde(skip_serializing_if = "Option::is_none", serialize_with = "as_number")]
    pub given_cost: Option<f64>,
    /// In order, and at most about 10,000. They do not overlap, so any or all of them can be replaced.
    /// The outcome may save more than they do together.
    pub stretches: Vec<Stretch>,
    /// The limit that ended the search for a better solution, if one did.
    #[serde(serialize_with = "by_name")]
    pub stopped: Option<Stop>,
}

/// Moves of a given solution, and a shorter or cheaper way to do what they do.
///
/// [`Solver::shorten`](crate::Solver::shorten) has an example.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Stretch {
    /// The number of its first move, from 1, in the outcome's metric.
    pub from: u64,
    /// The number of its last move.
    pub to: u64,
    /// Its place in the given [`Moves`], from 0. For tiles that counts steps, whatever the metric.
    #[serde(serialize_with = "as_pair")]
    pub span: Range<usize>,
    /// What to play instead. It is empty for a loop, and for moves after the goal.
    pub replacement: Moves,
    /// The number of moves in the replacement.
    pub replacement_length: u64,
    /// What replacing it saves: in cost if the puzzle has costs, and else in moves.
    #[serde(serialize_with = "Number::serialize_f64")]
    pub saving: f64,
    /// Whether it ends the solution. Its replacement then meets the goal; any other leads to the same board.
    pub is_tail: bool,
}

fn as_number<S: Serializer>(cost: &Option<f64>, out: S) -> Result<S::Ok, S::Error> {
    cost.map(Number).serialize(out)
}

fn by_name<S: Serializer>(stop: &Option<Stop>, out: S) -> Result<S::Ok, S::Error> {
    stop.map(Stop::name).serialize(out)
}

fn as_pair<S: Serializer>(span: &Range<usize>, out: S) -> Result<S::Ok, S::Error> {
    [span.start, span.end].serialize(out)
}
