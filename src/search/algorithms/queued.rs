//! BFS, DFS, uniform cost, greedy, A* and best-first: one loop, with different queues and priorities.
//!
//! Take a node from the frontier. If it is a goal, stop. Otherwise expand it, and add to the frontier
//! each successor that is not a duplicate.

use crate::search::frontier::{Frontier, PriorityQueue};
use crate::search::workspace::{Successor, Workspace};
use crate::search::{
    Algorithm, Estimate, GoalTest, NodeId, NodeStatus, Problem, Prune, Skip, Step, Stop, TOLERANCE, Ties,
};

pub(in crate::search) struct Queued<P: Problem> {
    pub frontier: Frontier,
    /// The nodes in the frontier that are not outdated.
    pub waiting: usize,
    successors: Vec<Successor<P>>,
}

impl<P: Problem> Queued<P> {
    pub fn new<H: Estimate<P::State>>(work: &mut Workspace<P, H>, start: NodeId, ties: Option<Ties>) -> Self {
        let mut frontier = match ties {
            Some(ties) => Frontier::Priority(PriorityQueue::new(ties)),
            None if work.algorithm == Algorithm::Dfs => Frontier::Stack(Vec::new()),
            None => Frontier::Queue(Default::default()),
        };
        // The start is alone, so its priority does not matter.
        frontier.push(start, 0.0, 0.0);
        if work.prune == Prune::Graph {
            work.reached.insert(&work.tree, start);
        }
        Self { frontier, waiting: 1, successors: Vec::new() }
    }

    #[inline]
    pub fn step<H: Estimate<P::State>>(&mut self, work: &mut Workspace<P, H>) -> Result<Step, Stop> {
        let Some((node, f)) = self.frontier.pop() else { return work.run_out() };
        if work.tree[node].status == NodeStatus::Outdated {
            return Ok(Step::Skipped(node, Skip::Outdated));
        }
        self.waiting -= 1;
        work.prove(f.unwrap_or(work.tree[node].depth.into()));
        if work.finds_goal(node, GoalTest::Expand) {
            return Ok(Step::Found(node));
        }
        if work.cuts_off(node) {
            return Ok(Step::Skipped(node, Skip::DepthLimit));
        }

        work.expand(node, &mut self.successors)?;
        if work.prune == Prune::Closed {
            work.reached.set(&work.tree, node);
        }
        let mut added = 0;
        for (action, state, cost) in self.successors.drain(..) {
            let g = work.generate(node, cost)?;
            let remembers = matches!(work.prune, Prune::Graph | Prune::Closed);
            let rival = if remembers { work.reached.get(&work.tree, &state) } else { None };
            if rival.is_some_and(|rival| !reopens(work, node, g, rival))
                || work.prune == Prune::Path && work.is_on_path(node, &state)
            {
                work.discard(node, action, state, g);
                continue;
            }
            let child = work.tree.add_child(node, action, state, g);
            match rival {
                _ if work.prune != Prune::Graph => {}
                None => work.reached.insert(&work.tree, child),
                Some(rival) => {
                    if work.tree[rival].status == NodeStatus::Frontier {
                        work.tree[rival].status = NodeStatus::Outdated;
                        self.waiting -= 1;
                    }
                    work.reached.set(&work.tree, child);
                }
            }
            if work.finds_goal(child, GoalTest::Generate) {
                return Ok(Step::Found(child));
            }
            self.frontier.push(child, work.evaluate(child)?, g);
            (self.waiting, added) = (self.waiting + 1, added + 1);
            work.note_frontier(self.waiting);
        }
        self.frontier.finish_siblings(added);
        Ok(Step::Expanded(node))
    }
}

/// Whether a successor of `parent` that costs `g` is kept, although `rival` has its state.
#[inline]
fn reopens<P: Problem, H>(work: &Workspace<P, H>, parent: NodeId, g: f64, rival: NodeId) -> bool {
    match work.algorithm {
        Algorithm::Bfs => false,
        // Otherwise a deep first visit could hide a solution that lies within the limit.
        Algorithm::Dfs => {
            work.limits.max_depth.is_some() && work.tree[parent].depth + 1 < work.tree[rival].depth
        }
        _ => work.prune == Prune::Graph && g < work.tree.g(rival) - TOLERANCE,
    }
}
