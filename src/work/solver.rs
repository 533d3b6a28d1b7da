//! A proof, a plan and a unit at a time.

use std::sync::{Arc, Mutex, PoisonError};

use crate::error::Result;
use crate::formats::Entry;
use crate::proof::{self, Driver, Ledger, Report, Unit, Until};
use crate::puzzle::Moves;
use crate::runtime::Stop;
use crate::solve::{Outcome, Solver};

impl Solver {
    /// Does the ledger's small iterations, looks for a short solution, and splits the next large iteration.
    /// Returns its open units, the most promising first, or none once the ledger is proved.
    ///
    /// Fails if a limit or a cancellation stops it. The ledger then keeps what was done.
    pub fn plan(&self, ledger: &mut Ledger) -> Result<Vec<Unit>> {
        drive(self, ledger, |driver| driver.resume(Until::Planned))??;
        Ok(ledger.units())
    }

    /// Searches one unit on this solver's threads, with its tables, and within its limits.
    ///
    /// Fails if the unit makes no sense, or no tables fit it. Any other limit gives a stopped report.
    pub fn run_unit(&self, unit: &Unit) -> Result<Report> {
        self.options.limits.refresh();
        let _core = self.cores.occupy();
        proof::run_unit(unit, self.optimal(), &self.task(&self.control, Some(0)))
    }

    /// The result that the ledger stands for: solved if it is proved, and else stopped, with its best moves.
    pub fn outcome(&self, ledger: &Ledger) -> Outcome {
        outcome_of(self, "1", ledger)
    }
}

/// Lends `work` a driver for the ledger, which keeps what was done and how long that took.
pub(super) fn drive<R>(solver: &Solver, ledger: &mut Ledger, work: impl FnOnce(Driver) -> R) -> Result<R> {
    solver.optimal().check_goal(&ledger.puzzle.goal)?;
    solver.options.limits.refresh();
    let _core = solver.cores.occupy();
    let (task, shared) = (solver.task(&solver.control, Some(0)), Mutex::new(ledger.clone()));
    let ending = work(Driver { ledger: &shared, optimal: solver.optimal(), task });
    *ledger = shared.into_inner().unwrap_or_else(PoisonError::into_inner);
    ledger.spent.elapsed = ledger.spent.elapsed.saturating_add(task.job.elapsed());
    Ok(ending)
}

pub(super) fn outcome_of(solver: &Solver, id: &str, ledger: &Ledger) -> Outcome {
    let mut outcome = Outcome::open(Entry::new(id, ledger.puzzle.puzzle()), Arc::clone(&solver.options));
    let ending = if ledger.is_proved() { Ok(()) } else { Err(Stop::Cancelled) };
    outcome.record(ledger.finding(ending).map(Moves::Tiles));
    let message = outcome.message.map(|_| "the proof is not finished".to_owned());
    Outcome { message, stop: None, elapsed: ledger.spent.elapsed, ..outcome }
}
