//! Counts the states at each distance from a puzzle's start.

use hashbrown::HashSet;

use super::packed::{LayerCounts, PackedSearch};
use crate::blocks::{Arrangement, BlockProblem};
use crate::runtime::{BASE_BYTES, Cores, Counts, Job, MemoryBudget, Stop};
use crate::search::Problem;

/// `listed` is the most of the farthest states to give.
pub(crate) fn count_layers(problem: &BlockProblem, listed: usize, job: &Job, cores: &Cores) -> LayerCounts {
    let memory = job.limits.memory_bytes().saturating_sub(BASE_BYTES).try_into().unwrap_or(usize::MAX);
    let claim = &MemoryBudget::default().claim(memory as u64);
    match PackedSearch::encoding(problem) {
        Some(encoding) => PackedSearch { problem, encoding: &encoding, cores, job, claim }.count(listed),
        None => {
            let mut layers = Vec::new();
            let farthest = count_plainly(problem, job, (memory, listed), &mut layers);
            LayerCounts { layers, farthest }
        }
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
        LayerCounts::check(layers, job)?;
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
            job.limits.exceeded_by(counts).map_or(Ok(()), Err)?;
        }
        before = std::mem::replace(&mut layer, next);
    }
    let mut farthest: Vec<_> = before.into_iter().collect();
    farthest.sort_unstable();
    Ok(farthest.iter().take(listed).map(|layout| problem.arrangement(layout)).collect())
}
