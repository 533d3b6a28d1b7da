//! Counts the states at each distance.

use serde::Serialize;

use super::subject::Subject;
use crate::error::Result;
use crate::lab::{self, Census};
use crate::runtime::clock::Instant;
use crate::{Cost, Metric, Solver};

/// A census, and what it counted.
#[derive(Debug, Serialize)]
pub struct CensusAnswer {
    kind: &'static str,
    metric: Metric,
    #[serde(skip_serializing_if = "Option::is_none")]
    cost: Option<Cost>,
    size: [usize; 2],
    #[serde(flatten)]
    origin: Origin,
    #[serde(flatten)]
    pub(crate) census: Census<String>,
    pub(crate) seconds: f64,
}

/// Where the distances are counted from.
#[derive(Debug, Serialize)]
#[serde(rename_all = "lowercase")]
enum Origin {
    Goal(String),
    Start(String),
}

/// Counts within the solver's limits. `metric` is the one that came with the subject.
pub fn census(subject: &Subject, metric: Metric, solver: &Solver) -> Result<CensusAnswer> {
    let started = Instant::now();
    let (kind, size, origin, cost, census) = match subject {
        Subject::Goal(puzzle) => {
            let census = lab::census_of_tiles(puzzle, solver)?.written(|board| puzzle.text_of(board));
            let (goal, cost) = (puzzle.start(), puzzle.costs().map(|costs| costs.given.clone()));
            ("tiles", goal.size(), Origin::Goal(puzzle.text_of(goal)), cost, census)
        }
        Subject::Blocks(puzzle) => {
            let census = lab::census_of_blocks(puzzle, solver)?.written(ToString::to_string);
            ("blocks", puzzle.size(), Origin::Start(puzzle.start().to_string()), None, census)
        }
    };
    let seconds = started.elapsed().as_nanos() as f64 / 1e9;
    Ok(CensusAnswer { kind, metric, cost, size: [size.rows(), size.cols()], origin, census, seconds })
}
