//! IDA* on a ledger: raises the bound until it meets a solution. Every lower bound was searched in full,
//! so that solution is a shortest one.

use std::sync::Mutex;

use super::open_units::OpenUnits;
use super::{Ledger, Letters};
use crate::grid::Length;
use crate::runtime::{Event, Stop, lock};
use crate::solvers::optimal::{BoardSearch, Halt, Iteration, Optimal, Side};
use crate::solvers::{Ending, Task};

/// About how many times larger a small iteration is than the one before.
const GROWTH: u64 = 6;
/// An iteration that should generate this many nodes is split into units.
const LARGE_NODES: u64 = 4_000_000;
const UNIT_NODES: u64 = 200_000;
const MAX_UNITS: u64 = 30_000;
/// Splitting cannot stop at a limit on counts, so it needs this many nodes a unit to spare.
const SPARE_NODES: u64 = 1000;

/// The two ends are first compared before an iteration of this many nodes, and again when they have grown this much.
const COMPARED_NODES: u64 = 2000;
const COMPARED_GROWTH: u64 = 200;

/// How far to take a ledger.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Until {
    /// It has open units, or is proved.
    Planned,
    Proved,
}

pub(super) struct Deepening<'a> {
    pub ledger: &'a Mutex<Ledger>,
    pub optimal: &'a Optimal,
    pub task: &'a Task<'a>,
    pub until: Until,
    /// Hears the nodes expected of a large iteration, and may put a solution in the ledger before it.
    pub before_split: &'a dyn Fn(u64),
}

