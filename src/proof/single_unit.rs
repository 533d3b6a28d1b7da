//! Searches one unit apart from its ledger, as a worker on another machine does.

use super::unit::Verdict;
use super::{Letters, Report, Spent, Unit};
use crate::error::{Error, Result};
use crate::runtime::Stop;
use crate::solvers::Task;
use crate::solvers::optimal::{BoardSearch, Halt, Iteration, Optimal};

/// Fails if the unit makes no sense, or no tables fit it.
pub(crate) fn run_unit(unit: &Unit, optimal: &Optimal, task: &Task) -> Result<Report> {
    let (ends, job) = ((&unit.puzzle.start, &unit.puzzle.goal), &task.job);
    unit.puzzle.check_bound(unit.bound)?;
    unit.puzzle.check_prefix(&unit.opening, unit.bound)?;
    optimal.check_goal(ends.1)?;
    if optimal.is_exact(ends.1) {
        return Err(Error::input("a board that is read from an exact table has no units"));
    }
    let selector = optimal.selector(ends.1, job, 0);
    selector.foresee(unit.expected / 2);
    let (mut spent, mut work) = (Spent::default(), 0);
    let verdict = loop {
        let halt = BoardSearch::with(ends, &selector, |search| {
            let iteration = Iteration {
                cores: Some(task.cores),
                expected: search.nodes(unit.expected) / unit.units.max(1),
                allowance: job.limits.allowance(spent.counts()),
                poll: &|generated| search.check(generated),
            };
            let report = search.side(unit.puzzle.is_backward)?.run(&unit.opening.0, unit.bound, &iteration);
            spent.add(report.counts, report.max_frontier);
            (spent.tables, work) = (Some(search.tables.clone()), search.work(report.counts.generated));
            Ok(report.halt)
        });
        match halt.flatten() {
            Ok(Some(Halt::Outgrown)) => {}
            Ok(None) => break Verdict::Exhausted,
            Ok(Some(Halt::Found(moves))) => break Verdict::Found(Letters(moves)),
            Err(Stop::Memory) => return Err(Stop::Memory.into()),
            Ok(Some(Halt::Stopped(_))) | Err(_) => break Verdict::Stopped,
        }
    };
    Ok(Report { unit: unit.clone(), verdict, spent: Spent { elapsed: job.elapsed(), ..spent }, work })
}
