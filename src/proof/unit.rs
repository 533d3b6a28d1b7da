//! One subtree of one iteration, and what a search of it found.

use std::sync::Arc;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::wire::{self, Endpoints, Letters, MAX_COUNT};
use crate::grid::Direction;
use crate::runtime::Counts;
use crate::solvers::Statistics;
use crate::text::printable;

/// The search for a solution within a bound, among those that open with given moves.
/// It holds all that a solver needs to run it.
///
/// See [`work`](crate::work) for an example.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Unit {
    pub(crate) puzzle: Endpoints,
    pub(crate) bound: u64,
    pub(crate) opening: Letters,
    /// The work expected of the whole iteration, and the number of its units.
    #[serde(deserialize_with = "wire::count")]
    pub(crate) expected: u64,
    pub(crate) units: u64,
}

impl Unit {
    /// The length of the solutions that it looks for.
    pub fn bound(&self) -> u64 {
        self.bound
    }

    /// Whether it searches from the goal back to the start. A solution in its report still leads to the goal.
    pub fn is_backward(&self) -> bool {
        self.puzzle.is_backward
    }

    /// The blank's first moves, from the end where it searches. They tell it from the other units of its iteration.
    pub fn opening(&self) -> &[Direction] {
        &self.opening.0
    }
}

/// What came of running a [`Unit`].
///
/// See [`work`](crate::work) for an example.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Report {
    pub(crate) unit: Unit,
    pub(crate) verdict: Verdict,
    pub(crate) spent: Spent,
    /// The nodes that the weakest tables would have generated.
    #[serde(deserialize_with = "wire::count")]
    pub(crate) work: u64,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Verdict {
    Exhausted,
    Found(Letters),
    Stopped,
}

impl Report {
    /// The unit that was run.
    pub fn unit(&self) -> &Unit {
        &self.unit
    }

    /// Whether a limit or a cancellation ended the search, so that the unit must be run again.
    pub fn is_stopped(&self) -> bool {
        self.verdict == Verdict::Stopped
    }

    /// Whether the unit held a solution, so that no other need be run.
    pub fn has_solution(&self) -> bool {
        matches!(self.verdict, Verdict::Found(_))
    }

    /// The nodes generated.
    pub fn generated(&self) -> u64 {
        self.spent.generated
    }

    /// The time that the unit took, with any wait for tables.
    pub fn elapsed(&self) -> Duration {
        self.spent.elapsed
    }
}

/// What some searching cost.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Spent {
    #[serde(deserialize_with = "wire::count")]
    pub expanded: u64,
    #[serde(deserialize_with = "wire::count")]
    pub generated: u64,
    pub max_frontier: u64,
    #[serde(rename = "seconds", with = "wire::seconds")]
    pub elapsed: Duration,
    /// The partition of the last tables used.
    pub tables: Option<Arc<str>>,
}

impl Spent {
    pub fn counts(&self) -> Counts {
        Counts { expanded: self.expanded, generated: self.generated }
    }

    pub fn add(&mut self, counts: Counts, frontier: u64) {
        self.expanded = (self.expanded + counts.expanded).min(MAX_COUNT);
        self.generated = (self.generated + counts.generated).min(MAX_COUNT);
        self.max_frontier = self.max_frontier.max(frontier);
    }

    pub fn of(statistics: &Statistics, elapsed: Duration) -> Self {
        let Statistics { counts: Counts { expanded, generated }, max_frontier, .. } = *statistics;
        Self { expanded, generated, max_frontier, elapsed, tables: statistics.tables.clone() }
    }

    pub fn statistics(&self) -> Statistics {
        let tables = self.tables.as_deref().map(|tables| printable(tables).into());
        Statistics { counts: self.counts(), max_frontier: self.max_frontier, tables, ..Statistics::default() }
    }
}
