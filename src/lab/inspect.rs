//! What can be said about a puzzle without a search.

use serde::Serialize;

use crate::blocks::{BlockProblem, BlockPuzzle};
use crate::heuristics::Heuristic;
use crate::puzzle::Puzzle;
use crate::search::{Estimate, Problem};
use crate::solve::{NO_WAY_HOME, Solver};
use crate::tiles::TilePuzzle;

#[derive(Clone, Debug, PartialEq, Serialize)]
pub(crate) struct Inspection {
    /// Unknown for blocks.
    pub solvable: Option<bool>,
    pub reason: String,
    pub heuristics: Vec<HeuristicValue>,
}

/// One heuristic's estimate for the start.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub(crate) struct HeuristicValue {
    pub name: &'static str,
    pub value: Option<f64>,
}

/// Each built-in heuristic is listed, without a value if it does not suit the puzzle.
pub(crate) fn inspect(puzzle: &Puzzle, solver: &Solver) -> Inspection {
    match puzzle {
        Puzzle::Tiles(puzzle) => inspect_tiles(puzzle, solver),
        Puzzle::Blocks(puzzle) => inspect_blocks(puzzle, solver),
    }
}

fn inspect_blocks(puzzle: &BlockPuzzle, solver: &Solver) -> Inspection {
    let problem = solver.block_problem(puzzle).ok();
    let value = |heuristic: Heuristic| {
        let estimate =
            |problem: &BlockProblem| Some(heuristic.for_blocks(problem).ok()?.estimate(&problem.start()));
        HeuristicValue { name: heuristic.name(), value: problem.as_ref().and_then(estimate) }
    };
    let heuristics = Heuristic::FOR_BLOCKS.map(value);
    match heuristics[0].value.is_some_and(f64::is_infinite) {
        true => {
            Inspection { solvable: Some(false), reason: NO_WAY_HOME.into(), heuristics: heuristics.into() }
        }
        false => Inspection {
            solvable: None,
            reason: "only a search can tell".into(),
            heuristics: heuristics.into(),
        },
    }
}

fn inspect_tiles(puzzle: &TilePuzzle, solver: &Solver) -> Inspection {
    let solvable = puzzle.is_solvable();
    let value = |heuristic: Heuristic| {
        // A pattern table holds only what can reach the goal.
        let estimator =
            (solvable || heuristic != Heuristic::Pattern).then(|| solver.estimator(&heuristic, puzzle).ok());
        HeuristicValue {
            name: heuristic.name(),
            value: estimator.flatten().map(|estimator| estimator.estimate(puzzle.start())),
        }
    };
    Inspection {
        solvable: Some(solvable),
        reason: puzzle.explain_solvability(),
        heuristics: Heuristic::BUILT_IN.map(value).into(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Board, Goal, Size};

    #[test]
    fn gives_the_values_of_russell_and_norvigs_example() {
        let start = Board::new(Size::new(3, 3).unwrap(), [7, 2, 4, 5, 0, 6, 8, 3, 1]).unwrap();
        let (puzzle, cache) = (TilePuzzle::new(start, Goal::First).unwrap(), tempfile::tempdir().unwrap());
        let inspection =
            inspect(&puzzle.into(), &Solver::new(crate::Options::new().cache(cache.path())).unwrap());
        let values: Vec<_> =
            inspection.heuristics.iter().map(|found| (found.name, found.value.unwrap())).collect();
        assert_eq!(values[..2], [("misplaced", 8.0), ("manhattan", 18.0)]);
        assert_eq!(inspection.solvable, Some(true));
    }
}
