//! What the Python package's cluster needs beyond the public calls.
//!
//! Its driver has no tables and searches nothing. Plans and beams run on workers too, and a beam runs beside
//! the units of its iteration, so that no worker waits for it.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

pub use super::checkpoint::parcel::{Batch, Parcel, Progress};
use super::{Ledger, Letters, Report, Unit};
use crate::error::{Error, Result};
use crate::puzzle::Moves;
use crate::runtime::Cores;
use crate::runtime::{Limits, Stop};
use crate::solve::optimal::Reach;
use crate::solve::{Options, Outcome, Solver};

/// One thread of a worker. It shares its solver's tables and memory, and never borrows another thread.
#[derive(Debug)]
pub struct Worker {
    pub(super) solver: Solver,
    /// The limits before the worker's own on memory. They are the ones that a result records.
    pub(super) asked: Limits,
}

/// How planning ended.
#[derive(Debug)]
pub struct Plan {
    /// It has open units, is proved, or was stopped.
    pub ledger: Ledger,
    /// The nodes expected of the iteration, if it was split now.
    pub expected: Option<u64>,
    /// The limit that was reached.
    pub stop: Option<Stop>,
}

impl Worker {
    /// Keeps to `most_memory` as well as to the solver's limits.
    pub fn new(solver: Solver, most_memory: Option<u64>) -> Self {
        let asked = solver.options.limits;
        let limits = Limits { memory: asked.memory.into_iter().chain(most_memory).min(), ..asked };
        let options = Arc::new(Options { threads: Some(1), limits, ..Options::clone(&solver.options) });
        Self { solver: Solver { options, cores: Arc::new(Cores::new(1)), ..solver }, asked }
    }

    /// As [`Solver::plan`], but it leaves the iteration's beam to [`Self::shorten`].
    pub fn plan(&self, mut ledger: Ledger) -> Result<Plan> {
        let (solver, expected) = (&self.solver, AtomicU64::new(0));
        let note = |nodes| expected.store(nodes, Relaxed);
        let stop = solver.plan_by(&mut ledger, |shared, task| {
            solver.advance_with(shared, Reach::Plan, task, &note).err()
        })?;
        Ok(Plan { ledger, expected: Some(expected.into_inner()).filter(|&nodes| nodes > 0), stop })
    }

    /// Runs the beam for an iteration of `expected` nodes. [`merge_beam`] takes what it returns.
    pub fn shorten(&self, ledger: Ledger, expected: u64) -> Ledger {
        let _core = self.solver.cores.occupy();
        let ledger = Mutex::new(ledger.bare());
        self.solver.shorten_for(&ledger, expected, &self.solver.lone_task());
        ledger.into_inner().unwrap_or_else(PoisonError::into_inner)
    }

    /// See [`Solver::run_unit`].
    pub fn run_unit(&self, unit: &Unit) -> Result<Report> {
        self.solver.run_unit(unit)
    }
}

/// Fails if the solver's partition does not fit the ledger's goal.
pub fn check_goal(solver: &Solver, ledger: &Ledger) -> Result<()> {
    solver.optimal.check_goal(&ledger.puzzle.goal)
}

/// The ledger's open units, the most promising first.
pub fn open_units(ledger: &Ledger) -> Vec<Unit> {
    ledger.units()
}

/// Takes in a beam's solution and counts, however far the ledger has come since the beam began.
pub fn merge_beam(ledger: &mut Ledger, beam: &Ledger) -> Result<()> {
    if beam.puzzle != ledger.puzzle {
        return Err(Error::input("the beam is for another puzzle"));
    }
    if let Some(moves) = beam.best_moves() {
        ledger.puzzle.check_solution(&Letters(moves.to_vec()), ledger.lower_bound())?;
        ledger.offer(moves.to_vec());
    }
    ledger.spent.add(beam.spent.counts(), beam.spent.max_frontier);
    ledger.beams = beam.beams;
    Ok(())
}

/// Merging adds up the workers' times. A driver puts the time on the clock here instead.
pub fn elapsed(ledger: &mut Ledger) -> &mut Duration {
    &mut ledger.spent.elapsed
}

/// As [`Solver::outcome`], with an id, and with the cause if the proof is not finished.
pub fn outcome(solver: &Solver, id: &str, ledger: &Ledger, cause: Option<String>) -> Outcome {
    let mut outcome = solver.outcome_as(id, ledger);
    let most = solver.options.limits.max_depth;
    if most.is_some_and(|most| ledger.lower_bound() > most) {
        outcome = Outcome { moves: None, optimal: false, ..outcome };
        outcome.record(ledger.finding(Err(Stop::Depth)).map(Moves::Tiles));
    } else if !ledger.is_proved() {
        outcome.stop = cause.is_none().then_some(Stop::Time);
        outcome.message = cause.or_else(|| Some(Stop::Time.to_string()));
    }
    outcome.proof.best.take_if(|moves| most.is_some_and(|most| moves.len() as u64 > most));
    outcome
}
