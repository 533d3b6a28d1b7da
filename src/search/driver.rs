//! Steps an algorithm, and now and then looks at the clock, the memory and the caller's control.

use super::estimate::Estimate;
use super::method::Method;
use super::ordered::TOLERANCE;
use super::problem::Problem;
use super::reached::Reached;
use super::step::Step;
use super::tree::NodeId;
use super::workspace::Workspace;
use crate::runtime::clock::Instant;
use crate::runtime::{Control, Event, Job, Stop};

/// How many bytes of states are handled between two looks at the clock.
const POLL_BYTES: usize = 1 << 15;

pub(super) struct Driver {
    pub control: Control,
    /// When the first step began.
    started: Option<Instant>,
    /// The limits are looked at after this many steps, or once this many nodes are generated.
    steps_until_poll: usize,
    next_poll: u64,
}

impl Driver {
    pub fn new() -> Self {
        Self { control: Control::new(), started: None, steps_until_poll: 0, next_poll: 0 }
    }

    /// Takes one step, or all that are left, and returns the last.
    pub fn advance<P: Problem, H: Estimate<P::State>>(
        &mut self,
        method: &mut impl Method<P>,
        work: &mut Workspace<P, H>,
        to_the_end: bool,
    ) -> Result<Step, Stop> {
        loop {
            self.steps_until_poll = self.steps_until_poll.saturating_sub(1);
            if self.steps_until_poll == 0 || work.counts.generated >= self.next_poll {
                self.poll(work, method.bytes_a_node())?;
            }
            let step = method.step(work)?;
            if step.is_end() || !to_the_end {
                return Ok(step);
            }
        }
    }

    fn poll<P: Problem, H>(&mut self, work: &mut Workspace<P, H>, frontier_bytes: usize) -> Result<(), Stop> {
        // States may grow as the search goes deeper, so the limit follows the largest of those sampled.
        let newest = &work.tree[NodeId(work.tree.len() as u32 - 1)];
        let state_bytes = size_of_val(newest) + work.problem.heap_bytes(&newest.state);
        let cost_bytes = if work.problem.has_unit_costs() { 0 } else { size_of::<f64>() };
        let node_bytes = state_bytes + cost_bytes + Reached::PEAK_BYTES + frontier_bytes;
        work.max_nodes = (work.limits.memory_bytes() / node_bytes as u64).min(work.max_nodes as u64) as usize;
        self.steps_until_poll = POLL_BYTES / state_bytes;
        self.next_poll = work.counts.generated + 4 * self.steps_until_poll as u64;
        if self.started.is_some() {
            let lower_bound = (work.lower_bound - TOLERANCE).ceil() as u64;
            self.control.report(Event::searching(lower_bound, work.counts.generated));
        }
        Job::since(*self.started.get_or_insert_with(Instant::now), &work.limits, &self.control).check()
    }
}
