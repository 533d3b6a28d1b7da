//! What the Python package needs for stepped searches and studies.

use crate::error::Result;
use crate::search::{Estimate, NodeId, Problem, Search};
use crate::solver::NO_WAY_HOME;
use crate::{BlockEstimator, BlockProblem, Heuristic, Options, TilePuzzle};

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

/// Why the board needs no search, unless the options ask for one anyway.
pub fn hopeless_tiles(puzzle: &TilePuzzle, options: &Options) -> Option<String> {
    (!options.no_parity_check && !puzzle.is_solvable()).then(|| puzzle.explain_solvability())
}

/// The same, for blocks.
pub fn hopeless_blocks(problem: &BlockProblem, options: &Options) -> Option<String> {
    let has_no_way = || BlockEstimator::blocking(problem).estimate(&problem.start()).is_infinite();
    (!options.no_parity_check && has_no_way()).then(|| NO_WAY_HOME.into())
}

/// A custom heuristic under the label that the names of its searches carry.
pub fn labelled(heuristic: Heuristic, label: &str) -> Heuristic {
    heuristic.labelled(&crate::text::printable(label))
}
