//! How many states lie at each distance from a goal.

mod ranks;
mod result;
mod tiles;

pub use result::Census;

use crate::blocks::{Arrangement, BlockPuzzle};
use crate::error::Result;
use crate::runtime::Stop;
use crate::solve::Solver;
use crate::tiles::Board;
use result::LISTED;

/// Counts every board that can reach `goal`, on a tray of up to 12 cells.
///
/// It heeds the solver's threads, limits and control. A limit or a cancellation leaves the layers found so far.
///
/// ```
/// use taquin::lab::census;
/// use taquin::{Options, Solver};
///
/// let found = census(&"1 2 3/4 5 0".parse()?, &Solver::new(Options::new())?)?;
/// assert_eq!((found.states(), found.greatest_distance()), (360, 21));
/// # Ok::<(), taquin::Error>(())
/// ```
pub fn census(goal: &Board, solver: &Solver) -> Result<Census> {
    tiles::count(goal, solver.thread_count(), &solver.job())
}

/// Counts every state that a puzzle's start can reach, by its distance from the start in the solver's metric.
/// Interchangeable blocks are not told apart, but mirror images are.
///
/// ```
/// use taquin::lab::census_of_blocks;
/// use taquin::{Metric, Options, Solver};
///
/// let solver = Solver::new(Options::new().metric(Metric::Step))?;
/// assert_eq!(census_of_blocks(&"start: A./.. goal: ../.A".parse()?, &solver)?.layers(), [1, 2, 1]);
/// # Ok::<(), taquin::Error>(())
/// ```
pub fn census_of_blocks(puzzle: &BlockPuzzle, solver: &Solver) -> Result<Census<Arrangement>> {
    let tally = solver.tally(puzzle, LISTED)?;
    let stopped = tally.farthest.as_ref().err().copied().map(explain);
    Ok(Census { layers: tally.layers, farthest: tally.farthest.unwrap_or_default(), stopped })
}

/// A census looks for no solution, so the depth limit has other words.
fn explain(stop: Stop) -> String {
    match stop {
        Stop::Depth => "reached the depth limit (--max-depth)".to_owned(),
        stop => stop.to_string(),
    }
}
