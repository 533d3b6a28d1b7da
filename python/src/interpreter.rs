//! Lets the library's threads run Python code.
//!
//! Python makes a state for a thread that it did not start, and drops it after each use, with all that
//! `threading.local` and `contextvars` held. It counts the uses, so one more keeps the state until the thread ends.

#![allow(unsafe_code, reason = "PyO3 has no safe way to keep a thread's state")]

use pyo3::ffi;
use pyo3::prelude::*;

thread_local! {
    static KEPT: KeptState = KeptState::new();
}

/// As [`Python::attach`], with the same state each time on one thread. `None` once Python has shut down.
pub fn attach<T>(work: impl FnOnce(Python<'_>) -> T) -> Option<T> {
    let is_new = !has_state();
    Python::try_attach(|py| {
        if is_new {
            // This fails only on a thread that is ending, which has no use for a lasting state.
            let _ = KEPT.try_with(|_| ());
        }
        work(py)
    })
}

fn has_state() -> bool {
    // SAFETY: any thread may ask this at any time.
    !unsafe { ffi::PyGILState_GetThisThreadState() }.is_null()
}

/// One use of this thread's state.
struct KeptState(ffi::PyGILState_STATE);

impl KeptState {
    fn new() -> Self {
        // SAFETY: `KEPT` is first used while the thread is attached, so this only counts a use.
        Self(unsafe { ffi::PyGILState_Ensure() })
    }
}

impl Drop for KeptState {
    fn drop(&mut self) {
        // Python frees every state itself when it shuts down.
        if has_state() {
            // SAFETY: this pairs with `new`, on the same thread and attached as then. Detaching ends the last use.
            Python::try_attach(|_| unsafe { ffi::PyGILState_Release(self.0) });
        }
    }
}
