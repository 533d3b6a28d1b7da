//! What every algorithm works with. The counting rules and the limits are applied here, once.

use super::reached::Reached;
use super::tree::Tree;
use super::{Algorithm, Estimate, GoalTest, Guarantee, NodeId, NodeStatus, Problem, Prune, Step, Strategy};
use crate::runtime::{Counts, Limits, Stop};

/// The caller's own ranking of a state, given its g and h.
pub(super) type Priority<State> = Box<dyn Fn(&State, f64, f64) -> f64 + Send + Sync>;

pub(super) type Successor<P> = (<P as Problem>::Action, <P as Problem>::State, f64);

/// The choices that every step consults. They are passed by value, so that the compiler can make a copy of
/// the loop in which the commonest are constants.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Rules {
    pub algorithm: Algorithm,
    pub prune: Prune,
    pub goal_test: GoalTest,
    /// Whether to keep the nodes that the search has no more use for, as someone who steps wants.
    pub keeps_every_node: bool,
    /// It is known that there is no weight, no priority function, no limit on depth or counts,
    /// and that nobody has stepped the search.
    pub is_plain: bool,
}

pub(super) struct Workspace<P: Problem, H> {
    pub problem: P,
    pub heuristic: H,
    pub priority: Option<Priority<P::State>>,
    pub rules: Rules,
    pub weight: f64,
    pub limits: Limits,
    /// How many nodes fit the memory limit.
    pub max_nodes: usize,

    pub tree: Tree<P::State, P::Action>,
    pub reached: Reached,
    pub counts: Counts,
    pub max_frontier: usize,
    /// No solution is cheaper.
    pub lower_bound: f64,
    /// The least that a solution could cost through a node which the depth limit cut off.
    pub cheapest_cut_off: Option<f64>,
}

impl<P: Problem, H: Estimate<P::State>> Workspace<P, H> {
    /// The strategy must be validated.
    pub fn new(problem: P, heuristic: H, strategy: &Strategy) -> Self {
        Self {
            problem,
            heuristic,
            priority: None,
            rules: Rules {
                algorithm: strategy.algorithm,
                prune: strategy.prune.unwrap_or(Prune::Graph),
                goal_test: strategy.goal_test.unwrap_or(GoalTest::Expand),
                keeps_every_node: true,
                is_plain: false,
            },
            weight: strategy.weight.unwrap_or(1.0),
            limits: Limits::new(),
            max_nodes: i32::MAX as usize,
            tree: Tree::new(),
            reached: Reached::default(),
            counts: Counts::default(),
            max_frontier: 1,
            lower_bound: 0.0,
            cheapest_cut_off: None,
        }
    }

    #[inline(always)]
    pub fn g(&self, node: NodeId) -> f64 {
        if self.problem.has_unit_costs() { self.tree[node].depth.into() } else { self.tree.g(node) }
    }

    #[inline(always)]
    pub fn add_child(&mut self, parent: NodeId, action: P::Action, state: P::State, g: f64) -> NodeId {
        self.tree.add_child(parent, action, state, (!self.problem.has_unit_costs()).then_some(g))
    }

    #[inline(always)]
    pub fn h(&self, rules: Rules, state: &P::State) -> f64 {
        if rules.algorithm.uses_heuristic() { self.heuristic.estimate(state) } else { 0.0 }
    }

    #[inline(always)]
    pub fn f(&self, rules: Rules, node: NodeId, h: f64) -> f64 {
        let g = self.g(node);
        match (&self.priority, rules.algorithm) {
            (Some(priority), _) if !rules.is_plain => priority(&self.tree[node].state, g, h),
            (_, Algorithm::Greedy | Algorithm::Beam) => h,
            (_, Algorithm::AStar | Algorithm::IdaStar) if rules.is_plain => g + h,
            (_, Algorithm::AStar | Algorithm::IdaStar) if self.weight > 0.0 => g + self.weight * h,
            (_, Algorithm::AStar | Algorithm::IdaStar | Algorithm::Ucs) => g,
            _ => self.tree[node].depth.into(),
        }
    }

    /// The node's f, unless the caller's code gave something that cannot be ranked.
    #[inline(always)]
    pub fn evaluate(&self, rules: Rules, node: NodeId) -> Result<f64, Stop> {
        let h = self.h(rules, &self.tree[node].state);
        let f = self.f(rules, node, h);
        if h >= 0.0 && !f.is_nan() { Ok(f) } else { Err(Stop::BadEstimate) }
    }

    /// Counts an expansion, and appends the node's successors for [`Self::generate`] to count.
    #[inline(always)]
    pub fn expand(
        &mut self,
        rules: Rules,
        node: NodeId,
        successors: &mut Vec<Successor<P>>,
    ) -> Result<(), Stop> {
        self.count_expansion(rules, node)?;
        self.successors(rules, node, |action, state, cost| successors.push((action, state, cost)));
        Ok(())
    }

