//! Local beam search: expand every node of the beam, then keep the best few successors as the next beam.
//!
//! What is left out is forgotten, so the search may die out although a solution exists.

use std::collections::VecDeque;

use crate::runtime::Stop;
use crate::search::ranks::Ranks;
use crate::search::reached::Reached;
use crate::search::workspace::{Rules, Successor, Workspace};
use crate::search::{Estimate, GoalTest, NodeId, NodeStatus, Problem, Skip, Step};

pub(in crate::search) struct Beam<P: Problem> {
    width: usize,
    beam: VecDeque<NodeId>,
    /// The new successors of this beam, each after the rank of its h.
    candidates: Vec<(u64, NodeId)>,
    candidate_states: Reached,
    ranks: Ranks,
    successors: Vec<Successor<P>>,
}

impl<P: Problem> Beam<P> {
    /// The workspace's reached states are those that some beam has held.
    pub fn new<H>(work: &mut Workspace<P, H>, start: NodeId, width: usize) -> Self {
        work.reached.insert(&work.tree, start);
        Self {
            width,
            beam: [start].into(),
            candidates: Vec::new(),
            candidate_states: Reached::default(),
            ranks: Ranks::default(),
            successors: Vec::new(),
        }
    }

    pub fn step<H: Estimate<P::State>>(
        &mut self,
        work: &mut Workspace<P, H>,
        rules: Rules,
    ) -> Result<Step, Stop> {
        let Some(node) = self.beam.pop_front() else {
            return Err(if work.cheapest_cut_off.is_some() { Stop::Depth } else { Stop::DiedOut });
        };
        if work.finds_goal(rules, node, GoalTest::Expand) {
            return Ok(Step::Found(node));
        }
        if work.cuts_off(rules, node) {
            return Ok(Step::Skipped(node, Skip::DepthLimit));
        }

        work.expand(rules, node, &mut self.successors)?;
        for (action, state, cost) in self.successors.drain(..) {
            let g = work.generate(rules, node, cost)?;
            if work
                .reached
                .get(&work.tree, &state)
                .or(self.candidate_states.get(&work.tree, &state))
                .is_some()
            {
                work.discard(rules, node, action, state, g);
                continue;
            }
            let child = work.add_child(node, action, state, g);
            if work.finds_goal(rules, child, GoalTest::Generate) {
                return Ok(Step::Found(child));
            }
            self.candidate_states.insert(&work.tree, child);
            self.candidates.push((self.ranks.rank(work.evaluate(rules, child)?), child));
        }
        if self.beam.is_empty() {
            self.choose_next_beam(work);
        }
        Ok(Step::Expanded(node))
    }

    fn choose_next_beam<H: Estimate<P::State>>(&mut self, work: &mut Workspace<P, H>) {
        self.candidates.sort_unstable();
        for (_, node) in self.candidates.drain(..) {
            if self.beam.len() < self.width {
                work.reached.insert(&work.tree, node);
                self.beam.push_back(node);
            } else {
                work.tree[node].status = NodeStatus::CutOff;
            }
        }
        self.candidate_states.clear();
        work.note_frontier(self.beam.len());
    }

    pub fn waiting(&self) -> usize {
        self.beam.len() + self.candidates.len()
    }

    /// The rest of this beam, then the candidates for the next, best first.
    pub fn frontier(&self) -> Vec<NodeId> {
        let mut candidates = self.candidates.clone();
        candidates.sort_unstable();
        self.beam.iter().copied().chain(candidates.into_iter().map(|(_, node)| node)).collect()
    }
}
