use std::fmt;
use std::time::Instant;

use super::algorithms::Method;
use super::reached::Reached;
use super::workspace::{Rules, Workspace};
use super::{
    Algorithm, Blind, Estimate, GoalTest, Iteration, Node, NodeId, NodeStatus, Problem, Prune, Solution,
    Step, Strategy, TOLERANCE, Ties,
};
use crate::error::Result;
use crate::runtime::{Control, Event, Job, Limits, Stop};

/// How many bytes of states are handled between two looks at the clock.
const POLL_BYTES: usize = 1 << 15;

/// One search of one problem. [`step`](Self::step) it and look around, or [`run`](Self::run) it to the end.
///
/// [`search`](crate::search) runs one to its end, and [`Solver::search`](crate::Solver::search) steps one.
pub struct Search<P: Problem, H = Blind> {
    work: Workspace<P, H>,
    method: Method<P>,
    control: Control,
    /// When the first step began.
    started: Option<Instant>,
    /// The limits are looked at after this many steps, or once this many nodes are generated.
    steps_until_poll: usize,
    next_poll: u64,
    end: Option<Step>,
    /// The number of nodes before the last step.
    older_nodes: usize,
}

impl<P: Problem, H: Estimate<P::State>> Search<P, H> {
    /// Fails if the strategy has a convention that its algorithm cannot use, or does not suit the problem.
    pub fn new(problem: P, heuristic: H, mut strategy: Strategy) -> Result<Self> {
        if strategy.algorithm == Algorithm::Auto {
            strategy.algorithm = Algorithm::AStar;
        }
        let strategy = strategy.validated()?;
        let mut work = Workspace::new(problem, heuristic, &strategy);
        let method = Method::new(&mut work, &strategy)?;
        let control = Control::new();
        Ok(Self {
            work,
            method,
            control,
            started: None,
            steps_until_poll: 0,
            next_poll: 0,
            end: None,
            older_nodes: 0,
        })
    }

    /// Best-first graph search that expands the node of lowest `priority(state, g, h)` first.
    pub fn best_first(
        problem: P,
        heuristic: H,
        ties: Ties,
        priority: impl Fn(&P::State, f64, f64) -> f64 + Send + Sync + 'static,
    ) -> Result<Self> {
        Ok(Self::new(problem, heuristic, Strategy::new(Algorithm::AStar).ties(ties))?.ranked_by(priority))
    }

    /// Turns an A* that has not begun into a best-first search.
    pub(crate) fn ranked_by(
        mut self,
        priority: impl Fn(&P::State, f64, f64) -> f64 + Send + Sync + 'static,
    ) -> Self {
        self.work.priority = Some(Box::new(priority));
        self
    }

    /// Gives up at these limits. Set them before the first step, which starts the clock.
    #[must_use]
    pub fn with_limits(mut self, limits: Limits) -> Self {
        self.work.limits = limits;
        self
    }

    /// Lets `control` cancel the search and hear of its progress.
    #[must_use]
    pub fn with_control(self, control: Control) -> Self {
        Self { control, ..self }
    }

    /// Gives one node its turn.
    pub fn step(&mut self) -> Step {
        self.older_nodes = self.work.tree.len();
        self.end.unwrap_or_else(|| self.advance(self.work.rules))
    }

    #[inline(always)]
    fn advance(&mut self, rules: Rules) -> Step {
        let step = match self.poll() {
            Ok(()) => self.method.step(&mut self.work, rules),
            Err(stop) => Err(stop),
        };
        let step = step.unwrap_or_else(Step::Stopped);
        if let Step::Found(goal) = step {
            self.work.tree[goal].status = NodeStatus::Goal;
        }
        if step.is_end() {
            self.end = Some(step);
        }
        step
    }

