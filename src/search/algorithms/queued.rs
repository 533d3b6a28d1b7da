//! BFS, DFS, uniform cost, greedy, A* and best-first: one loop, with different queues and priorities.
//!
//! Take a node from the frontier. If it is a goal, stop. Otherwise expand it, and add to the frontier
//! each successor that is not a duplicate.

use crate::runtime::Stop;
use crate::search::frontier::Frontier;
use crate::search::priority::PriorityQueue;
use crate::search::workspace::{Rules, Successor, Workspace};
use crate::search::{
    Algorithm, Estimate, GoalTest, NodeId, NodeStatus, Problem, Prune, Skip, Step, TOLERANCE, Ties,
};

pub(in crate::search) struct Queued<P: Problem> {
    pub frontier: Frontier,
    /// The nodes in the frontier that are not outdated.
    pub waiting: usize,
    successors: Vec<Successor<P>>,
}

impl<P: Problem> Queued<P> {
    pub fn new<H: Estimate<P::State>>(work: &mut Workspace<P, H>, start: NodeId, ties: Option<Ties>) -> Self {
        let rules = work.rules;
        let mut frontier = match ties {
            Some(ties) => Frontier::Priority(PriorityQueue::new(ties)),
            None if rules.algorithm == Algorithm::Dfs => Frontier::Stack(Vec::new()),
            None => Frontier::Queue(Default::default()),
        };
        // The start is alone, so its priority does not matter.
        frontier.push(start, 0.0, 0.0);
        if rules.prune == Prune::Graph {
            work.reached.insert(&work.tree, start);
        }
        Self { frontier, waiting: 1, successors: Vec::new() }
    }

    #[inline(always)]
    pub fn step<H: Estimate<P::State>>(
        &mut self,
        work: &mut Workspace<P, H>,
        rules: Rules,
    ) -> Result<Step, Stop> {
        let Some((node, f)) = self.frontier.pop() else { return work.run_out() };
        if work.tree[node].status == NodeStatus::Outdated {
            return Ok(Step::Skipped(node, Skip::Outdated));
        }
        self.waiting -= 1;
        work.prove(f.unwrap_or(work.tree[node].depth.into()));
        if work.finds_goal(rules, node, GoalTest::Expand) {
            return Ok(Step::Found(node));
        }
        if work.cuts_off(rules, node) {
            return Ok(Step::Skipped(node, Skip::DepthLimit));
        }

        work.expand(rules, node, &mut self.successors)?;
        if rules.prune == Prune::Closed {
            work.reached.set(&work.tree, node);
        }
        let (mut added, grandparent) = (0, work.tree[node].parent);
        for (action, state, cost) in self.successors.drain(..) {
            let g = work.generate(rules, node, cost)?;
            let rival = match rules.prune {
                // Undoing the last move is the commonest duplicate, and takes no look-up.
                Prune::Graph | Prune::Closed if work.tree[grandparent].state == state => Some(grandparent),
                Prune::Graph | Prune::Closed => work.reached.get(&work.tree, &state),
                _ => None,
            };
            if rival.is_some_and(|rival| !reopens(work, rules, node, g, rival))
                || rules.prune == Prune::Path && work.is_on_path(node, &state)
            {
                work.discard(rules, node, action, state, g);
                continue;
            }
            let child = work.add_child(node, action, state, g);
            match rival {
                _ if rules.prune != Prune::Graph => {}
                None => work.reached.insert(&work.tree, child),
                Some(rival) => {
                    if work.tree[rival].status == NodeStatus::Frontier {
                        work.tree[rival].status = NodeStatus::Outdated;
                        self.waiting -= 1;
                    }
                    work.reached.set(&work.tree, child);
                }
            }
            if work.finds_goal(rules, child, GoalTest::Generate) {
                return Ok(Step::Found(child));
            }
            self.frontier.push(child, work.evaluate(rules, child)?, g);
            (self.waiting, added) = (self.waiting + 1, added + 1);
            work.note_frontier(self.waiting);
        }
        self.frontier.finish_siblings(added);
        Ok(Step::Expanded(node))
    }
}

/// Whether a successor of `parent` that costs `g` is kept, although `rival` has its state.
#[inline(always)]
fn reopens<P: Problem, H: Estimate<P::State>>(
    work: &Workspace<P, H>,
    rules: Rules,
    parent: NodeId,
    g: f64,
    rival: NodeId,
) -> bool {
    match rules.algorithm {
        Algorithm::Bfs => false,
        // Otherwise a deep first visit could hide a solution that lies within the limit.
        Algorithm::Dfs => {
            work.limits.max_depth.is_some() && work.tree[parent].depth + 1 < work.tree[rival].depth
        }
        _ => rules.prune == Prune::Graph && g < work.g(rival) - TOLERANCE,
    }
}
