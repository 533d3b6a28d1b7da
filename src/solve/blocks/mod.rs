//! Picks the method for a puzzle of blocks.

mod key;
mod mover;
mod packed;
mod plan;
mod staged;
mod sweep;
mod tally;

use super::finding::{Ending, Finding};
use super::{Solver, Task};
use crate::blocks::{BlockEstimator, BlockProblem, BlockPuzzle, Shift};
use crate::error::{Error, Result};
use crate::heuristics::Heuristic;
use crate::puzzle::Moves;
use crate::search::{Algorithm, Estimate, Problem, Search, Strategy};
use crate::text::counted;
use packed::Packed;
use plan::Plan;
use staged::Staged;
use tally::Tally;

/// A classroom search makes all of a node's successors at once, so there must not be more than this.
const MAX_SUCCESSORS: usize = 4 << 20;
/// Above this many successors a node, a sweep drowns even when the solution is short, and A* goes first.
const WIDE: usize = 64;
const TRIAL_NODES: u64 = 200_000;

pub(crate) const NO_WAY_HOME: &str = "a block of the goal cannot get there even on an empty tray";

impl Solver {
    pub(super) fn solve_blocks(&self, puzzle: &BlockPuzzle, task: &Task) -> Result<Finding<Moves>> {
        let problem = self.block_problem(puzzle)?;
        let blocking = BlockEstimator::blocking(&problem);
        let at_least = blocking.estimate(&problem.start());
        let mut finding = match self.options.strategy.algorithm {
            _ if at_least.is_infinite() && !self.options.no_parity_check => {
                Finding::unsolvable(NO_WAY_HOME.into())
            }
            Algorithm::Auto => self.solve_blocks_tuned(&problem, blocking, task)?,
            algorithm => {
                let (heuristic, estimator) = self.chosen_block_estimator(&problem)?;
                let mut finding = self.run_engine((&problem, &estimator), self.options.strategy, task)?;
                finding.proof.heuristic = algorithm.uses_heuristic().then(|| heuristic.name());
                finding
            }
        };
        finding.proof.lower_bound =
            finding.proof.lower_bound.max(if at_least.is_finite() { at_least as u64 } else { 0 });
        Ok(finding.map(|shifts| {
            let replayed = problem.moves(&shifts).filter(|(_, end)| end.is_goal());
            Moves::Blocks(replayed.expect("the moves replay").0)
        }))
    }

    fn solve_blocks_tuned(
        &self,
        problem: &BlockProblem,
        estimator: BlockEstimator,
        task: &Task,
    ) -> Result<Finding<Vec<Shift>>> {
        let staged = Staged { problem: problem.clone(), estimator };
        let astar = |task: &Task| {
            let mut finding = self.run_engine((&staged, &staged), Strategy::new(Algorithm::AStar), task)?;
            (finding.proof.heuristic, finding.proof.start_h) = (Some(Heuristic::Blocking.name()), None);
            Ok(finding.map(|stages| stages.into_iter().flatten().collect()))
        };
        let Some(plan) = packed_plan(problem) else { return astar(task) };

        let limits = task.job.limits;
        let mut first_moves = 0;
        problem.successors(&problem.start(), |_, _, _| first_moves += 1);
        let mut spent = Default::default();
        if first_moves > WIDE && limits.max_expanded.or(limits.max_generated).or(limits.max_depth).is_none() {
            let trial = limits.max_generated(TRIAL_NODES);
            match astar(&Task { job: task.job.with_limits(&trial), ..*task })? {
                Finding { ending: Ending::Stopped(_), proof } => spent = proof.counts,
                finding => return Ok(finding),
            }
        }
        let mut finding = self.memory.run(task, self.optimal.held_bytes(), |bytes| {
            let memory = bytes.try_into().unwrap_or(usize::MAX);
            Ok(Packed { problem, plan: &plan, cores: &self.cores, job: &task.job, memory }.solve())
        })?;
        finding.proof.counts += spent;
        Ok(finding)
    }

    /// The puzzle in the options' metric. Fails if they hold something that only tiles can use.
    pub(crate) fn block_problem(&self, puzzle: &BlockPuzzle) -> Result<BlockProblem> {
        let options = &self.options;
        let for_tiles = [
            ("--partition", options.partition.is_some()),
            ("--heuristic-goal", options.heuristic_goal.is_some()),
        ];
        if let Some((flag, _)) = for_tiles.into_iter().find(|&(_, is_given)| is_given) {
            return Err(Error::usage(format!("{flag} is for tiles, and this is a puzzle of blocks")));
        }
        let metric = options.metric.unwrap_or(puzzle.default_metric());
        Ok(BlockProblem::new(puzzle, metric, options.order.unwrap_or_default()))
    }

    /// Fails if the puzzle is too wide for work that makes all of a node's successors at once.
    pub(crate) fn check_successors(problem: &BlockProblem) -> Result<()> {
        let most = problem.most_successors();
        let cause = || {
            format!(
                "a node may have {}, too many for all but `solve -a auto`",
                counted(most as u64, "successor")
            )
        };
        if most > MAX_SUCCESSORS { Err(Error::usage(cause())) } else { Ok(()) }
    }

    fn chosen_block_estimator(&self, problem: &BlockProblem) -> Result<(Heuristic, BlockEstimator)> {
        Self::check_successors(problem)?;
        let heuristic = self.options.heuristic.clone().unwrap_or(Heuristic::Blocking);
        block_estimator(&heuristic, problem).map(|estimator| (heuristic, estimator))
    }

    /// As [`Solver::search`], for blocks. The default heuristic is `Blocking`.
    pub fn search_blocks(&self, puzzle: &BlockPuzzle) -> Result<Search<BlockProblem, BlockEstimator>> {
        let problem = self.block_problem(puzzle)?;
        let (_, estimator) = self.chosen_block_estimator(&problem)?;
        let search = Search::new(problem, estimator, self.options.strategy)?;
        Ok(search.with_limits(self.options.limits).with_control(self.control.clone()))
    }
}

pub(crate) fn block_estimator(heuristic: &Heuristic, problem: &BlockProblem) -> Result<BlockEstimator> {
    match heuristic {
        Heuristic::Distance => Ok(BlockEstimator::distance(problem)),
        Heuristic::Blocking => Ok(BlockEstimator::blocking(problem)),
        _ => Err(Error::usage(format!(
            "the heuristic {heuristic} is for tiles: blocks take distance or blocking"
        ))),
    }
}

fn packed_plan(problem: &BlockProblem) -> Option<Plan<'_>> {
    Plan::new(&problem.geometry).filter(|plan| (1..=Packed::MAX_WORDS).contains(&plan.words))
}

fn exhausted<M>(states: u64, mirrors: bool) -> Finding<M> {
    let counting = if mirrors { ", counting mirror images as one" } else { "" };
    Finding::unsolvable(format!(
        "the search saw all {}{counting}, and none is a goal",
        counted(states, "reachable state")
    ))
}
