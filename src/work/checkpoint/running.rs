//! Solves a checkpoint's batch, and saves as it goes.

use std::ops::ControlFlow;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use super::saved::SavedResult;
use super::store::{Checkpoint, Slot};
use crate::error::{Error, Field, Result, message};
use crate::formats::Entry;
use crate::heuristics::Heuristic;
use crate::proof::Ledger;
use crate::runtime::clock::Instant;
use crate::runtime::{Control, Event, lock, threads};
use crate::search::Algorithm;
use crate::solve::{Outcome, Solver, proves_with_tables};
use crate::text::{counted, grouped};

/// The pause between saves is a quarter of the time so far, within these limits.
const PAUSE: (Duration, Duration) = (Duration::from_millis(25), Duration::from_secs(3));
/// It is also at least this many times as long as a save takes.
const PAUSE_A_SAVE: u32 = 10;

impl Solver {
    /// As [`Solver::solve_stream`] for the checkpoint's entries, but it goes on from what is saved, and saves
    /// every few seconds and at the end.
    ///
    /// A proof with a [`Ledger`] goes on from its open units. Of any other search only the finished result
    /// is saved. The limits apply to each run, and an outcome's counts and time are those of all runs.
    ///
    /// Fails if the last save does, or if the heuristic is a closure, which the file cannot name.
    pub fn solve_checkpointed(
        &self,
        checkpoint: &Checkpoint,
        sink: impl FnMut(Vec<Outcome>) -> ControlFlow<()>,
    ) -> Result<()> {
        Run::check(self, &checkpoint.entries)?;
        let run = Run { solver: &self.for_one_call(), checkpoint };
        run.announce();
        let entries = Arc::clone(&checkpoint.entries);
        let entries = (0..entries.len()).map(move |index| entries[index].clone());
        let solve = |index: u64, entry, control: &Control| run.solve(index as usize, entry, control);
        threads::scope(|scope| {
            let (_running, ended) = mpsc::channel();
            let saver = scope.spawn(move || keep_saving(checkpoint, &ended, &self.control));
            saver.ok_or_else(|| Error::io("cannot start a thread to save the checkpoint"))?;
            self.stream_with(entries, &solve, sink);
            Ok::<_, Error>(())
        })?;
        checkpoint.save()
    }
}

/// One solver's use of a checkpoint.
pub(in crate::work) struct Run<'a> {
    pub solver: &'a Solver,
    pub checkpoint: &'a Checkpoint,
}

