//! What a search may use.

use super::{Ending, Finding};
use crate::error::Result;
use crate::pdb::Store;
use crate::runtime::{BASE_BYTES, Cores, Job, Limits, MemoryBudget, Stop};

/// One puzzle's job, with the cores, memory and tables that it shares with the rest of its batch.
#[derive(Clone, Copy)]
pub(crate) struct Task<'a> {
    pub job: Job<'a>,
    /// The caller occupies one. A hard puzzle borrows those that are idle.
    pub cores: &'a Cores,
    pub memory: &'a MemoryBudget,
    pub store: &'a Store,
    /// About how many puzzles of the batch follow.
    pub following: u64,
    /// Whether no other puzzle is expected to run beside it.
    pub is_alone: bool,
}

impl<'a> Task<'a> {
    /// The same clock and resources, with other limits.
    pub fn with_limits(&self, limits: &'a Limits) -> Self {
        Self { job: self.job.with_limits(limits), ..*self }
    }

    /// What the memory limit leaves for all searches together.
    pub fn free_bytes(&self) -> u64 {
        self.job.limits.memory_bytes().saturating_sub(BASE_BYTES + self.store.held_bytes() as u64)
    }

    /// Runs a search that stores its nodes, and tells it the bytes that it may use.
    pub fn with_memory<M>(&self, search: impl Fn(u64) -> Result<Finding<M>>) -> Result<Finding<M>> {
        let ran_out = |found: &Result<Finding<M>>| {
            matches!(found, Ok(Finding { ending: Ending::Stopped { stop: Stop::Memory, .. }, .. }))
        };
        self.memory.run(self.free_bytes(), self.is_alone, search, ran_out)
    }
}
