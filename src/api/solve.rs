//! Solves one puzzle.

use serde::Serialize;

use super::host::{Host, MAX_TIME};
use super::listing::Listing;
use super::position::{Position, PuzzleRequest};
use super::refusal::Refusal;
use crate::error::Result;
use crate::search::Prune;
use crate::solve::ALWAYS_PROVED_CELLS;
use crate::{Algorithm, Options, Outcome, Puzzle, TilePuzzle};

/// A result, with its moves written out.
#[derive(Debug, Serialize)]
pub struct SolveAnswer {
    result: Outcome,
    #[serde(flatten)]
    listing: Listing,
}

/// Solves from where the moves led. A hint is the first move of the answer.
pub fn solve(request: &PuzzleRequest, host: &dyn Host) -> Result<SolveAnswer, Refusal> {
    let Position { puzzle, mut options, .. } = request.position()?;
    let is_auto = options.strategy.algorithm == Algorithm::Auto;
    let is_small = puzzle.size().cells() <= ALWAYS_PROVED_CELLS;
    // A short solution takes a few seconds by itself, but would use all of a time limit.
    if !is_auto || is_small || options.needs_proof() || puzzle.blocks().is_some() {
        options.limits.time_limit.get_or_insert(MAX_TIME);
    }
    let result = host.solver(options).map_err(Refusal::of("options"))?.solve(puzzle.clone());
    // The variants have tables of their own, which are built as the work earns them.
    let plain = puzzle.tiles().filter(|tiles| tiles.variant().is_none());
    if let Some(goal) = plain.and_then(TilePuzzle::goal_board).filter(|_| is_auto && is_small) {
        host.warm_up(goal);
    }
    Ok(SolveAnswer { listing: Listing::of_outcome(&puzzle, &result), result })
}

/// Fails if the puzzle cannot be counted in the options' metric.
pub fn check_metric(puzzle: &Puzzle, options: &Options) -> Result<()> {
    puzzle.counted_in(options.metric).map(drop)
}

/// Whether the search is sure to end within a moment, since it meets each of few boards about once.
pub fn is_brief(puzzle: &Puzzle, options: &Options) -> bool {
    use Algorithm::{AStar, Auto, Beam, Bfs, Bidirectional, Greedy, Ucs};
    puzzle.tiles().is_some_and(|tiles| tiles.start().size().cells() <= 9 && tiles.goal_board().is_some())
        && matches!(options.strategy.algorithm, Auto | Bfs | Ucs | Bidirectional | Greedy | AStar | Beam)
        && options.strategy.prune.is_none_or(|prune| prune == Prune::Graph)
}

/// The error behind an outcome that is not solved. Unlike the outcome's message, it names no flags.
pub fn failure(outcome: &Outcome) -> Option<crate::Error> {
    outcome.failure()
}
