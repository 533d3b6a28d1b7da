//! Breadth-first search from the start and from the goals, until the two meet.
//!
//! The side with the smaller frontier expands a whole layer. Until the sides meet, every solution is
//! longer than their two depths together, so the first meeting is a shortest solution.

use std::collections::VecDeque;

use crate::error::{Error, Result};
use crate::runtime::Stop;
use crate::search::reached::Reached;
use crate::search::workspace::{Rules, Successor, Workspace};
use crate::search::{Estimate, NodeId, Problem, Step};

pub(in crate::search) struct Bidirectional<P: Problem> {
    /// The forward side's, then the backward side's.
    queues: [VecDeque<NodeId>; 2],
    /// The backward side's states. The forward side's are the workspace's.
    pub reached: Reached,
    side: usize,
    left_in_layer: usize,
    layers: u64,
    /// The backward node with the same state as the node that was found.
    pub meeting: Option<NodeId>,
    successors: Vec<Successor<P>>,
}

impl<P: Problem> Bidirectional<P> {
    pub fn new<H>(work: &mut Workspace<P, H>, start: NodeId) -> Result<Self> {
        let needs_goals = || Error::usage("bidirectional search needs goals that are whole, listed states");
        let (mut reached, mut goals) = (Reached::default(), VecDeque::new());
        for state in work.problem.goal_states().ok_or_else(needs_goals)? {
            if reached.get(&work.tree, &state).is_none() {
                let goal = work.tree.add_root(state, true);
                reached.insert(&work.tree, goal);
                goals.push_back(goal);
            }
        }
        work.reached.insert(&work.tree, start);
        work.max_frontier = 1 + goals.len();
        let (queues, meeting) = ([[start].into(), goals], reached.get(&work.tree, &work.tree[start].state));
        Ok(Self { queues, reached, side: 0, left_in_layer: 0, layers: 0, meeting, successors: Vec::new() })
    }

    pub fn step<H: Estimate<P::State>>(
        &mut self,
        work: &mut Workspace<P, H>,
        rules: Rules,
    ) -> Result<Step, Stop> {
        if self.meeting.is_some() {
            return Ok(Step::Found(self.queues[0][0]));
        }
        if self.left_in_layer == 0 {
            self.side = self.smaller_side();
            self.left_in_layer = self.queues[self.side].len();
            self.layers += 1;
            work.prove(self.layers as f64);
            if self.left_in_layer > 0 && work.limits.max_depth.is_some_and(|most| self.layers > most) {
                return Err(Stop::Depth);
            }
        }
        let Some(node) = self.queues[self.side].pop_front() else { return work.run_out() };
        self.left_in_layer -= 1;

        work.expand(rules, node, &mut self.successors)?;
        for (action, state, cost) in self.successors.drain(..) {
            let g = work.generate(rules, node, cost)?;
            let known = [work.reached.get(&work.tree, &state), self.reached.get(&work.tree, &state)];
            if known[self.side].is_some() {
                work.discard(rules, node, action, state, g);
                continue;
            }
            let child = work.add_child(node, action, state, g);
            if let Some(other) = known[1 - self.side] {
                let (forward, backward) = if self.side == 0 { (child, other) } else { (other, child) };
                self.meeting = Some(backward);
                return Ok(Step::Found(forward));
            }
            [&mut work.reached, &mut self.reached][self.side].insert(&work.tree, child);
            self.queues[self.side].push_back(child);
            work.note_frontier(self.queues[0].len() + self.queues[1].len());
        }
        Ok(Step::Expanded(node))
    }

    pub fn waiting(&self) -> usize {
        self.queues[0].len() + self.queues[1].len()
    }

    fn smaller_side(&self) -> usize {
        usize::from(self.queues[1].len() < self.queues[0].len())
    }

    /// The side whose turn it is comes first.
    pub fn frontier(&self) -> Vec<NodeId> {
        let side = if self.left_in_layer > 0 { self.side } else { self.smaller_side() };
        self.queues[side].iter().chain(&self.queues[1 - side]).copied().collect()
    }
}
