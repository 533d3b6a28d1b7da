//! IDA*: raises the bound until an iteration finds the goal. Every lower bound was searched in full,
//! so the solution is a shortest one.

use super::iteration::{Halt, Iteration};
use super::ladder::{Climber, Rung};
use crate::grid::Direction;
use crate::search::{Counts, Event, Limits, Stop};
use crate::solver::cores::Cores;
use crate::solver::finding::Proof;
use crate::tiles::pattern::Homes;

/// About how many times larger each iteration is than the one before.
const GROWTH: u64 = 6;

/// Searches with one rung's tables. `Ok(None)` asks to be called again with stronger ones.
pub(super) fn deepen(
    board: &Homes,
    rung: &Rung,
    climber: &Climber,
    cores: &Cores,
    proof: &mut Proof,
) -> Result<Option<Vec<Direction>>, Stop> {
    let (tree, job) = (rung.guide.tree(board), climber.job);
    proof.lower_bound = proof.lower_bound.max(tree.estimate());
    // What weaker tables spent says roughly how large the next iteration is.
    let mut expected = proof.counts.generated / 2;
    loop {
        let (bound, before) = (proof.lower_bound, proof.counts.generated);
        if job.limits.max_depth.is_some_and(|most| bound > most) {
            return Err(Stop::Depth);
        }
        let poll = |generated| {
            job.control.report(Event::Searching { lower_bound: bound, generated: before + generated });
            job.check().map_err(Halt::Stopped)?;
            if climber.has_outgrown(rung, generated) { Err(Halt::Outgrown) } else { Ok(()) }
        };
        let iteration = Iteration {
            cores: Some(cores),
            expected,
            allowance: allowance(job.limits, proof.counts),
            poll: &poll,
        };
        let report = tree.search(&[], bound, &iteration);
        proof.counts += report.counts;
        proof.max_frontier = proof.max_frontier.max(report.max_frontier);
        climber.ladder.record(rung, report.counts.generated);
        match report.halt {
            None => proof.lower_bound += 2,
            Some(Halt::Found(moves)) => return Ok(Some(moves)),
            Some(Halt::Stopped(stop)) => return Err(stop),
            Some(Halt::Outgrown) => return Ok(None),
        }
        expected = report.counts.generated * GROWTH;
    }
}

/// What is left of the limits on counts, if there are any.
pub(super) fn allowance(limits: &Limits, spent: Counts) -> Option<Counts> {
    limits.max_expanded.or(limits.max_generated).map(|_| Counts {
        expanded: limits.max_expanded.unwrap_or(u64::MAX) - spent.expanded,
        generated: limits.max_generated.unwrap_or(u64::MAX) - spent.generated,
    })
}
