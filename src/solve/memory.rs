//! Shares the memory limit between searches that run at once.

use std::sync::{PoisonError, RwLock};

use super::Task;
use super::finding::{Ending, Finding};
use crate::error::Result;
use crate::runtime::Stop;

/// What the process needs beside its tables and its searches.
pub(super) const BASE_BYTES: u64 = 12 << 20;

#[derive(Debug)]
pub(super) struct Memory {
    /// Read by each search that keeps to its share, and written by one that takes it all.
    users: RwLock<()>,
    shares: u64,
}

impl Memory {
    pub fn new(threads: usize) -> Self {
        Self { users: RwLock::new(()), shares: threads as u64 }
    }

    /// Runs `search` with the bytes that it may use: one thread's share and, if that is too little,
    /// again alone with all of them. So a result never depends on what ran beside it.
    pub fn run<M>(
        &self,
        task: &Task,
        held: u64,
        search: impl Fn(u64) -> Result<Finding<M>>,
    ) -> Result<Finding<M>> {
        let all = task.job.limits.memory_bytes().saturating_sub(BASE_BYTES + held);
        if let Some(_all) = task.is_alone.then(|| self.users.try_write().ok()).flatten() {
            return search(all);
        }
        if self.shares > 1 {
            let _share = self.users.read().unwrap_or_else(PoisonError::into_inner);
            let finding = search(all / self.shares)?;
            if !matches!(finding.ending, Ending::Stopped(Stop::Memory)) {
                return Ok(finding);
            }
        }
        let _all = self.users.write().unwrap_or_else(PoisonError::into_inner);
        search(all)
    }
}
