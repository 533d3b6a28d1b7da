//! Threads that the system may refuse.

use std::sync::{Mutex, MutexGuard, PoisonError, mpsc};
use std::thread::{Builder, JoinHandle};

/// Runs `work(input)` on a new thread, or hands the input back if the system has none to give.
pub(crate) fn spawn_with<T: Send + 'static>(
    input: T,
    work: impl FnOnce(T) + Send + 'static,
) -> Result<JoinHandle<()>, T> {
    let (sender, receiver) = mpsc::channel();
    match Builder::new().spawn(move || receiver.recv().map_or((), work)) {
        Ok(thread) => sender.send(input).map(|()| thread).map_err(|unsent| unsent.0),
        Err(_) => Err(input),
    }
}

/// Locks a mutex whose data stays sound even if a holder panics.
pub(crate) fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
