//! Takes a ledger towards its proof, with whichever search suits its state.

use std::sync::Mutex;

use super::deepening::{Deepening, Until};
use super::{ALWAYS_PROVED_CELLS, Ledger};
use crate::grid::Direction;
use crate::runtime::{Limits, Stop, lock};
use crate::solvers::optimal::Optimal;
use crate::solvers::short::{self, Known};
use crate::solvers::{Ending, Task};

/// The ledger's goal must pass [`Optimal::check_goal`].
#[derive(Clone, Copy)]
pub(crate) struct Driver<'a> {
    /// It is locked only for moments, so a checkpoint can copy it at any time.
    pub ledger: &'a Mutex<Ledger>,
    pub optimal: &'a Optimal,
    pub task: Task<'a>,
}

impl Driver<'_> {
    /// As [`Self::advance`], but the limits on counts leave out what the ledger has already spent.
    pub fn resume(&self, until: Until) -> Result<(), Stop> {
        let (before, limits) = (lock(self.ledger).spent.counts(), self.task.job.limits);
        let limits = Limits {
            max_expanded: limits.max_expanded.map(|most| most.saturating_add(before.expanded)),
            max_generated: limits.max_generated.map(|most| most.saturating_add(before.generated)),
            ..*limits
        };
        Driver { task: self.task.with_limits(&limits), ..*self }.advance(until)
    }

    pub fn advance(&self, until: Until) -> Result<(), Stop> {
        self.advance_with(until, &|expected| self.run_beam(expected))
    }

    /// `before_split` hears the nodes expected of each large iteration, and may put a solution in the ledger.
    pub fn advance_with(&self, until: Until, before_split: &dyn Fn(u64)) -> Result<(), Stop> {
        let Self { ledger, optimal, task } = self;
        let is_large = lock(ledger).puzzle.goal.size().cells() > ALWAYS_PROVED_CELLS;
        let is_too_deep = || task.job.limits.is_too_deep(lock(ledger).lower_bound());
        let is_open = || !lock(ledger).is_proved();
        // An easy board of a large tray is solved sooner than its tables are built.
        if is_large && is_open() {
            self.search_without_tables(true);
        }
        if is_large && is_too_deep() {
            return Err(Stop::Depth);
        } else if is_large && is_open() {
            self.run_beam(0);
        }
        if is_open() {
            match (Deepening { ledger, optimal, task, until, before_split }).run() {
                Err(Stop::Memory) if is_large && until == Until::Proved => self.finish_without_tables(),
                ending => ending,
            }?;
        }
        if is_too_deep() { Err(Stop::Depth) } else { Ok(()) }
    }

    /// Looks for a shorter solution, before an iteration of `expected` nodes.
    pub fn run_beam(&self, expected: u64) {
        let before = lock(self.ledger).clone();
        let Some(work) = before.beams.next_work(expected, self.task.job.time_left()) else { return };
        let (start, goal) = (&before.puzzle.start, &before.puzzle.goal);
        let ends = if before.beams.is_next_backward() { (goal, start) } else { (start, goal) };
        let mut known = before.known();
        let (mut moves, is_whole) = short::run_beam(ends, work, &mut known, &self.task);
        if before.beams.is_next_backward() {
            moves = Direction::undoing(&moves);
        }
        let mut ledger = lock(self.ledger);
        ledger.note(known.lower_bound, &known.statistics);
        ledger.offer(moves);
        if is_whole {
            ledger.beams = before.beams.after(work);
        }
    }

    fn finish_without_tables(&self) -> Result<(), Stop> {
        /// What a beam may take where the proof will take far longer.
        const LONG_ITERATION: u64 = 300_000_000;
        self.optimal.tell_of_no_tables(&self.task.job);
        self.run_beam(LONG_ITERATION);
        let stop = self.search_without_tables(false);
        if lock(self.ledger).is_proved() { Ok(()) } else { Err(stop.unwrap_or(Stop::Depth)) }
    }

    /// Returns the limit that stopped it, if one did.
    fn search_without_tables(&self, is_brief: bool) -> Option<Stop> {
        let before = lock(self.ledger).clone();
        let (ends, mut known) = ((&before.puzzle.start, &before.puzzle.goal), before.known());
        let note = |known: &Known| lock(self.ledger).note(known.lower_bound, &known.statistics);
        let ending = short::raise_bound(ends, is_brief, &mut known, &note, &self.task);
        note(&known);
        match ending? {
            Ending::Solved { moves, .. } => {
                lock(self.ledger).offer(moves);
                None
            }
            ending => ending.stop(),
        }
    }
}
