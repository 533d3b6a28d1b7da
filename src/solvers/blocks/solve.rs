//! Picks the search that suits a tray.

use super::packed::PackedSearch;
use super::staged::Staged;
use crate::blocks::{BlockEstimator, BlockProblem, Shift};
use crate::error::Result;
use crate::heuristics::Heuristic;
use crate::search::{Algorithm, Problem, Strategy};
use crate::solvers::{Finding, Task, classroom};

/// Above this many successors a node, breadth-first layers are huge even when the solution is short,
/// so A* gets a trial first.
const WIDE: usize = 64;
const TRIAL_NODES: u64 = 200_000;

/// A shortest solution. `estimator` is the heuristic `blocking`.
pub(crate) fn solve(
    problem: &BlockProblem,
    estimator: BlockEstimator,
    task: &Task,
) -> Result<Finding<Vec<Shift>>> {
    let staged = Staged { problem: problem.clone(), estimator };
    let astar = |task: &Task| {
        let mut finding =
            classroom::run((&staged, problem.metric), &staged, Strategy::new(Algorithm::AStar), task)?;
        (finding.statistics.heuristic, finding.statistics.start_h) = (Some(Heuristic::Blocking.name()), None);
        Ok(finding.map(|stages| stages.into_iter().flatten().collect()))
    };
    let Some(encoding) = PackedSearch::encoding(problem) else { return astar(task) };

    let limits = task.job.limits;
    let mut first_moves = 0;
    problem.successors(&problem.start(), |_, _, _| first_moves += 1);
    let mut spent = Default::default();
    if first_moves > WIDE && limits.max_expanded.or(limits.max_generated).or(limits.max_depth).is_none() {
        let trial = astar(&task.with_limits(&limits.max_generated(TRIAL_NODES)))?;
        if trial.ending.stop().is_none() {
            return Ok(trial);
        }
        spent = trial.statistics.counts;
    }
    let mut finding = task.with_memory(|claim| {
        Ok(PackedSearch { problem, encoding: &encoding, cores: task.cores, job: &task.job, claim }.solve())
    })?;
    finding.statistics.counts += spent;
    Ok(finding)
}
