use std::sync::OnceLock;
use std::time::Duration;

use serde::{Serialize, Serializer};
use sysinfo::{MemoryRefreshKind, ProcessRefreshKind, ProcessesToUpdate, System};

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
    /// The default is half of what the machine or its cgroup allows.
    #[must_use]
    pub fn memory(self, bytes: u64) -> Self {
        Self { memory: Some(bytes), ..self }
    }

    pub(crate) fn memory_bytes(&self) -> u64 {
        static ALLOWED: OnceLock<u64> = OnceLock::new();
        self.memory.unwrap_or_else(|| *ALLOWED.get_or_init(allowed_memory) / 2)
    }
}

fn as_seconds<S: Serializer>(time: &Option<Duration>, out: S) -> Result<S::Ok, S::Error> {
    time.map(|time| time.as_secs_f64()).serialize(out)
}

fn allowed_memory() -> u64 {
    const WHEN_UNKNOWN: u64 = 4 << 30;
    let mut system = System::new();
    system.refresh_memory_specifics(MemoryRefreshKind::nothing().with_ram());
    if system.total_memory() == 0 {
        return WHEN_UNKNOWN;
    }
    let cgroup = sysinfo::get_current_pid().ok().and_then(|pid| {
        let only_this = ProcessesToUpdate::Some(&[pid]);
        system.refresh_processes_specifics(only_this, false, ProcessRefreshKind::nothing());
        system.process(pid)?.cgroup_limits()
    });
    let cgroup = cgroup.or_else(|| system.cgroup_limits());
    cgroup.map_or(u64::MAX, |cgroup| cgroup.total_memory).min(system.total_memory())
}
