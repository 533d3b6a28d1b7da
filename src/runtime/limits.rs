use std::time::Duration;

use serde::{Serialize, Serializer};

use super::Counts;
use super::Stop;
use super::system;

/// When to give up on a puzzle. A count is never exceeded.
///
/// The tour has an example: [A batch](crate#a-batch).
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
pub struct Limits {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) max_expanded: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) max_generated: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) max_depth: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none", serialize_with = "as_seconds")]
    pub(crate) time_limit: Option<Duration>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) memory: Option<u64>,
}

impl Limits {
    /// No limit but the default one on memory.
    pub fn new() -> Self {
        Self::default()
    }

    /// Expands at most this many nodes.
    #[must_use]
    pub fn max_expanded(self, nodes: u64) -> Self {
        Self { max_expanded: Some(nodes), ..self }
    }

    /// Generates at most this many nodes.
    #[must_use]
    pub fn max_generated(self, nodes: u64) -> Self {
        Self { max_generated: Some(nodes), ..self }
    }

    /// Looks for no solution longer than this.
    #[must_use]
    pub fn max_depth(self, moves: u64) -> Self {
        Self { max_depth: Some(moves), ..self }
    }

    /// Spends at most this long on a puzzle.
    #[must_use]
    pub fn time_limit(self, time: Duration) -> Self {
        Self { time_limit: Some(time), ..self }
    }

    /// Uses at most this many bytes, tables included.
    /// The default is half of what the machine, its cgroup and `ulimit` allow.
    #[must_use]
    pub fn memory(self, bytes: u64) -> Self {
        Self { memory: Some(bytes), ..self }
    }

    /// What is left of the limits on counts, if there are any.
    pub(crate) fn allowance(&self, spent: Counts) -> Option<Counts> {
        self.max_expanded.or(self.max_generated).map(|_| Counts {
            expanded: self.max_expanded.unwrap_or(u64::MAX).saturating_sub(spent.expanded),
            generated: self.max_generated.unwrap_or(u64::MAX).saturating_sub(spent.generated),
        })
    }

    /// What is left for a search that follows one which has `spent` this much.
    pub(crate) fn less(&self, spent: Counts) -> Self {
        Self {
            max_expanded: self.max_expanded.map(|most| most.saturating_sub(spent.expanded)),
            max_generated: self.max_generated.map(|most| most.saturating_sub(spent.generated)),
            ..*self
        }
    }

    /// The limit that these counts are over, if any.
    pub(crate) fn exceeded_by(&self, counts: Counts) -> Option<Stop> {
        if self.max_expanded.is_some_and(|most| counts.expanded > most) {
            Some(Stop::Expanded)
        } else {
            self.max_generated.filter(|&most| counts.generated > most).map(|_| Stop::Generated)
        }
    }

    /// Whether a solution of this many moves is beyond the depth limit.
    pub(crate) fn is_too_deep(&self, moves: u64) -> bool {
        self.max_depth.is_some_and(|most| moves > most)
    }

    pub(crate) fn memory_bytes(&self) -> u64 {
        self.memory.unwrap_or_else(|| system::allowed_memory() / 2)
    }

    /// Reads the default limit on memory again, before work begins.
    pub(crate) fn refresh(&self) {
        if self.memory.is_none() {
            system::refresh();
        }
    }
}

fn as_seconds<S: Serializer>(time: &Option<Duration>, out: S) -> Result<S::Ok, S::Error> {
    time.map(|time| time.as_secs_f64()).serialize(out)
}
