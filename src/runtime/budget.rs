//! Shares the memory limit between searches that run at once.
//!
//! A search claims memory as it grows, so none waits for another while there is enough. When there is not, one
//! search of the batch becomes its *leader* and waits for more. Each other that needs more gives up what it has,
//! and starts again when it is the leader. So a result never depends on the rest of its batch.
//!
//! Nothing waits for another batch, which may be the very call that this one was made from.

use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::SeqCst};
use std::sync::{Arc, Mutex};

use super::{Job, Stop, lock};

/// What the process needs beside its tables and its searches.
pub(crate) const BASE_BYTES: u64 = 12 << 20;
/// A search has this much without asking. One that keeps only its path therefore holds up no other.
const UNCLAIMED_BYTES: u64 = 64 << 10;

#[derive(Clone, Debug, Default)]
pub(crate) struct MemoryBudget {
    /// The bytes that all batches have claimed. Its lock also guards each batch's own figure.
    claimed: Arc<Mutex<u64>>,
    batch: Arc<Batch>,
}

#[derive(Debug, Default)]
struct Batch {
    claimed: AtomicU64,
    has_leader: AtomicBool,
}

/// One search's memory, which is free again when this is dropped.
#[derive(Debug)]
pub(crate) struct Claim {
    budget: MemoryBudget,
    /// The most bytes for all searches together.
    pub limit: u64,
    claimed: AtomicU64,
    leads: AtomicBool,
    gave_way: AtomicBool,
}

impl MemoryBudget {
    /// The same memory, for another batch.
    pub fn for_another_batch(&self) -> Self {
        Self { claimed: Arc::clone(&self.claimed), batch: Arc::default() }
    }

    pub fn claim(&self, limit: u64) -> Arc<Claim> {
        let (claimed, leads, gave_way) = Default::default();
        Arc::new(Claim { budget: self.clone(), limit, claimed, leads, gave_way })
    }

    /// A claim for a search that gave way, once no other leads its batch.
    pub fn lead(&self, limit: u64, job: &Job) -> Result<Arc<Claim>, Stop> {
        let claim = self.claim(limit);
        job.wait_for(|| claim.try_to_lead().then_some(()))?;
        Ok(claim)
    }
}

impl Claim {
    /// Asks for `wanted` bytes in all, and returns what the search may use, which can be less.
    pub fn grow(&self, wanted: u64, job: &Job) -> Result<u64, Stop> {
        let free = UNCLAIMED_BYTES.min(self.limit);
        let (wanted, limit) = (wanted.clamp(free, self.limit) - free, self.limit - free);
        let batch = &self.budget.batch.claimed;
        job.wait_for(|| {
            let (mut all, own) = (lock(&self.budget.claimed), self.claimed.load(SeqCst));
            let (more, spare) = (wanted.saturating_sub(own), limit.saturating_sub(*all));
            if more <= spare || batch.load(SeqCst) == own {
                let more = more.min(spare);
                *all += more;
                batch.fetch_add(more, SeqCst);
                Some(Ok(free + self.claimed.fetch_add(more, SeqCst) + more))
            } else if self.try_to_lead() {
                None
            } else {
                self.gave_way.store(true, SeqCst);
                Some(Err(Stop::Memory))
            }
        })?
    }

    /// Whether the search stopped only to let another go first.
    pub fn gave_way(&self) -> bool {
        self.gave_way.load(SeqCst)
    }

    fn try_to_lead(&self) -> bool {
        let leads = self.leads.load(SeqCst) || !self.budget.batch.has_leader.swap(true, SeqCst);
        self.leads.store(leads, SeqCst);
        leads
    }
}

impl Drop for Claim {
    fn drop(&mut self) {
        let (mut all, own) = (lock(&self.budget.claimed), *self.claimed.get_mut());
        *all -= own;
        self.budget.batch.claimed.fetch_sub(own, SeqCst);
        if *self.leads.get_mut() {
            self.budget.batch.has_leader.store(false, SeqCst);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Control, Limits};

    const MB: u64 = 1 << 20;

    #[test]
    fn the_leader_gets_what_the_others_of_its_batch_give_up() {
        let (limits, control, budget) = (Limits::new(), Control::new(), MemoryBudget::default());
        let job = Job::start(&limits, &control);
        let (leader, other) = (budget.lead(10 * MB, &job).unwrap(), budget.claim(10 * MB));
        assert_eq!((leader.grow(4 * MB, &job), other.grow(4 * MB, &job)), (Ok(4 * MB), Ok(4 * MB)));
        std::thread::scope(|scope| {
            let waiting = scope.spawn(|| leader.grow(20 * MB, &job));
            assert_eq!((other.grow(8 * MB, &job), other.gave_way()), (Err(Stop::Memory), true));
            drop(other);
            assert_eq!(waiting.join().unwrap(), Ok(10 * MB));
        });
        control.cancel();
        assert_eq!(budget.lead(10 * MB, &job).err(), Some(Stop::Cancelled));
    }

    #[test]
    fn another_batch_gets_what_is_left_and_never_waits() {
        let (limits, control, budget) = (Limits::new(), Control::new(), MemoryBudget::default());
        let job = Job::start(&limits, &control);
        let (outer, inner) = (budget.claim(10 * MB), budget.for_another_batch().claim(10 * MB));
        assert_eq!(outer.grow(7 * MB, &job), Ok(7 * MB));
        assert_eq!(inner.grow(7 * MB, &job), Ok(3 * MB + UNCLAIMED_BYTES));
    }
}
