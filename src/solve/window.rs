//! The part of a batch that has been read and not yet delivered.

use std::collections::VecDeque;
use std::mem;
use std::ops::ControlFlow;
use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use super::Outcome;
use crate::formats::Entry;
use crate::runtime::Control;

/// Room for about 3,500 small boards, or 8 of the largest.
const CAPACITY_BYTES: usize = 2 << 20;

/// A cancellation wakes nobody, so the caller looks for one this often.
const POLL: Duration = Duration::from_millis(20);

/// An entry's position in the batch.
pub(super) struct Ticket(pub u64);

/// What the caller's thread must do next.
pub(super) enum Action {
    /// Start one more worker.
    StartWorker,
    Deliver(Vec<Outcome>),
    Finish,
}

pub(super) struct Window {
    state: Mutex<State>,
    threads: usize,
    control: Control,
    reader_wakeup: Condvar,
    worker_wakeup: Condvar,
    caller_wakeup: Condvar,
}

#[derive(Default)]
struct State {
    delivered: u64,
    /// The entries after the delivered ones that a worker has taken; `None` while it works.
    begun: VecDeque<Option<Outcome>>,
    /// The entries after those.
    waiting: VecDeque<Entry>,
    /// The size of each begun and waiting entry.
    sizes: VecDeque<usize>,
    bytes: usize,
    workers: usize,
    busy_workers: usize,
    has_input_ended: bool,
    is_closed: bool,
    // A wake-up is a system call, so it is sent only to a sleeper, and only once.
    sleeping_workers: usize,
    is_reader_asleep: bool,
    is_caller_asleep: bool,
}

impl Window {
    pub fn new(threads: usize, control: Control) -> Self {
        let [reader_wakeup, worker_wakeup, caller_wakeup] = Default::default();
        Self { state: Mutex::default(), threads, control, reader_wakeup, worker_wakeup, caller_wakeup }
    }

