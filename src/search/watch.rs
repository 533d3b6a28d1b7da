//! Looks at the clock, the memory and the caller's control while a search runs.
//!
//! Reading the clock costs as much as a cheap node does, while a node of the user's own may take a second.
//! So the watch times the nodes, and looks about once a millisecond.

use std::sync::Arc;
use std::time::Duration;

use crate::runtime::clock::Instant;
use crate::runtime::{Claim, Control, Event, Job, Limits, Stop};

const LOOK_EVERY: Duration = Duration::from_millis(1);
/// However cheap the nodes have been, the next may be dear.
const MOST_TICKS: u32 = 128;
/// Progress is reported after this many nodes, or this long.
const REPORT_EVERY: (u64, Duration) = (4096, Duration::from_millis(50));

pub(super) struct Watch {
    pub control: Control,
    /// Where to get memory, if other searches share it.
    pub claim: Option<Arc<Claim>>,
    /// The steps and nodes between two looks, and those until the next.
    ticks: u32,
    ticks_left: u32,
    /// When the first step began.
    started: Option<Instant>,
    looked_at: Duration,
    reported_at: (u64, Duration),
    granted_bytes: u64,
}

impl Watch {
    pub fn new() -> Self {
        let (claim, started, looked_at, reported_at) = Default::default();
        Self {
            control: Control::new(),
            claim,
            ticks: 1,
            ticks_left: 1,
            started,
            looked_at,
            reported_at,
            granted_bytes: 0,
        }
    }

    /// Counts a step or a node, and says whether it is time to [`look`](Self::look).
    #[inline]
    pub fn tick(&mut self) -> bool {
        self.ticks_left = self.ticks_left.saturating_sub(1);
        self.ticks_left == 0
    }

    /// If the nodes' cost `is_unknown`, it looks again at the very next tick.
    pub fn look(
        &mut self,
        limits: &Limits,
        is_unknown: bool,
        lower_bound: u64,
        generated: u64,
    ) -> Result<(), Stop> {
        let job = Job::since(*self.started.get_or_insert_with(Instant::now), limits, &self.control);
        let now = job.elapsed();
        let is_quick = !is_unknown && now - std::mem::replace(&mut self.looked_at, now) < LOOK_EVERY;
        self.ticks = if is_quick { (2 * self.ticks).min(MOST_TICKS) } else { 1 };
        self.ticks_left = self.ticks;
        if generated >= self.reported_at.0 + REPORT_EVERY.0 || now >= self.reported_at.1 + REPORT_EVERY.1 {
            self.reported_at = (generated, now);
            self.control.report(Event::searching(lower_bound, generated));
        }
        job.check()
    }

    /// The bytes that the search may use, given that it needs at least `needed`. They may be fewer.
    pub fn memory(&mut self, limits: &Limits, needed: u64) -> Result<u64, Stop> {
        match &self.claim {
            _ if needed <= self.granted_bytes => {}
            Some(claim) => {
                let job = Job::since(self.started.unwrap_or_else(Instant::now), limits, &self.control);
                self.granted_bytes = claim.grow(needed + needed / 4, &job)?;
            }
            None if self.granted_bytes == 0 => {
                limits.refresh();
                self.granted_bytes = limits.memory_bytes();
            }
            None => {}
        }
        Ok(self.granted_bytes)
    }
}
