//! Shortens the solution that a player has made.

use serde::Serialize;

use super::host::{Host, MAX_TIME};
use super::listing::Listing;
use super::position::{Position, PuzzleRequest};
use super::refusal::Refusal;
use crate::error::ErrorKind;
use crate::solve::ALWAYS_PROVED_CELLS;
use crate::{Algorithm, Moves, Shortened};

/// A result, with the given solution's length and its wasteful stretches.
#[derive(Debug, Serialize)]
pub struct ShortenAnswer {
    result: Shortened,
    /// The played moves, as the stretches count them.
    given: Moves,
    #[serde(flatten)]
    listing: Listing,
}

/// The request's `played` moves are the solution to shorten.
pub fn shorten(request: &PuzzleRequest, host: &dyn Host) -> Result<ShortenAnswer, Refusal> {
    let Position { original, played, mut options, .. } = request.position()?;
    let is_short_solve = options.strategy.algorithm == Algorithm::Auto
        && original.tiles().is_some_and(|_| original.size().cells() > ALWAYS_PROVED_CELLS);
    // A short solution takes a few seconds by itself, but would use all of a time limit.
    if !is_short_solve || options.needs_proof() {
        options.limits.time_limit.get_or_insert(MAX_TIME);
    }
    let (solver, notation) =
        (host.solver(options).map_err(Refusal::of("options"))?, original.default_notation());
    let result = solver.shorten(original.clone(), &played.to_string(), notation).map_err(|error| {
        Refusal::of(if error.kind() == ErrorKind::Input { "played" } else { "options" })(error)
    })?;
    Ok(ShortenAnswer { given: played, listing: Listing::of_outcome(&original, &result.outcome), result })
}
