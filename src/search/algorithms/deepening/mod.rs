//! Iterative deepening and IDA*: depth-first searches within a bound, which rises until one finds a goal.
//!
//! The bound is on the depth, or on f. The stack is our own, so a long path is no danger.

mod sifting;

use crate::runtime::{Counts, Stop};
use crate::search::workspace::{Rules, Workspace};
use crate::search::{
    Algorithm, Estimate, GoalTest, Iteration, NodeId, NodeStatus, Problem, Prune, Skip, Step, TOLERANCE,
};
use sifting::sifts;

pub(in crate::search) struct Deepening<P: Problem> {
    /// Each iteration's bound, and the counts before it.
    begun: Vec<(f64, Counts)>,
    /// The start, until its first turn.
    start: Option<NodeId>,
    /// The successors of the nodes on the current path. The next to be tried is last.
    untried: Vec<Untried<P>>,
    /// The successors being sifted.
    fresh: Vec<(P::Action, P::State)>,
    bound: f64,
    /// The lowest f that was over the bound.
    next_bound: f64,
}

/// A successor, after its parent.
type Untried<P> = (NodeId, <P as Problem>::Action, <P as Problem>::State, f64);

impl<P: Problem> Deepening<P> {
    pub fn new(start: NodeId) -> Self {
        Self {
            begun: Vec::new(),
            start: Some(start),
            untried: Vec::new(),
            fresh: Vec::new(),
            bound: 0.0,
            next_bound: f64::INFINITY,
        }
    }

    #[inline(always)]
    pub fn step<H: Estimate<P::State>>(
        &mut self,
        work: &mut Workspace<P, H>,
        rules: Rules,
    ) -> Result<Step, Stop> {
        if sifts(work, rules) && !self.untried.is_empty() {
            return self.dive(work, rules);
        }
        match self.untried.pop() {
            Some(successor) => self.try_successor(work, rules, successor),
            None => self.begin_iteration(work, rules),
        }
    }

    #[cold]
    fn begin_iteration<H: Estimate<P::State>>(
        &mut self,
        work: &mut Workspace<P, H>,
        rules: Rules,
    ) -> Result<Step, Stop> {
        let root = match self.start.take() {
            Some(start) => {
                self.next_bound = work.evaluate(rules, start)?;
                start
            }
            None if self.next_bound == f64::INFINITY => return work.run_out(),
            None => {
                work.reached.clear();
                if !rules.keeps_every_node {
                    work.tree.truncate(0);
                }
                work.tree.add_root(work.problem.start(), false)
            }
        };
        self.bound = std::mem::replace(&mut self.next_bound, f64::INFINITY);
        work.prove(self.bound);
        self.begun.push((self.bound, work.counts));
        self.visit(work, rules, root)
    }

    #[inline(always)]
    fn try_successor<H: Estimate<P::State>>(
        &mut self,
        work: &mut Workspace<P, H>,
        rules: Rules,
        (parent, action, state, cost): Untried<P>,
    ) -> Result<Step, Stop> {
        let remembers = matches!(rules.prune, Prune::Graph | Prune::Closed);
        if !remembers && !rules.keeps_every_node {
            work.tree.truncate(parent.index() + 1);
        }
        let g = work.generate(rules, parent, cost)?;
        let is_duplicate = match rules.prune {
            Prune::Path => work.is_on_path(parent, &state),
            // A state that is reached sooner than before has more of the bound left, so it is searched again.
            _ if remembers => {
                work.reached.get(&work.tree, &state).is_some_and(|rival| match rules.algorithm {
                    Algorithm::Ids => work.tree[rival].depth <= work.tree[parent].depth + 1,
                    _ => work.g(rival) <= g + TOLERANCE,
                })
            }
            _ => false,
        };
        let child = work.add_child(parent, action, state, g);
        if is_duplicate {
            work.tree[child].status = NodeStatus::Duplicate;
            return Ok(Step::Skipped(child, Skip::Duplicate));
        }
        if work.finds_goal(rules, child, GoalTest::Generate) {
            return Ok(Step::Found(child));
        }
        self.visit(work, rules, child)
    }

    #[inline(always)]
    fn visit<H: Estimate<P::State>>(
        &mut self,
        work: &mut Workspace<P, H>,
        rules: Rules,
        node: NodeId,
    ) -> Result<Step, Stop> {
        if rules.prune == Prune::Graph {
            work.reached.set(&work.tree, node);
        }
        let f = work.evaluate(rules, node)?;
        if f > self.bound + TOLERANCE || f == f64::INFINITY {
            return Ok(self.postpone(work, node, f, Skip::OverBound));
        }
        if work.finds_goal(rules, node, GoalTest::Expand) {
            return Ok(Step::Found(node));
        }
        if work.cuts_off(rules, node) {
            return Ok(Step::Skipped(node, Skip::DepthLimit));
        }
        if rules.algorithm == Algorithm::Ids && f == self.bound {
            return Ok(self.postpone(work, node, f + 1.0, Skip::DepthLimit));
        }

        work.count_expansion(rules, node)?;
        if sifts(work, rules) {
            self.sift(work, node, &work.tree[node].state.clone(), None)?;
        } else {
            let first = self.untried.len();
            work.successors(rules, node, |action, state, cost| {
                self.untried.push((node, action, state, cost))
            });
            self.untried[first..].reverse();
        }
        work.note_frontier(work.tree[node].depth as usize + 2);
        if rules.prune == Prune::Closed {
            work.reached.set(&work.tree, node);
        }
        Ok(Step::Expanded(node))
    }

    /// Leaves the node to an iteration whose bound is at least `needed`.
    #[inline(always)]
    fn postpone<H>(&mut self, work: &mut Workspace<P, H>, node: NodeId, needed: f64, why: Skip) -> Step {
        self.next_bound = if needed < self.next_bound { needed } else { self.next_bound };
        work.tree[node].status = NodeStatus::CutOff;
        Step::Skipped(node, why)
    }

    pub fn iterations(&self, counts: Counts) -> Vec<Iteration> {
        let ends = self.begun.iter().skip(1).map(|&(_, counts)| counts).chain([counts]);
        let between = |(&(bound, before), after): (&(f64, Counts), Counts)| Iteration {
            bound,
            expanded: after.expanded - before.expanded,
            generated: after.generated - before.generated,
        };
        self.begun.iter().zip(ends).map(between).collect()
    }

    /// Successors are produced one at a time, so what waits is the nodes of the path that have some left.
    pub fn frontier(&self) -> Vec<NodeId> {
        let mut unfinished: Vec<_> =
            self.start.into_iter().chain(self.untried.iter().rev().map(|it| it.0)).collect();
        unfinished.dedup();
        unfinished
    }
}
