//! Counts the work of the beams and shortcuts, and keeps it within the limits.

use crate::runtime::{Counts, Job, Stop};

/// The clock is read after this much work.
const CHECKED_WORK: u64 = 4096;

/// Why a round ended early.
pub(super) enum Halt {
    Stopped(Stop),
    /// It has taken far more than its share of work, and may be tried again later.
    Overrun,
    OutOfMemory,
}

pub(super) struct Effort<'a> {
    job: Job<'a>,
    /// The most that the counts may reach.
    allowance: Counts,
    pub counts: Counts,
    /// The nodes generated, and more for those that take long.
    pub work: u64,
    most_work: u64,
    next_check: u64,
    /// What one search may hold.
    pub bytes: usize,
}

impl<'a> Effort<'a> {
    /// `spent` is what the puzzle has taken so far.
    pub fn new(job: Job<'a>, spent: Counts, most_work: u64, bytes: usize) -> Self {
        let allowance =
            job.limits.allowance(spent).unwrap_or(Counts { expanded: u64::MAX, generated: u64::MAX });
        Self { job, allowance, counts: Counts::default(), work: 0, most_work, next_check: 0, bytes }
    }

    pub fn expand(&mut self) -> Result<(), Halt> {
        if self.counts.expanded == self.allowance.expanded {
            return Err(Halt::Stopped(Stop::Expanded));
        }
        self.counts.expanded += 1;
        Ok(())
    }

    pub fn generate(&mut self, nodes: usize) -> Result<(), Halt> {
        self.counts.generated += nodes as u64;
        if self.counts.generated > self.allowance.generated {
            self.counts.generated = self.allowance.generated;
            return Err(Halt::Stopped(Stop::Generated));
        }
        self.charge(nodes)
    }

    /// Counts other work, which takes about as long as generating this many nodes.
    #[inline]
    pub fn charge(&mut self, nodes: usize) -> Result<(), Halt> {
        self.work += nodes as u64;
        if self.work < self.next_check {
            return Ok(());
        }
        self.next_check = self.work + CHECKED_WORK;
        self.job.check().map_err(Halt::Stopped)?;
        if self.work > self.most_work { Err(Halt::Overrun) } else { Ok(()) }
    }

    pub fn hold(&self, bytes: usize) -> Result<(), Halt> {
        if bytes > self.bytes { Err(Halt::OutOfMemory) } else { Ok(()) }
    }
}
