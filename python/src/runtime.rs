//! Runs native work without the GIL, stops it on Ctrl-C, and carries a callback's exception out of it.

use std::cell::RefCell;
use std::panic::resume_unwind;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use pyo3::prelude::*;
use taquin::{Control, Event};

use crate::held::Holdings;
use crate::interpreter::attach;

const SIGNAL_POLL: Duration = Duration::from_millis(20);

thread_local! {
    /// The calls whose callbacks this thread is inside.
    static ENCLOSING: RefCell<Vec<Call>> = const { RefCell::new(Vec::new()) };
}

/// One call from Python. The first exception that it meets cancels its work, and is raised when that ends.
#[derive(Clone)]
pub struct Call {
    pub control: Control,
    /// The user's functions and objects that its work holds.
    pub holdings: Arc<Holdings>,
    raised: Arc<Mutex<Option<Arc<PyErr>>>>,
}

impl Call {
    pub fn new() -> Self {
        let control = Control::new().on_event(|event| {
            if let Event::Notice(text) = event {
                attach(|py| _ = log(py, text));
            }
        });
        Self { control, holdings: Arc::default(), raised: Arc::default() }
    }

    /// Runs the user's code for the engine, which cannot hear of an exception. After one, it gives `None`.
    pub fn guard<T>(&self, callback: impl FnOnce(Python<'_>) -> PyResult<T>) -> Option<T> {
        if self.raised().is_some() {
            return None;
        }
        // Only the main thread sees Ctrl-C. A call made by a callback on another hears of it from its caller.
        if let Some(error) =
            ENCLOSING.with_borrow(|calls| calls.iter().find_map(|call| call.raised().clone()))
        {
            self.fail(error);
            return None;
        }
        let _inside = Inside::enter(self);
        let Some(result) = attach(|py| py.check_signals().and_then(|()| callback(py))) else {
            self.control.cancel();
            return None;
        };
        result.map_err(|error| self.fail(Arc::new(error))).ok()
    }

    fn fail(&self, error: Arc<PyErr>) {
        self.raised().get_or_insert_with(|| Arc::clone(&error));
        self.control.cancel();
    }

    /// Dropping an exception can run Python code, so none is dropped under this lock.
    fn raised(&self) -> MutexGuard<'_, Option<Arc<PyErr>>> {
        self.raised.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// As [`Self::check`], but callbacks run again afterwards. The work stays cancelled.
    pub fn take(&self, py: Python<'_>) -> PyResult<()> {
        let raised = self.raised().take();
        raised.map_or(Ok(()), |error| Err(error.clone_ref(py)))
    }

    /// Raises what a callback or a signal raised.
    pub fn check(&self, py: Python<'_>) -> PyResult<()> {
        let raised = self.raised().clone();
        raised.map_or(Ok(()), |error| Err(error.clone_ref(py)))
    }

    /// For work that is brief, or calls Python all the time: only this thread may be able to see Ctrl-C.
    pub fn run_here<R: Send>(&self, py: Python<'_>, work: impl FnOnce() -> R + Send) -> PyResult<R> {
        let result = py.detach(work);
        self.check(py).map(|()| result)
    }

    /// Runs the work on another thread, while this one watches for Ctrl-C. If the system gives no thread,
    /// the work runs here, and Ctrl-C waits for its end.
    pub fn run<R: Send>(&self, py: Python<'_>, work: impl FnOnce() -> R + Send) -> PyResult<R> {
        self.run_here(py, || {
            let mut unstarted = Some(work);
            let slot = &mut unstarted;
            let result = std::thread::scope(move |scope| {
                let (running, ended) = mpsc::channel::<()>();
                let take_and_run = move || (slot.take().map(|work| work()), drop(running)).0;
                let worker = std::thread::Builder::new().spawn_scoped(scope, take_and_run).ok()?;
                while ended.recv_timeout(SIGNAL_POLL) == Err(RecvTimeoutError::Timeout) {
                    self.guard(|_| Ok(()));
                }
                worker.join().unwrap_or_else(|panic| resume_unwind(panic))
            });
            result.or_else(|| unstarted.map(|work| work())).expect("one of the two threads took the work")
        })
    }
}

/// Keeps a call among the enclosing ones until it is dropped.
struct Inside;

impl Inside {
    fn enter(call: &Call) -> Self {
        ENCLOSING.with_borrow_mut(|calls| calls.push(call.clone()));
        Self
    }
}

impl Drop for Inside {
    fn drop(&mut self) {
        ENCLOSING.with_borrow_mut(Vec::pop);
    }
}

fn log(py: Python<'_>, notice: &str) -> PyResult<()> {
    let logger = py.import("logging")?.call_method1("getLogger", ("taquin",))?;
    logger.call_method1("warning", ("taquin: %s", notice)).map(drop)
}
