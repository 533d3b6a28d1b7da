//! Solves a checkpoint's batch, and saves as it goes.

use std::ops::ControlFlow;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use super::kept::Kept;
use super::{Checkpoint, Ledger, Slot};
use crate::error::{Error, Result};
use crate::formats::Entry;
use crate::heuristics::Heuristic;
use crate::runtime::lock;
use crate::runtime::{Control, Event};
use crate::search::Algorithm;
use crate::solve::{Outcome, Solver};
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
    /// is kept. The limits apply to each run, and an outcome's counts and time are those of all runs.
    ///
    /// Fails if the last save does, or if the heuristic is a closure, which the file cannot name.
    pub fn solve_checkpointed(
        &self,
        checkpoint: &Checkpoint,
        sink: impl FnMut(Vec<Outcome>) -> ControlFlow<()>,
    ) -> Result<()> {
        self.check_nameable()?;
        self.announce(checkpoint);
        let entries = Arc::clone(&checkpoint.entries);
        let entries = (0..entries.len()).map(move |index| entries[index].clone());
        let solve = |index: u64, entry, control: &Control| {
            self.solve_in_slot(checkpoint, index as usize, entry, control)
        };
        std::thread::scope(|scope| {
            let (_running, ended) = mpsc::channel();
            let saver = move || keep_saving(checkpoint, &ended, &self.control);
            let failure = |error| Error::io(format!("cannot start a thread to save the checkpoint: {error}"));
            std::thread::Builder::new().spawn_scoped(scope, saver).map_err(failure)?;
            self.stream_with(entries, &solve, sink);
            Ok::<_, Error>(())
        })?;
        checkpoint.save()
    }

    pub(super) fn check_nameable(&self) -> Result<()> {
        if matches!(self.options.heuristic, Some(Heuristic::Custom(_))) {
            return Err(Error::usage("a checkpoint cannot tell one heuristic function from another"));
        }
        Ok(())
    }

    pub(super) fn is_finished(&self, slot: &Slot) -> bool {
        self.has_proof(slot) || slot.results.iter().any(|result| result.answers(&self.options))
    }

    pub(super) fn announce(&self, checkpoint: &Checkpoint) {
        let (mut finished, mut begun, mut plain) = (0, 0, 0);
        for (index, slot) in checkpoint.slots.iter().enumerate() {
            let slot = lock(slot);
            if self.is_finished(&slot) {
                finished += 1;
            } else if self.keeps_ledger(checkpoint, index) {
                begun += u64::from(slot.ledger.is_some());
            } else if let Ok(puzzle) = checkpoint.puzzle(index) {
                plain += u64::from(puzzle.tiles().is_none_or(|tiles| tiles.is_solvable()));
            }
        }
        let notify = |notice: String| self.control.report(Event::Notice(&notice));
        if finished + begun > 0 {
            let (path, all) = (checkpoint.path.display(), counted(checkpoint.batch.puzzles, "puzzle"));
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

    pub(super) fn keeps_ledger(&self, checkpoint: &Checkpoint, index: usize) -> bool {
        self.options.strategy.algorithm == Algorithm::Auto
            && checkpoint.ends(index).is_ok_and(|ends| self.proves_with_tables(ends.goal.size()))
    }

    /// A proof also serves a run that asks only for a short solution.
    fn has_proof(&self, slot: &Slot) -> bool {
        self.options.strategy.algorithm == Algorithm::Auto
            && slot.ledger.as_ref().is_some_and(|ledger| lock(ledger).is_proved())
    }

    pub(super) fn solve_in_slot(
        &self,
        checkpoint: &Checkpoint,
        index: usize,
        entry: Entry,
        control: &Control,
    ) -> Outcome {
        let slot = &checkpoint.slots[index];
        let kept = lock(slot).results.iter().find(|result| result.answers(&self.options)).cloned();
        let has_proof = self.has_proof(&lock(slot));
        if let Some(kept) = kept.filter(|_| !has_proof) {
            return kept.restore(Outcome::open(entry, Arc::clone(&self.options)));
        }
        if let Some(ledger) =
            checkpoint.ledger(index).ok().filter(|_| has_proof || self.keeps_ledger(checkpoint, index))
        {
            return self.solve_with_ledger(slot, ledger, entry, control);
        }
        let outcome = self.solve_entry(entry, control);
        if let Some(kept) = Kept::of(&outcome, control.is_cancelled()) {
            lock(slot).keep(kept);
        }
        outcome
    }

    pub(super) fn solve_with_ledger(
        &self,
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

        let outcome = self.solve_entry_from(Some(&ledger), entry, control);
        let mut slot = lock(slot);
        let spent = &mut lock(&ledger).spent;
        let running = slot.running_since.take().map(|since| since.elapsed()).unwrap_or_default();
        spent.elapsed = spent.elapsed.saturating_add(running);
        Outcome { elapsed: spent.elapsed, ..outcome }
    }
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