impl Run<'_> {
    /// Fails for what the file has no place for: a function, a variant of tiles, or a list of solutions.
    pub fn check(solver: &Solver, entries: &[Entry]) -> Result<()> {
        let variant = |entry: &Entry| solver.measured(entry.puzzle.as_ref().ok()?.tiles()?).ok()?.variant();
        if matches!(solver.options.heuristic, Some(Heuristic::Custom(_))) {
            Err(Error::usage("a checkpoint cannot tell one heuristic function from another"))
        } else if solver.options.all {
            Err(Error::usage(message![Field::Checkpoint, " does not go with ", Field::All]))
        } else if let Some(variant) = entries.iter().find_map(variant) {
            Err(Error::usage(message![Field::Checkpoint, format!(" does not go with {variant}")]))
        } else {
            Ok(())
        }
    }

    pub fn is_finished(&self, index: usize) -> bool {
        self.has_proof(index) || self.saved_result(index).is_some()
    }

    /// Says what is resumed, and what cannot be.
    pub fn announce(&self) {
        let (checkpoint, mut finished, mut begun, mut plain) = (self.checkpoint, 0, 0, 0);
        for (index, slot) in checkpoint.slots.iter().enumerate() {
            if self.is_finished(index) {
                finished += 1;
            } else if self.keeps_ledger(index) {
                begun += u64::from(lock(slot).ledger.is_some());
            } else if let Ok(puzzle) = checkpoint.puzzle(index) {
                plain += u64::from(puzzle.tiles().is_none_or(|tiles| tiles.is_solvable()));
            }
        }
        let notify = |notice: String| self.solver.control.report(Event::Notice(&notice));
        if finished + begun > 0 {
            let (path, all) = (checkpoint.path.display(), counted(checkpoint.entries.len() as u64, "puzzle"));
            notify(format!(
                "resuming from {path}: {} of {all} finished, {} begun",
                grouped(finished),
                grouped(begun)
            ));
        }
        if plain > 0 {
            notify(format!(
                "for {}, the checkpoint keeps only a finished result. It resumes in mid-search when -a auto \
                 proves a board of up to 25 cells with one goal",
                counted(plain, "puzzle")
            ));
        }
    }

    pub fn keeps_ledger(&self, index: usize) -> bool {
        let options = &self.solver.options;
        options.strategy.algorithm == Algorithm::Auto
            && self.checkpoint.ends(index).is_ok_and(|ends| proves_with_tables(ends.goal.size(), options))
    }

    /// A proof also serves a run that asks only for a short solution.
    fn has_proof(&self, index: usize) -> bool {
        self.solver.options.strategy.algorithm == Algorithm::Auto
            && lock(&self.checkpoint.slots[index])
                .ledger
                .as_ref()
                .is_some_and(|ledger| lock(ledger).is_proved())
    }

    fn saved_result(&self, index: usize) -> Option<SavedResult> {
        let slot = lock(&self.checkpoint.slots[index]);
        slot.results.iter().find(|result| result.answers(&self.solver.options)).cloned()
    }

    pub fn solve(&self, index: usize, entry: Entry, control: &Control) -> Outcome {
        let Self { solver, checkpoint } = *self;
        let (slot, has_proof) = (&checkpoint.slots[index], self.has_proof(index));
        if let Some(saved) = self.saved_result(index).filter(|_| !has_proof) {
            return saved.restore(Outcome::open(entry, Arc::clone(&solver.options)));
        }
        if let Some(ledger) = checkpoint.ledger(index).ok().filter(|_| has_proof || self.keeps_ledger(index))
        {
            return solve_with_ledger(solver, slot, ledger, entry, control);
        }
        let outcome = solver.solve_entry(entry, control);
        if let Some(saved) = SavedResult::of(&outcome, control.is_cancelled()) {
            lock(slot).keep(saved);
        }
        outcome
    }
}

/// Goes on from the ledger, which the slot shows to a save all the while.
pub(in crate::work) fn solve_with_ledger(
    solver: &Solver,
    slot: &Mutex<Slot>,
    ledger: Ledger,
    entry: Entry,
    control: &Control,
) -> Outcome {
    let running_since = (!ledger.is_proved()).then(Instant::now);
    let ledger = Arc::new(Mutex::new(ledger));
    let mut opened = lock(slot);
    (opened.ledger, opened.running_since) = (Some(Arc::clone(&ledger)), running_since);
    drop(opened);

    let outcome = solver.solve_entry_from(Some(&ledger), entry, control);
    let mut slot = lock(slot);
    let spent = &mut lock(&ledger).spent;
    let running = slot.running_since.take().map(|since| since.elapsed()).unwrap_or_default();
    spent.elapsed = spent.elapsed.saturating_add(running);
    Outcome { elapsed: spent.elapsed, ..outcome }
}

/// Saves until the sender of `ended` is dropped. A failure is no reason to give up hours of work.
fn keep_saving(checkpoint: &Checkpoint, ended: &Receiver<()>, control: &Control) {
    let (started, mut pause, mut is_failing) = (Instant::now(), PAUSE.0, false);
    while ended.recv_timeout(pause) == Err(RecvTimeoutError::Timeout) {
        let saving = Instant::now();
        let failure = checkpoint.save().err();
        if let Some(error) = failure.as_ref().filter(|_| !is_failing) {
            control.report(Event::Notice(&format!("{error}. The search goes on, and will try again")));
        }
        is_failing = failure.is_some();
        pause = (started.elapsed() / 4).clamp(PAUSE.0, PAUSE.1).max(saving.elapsed() * PAUSE_A_SAVE);
    }
}