    #[inline(always)]
    pub fn count_expansion(&mut self, rules: Rules, node: NodeId) -> Result<(), Stop> {
        if !rules.is_plain && self.limits.max_expanded == Some(self.counts.expanded) {
            return Err(Stop::Expanded);
        } else if !rules.is_plain && self.limits.max_generated == Some(self.counts.generated) {
            return Err(Stop::Generated);
        }
        self.counts.expanded += 1;
        self.tree[node].status = NodeStatus::Expanded;
        Ok(())
    }

    /// Visits the node's successors, less the one that pruning never produces. It counts nothing.
    #[inline(always)]
    pub fn successors(&self, rules: Rules, node: NodeId, mut visit: impl FnMut(P::Action, P::State, f64)) {
        let undone = self
            .tree
            .parent(node)
            .filter(|_| rules.prune == Prune::Parent)
            .map(|parent| &self.tree[parent].state);
        let state = &self.tree[node].state;
        // Only bidirectional search goes backward, and it does not prune by parent.
        if self.tree[node].backward {
            return self.problem.predecessors(state, visit);
        }
        self.problem.successors(
            state,
            #[inline(always)]
            |action, state, cost| {
                if undone != Some(&state) {
                    visit(action, state, cost);
                }
            },
        );
    }

    /// Counts a successor, and returns its g.
    #[inline(always)]
    pub fn generate(&mut self, rules: Rules, parent: NodeId, cost: f64) -> Result<f64, Stop> {
        if !rules.is_plain && self.limits.max_generated == Some(self.counts.generated) {
            return Err(Stop::Generated);
        } else if self.tree.len() >= self.max_nodes {
            return Err(Stop::Memory);
        } else if !self.problem.has_unit_costs() && !(0.0..f64::INFINITY).contains(&cost) {
            return Err(Stop::BadCost);
        }
        self.counts.generated += 1;
        Ok(self.g(parent) + cost)
    }

    /// Drops a pruned successor, or keeps it in the tree to be looked at.
    #[inline(always)]
    pub fn discard(&mut self, rules: Rules, parent: NodeId, action: P::Action, state: P::State, g: f64) {
        if rules.keeps_every_node {
            let duplicate = self.add_child(parent, action, state, g);
            self.tree[duplicate].status = NodeStatus::Duplicate;
        }
    }

    pub fn is_on_path(&self, node: NodeId, state: &P::State) -> bool {
        self.tree.ancestry(node).any(|ancestor| self.tree[ancestor].state == *state)
    }

    /// Tests the node, if this is its moment. The start is never generated, so its turn always is.
    #[inline(always)]
    pub fn finds_goal(&self, rules: Rules, node: NodeId, moment: GoalTest) -> bool {
        let record = &self.tree[node];
        (moment == rules.goal_test || record.depth == 0) && self.problem.is_goal(&record.state)
    }

    /// Whether the node is at the depth limit. If so, it is marked, and bounds what can still be proved.
    #[inline(always)]
    pub fn cuts_off(&mut self, rules: Rules, node: NodeId) -> bool {
        let depth = self.tree[node].depth;
        let is_cut = !rules.is_plain && self.limits.max_depth.is_some_and(|most| u64::from(depth) >= most);
        if is_cut {
            self.tree[node].status = NodeStatus::CutOff;
            let cost = if self.problem.has_unit_costs() { f64::from(depth + 1) } else { self.tree.g(node) };
            self.cheapest_cut_off = Some(self.cheapest_cut_off.map_or(cost, |cheapest| cheapest.min(cost)));
        }
        is_cut
    }

    /// The end of a search that has no node left.
    pub fn run_out(&mut self) -> Result<Step, Stop> {
        self.prove(f64::INFINITY);
        if self.cheapest_cut_off.is_some() { Err(Stop::Depth) } else { Ok(Step::Exhausted) }
    }

    /// Notes that every node with a lower f has had its turn.
    #[inline]
    pub fn prove(&mut self, f: f64) {
        if f > self.lower_bound && self.f_bounds_cost() {
            let bound = (f / self.weight.max(1.0)).min(self.cheapest_cut_off.unwrap_or(f64::INFINITY));
            self.lower_bound = self.lower_bound.max(bound);
        }
    }

    /// Whether some waiting node's f is always at most the cheapest solution's cost, times the weight.
    pub fn f_bounds_cost(&self) -> bool {
        let never_reopens = self.rules.prune == Prune::Closed && self.rules.algorithm == Algorithm::AStar;
        let needed = if never_reopens { Guarantee::Consistent } else { Guarantee::Admissible };
        self.priority.is_none()
            && match self.rules.algorithm {
                Algorithm::Bfs | Algorithm::Ids | Algorithm::Bidirectional => self.problem.has_unit_costs(),
                Algorithm::Ucs => true,
                Algorithm::AStar | Algorithm::IdaStar => self.heuristic.guarantee() >= needed,
                _ => false,
            }
    }

    #[inline]
    pub fn note_frontier(&mut self, size: usize) {
        self.max_frontier = self.max_frontier.max(size);
    }
}
