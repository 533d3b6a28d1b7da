//! Takes a ledger to its proof: all of the way on this machine, or a plan and a unit at a time.

use std::sync::{Arc, Mutex, PoisonError};

use super::{Ledger, Report, Spent, Unit};
use crate::error::Result;
use crate::formats::Entry;
use crate::grid::Direction;
use crate::puzzle::Moves;
use crate::runtime::lock;
use crate::runtime::{Limits, Stop};
use crate::solve::finding::{Ending, Finding, Proof};
use crate::solve::optimal::{Deepening, Reach};
use crate::solve::tiles::ALWAYS_PROVED_CELLS;
use crate::solve::{Outcome, Solver, Task};

impl Solver {
    /// Does the ledger's small iterations, looks for a short solution, and splits the next large iteration.
    /// Returns its open units, the most promising first, or none once the ledger is proved.
    ///
    /// Fails if a limit or a cancellation stops it. The ledger then keeps what was done.
    pub fn plan(&self, ledger: &mut Ledger) -> Result<Vec<Unit>> {
        self.plan_by(ledger, |shared, task| self.resume(shared, Reach::Plan, task))??;
        Ok(ledger.units())
    }

    /// Lends `advance` a core and the ledger, which keeps what it did and how long that took.
    pub(super) fn plan_by<R>(
        &self,
        ledger: &mut Ledger,
        advance: impl FnOnce(&Mutex<Ledger>, &Task) -> R,
    ) -> Result<R> {
        self.optimal.check_goal(&ledger.puzzle.goal)?;
        let (_core, task, shared) = (self.cores.occupy(), self.lone_task(), Mutex::new(ledger.clone()));
        let ending = advance(&shared, &task);
        *ledger = shared.into_inner().unwrap_or_else(PoisonError::into_inner);
        ledger.spent.elapsed = ledger.spent.elapsed.saturating_add(task.job.elapsed());
        Ok(ending)
    }

    /// Searches one unit on this solver's threads, with its tables, and within its limits.
    ///
    /// Fails if the unit makes no sense, or no tables fit it. Any other limit gives a stopped report.
    pub fn run_unit(&self, unit: &Unit) -> Result<Report> {
        unit.puzzle.check_bound(unit.bound)?;
        unit.puzzle.check_opening(&unit.opening, unit.bound)?;
        self.optimal.check_goal(&unit.puzzle.goal)?;
        let _core = self.cores.occupy();
        self.optimal.run_unit(unit, &self.lone_task(), &self.cores)
    }

    /// The result that the ledger stands for: solved if it is proved, and else stopped, with its best moves.
    pub fn outcome(&self, ledger: &Ledger) -> Outcome {
        self.outcome_as("1", ledger)
    }

    pub(super) fn outcome_as(&self, id: &str, ledger: &Ledger) -> Outcome {
        let mut outcome = Outcome::open(Entry::new(id, ledger.puzzle.puzzle()), Arc::clone(&self.options));
        let ending = if ledger.is_proved() { Ok(()) } else { Err(Stop::Cancelled) };
        outcome.record(ledger.finding(ending).map(Moves::Tiles));
        let message = outcome.message.map(|_| "the proof is not finished".to_owned());
        Outcome { message, stop: None, elapsed: ledger.spent.elapsed, ..outcome }
    }

    pub(super) fn lone_task(&self) -> Task<'_> {
        Task { job: self.job(), following: 0, is_alone: self.cores.busy() <= 1, ledger: None }
    }

    /// As [`Self::advance`], but the limits on counts leave out what the ledger has already spent.
    pub(in crate::solve) fn resume(
        &self,
        ledger: &Mutex<Ledger>,
        reach: Reach,
        task: &Task,
    ) -> Result<(), Stop> {
        let (before, limits) = (lock(ledger).spent.counts(), task.job.limits);
        let limits = Limits {
            max_expanded: limits.max_expanded.map(|most| most.saturating_add(before.expanded)),
            max_generated: limits.max_generated.map(|most| most.saturating_add(before.generated)),
            ..*limits
        };
        self.advance(ledger, reach, &Task { job: task.job.with_limits(&limits), ..*task })
    }

    /// Works on a ledger whose goal has passed `check_goal`.
    pub(in crate::solve) fn advance(
        &self,
        ledger: &Mutex<Ledger>,
        reach: Reach,
        task: &Task,
    ) -> Result<(), Stop> {
        self.advance_with(ledger, reach, task, &|expected| self.shorten_for(ledger, expected, task))
    }

    /// `shorten` hears the nodes expected of each large iteration, before it is split.
    pub(super) fn advance_with(
        &self,
        ledger: &Mutex<Ledger>,
        reach: Reach,
        task: &Task,
        shorten: &dyn Fn(u64),
    ) -> Result<(), Stop> {
        let is_large = lock(ledger).puzzle.goal.size().cells() > ALWAYS_PROVED_CELLS;
        let is_too_deep = || task.job.limits.max_depth.is_some_and(|most| lock(ledger).lower_bound() > most);
        let is_open = || !lock(ledger).is_proved();
        if is_large && is_open() {
            self.try_without_tables(ledger, true, task);
        }
        if is_large && is_too_deep() {
            return Err(Stop::Depth);
        } else if is_large && is_open() {
            self.shorten_for(ledger, 0, task);
        }
        if is_open() {
            match self.optimal.deepen(&Deepening { ledger, task, cores: &self.cores, reach, shorten }) {
                Err(Stop::Memory) if is_large && reach == Reach::Proof => self.fall_back(ledger, task),
                ending => ending,
            }?;
        }
        if is_too_deep() { Err(Stop::Depth) } else { Ok(()) }
    }

    fn fall_back(&self, ledger: &Mutex<Ledger>, task: &Task) -> Result<(), Stop> {
        /// What a beam may take where the proof will take far longer.
        const LONG_ITERATION: u64 = 300_000_000;
        self.optimal.tell_of_no_tables(&task.job);
        self.shorten_for(ledger, LONG_ITERATION, task);
        let stop = self.try_without_tables(ledger, false, task);
        if lock(ledger).is_proved() { Ok(()) } else { Err(stop.unwrap_or(Stop::Depth)) }
    }

    /// Returns the limit that stopped it, if one did.
    fn try_without_tables(&self, ledger: &Mutex<Ledger>, is_brief: bool, task: &Task) -> Option<Stop> {
        let known = lock(ledger).clone();
        let (ends, mut proof) = ((&known.puzzle.start, &known.puzzle.goal), known.proof());
        let raised = |proof: &Proof| lock(ledger).note(proof);
        let found = self.run_prover(ends, is_brief, known.best_length(), task, (&mut proof, &raised));
        let mut ledger = lock(ledger);
        ledger.note(&proof);
        found.map(|moves| ledger.offer(moves)).err().flatten()
    }
}

impl Ledger {
    /// Takes the bound and the counts from a search that began with this ledger's own.
    pub(in crate::solve) fn note(&mut self, proof: &Proof) {
        self.spent = Spent::of(proof, self.spent.elapsed);
        self.raise(proof.lower_bound);
    }

    /// `ending` is `Ok` only if the ledger is proved.
    pub(in crate::solve) fn finding(&self, ending: Result<(), Stop>) -> Finding<Vec<Direction>> {
        let (best, proof) = (self.best_moves().map(<[_]>::to_vec), self.proof());
        match ending {
            Ok(()) => Finding::proved(Ok(best.expect("a proved ledger has a solution")), proof),
            Err(stop) => Finding { ending: Ending::Stopped(stop), proof: Proof { best, ..proof } },
        }
    }
}
