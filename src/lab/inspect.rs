//! What can be said about a puzzle without a search.

use serde::Serialize;

use crate::puzzle::Puzzle;

#[derive(Clone, Debug, PartialEq, Serialize)]
pub(crate) struct Inspection {
    pub solvable: bool,
    pub reason: String,
    pub heuristics: Vec<HeuristicValue>,
}

/// One heuristic's estimate for the start.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub(crate) struct HeuristicValue {
    pub name: &'static str,
    pub value: u64,
}

pub(crate) fn inspect(puzzle: &Puzzle) -> Inspection {
    let Puzzle::Tiles(puzzle) = puzzle;
    let (start, goal) = (puzzle.start(), puzzle.goal_board().unwrap_or(puzzle.start()));
    Inspection {
        solvable: puzzle.is_solvable(),
        reason: puzzle.explain_solvability(),
        heuristics: vec![
            HeuristicValue { name: "misplaced", value: start.misplaced(goal).count() as u64 },
            HeuristicValue { name: "manhattan", value: start.manhattan(goal) },
        ],
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Board, Goal, Size, TilePuzzle};

    #[test]
    fn gives_the_values_of_russell_and_norvigs_example() {
        let start = Board::new(Size::new(3, 3).unwrap(), [7, 2, 4, 5, 0, 6, 8, 3, 1]).unwrap();
        let inspection = inspect(&TilePuzzle::new(start, Goal::First).unwrap().into());
        let values: Vec<_> = inspection.heuristics.iter().map(|found| (found.name, found.value)).collect();
        assert_eq!(values, [("misplaced", 8), ("manhattan", 18)]);
        assert!(inspection.solvable);
    }
}
