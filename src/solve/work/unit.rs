//! One subtree of one iteration, and what a search of it found.

use std::sync::Arc;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::wire::{self, Ends, Letters, MAX_COUNT};
use crate::grid::Direction;
use crate::runtime::Counts;
use crate::solve::finding::Proof;
use crate::text::printable;

/// The search for a solution within a bound, among those that open with given moves.
/// It holds all that a solver needs to run it.
///
/// See [`work`](crate::work) for an example.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Unit {
    pub(in crate::solve) puzzle: Ends,
    pub(in crate::solve) bound: u64,
    pub(in crate::solve) opening: Letters,
    /// The work expected of the whole iteration, and the number of its units.
    #[serde(deserialize_with = "wire::count")]
    pub(in crate::solve) expected: u64,
    pub(in crate::solve) units: u64,
}

impl Unit {
    /// The length of the solutions that it looks for.
    pub fn bound(&self) -> u64 {
        self.bound
    }

    /// The blank's first moves. They tell it from the other units of its iteration.
    pub fn opening(&self) -> &[Direction] {
        &self.opening.0
    }
}

/// What came of running a [`Unit`].
///
/// See [`work`](crate::work) for an example.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Report {
    pub(in crate::solve) unit: Unit,
    pub(in crate::solve) verdict: Verdict,
    pub(in crate::solve) spent: Spent,
    /// The nodes that the weakest tables would have generated.
    #[serde(deserialize_with = "wire::count")]
    pub(in crate::solve) work: u64,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(in crate::solve) enum Verdict {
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
pub(in crate::solve) struct Spent {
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

    pub fn of(proof: &Proof, elapsed: Duration) -> Self {
        let Proof { counts: Counts { expanded, generated }, max_frontier, .. } = *proof;
        Self { expanded, generated, max_frontier, elapsed, tables: proof.tables.clone() }
    }

    pub fn proof(&self, lower_bound: u64) -> Proof {
        let tables = self.tables.as_deref().map(|tables| printable(tables).into());
        Proof {
            lower_bound,
            counts: self.counts(),
            max_frontier: self.max_frontier,
            tables,
            ..Proof::default()
        }
    }
}
