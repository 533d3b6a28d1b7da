//! How much to spend on the beam during a proof. Once the lower bound reaches the length of a solution in hand, the
//! last and largest iteration is never run.

use std::time::Duration;

use serde::{Deserialize, Serialize};

/// The work of the first beam, in states expanded: a few milliseconds.
const FIRST_WORK: u64 = 30_000;
/// A beam gets this part of the time that the coming iteration should take.
const SHARE: f64 = 0.15;
/// A beam's state costs as much as this many generated nodes.
const NODES_A_STATE: f64 = 4.5;
/// About 30 s on two cores.
const MOST_WORK: u64 = 450_000_000;
/// A beam that is not this many times the last is unlikely to do better.
const LEAST_GAIN: u64 = 3;
/// A beam that is cut short is worthless, so it plans for this much work in each second that is left.
const WORK_A_SECOND_LEFT: f64 = 2e6;

/// The beams that have been run for a ledger.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Attempts {
    count: u64,
    last_work: u64,
}

impl Attempts {
    /// The work for a beam before an iteration of `expected` nodes, if one is worth running.
    pub fn next_work(self, expected: u64, time_left: Option<Duration>) -> Option<u64> {
        let in_time = time_left.map_or(u64::MAX, |left| (left.as_secs_f64() * WORK_A_SECOND_LEFT) as u64);
        let work = ((expected as f64 * SHARE / NODES_A_STATE) as u64).min(MOST_WORK).min(in_time);
        Some(work.max(FIRST_WORK)).filter(|&work| work >= self.last_work.saturating_mul(LEAST_GAIN))
    }

    /// Beams start from the two ends in turn, since a board and its inverse mislead them independently.
    pub fn is_next_backward(self) -> bool {
        self.count % 2 == 1
    }

    pub fn after(self, work: u64) -> Self {
        Self { count: self.count.wrapping_add(1), last_work: work }
    }
}
