//! IDA* on a ledger: raises the bound until it meets a solution. Every lower bound was searched in full,
//! so that solution is a shortest one.

use std::sync::Mutex;

use super::Optimal;
use super::crew::Crew;
use super::iteration::{Halt, Iteration};
use super::stage::Stage;
use crate::pdb::Frame;
use crate::runtime::Cores;
use crate::runtime::lock;
use crate::runtime::{Event, Stop};
use crate::solve::Task;
use crate::solve::work::Ledger;

/// About how many times larger a small iteration is than the one before.
const GROWTH: u64 = 6;
/// An iteration that should generate this many nodes is split into units.
const LARGE_NODES: u64 = 4_000_000;
const UNIT_NODES: u64 = 200_000;
const MAX_UNITS: u64 = 30_000;
/// Splitting cannot stop at a limit on counts, so it needs this many nodes a unit to spare.
const SPARE_NODES: u64 = 1000;

/// How far to take a ledger.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::solve) enum Reach {
    /// Until it has open units, or is proved.
    Plan,
    Proof,
}

pub(in crate::solve) struct Deepening<'a> {
    pub ledger: &'a Mutex<Ledger>,
    pub task: &'a Task<'a>,
    pub cores: &'a Cores,
    pub reach: Reach,
    /// Hears the nodes expected of a large iteration, and may put a solution in the ledger before it.
    pub shorten: &'a dyn Fn(u64),
}

impl Optimal {
    /// The ledger's goal must pass [`Self::check_goal`].
    pub fn deepen(&self, deepening: &Deepening) -> Result<(), Stop> {
        let (ends, mut proof, foreseen) = {
            let ledger = lock(deepening.ledger);
            (ledger.puzzle.clone(), ledger.proof(), ledger.expected())
        };
        let task = deepening.task;
        if let Some(moves) = self.look_up((&ends.start, &ends.goal), task, &mut proof) {
            let mut ledger = lock(deepening.ledger);
            ledger.note(&proof);
            return moves.map(|moves| _ = ledger.offer(moves));
        }
        let climber = self.climber(&Frame::of(&ends.goal), &task.job, task.following);
        // The search may end anywhere in the iteration that an earlier run had reached.
        climber.foresee(if deepening.reach == Reach::Proof { foreseen / 2 } else { 0 });
        loop {
            let ending = Stage::enter((&ends.start, &ends.goal), &climber, |stage| deepening.with(stage))?;
            let ending = match ending {
                Err(Halt::Outgrown) => continue,
                Err(Halt::Stopped(stop)) => Err(stop),
                Err(Halt::Found(moves)) => {
                    lock(deepening.ledger).offer(moves);
                    Ok(())
                }
                Ok(()) => Ok(()),
            };
            climber.ladder.finish_board();
            return ending;
        }
    }
}

impl Deepening<'_> {
    /// Searches with one rung's tables.
    fn with(&self, stage: &Stage) -> Result<(), Halt> {
        let limits = self.task.job.limits;
        let mut ledger = lock(self.ledger);
        ledger.spent.tables = Some(stage.tables.clone());
        ledger.raise(stage.tree.estimate());
        // What weaker tables spent says roughly how large the next iteration is.
        let mut guess = (ledger.spent.generated / 2).min(LARGE_NODES);
        drop(ledger);
        loop {
            let ledger = lock(self.ledger);
            let (bound, work) = (ledger.lower_bound(), ledger.expected());
            let expected = stage.nodes(work);
            let (is_split, counts) = (ledger.open_units() > 0, ledger.spent.counts());
            if limits.max_depth.is_some_and(|most| bound > most) {
                return Err(Halt::Stopped(Stop::Depth));
            } else if ledger.is_proved() || is_split && self.reach == Reach::Plan {
                return Ok(());
            }
            drop(ledger);
            let wanted = (expected / UNIT_NODES).min(MAX_UNITS);
            let spare = limits.allowance(counts).map_or(u64::MAX, |left| left.expanded.min(left.generated));
            if is_split {
                // The search may end anywhere in this iteration.
                stage.climber.foresee(work / 2);
                Crew::run(stage, self.ledger, self.cores)?;
            } else if expected >= LARGE_NODES && spare >= wanted * SPARE_NODES {
                (self.shorten)(expected.min(spare));
                self.task.job.check().map_err(Halt::Stopped)?;
                self.split(stage, bound, wanted)?;
            } else {
                guess = self.run_whole(stage, guess)? * GROWTH;
            }
        }
    }

    fn split(&self, stage: &Stage, bound: u64, wanted: u64) -> Result<(), Halt> {
        if lock(self.ledger).is_proved() {
            return Ok(());
        }
        let split = stage.tree.split(bound, wanted as usize);
        let mut ledger = lock(self.ledger);
        ledger.spent.add(split.counts, split.openings.len() as u64);
        if let Some(moves) = split.solution {
            return Err(Halt::Found(stage.on_tray(moves).0));
        }
        let openings = split.openings.into_iter().map(|opening| stage.on_tray(opening)).collect();
        ledger.split(openings, stage.work(split.counts.generated));
        Ok(())
    }

    /// Returns the nodes that it generated.
    fn run_whole(&self, stage: &Stage, expected: u64) -> Result<u64, Halt> {
        let job = &self.task.job;
        let (bound, before, best) = {
            let ledger = lock(self.ledger);
            (ledger.lower_bound(), ledger.spent.counts(), ledger.best_length())
        };
        let poll = |generated| {
            let (lower_bound, all) = (bound, before.generated + generated);
            job.control.report(Event::Searching {
                lower_bound,
                generated: all,
                best,
                fraction: None,
                seconds_left: None,
            });
            stage.check(generated)
        };
        let allowance = job.limits.allowance(before);
        let report = stage.search(
            &[],
            bound,
            &Iteration { cores: Some(self.cores), expected, allowance, poll: &poll },
        );
        let mut ledger = lock(self.ledger);
        ledger.spent.add(report.counts, report.max_frontier);
        report.halt.map_or(Ok(()), Err)?;
        ledger.finish_iteration(stage.work(report.counts.generated));
        Ok(report.counts.generated)
    }
}