    /// Steps to the end, and returns the last step.
    ///
    /// To save memory, it keeps no duplicates in the tree, and an iterative search keeps only its path.
    /// Numbers of nodes that are not kept are used again.
    pub fn run(&mut self) -> Step {
        const ASTAR: Rules = Rules {
            algorithm: Algorithm::AStar,
            prune: Prune::Graph,
            goal_test: GoalTest::Expand,
            keeps_every_node: false,
            is_plain: true,
        };
        const IDASTAR: Rules = Rules { algorithm: Algorithm::IdaStar, prune: Prune::Parent, ..ASTAR };
        let work = &mut self.work;
        let Limits { max_expanded, max_generated, max_depth, .. } = work.limits;
        work.rules.keeps_every_node = false;
        work.rules.is_plain = work.weight == 1.0
            && self.started.is_none()
            && work.priority.is_none()
            && max_expanded.or(max_generated).or(max_depth).is_none();
        match (self.end, work.rules) {
            (Some(end), _) => end,
            (None, ASTAR) => self.finish(|search| search.advance(ASTAR)),
            (None, IDASTAR) => self.finish(|search| search.advance(IDASTAR)),
            (None, _) => self.finish(Self::step),
        }
    }

    #[inline(never)]
    fn finish(&mut self, step: impl Fn(&mut Self) -> Step) -> Step {
        loop {
            let step = step(self);
            if step.is_end() {
                return step;
            }
        }
    }

    #[inline]
    fn poll(&mut self) -> Result<(), Stop> {
        self.steps_until_poll = self.steps_until_poll.saturating_sub(1);
        if self.steps_until_poll > 0 && self.work.counts.generated < self.next_poll {
            Ok(())
        } else {
            self.check_limits()
        }
    }

    #[cold]
    fn check_limits(&mut self) -> Result<(), Stop> {
        let work = &mut self.work;
        // States may grow as the search goes deeper, so the limit follows the largest of those sampled.
        let newest = &work.tree[NodeId(work.tree.len() as u32 - 1)];
        let state_bytes = size_of_val(newest) + work.problem.heap_bytes(&newest.state);
        let cost_bytes = if work.problem.has_unit_costs() { 0 } else { size_of::<f64>() };
        let node_bytes = state_bytes + cost_bytes + Reached::PEAK_BYTES + self.method.bytes_a_node();
        work.max_nodes = (work.limits.memory_bytes() / node_bytes as u64).min(work.max_nodes as u64) as usize;
        self.steps_until_poll = POLL_BYTES / state_bytes;
        self.next_poll = work.counts.generated + 4 * self.steps_until_poll as u64;
        if self.started.is_some() {
            let lower_bound = (work.lower_bound - TOLERANCE).ceil() as u64;
            self.control.report(Event::searching(lower_bound, work.counts.generated));
        }
        Job::since(*self.started.get_or_insert_with(Instant::now), &work.limits, &self.control).check()
    }

    /// The problem being searched.
    pub fn problem(&self) -> &P {
        &self.work.problem
    }

