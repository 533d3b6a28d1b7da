//! What the Python package needs for stepped searches and studies.

use crate::error::Result;
pub use crate::lab::sample::Sample;
use crate::search::{Estimate, NodeId, Problem, Search};
use crate::{Options, Puzzle, Solver};

/// The search of any problem, by the options' strategy and within their limits.
pub fn search<P: Problem, H: Estimate<P::State>>(
    problem: P,
    heuristic: H,
    options: &Options,
) -> Result<Search<P, H>> {
    Ok(Search::new(problem, heuristic, options.strategy)?.with_limits(options.limits))
}

/// Turns an A* that has not begun into a best-first search.
pub fn ranked_by<P: Problem, H: Estimate<P::State>>(
    search: Search<P, H>,
    priority: impl Fn(&P::State, f64, f64) -> f64 + Send + Sync + 'static,
) -> Search<P, H> {
    search.ranked_by(priority)
}

/// The actions from a node's root to the node.
pub fn actions_to<P: Problem, H: Estimate<P::State>>(search: &Search<P, H>, id: NodeId) -> Vec<P::Action> {
    search.actions_to(id)
}

/// The node of this number.
pub fn node_id(number: u32) -> NodeId {
    NodeId(number)
}

/// Why the puzzle needs no search, unless the solver's options ask for one anyway.
pub fn refutation(solver: &Solver, puzzle: &Puzzle) -> Option<String> {
    solver.refutation(puzzle)
}
