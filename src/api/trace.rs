//! Records a search for the page to play.

use serde::Serialize;

use super::host::{Host, MAX_TRACED_NODES, with_classroom_limits};
use super::position::{Position, PuzzleRequest};
use super::refusal::Refusal;
use super::stepping::PuzzleSearch;
use crate::lab::{Recording, record};
use crate::{Algorithm, Outcome};

/// The first steps of a search, and the result of all of it.
#[derive(Debug, Serialize)]
pub struct TraceAnswer {
    informed: bool,
    /// An unsolvable puzzle has none.
    recording: Option<Recording>,
    result: Outcome,
}

/// The search is A* unless the request names another.
pub fn trace(request: &PuzzleRequest, host: &dyn Host) -> Result<TraceAnswer, Refusal> {
    let Position { puzzle, mut options, .. } = request.position()?;
    if options.strategy.algorithm == Algorithm::Auto {
        options.strategy.algorithm = Algorithm::AStar;
    }
    let (options, blame) = (with_classroom_limits(options), Refusal::of("options"));
    let solver = host.solver(options.clone()).map_err(&blame)?;
    let recording = match solver.refutation(&puzzle) {
        Some(_) => None,
        None => Some(match PuzzleSearch::new(&puzzle, &solver, &options).map_err(blame)?.0 {
            PuzzleSearch::Tiles(search) => record(search, MAX_TRACED_NODES),
            PuzzleSearch::Blocks(search) => record(search, MAX_TRACED_NODES),
        }),
    };
    let informed = options.strategy.algorithm.uses_heuristic();
    Ok(TraceAnswer { informed, recording, result: solver.solve(puzzle) })
}