    /// A node of this search, if it is still kept.
    pub fn node(&self, id: NodeId) -> Option<Node<'_, P::State, P::Action>> {
        let tree = &self.work.tree;
        let record = (id.index() < tree.len()).then(|| &tree[id])?;
        let h = self.work.h(self.work.rules, &record.state);
        Some(Node {
            id,
            state: &record.state,
            parent: tree.parent(id),
            action: record.action.as_ref(),
            depth: record.depth.into(),
            g: tree.g(id),
            h,
            f: self.work.f(self.work.rules, id, h),
            status: record.status,
            backward: record.backward,
        })
    }

    /// Every node that is kept, oldest first.
    pub fn nodes(&self) -> impl ExactSizeIterator<Item = NodeId> + use<P, H> {
        (0..self.work.tree.len() as u32).map(NodeId)
    }

    /// The nodes that the last step made, duplicates included.
    pub fn new_nodes(&self) -> impl ExactSizeIterator<Item = NodeId> + use<P, H> {
        (self.older_nodes as u32..self.work.tree.len() as u32).map(NodeId)
    }

    /// The waiting nodes, the next first. In an iterative search these are the nodes of the path
    /// that have successors left to produce.
    pub fn frontier(&self) -> Vec<NodeId> {
        let mut frontier = self.method.frontier();
        frontier.retain(|&node| self.work.tree[node].status != NodeStatus::Outdated);
        frontier
    }

    /// The number of waiting nodes.
    pub fn frontier_len(&self) -> usize {
        self.method.waiting()
    }

    /// The states that the search remembers, each with its best cost, oldest first.
    /// Under `Closed` pruning these are the expanded states; under `None`, `Parent` and `Path` there are none.
    pub fn reached(&self) -> Vec<(&P::State, f64)> {
        let backward = self.method.backward().into_iter().flat_map(|side| side.reached.nodes());
        let mut nodes: Vec<NodeId> = self.work.reached.nodes().chain(backward).collect();
        nodes.sort_unstable();
        nodes.into_iter().map(|node| (&self.work.tree[node].state, self.work.tree.g(node))).collect()
    }

    /// The nodes from a node's root to the node. It is empty if the node is not kept.
    pub fn path(&self, id: NodeId) -> Vec<NodeId> {
        let kept = (id.index() < self.work.tree.len()).then_some(id);
        let mut path: Vec<NodeId> = kept.into_iter().flat_map(|id| self.work.tree.ancestry(id)).collect();
        path.reverse();
        path
    }

    /// The actions from a node's root to the node.
    pub(crate) fn actions_to(&self, id: NodeId) -> Vec<P::Action> {
        self.path(id).into_iter().filter_map(|node| self.work.tree[node].action.clone()).collect()
    }

    /// The nodes of the solution, from the start. In a bidirectional search, two hold the meeting state.
    pub fn solution_nodes(&self) -> Vec<NodeId> {
        let Some(Step::Found(goal)) = self.end else { return Vec::new() };
        let meeting = self.method.backward().and_then(|side| side.meeting);
        let onward = meeting.into_iter().flat_map(|meeting| self.work.tree.ancestry(meeting));
        self.path(goal).into_iter().chain(onward).collect()
    }

    /// The way to the goal, once it is found.
    pub fn solution(&self) -> Option<Solution<P::State, P::Action>> {
        let (tree, nodes) = (&self.work.tree, self.solution_nodes());
        let (forward, backward) = nodes.split_at(nodes.partition_point(|&node| !tree[node].backward));
        let cost = tree.g(*forward.last()?) + backward.first().map_or(0.0, |&meeting| tree.g(meeting));
        let states =
            forward.iter().chain(backward.iter().skip(1)).map(|&node| tree[node].state.clone()).collect();
        let actions = nodes.iter().filter_map(|&node| tree[node].action.clone()).collect();
        Some(Solution { states, actions, cost, optimal: self.guarantees(cost) })
    }

    fn guarantees(&self, cost: f64) -> bool {
        let work = &self.work;
        // A goal that is taken as soon as it is generated jumps the queue. That is safe only layer by layer.
        let in_turn = work.rules.goal_test == GoalTest::Expand
            || work.problem.has_unit_costs() && !work.rules.algorithm.uses_heuristic();
        let nothing_cheaper_cut = work.cheapest_cut_off.is_none_or(|cheapest| cost <= cheapest + TOLERANCE);
        work.f_bounds_cost() && work.weight <= 1.0 && in_turn && nothing_cheaper_cut
    }

    /// No solution is cheaper than this. It stays 0 if the algorithm and the heuristic prove nothing.
    pub fn lower_bound(&self) -> f64 {
        self.work.lower_bound
    }

    /// The nodes whose successors were produced. The goal is not among them.
    pub fn expanded(&self) -> u64 {
        self.work.counts.expanded
    }

    /// The successors produced, duplicates included and the start excluded.
    pub fn generated(&self) -> u64 {
        self.work.counts.generated
    }

    /// The most nodes that waited at once. For an iterative search it is the most on a path.
    pub fn max_frontier(&self) -> u64 {
        self.work.max_frontier as u64
    }

    /// The bound and the counts of each iteration so far, if the search is iterative.
    pub fn iterations(&self) -> Vec<Iteration> {
        self.method.iterations(self.work.counts)
    }
}

impl<P: Problem, H> fmt::Debug for Search<P, H> {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut fields = out.debug_struct("Search");
        fields
            .field("algorithm", &self.work.rules.algorithm)
            .field("counts", &self.work.counts)
            .finish_non_exhaustive()
    }
}
