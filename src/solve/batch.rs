//! Solves a stream of puzzles on several threads, and hands on the results in input order.
//!
//! One thread reads, workers solve, and the caller's thread delivers. They meet in a [`Window`].

use std::ops::ControlFlow;
use std::panic::resume_unwind;
use std::sync::Arc;
use std::time::Duration;

use super::window::{Action, Ticket, Window};
use super::{Outcome, Solver};
use crate::formats::Entry;
use crate::runtime::Control;
use crate::runtime::clock::sleep;
use crate::runtime::threads::{self, spawn_with};

/// Waking a thread costs more than an 8-puzzle does. So a thread that catches up with a fast stream
/// pauses while more gathers, instead of asking to be woken for each puzzle.
const PAUSE: Duration = Duration::from_micros(250);

/// A run of results this long has paid for its delivery, and needs no pause.
const LONG_RUN: usize = 128;

/// Solves the entry that has this index in its batch.
type Solve<'a> = dyn Fn(u64, Entry, &Control) -> Outcome + Sync + 'a;

impl Solver {
    /// Solves every entry, and gives the outcomes to `sink` in input order, each as soon as it can.
    ///
    /// `sink` runs on the calling thread and gets one or more outcomes at a time. If it breaks, the
    /// searches under way stop and it is not called again. After a cancellation it still gets the outcome
    /// of every entry that was begun, and no others.
    ///
    /// Memory does not grow with the batch: the entries are read at most a few thousand ahead.
    /// They are read on a thread of their own, which is left behind if it is blocked when this returns.
    ///
    /// # Panics
    ///
    /// If `entries` or `sink` does.
    ///
    /// # Example
    ///
    /// ```
    /// use std::ops::ControlFlow;
    /// use taquin::{Options, ReadOptions, Reader, Solver};
    ///
    /// // `Reader::open` reads a file, and `Reader::new` a pipe.
    /// let entries = Reader::text("123456708\n413705826\n", &ReadOptions::new());
    /// let mut lengths = Vec::new();
    /// Solver::new(Options::new())?.solve_stream(entries, |outcomes| {
    ///     lengths.extend(outcomes.iter().map(|outcome| outcome.length()));
    ///     ControlFlow::Continue(())
    /// });
    /// assert_eq!(lengths, [Some(1), Some(8)]);
    /// # Ok::<(), taquin::Error>(())
    /// ```
    pub fn solve_stream(
        &self,
        entries: impl IntoIterator<Item = Entry, IntoIter: Send + 'static>,
        sink: impl FnMut(Vec<Outcome>) -> ControlFlow<()>,
    ) {
        let solver = self.for_one_call();
        self.stream_with(entries, &|_, entry, control| solver.solve_entry(entry, control), sink);
    }

    pub(crate) fn stream_with(
        &self,
        entries: impl IntoIterator<Item = Entry, IntoIter: Send + 'static>,
        solve: &Solve,
        mut sink: impl FnMut(Vec<Outcome>) -> ControlFlow<()>,
    ) {
        let control = self.control.child();
        let window = Arc::new(Window::new(self.options.thread_count(), control.clone()));
        let (entries, readers_window) = (Entry::in_batch(entries.into_iter()), Arc::clone(&window));
        let reader = match spawn_with(entries, move |entries| read(entries, &readers_window)) {
            Ok(reader) => reader,
            Err(entries) => {
                let (_core, mut wanted) =
                    (self.cores.occupy(), (0..).zip(entries).take_while(|_| !control.is_cancelled()));
                wanted.all(|(index, entry)| sink(vec![solve(index, entry, &control)]).is_continue());
                return;
            }
        };
        threads::scope(|scope| {
            let closer = OnDrop(|| window.close());
            let mut workers = Vec::new();
            loop {
                match window.next_action() {
                    Action::StartWorker => match scope.spawn(|| self.work(&window, solve, &control)) {
                        Some(worker) => workers.push(worker),
                        // The system has no thread to give, so the others do the work, or else this one.
                        None if workers.is_empty() => {
                            _ = self.solve_streak(window.take_over(), &window, solve, &control)
                        }
                        None => {}
                    },
                    Action::Deliver(run) => {
                        let is_trickle = (2..LONG_RUN).contains(&run.len());
                        if sink(run).is_break() {
                            break;
                        } else if is_trickle {
                            sleep(PAUSE);
                        }
                    }
                    Action::Finish => break,
                }
            }
            drop(closer);
            for worker in workers {
                worker.join().unwrap_or_else(|panic| resume_unwind(panic));
            }
        });
        if window.has_input_ended() {
            reader.join().unwrap_or_else(|panic| resume_unwind(panic));
        }
    }

    /// Solves the puzzles or entries on all threads, and returns an outcome for each, in their order.
    /// It holds the whole batch in memory, which [`Solver::solve_stream`] does not.
    pub fn solve_many(&self, puzzles: impl IntoIterator<Item: Into<Entry>>) -> Vec<Outcome> {
        let puzzles: Arc<[Entry]> = puzzles.into_iter().map(Into::into).collect();
        let count = puzzles.len();
        let entry = move |index: usize| puzzles[index].clone().numbered(index + 1);
        let mut outcomes = Vec::with_capacity(count);
        self.solve_stream((0..count).map(entry.clone()), |run| {
            outcomes.extend(run);
            ControlFlow::Continue(())
        });
        // Only a cancellation leaves any, so they stop at once.
        let not_begun = outcomes.len()..count;
        outcomes.extend(not_begun.map(|index| self.solve_entry(entry(index), &self.control)));
        outcomes
    }

    /// Takes one entry at a time, so that a hard one holds up no other.
    fn work(&self, window: &Window, solve: &Solve, control: &Control) {
        let _closer = OnDrop(|| {
            if threads::panicking() {
                window.close();
            }
        });
        while let Some(first) = window.wait_for_entry() {
            if self.solve_streak(Some(first), window, solve, control) > 1 {
                sleep(PAUSE);
            }
        }
    }

    /// Solves entries until none is waiting, and says how many.
    fn solve_streak(
        &self,
        mut next: Option<(Ticket, Entry)>,
        window: &Window,
        solve: &Solve,
        control: &Control,
    ) -> u64 {
        let (_core, mut streak) = (self.cores.occupy(), 0);
        while let Some((ticket, entry)) = next {
            let outcome = solve(ticket.0, entry, control);
            next = window.exchange(ticket, outcome);
            streak += 1;
        }
        streak
    }
}

fn read(mut entries: impl Iterator<Item = Entry>, window: &Window) {
    let _ender = OnDrop(|| window.end_input());
    while let Some(mut entry) = entries.next() {
        if let (None, (fewest, Some(most))) = (entry.following, entries.size_hint()) {
            entry.following = (fewest == most).then_some(most as u64);
        }
        if window.admit(entry).is_break() {
            return;
        }
    }
}

/// Runs even in a panic, so that no thread waits for one that has died.
struct OnDrop<F: FnMut()>(F);

impl<F: FnMut()> Drop for OnDrop<F> {
    fn drop(&mut self) {
        (self.0)();
    }
}
