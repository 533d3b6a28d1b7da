//! Shares the memory limit between searches that run at once.

use std::sync::{PoisonError, RwLock};

/// What the process needs beside its tables and its searches.
pub(crate) const BASE_BYTES: u64 = 12 << 20;

#[derive(Debug)]
pub(crate) struct MemoryBudget {
    /// Read by each search that keeps to its share, and written by one that takes it all.
    users: RwLock<()>,
    shares: u64,
}

impl MemoryBudget {
    pub fn new(threads: usize) -> Self {
        Self { users: RwLock::new(()), shares: threads as u64 }
    }

    /// Runs `search` with the bytes that it may use: one thread's share of `all` and, if it `ran_out`,
    /// again alone with all of them. So a result never depends on what ran beside it.
    pub fn run<R>(
        &self,
        all: u64,
        is_alone: bool,
        search: impl Fn(u64) -> R,
        ran_out: impl Fn(&R) -> bool,
    ) -> R {
        if let Some(_all) = is_alone.then(|| self.users.try_write().ok()).flatten() {
            return search(all);
        }
        if self.shares > 1 {
            let _share = self.users.read().unwrap_or_else(PoisonError::into_inner);
            let result = search(all / self.shares);
            if !ran_out(&result) {
                return result;
            }
        }
        let _all = self.users.write().unwrap_or_else(PoisonError::into_inner);
        search(all)
    }
}