impl Deepening<'_> {
    pub fn run(&self) -> Result<(), Stop> {
        let (puzzle, foreseen) = {
            let ledger = lock(self.ledger);
            (ledger.puzzle.clone(), ledger.expected())
        };
        let (ends, task) = ((&puzzle.start, &puzzle.goal), self.task);
        if self.optimal.is_exact(&puzzle.goal) {
            let before = lock(self.ledger).statistics();
            let finding = self.optimal.look_up(ends, task, before);
            let mut ledger = lock(self.ledger);
            ledger.note(finding.lower_bound, &finding.statistics);
            let stop = finding.ending.stop();
            if let Ending::Solved { moves, .. } = finding.ending {
                ledger.offer(moves);
            }
            return stop.map_or(Ok(()), Err);
        }
        let selector = self.optimal.selector(&puzzle.goal, &task.job, task.following);
        // The search may end anywhere in the iteration that an earlier run had reached.
        selector.foresee(if self.until == Until::Proved { foreseen / 2 } else { 0 });
        loop {
            let ending = match BoardSearch::with(ends, &selector, |search| self.iterate(search))? {
                Err(Halt::Outgrown) => continue,
                Err(Halt::Stopped(stop)) => Err(stop),
                Err(Halt::Found(moves)) => {
                    lock(self.ledger).offer(moves);
                    Ok(())
                }
                Ok(()) => Ok(()),
            };
            selector.tier_set.finish_board();
            return ending;
        }
    }

    /// Runs iterations for as long as one tier's tables are the best to use.
    fn iterate(&self, search: &BoardSearch) -> Result<(), Halt> {
        let limits = self.task.job.limits;
        let mut ledger = lock(self.ledger);
        ledger.spent.tables = Some(search.tables.clone());
        ledger.raise(Length::steps(search.estimate()));
        // What weaker tables spent says roughly how large the next iteration is.
        let mut guess = (ledger.spent.generated / 2).min(LARGE_NODES);
        drop(ledger);
        let mut next_comparison = COMPARED_NODES;
        loop {
            let ledger = lock(self.ledger);
            let (bound, work) = (ledger.lower_bound(), ledger.expected());
            let expected = search.nodes(work);
            let (is_split, counts) = (ledger.open_units() > 0, ledger.spent.counts());
            let is_backward = ledger.puzzle.is_backward;
            if limits.is_too_deep(bound) {
                return Err(Halt::Stopped(Stop::Depth));
            } else if ledger.is_proved() || is_split && self.until == Until::Planned {
                return Ok(());
            }
            drop(ledger);
            if is_backward && !is_split && !search.inverse_pays(expected) {
                lock(self.ledger).turn(1.0);
                continue;
            } else if !is_split && expected >= next_comparison && search.inverse_pays(expected) {
                next_comparison = expected.saturating_mul(COMPARED_GROWTH);
                self.choose_end(search, expected)?;
                continue;
            }
            let side = match search.side(is_backward) {
                Err(Stop::Memory) => {
                    lock(self.ledger).turn(1.0);
                    continue;
                }
                side => side.map_err(Halt::Stopped)?,
            };
            let wanted = (expected / UNIT_NODES).min(MAX_UNITS);
            let spare = limits.allowance(counts).map_or(u64::MAX, |left| left.expanded.min(left.generated));
            if is_split {
                // The search may end anywhere in this iteration.
                search.selector.foresee(work / 2);
                OpenUnits::run((search, side), self.ledger, self.task.cores)?;
            } else if expected >= LARGE_NODES && spare >= wanted * SPARE_NODES {
                (self.before_split)(expected.min(spare));
                self.task.job.check().map_err(Halt::Stopped)?;
                self.split((search, side), bound, wanted)?;
            } else {
                let generated = self.run_whole((search, side), bound, guess)?;
                lock(self.ledger).finish_iteration(search.work(generated));
                guess = generated * GROWTH;
            }
        }
    }

    /// Repeats an earlier iteration from both ends, at a few percent of the next one's cost. The end that was the
    /// cheaper then nearly always stays so.
    fn choose_end(&self, search: &BoardSearch, expected: u64) -> Result<(), Halt> {
        let (bound, is_backward) = {
            let ledger = lock(self.ledger);
            (ledger.lower_bound(), ledger.puzzle.is_backward)
        };
        let back = if expected < LARGE_NODES { 2 } else { 3 };
        let size = |is_backward| match search.side(is_backward) {
            Err(Stop::Memory) => Ok(f64::INFINITY),
            Err(stop) => Err(Halt::Stopped(stop)),
            Ok(side) => {
                let earlier = bound.saturating_sub(2 * u64::from(back));
                Ok(1.0 + self.run_whole((search, side), earlier, expected / GROWTH.pow(back))? as f64)
            }
        };
        let ratio = size(!is_backward)? / size(is_backward)?;
        if ratio < 1.0 {
            lock(self.ledger).turn(ratio.max(0.1));
        }
        Ok(())
    }

    fn split(&self, (search, side): (&BoardSearch, &Side), bound: u64, wanted: u64) -> Result<(), Halt> {
        if lock(self.ledger).is_proved() {
            return Ok(());
        }
        let split = side.split(bound, wanted as usize);
        let mut ledger = lock(self.ledger);
        ledger.spent.add(split.counts, split.prefixes.len() as u64);
        if let Some(moves) = split.solution {
            return Err(Halt::Found(moves));
        }
        let prefixes = split.prefixes.into_iter().map(Letters).collect();
        ledger.split(prefixes, search.work(split.counts.generated));
        Ok(())
    }

    /// Returns the nodes that it generated.
    fn run_whole(
        &self,
        (search, side): (&BoardSearch, &Side),
        bound: u64,
        expected: u64,
    ) -> Result<u64, Halt> {
        let job = &self.task.job;
        let (lower_bound, before, best) = {
            let ledger = lock(self.ledger);
            (ledger.lower_bound(), ledger.spent.counts(), ledger.best_length())
        };
        let poll = |generated| {
            job.control.report(Event::Searching {
                lower_bound,
                generated: before.generated + generated,
                best,
                fraction: None,
                seconds_left: None,
            });
            search.check(generated)
        };
        let allowance = job.limits.allowance(before);
        let report = side.run(
            &[],
            bound,
            &Iteration { cores: Some(self.task.cores), expected, allowance, poll: &poll },
        );
        lock(self.ledger).spent.add(report.counts, report.max_frontier);
        report.halt.map_or(Ok(report.counts.generated), Err)
    }
}
