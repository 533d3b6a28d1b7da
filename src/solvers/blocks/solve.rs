//! Picks the proof that suits a tray, and has beams find a solution beside it.

use std::cell::RefCell;

use super::fallback::{Fallback, Progress};
use super::packed::PackedSearch;
use super::short::Memory;
use super::staged::Staged;
use crate::blocks::{BlockEstimator, BlockProblem, Shift};
use crate::error::Result;
use crate::heuristics::Heuristic;
use crate::runtime::{Limits, Stop};
use crate::search::{Algorithm, Estimate, Problem, Strategy};
use crate::solvers::{Ending, Finding, Task, classroom};

/// Above this many successors a node, breadth-first layers are huge even when the solution is short,
/// so A* gets a trial first.
const WIDE: usize = 64;
const TRIAL_NODES: u64 = 200_000;

type Found = Finding<Vec<Shift>>;

/// A shortest solution, or at a limit the best in hand. `estimator` is the heuristic `blocking`.
pub(crate) fn solve(
    problem: &BlockProblem,
    estimator: BlockEstimator,
    checks_parity: bool,
    task: &Task,
) -> Result<Found> {
    let at_least = problem.metric.length(match estimator.estimate(&problem.start()) {
        estimate if estimate.is_finite() => estimate as u64,
        _ => 0,
    });
    let (staged, limits) = (Staged { problem: problem.clone(), estimator }, task.job.limits);
    let astar = |limits: &Limits| -> Result<Found> {
        let (strategy, task) = (Strategy::new(Algorithm::AStar), task.with_limits(limits));
        let mut finding = classroom::run((&staged, problem.metric), &staged, strategy, &task)?;
        (finding.statistics.heuristic, finding.statistics.start_h) = (Some(Heuristic::Blocking.name()), None);
        Ok(finding.map(|stages| stages.into_iter().flatten().collect()))
    };
    let encoding = PackedSearch::encoding(problem);
    let is_wide = || {
        let mut first_moves = 0;
        problem.successors(&problem.start(), |_, _, _| first_moves += 1);
        first_moves > WIDE && limits.max_expanded.or(limits.max_generated).or(limits.max_depth).is_none()
    };
    let mut finding = Finding::at_once(Stop::Generated.into(), problem.metric);
    if encoding.is_none() || is_wide() {
        // On a large tray a node takes long for each target that is not met.
        let missed = if encoding.is_none() { problem.missed(&problem.start()).count() as u64 } else { 0 };
        let nodes = (TRIAL_NODES / (1 + missed / 4)).min(limits.max_generated.unwrap_or(u64::MAX));
        let time_limit = limits.time_limit.map(|time| time / 2);
        finding = astar(&Limits { time_limit, ..limits.max_generated(nodes) })?;
        if matches!(finding.ending.stop(), None | Some(Stop::Depth | Stop::Cancelled)) {
            return Ok(finding);
        }
    }
    finding.lower_bound.raise(at_least);

    let fallback = RefCell::new(Fallback::new(problem, task.job, checks_parity));
    let alone = |finding: &mut Found, run: &dyn Fn(Progress, Memory) -> Result<(), Ending<_>>| {
        let (counts, lower_bound) = (finding.statistics.counts, finding.lower_bound.moves);
        let ended = task.with_memory(|claim| {
            let memory = |wanted| Ok(claim.grow(wanted as u64, &task.job)?.try_into().unwrap_or(usize::MAX));
            let ending = run(Progress { counts, lower_bound, next_layer: 0 }, &memory).err();
            Ok(Finding::at_once(ending.unwrap_or(Stop::Memory.into()), problem.metric))
        });
        ended.map(|ended| finding.ending = ended.ending)
    };
    let spent = finding.statistics.counts;
    let proof = match &encoding {
        Some(encoding) => Some(task.with_memory(|claim| {
            let search = PackedSearch { problem, encoding, cores: task.cores, job: &task.job, claim };
            Ok(search.solve(&mut fallback.borrow_mut(), at_least.moves))
        })?),
        None => {
            alone(&mut finding, &|proof, memory| fallback.borrow_mut().go_first(proof, memory))?;
            let fallback = fallback.borrow();
            let is_open = fallback.length().is_none_or(|length| length > finding.lower_bound.moves);
            let left = limits.less(spent).less(fallback.counts());
            (is_open && finding.ending.stop() == Some(Stop::Memory)).then(|| astar(&left)).transpose()?
        }
    };
    if let Some(mut proof) = proof {
        proof.statistics.counts += spent;
        proof.lower_bound.raise(finding.lower_bound);
        finding = proof;
    }
    if finding.ending.stop() == Some(Stop::Memory) {
        alone(&mut finding, &|proof, memory| fallback.borrow_mut().go_last(proof, memory))?;
    }
    Ok(fallback.into_inner().conclude(finding))
}
