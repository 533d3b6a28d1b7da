//! Iterative deepening and IDA*: depth-first searches within a bound, which rises until one finds a goal.
//!
//! The bound is on the depth, or on f. The path is a stack of our own, so its length is no danger.

use crate::search::workspace::{Successor, Workspace};
use crate::search::{
    Algorithm, Counts, Estimate, GoalTest, Iteration, NodeId, NodeStatus, Problem, Prune, Skip, Step, Stop,
    TOLERANCE,
};

pub(in crate::search) struct Deepening<P: Problem> {
    pub iterations: Vec<Iteration>,
    /// The start, until its first turn.
    start: Option<NodeId>,
    /// The expanded nodes on the current path, each with the place where its own untried successors begin.
    path: Vec<(NodeId, usize)>,
    /// The next to be tried is last.
    untried: Vec<Successor<P>>,
    bound: f64,
    /// The lowest f that was over the bound.
    next_bound: f64,
    counts_before: Counts,
}

impl<P: Problem> Deepening<P> {
    pub fn new(start: NodeId) -> Self {
        Self {
            iterations: Vec::new(),
            start: Some(start),
            path: Vec::new(),
            untried: Vec::new(),
            bound: 0.0,
            next_bound: f64::INFINITY,
            counts_before: Counts::default(),
        }
    }

    #[inline]
    pub fn step<H: Estimate<P::State>>(&mut self, work: &mut Workspace<P, H>) -> Result<Step, Stop> {
        while self.path.pop_if(|&mut (_, first)| first == self.untried.len()).is_some() {}
        let step = match (self.path.last(), self.untried.pop()) {
            (Some(&(parent, _)), Some(successor)) => self.try_successor(work, parent, successor),
            _ => self.begin_iteration(work),
        };
        if let Some(iteration) = self.iterations.last_mut() {
            iteration.expanded = work.counts.expanded - self.counts_before.expanded;
            iteration.generated = work.counts.generated - self.counts_before.generated;
        }
        step
    }

    #[cold]
    fn begin_iteration<H: Estimate<P::State>>(&mut self, work: &mut Workspace<P, H>) -> Result<Step, Stop> {
        let root = match self.start.take() {
            Some(start) => {
                self.next_bound = work.evaluate(start)?;
                start
            }
            None if self.next_bound == f64::INFINITY => return work.run_out(),
            None => {
                work.reached.clear();
                if !work.keeps_every_node {
                    work.tree.truncate(0);
                }
                work.tree.add_root(work.problem.start(), false)
            }
        };
        self.bound = std::mem::replace(&mut self.next_bound, f64::INFINITY);
        work.prove(self.bound);
        self.iterations.push(Iteration { bound: self.bound, expanded: 0, generated: 0 });
        self.counts_before = work.counts;
        self.visit(work, root)
    }

    #[inline]
    fn try_successor<H: Estimate<P::State>>(
        &mut self,
        work: &mut Workspace<P, H>,
        parent: NodeId,
        (action, state, cost): Successor<P>,
    ) -> Result<Step, Stop> {
        let remembers = matches!(work.prune, Prune::Graph | Prune::Closed);
        if !remembers && !work.keeps_every_node {
            work.tree.truncate(parent.index() + 1);
        }
        let g = work.generate(parent, cost)?;
        let is_duplicate = match work.prune {
            Prune::Path => work.is_on_path(parent, &state),
            // A state that is reached sooner than before has more of the bound left, so it is searched again.
            _ if remembers => {
                work.reached.get(&work.tree, &state).is_some_and(|rival| match work.algorithm {
                    Algorithm::Ids => work.tree[rival].depth <= work.tree[parent].depth + 1,
                    _ => work.tree.g(rival) <= g + TOLERANCE,
                })
            }
            _ => false,
        };
        let child = work.tree.add_child(parent, action, state, g);
        if is_duplicate {
            work.tree[child].status = NodeStatus::Duplicate;
            return Ok(Step::Skipped(child, Skip::Duplicate));
        }
        if work.finds_goal(child, GoalTest::Generate) {
            return Ok(Step::Found(child));
        }
        self.visit(work, child)
    }

    #[inline(always)]
    fn visit<H: Estimate<P::State>>(
        &mut self,
        work: &mut Workspace<P, H>,
        node: NodeId,
    ) -> Result<Step, Stop> {
        if work.prune == Prune::Graph {
            work.reached.set(&work.tree, node);
        }
        let f = work.evaluate(node)?;
        if f > self.bound + TOLERANCE || f == f64::INFINITY {
            return Ok(self.postpone(work, node, f, Skip::OverBound));
        }
        if work.finds_goal(node, GoalTest::Expand) {
            return Ok(Step::Found(node));
        }
        if work.cuts_off(node) {
            return Ok(Step::Skipped(node, Skip::DepthLimit));
        }
        if work.algorithm == Algorithm::Ids && f == self.bound {
            return Ok(self.postpone(work, node, f + 1.0, Skip::DepthLimit));
        }

        let first = self.untried.len();
        work.expand(node, &mut self.untried)?;
        self.untried[first..].reverse();
        self.path.push((node, first));
        work.note_frontier(self.path.len() + 1);
        if work.prune == Prune::Closed {
            work.reached.set(&work.tree, node);
        }
        Ok(Step::Expanded(node))
    }

    /// Leaves the node to an iteration whose bound is at least `needed`.
    #[inline]
    fn postpone<H>(&mut self, work: &mut Workspace<P, H>, node: NodeId, needed: f64, why: Skip) -> Step {
        if needed < self.next_bound {
            self.next_bound = needed;
        }
        work.tree[node].status = NodeStatus::CutOff;
        Step::Skipped(node, why)
    }

    /// Successors are produced one at a time, so what waits is the nodes of the path that have some left.
    pub fn frontier(&self) -> Vec<NodeId> {
        let mut end = self.untried.len();
        let unfinished =
            self.path.iter().rev().filter(|&&(_, first)| first < std::mem::replace(&mut end, first));
        self.start.into_iter().chain(unfinished.map(|&(node, _)| node)).collect()
    }
}