    /// Adds an entry, then waits until there is room for another. Breaks once no more are wanted.
    pub fn admit(&self, entry: Entry) -> ControlFlow<()> {
        let size = bytes_held_for(&entry);
        let mut state = self.lock();
        state.waiting.push_back(entry);
        state.sizes.push_back(size);
        state.bytes += size;
        if state.sleeping_workers > 0 {
            state.sleeping_workers -= 1;
            self.worker_wakeup.notify_one();
        }
        if self.is_short_of_workers(&state) {
            self.wake_caller(&mut state);
        }
        while !state.is_closed && state.bytes >= CAPACITY_BYTES && state.sizes.len() > self.threads {
            state.is_reader_asleep = true;
            state = self.reader_wakeup.wait(state).unwrap_or_else(PoisonError::into_inner);
        }
        if state.is_closed { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    }

    pub fn end_input(&self) {
        let mut state = self.lock();
        state.has_input_ended = true;
        self.wake_caller(&mut state);
    }

    pub fn has_input_ended(&self) -> bool {
        self.lock().has_input_ended
    }

    /// The next entry to solve, or `None` once the window is closed.
    pub fn wait_for_entry(&self) -> Option<(Ticket, Entry)> {
        let mut state = self.lock();
        while !state.is_closed {
            if let Some(next) = self.begin(&mut state) {
                return Some(next);
            }
            state.sleeping_workers += 1;
            state = self.worker_wakeup.wait(state).unwrap_or_else(PoisonError::into_inner);
        }
        None
    }

    /// Takes back a worker that could not start, and gives the caller the entry that it was for.
    pub fn take_over(&self) -> Option<(Ticket, Entry)> {
        let mut state = self.lock();
        state.workers -= 1;
        self.begin(&mut state)
    }

    /// Files an outcome, and takes the next entry if one is waiting.
    pub fn exchange(&self, ticket: Ticket, outcome: Outcome) -> Option<(Ticket, Entry)> {
        let mut state = self.lock();
        let place = (ticket.0 - state.delivered) as usize;
        state.begun[place] = Some(outcome);
        state.busy_workers -= 1;
        if place == 0 {
            self.wake_caller(&mut state);
        }
        self.begin(&mut state)
    }

    /// Waits until the caller's thread has something to do.
    pub fn next_action(&self) -> Action {
        let mut state = self.lock();
        while !state.is_closed {
            let is_cancelled = self.control.is_cancelled();
            if !is_cancelled && self.is_short_of_workers(&state) {
                state.workers += 1;
                return Action::StartWorker;
            }
            if let Some(Some(_)) = state.begun.front() {
                return Action::Deliver(self.take_finished(&mut state));
            }
            if state.begun.is_empty() && (is_cancelled || state.has_input_ended && state.waiting.is_empty()) {
                break;
            }
            state.is_caller_asleep = true;
            state = self.caller_wakeup.wait_timeout(state, POLL).unwrap_or_else(PoisonError::into_inner).0;
        }
        Action::Finish
    }

    /// Stops the searches under way, and ends every thread.
    pub fn close(&self) {
        self.control.cancel();
        self.lock().is_closed = true;
        for wakeup in [&self.reader_wakeup, &self.worker_wakeup, &self.caller_wakeup] {
            wakeup.notify_all();
        }
    }

    fn begin(&self, state: &mut State) -> Option<(Ticket, Entry)> {
        if self.control.is_cancelled() {
            return None;
        }
        let entry = state.waiting.pop_front()?;
        let ticket = Ticket(state.delivered + state.begun.len() as u64);
        state.begun.push_back(None);
        state.busy_workers += 1;
        Some((ticket, entry))
    }

    fn take_finished(&self, state: &mut State) -> Vec<Outcome> {
        let count = state.begun.iter().take_while(|outcome| outcome.is_some()).count();
        let mut run = Vec::with_capacity(count);
        run.extend(state.begun.drain(..count).flatten());
        state.delivered += count as u64;
        state.bytes -= state.sizes.drain(..count).sum::<usize>();
        if mem::take(&mut state.is_reader_asleep) {
            self.reader_wakeup.notify_one();
        }
        run
    }

    fn is_short_of_workers(&self, state: &State) -> bool {
        state.workers < self.threads.min(state.busy_workers + state.waiting.len())
    }

    fn wake_caller(&self, state: &mut State) {
        if mem::take(&mut state.is_caller_asleep) {
            self.caller_wakeup.notify_one();
        }
    }

    /// A panic is passed on when its thread is joined; until then the others must be able to leave.
    fn lock(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// Roughly: the entry, its outcome, and two boards.
fn bytes_held_for(entry: &Entry) -> usize {
    let cells = entry.puzzle.as_ref().map_or(0, |puzzle| puzzle.size().cells());
    512 + entry.id.len() + 2 * cells * size_of::<u16>()
}

#[cfg(test)]
mod tests {
    use std::sync::Arc;

    use super::*;
    use crate::{Goal, Size, TilePuzzle};

    #[test]
    fn a_cancellation_keeps_what_was_finished_behind_a_slow_entry() {
        let control = Control::new();
        let window = Window::new(2, control.clone());
        let board = Goal::Last.board(Size::new(2, 2).unwrap()).unwrap();
        let entry = |id| Entry::new(id, TilePuzzle::new(board.clone(), Goal::Last).unwrap());
        let finish = |(ticket, entry)| window.exchange(ticket, Outcome::open(entry, Arc::default()));
        for id in ["slow", "quick"] {
            assert!(window.admit(entry(id)).is_continue());
        }
        let slow = window.wait_for_entry().unwrap();
        assert!(finish(window.wait_for_entry().unwrap()).is_none());
        assert!(window.admit(entry("never begun")).is_continue());

        control.cancel();
        assert!(finish(slow).is_none());
        let Action::Deliver(run) = window.next_action() else { panic!("two outcomes are ready") };
        assert_eq!(run.iter().map(Outcome::id).collect::<Vec<_>>(), ["slow", "quick"]);
        assert!(matches!(window.next_action(), Action::Finish));
    }
}
