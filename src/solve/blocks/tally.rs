//! Counts the states at each distance from a puzzle's start.

use hashbrown::HashSet;

use super::packed::Packed;
use super::packed_plan;
use crate::blocks::{Arrangement, BlockProblem, BlockPuzzle};
use crate::error::Result;
use crate::runtime::{Counts, Event, Job, Stop};
use crate::search::Problem;
use crate::solve::Solver;
use crate::solve::memory::BASE_BYTES;

pub(crate) struct Tally {
    pub layers: Vec<u64>,
    /// Some states of the last layer, or why that was not reached.
    pub farthest: Result<Vec<Arrangement>, Stop>,
}

impl Tally {
    /// Reports progress before a layer is expanded, unless the depth limit forbids that.
    pub(super) fn check(layers: &[u64], job: &Job) -> Result<(), Stop> {
        let depth = layers.len() as u64 - 1;
        job.control.report(Event::searching(depth, layers.iter().sum()));
        if job.limits.max_depth.is_some_and(|most| depth >= most) { Err(Stop::Depth) } else { Ok(()) }
    }
}

impl Solver {
    pub(crate) fn tally(&self, puzzle: &BlockPuzzle, listed: usize) -> Result<Tally> {
        let (problem, job, _core) = (self.block_problem(puzzle)?, self.job(), self.cores.occupy());
        let memory = job.limits.memory_bytes().saturating_sub(BASE_BYTES).try_into().unwrap_or(usize::MAX);
        Ok(match packed_plan(&problem) {
            Some(plan) => {
                Packed { problem: &problem, plan: &plan, cores: &self.cores, job: &job, memory }.count(listed)
            }
            None => {
                let mut layers = Vec::new();
                let farthest = count_plainly(&problem, &job, (memory, listed), &mut layers);
                Tally { layers, farthest }
            }
        })
    }
}

fn count_plainly(
    problem: &BlockProblem,
    job: &Job,
    (memory, listed): (usize, usize),
    layers: &mut Vec<u64>,
) -> Result<Vec<Arrangement>, Stop> {
    const BYTES_IN_A_SET: usize = 64;
    let (mut before, mut layer, mut counts) =
        (HashSet::new(), HashSet::from([problem.start()]), Counts::default());
    while !layer.is_empty() {
        layers.push(layer.len() as u64);
        Tally::check(layers, job)?;
        let mut next = HashSet::new();
        for layout in &layer {
            counts.expanded += 1;
            for piece in problem.movers(layout) {
                let successors = problem.moves_of(layout, piece);
                counts.generated += successors.len() as u64;
                next.extend(
                    successors
                        .map(|(_, new)| new)
                        .filter(|new| !before.contains(new) && !layer.contains(new)),
                );
                job.check()?;
                if (before.len() + layer.len() + next.len()) * (BYTES_IN_A_SET + problem.heap_bytes(layout))
                    > memory
                {
                    return Err(Stop::Memory);
                }
            }
            if job.limits.max_expanded.is_some_and(|most| counts.expanded > most) {
                return Err(Stop::Expanded);
            } else if job.limits.max_generated.is_some_and(|most| counts.generated > most) {
                return Err(Stop::Generated);
            }
        }
        before = std::mem::replace(&mut layer, next);
    }
    let mut farthest: Vec<_> = before.into_iter().collect();
    farthest.sort_unstable();
    Ok(farthest.iter().take(listed).map(|layout| problem.arrangement(layout)).collect())
}
