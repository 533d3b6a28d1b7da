//! Sets up a classroom search that a front end steps through.

use crate::error::Result;
use crate::problems::{BlockEstimator, BlockProblem, RunProblem, TileEstimator};
use crate::search::{Estimate, NodeId, Problem, Search};
use crate::{Metric, Options, Puzzle, Solver};

/// The search of a puzzle of any kind, before its first step.
#[allow(clippy::large_enum_variant, reason = "it is taken apart at once")]
pub enum PuzzleSearch {
    /// Of tiles. An action is one move in the puzzle's metric.
    Tiles(Search<RunProblem, TileEstimator>),
    /// Of blocks.
    Blocks(Search<BlockProblem, BlockEstimator>),
}

impl PuzzleSearch {
    /// The search, and the metric that it counts in. `options` are those of the solver.
    pub fn new(puzzle: &Puzzle, solver: &Solver, options: &Options) -> Result<(Self, Metric)> {
        let puzzle = options.measure(puzzle)?;
        let search = match &*puzzle {
            Puzzle::Tiles(tiles) => Self::Tiles(solver.search_runs(tiles)?),
            Puzzle::Blocks(blocks) => Self::Blocks(solver.search_blocks(blocks)?),
        };
        Ok((search, puzzle.metric()))
    }
}

/// Why the puzzle needs no search, unless the solver's options ask for one anyway.
pub fn refutation(solver: &Solver, puzzle: &Puzzle) -> Option<String> {
    solver.refutation(puzzle)
}

/// The search of any problem, by the options' strategy and within their limits.
pub fn problem_search<P: Problem, H: Estimate<P::State>>(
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
