//! The Python objects that native code holds, listed for the garbage collector, which cannot see into a closure.

use std::sync::{Arc, Mutex, PoisonError, Weak};

use pyo3::prelude::*;
use pyo3::{PyTraverseError, PyVisit};

/// One reference to an object, however often this is cloned.
pub type Held = Arc<Py<PyAny>>;

/// The memory that holding an object takes: the shared pointer's block, and its place in the list.
pub const HELD_BYTES: usize = 48;

#[derive(Default)]
pub struct Holdings(Mutex<Vec<Weak<Py<PyAny>>>>);

impl Holdings {
    pub fn hold(&self, object: Py<PyAny>) -> Held {
        let (held, mut list) = (Arc::new(object), self.0.lock().unwrap_or_else(PoisonError::into_inner));
        if list.len() == list.capacity() {
            list.retain(|object| object.strong_count() > 0);
            // With as much room again, the next sweep is far enough away to cost little for each object.
            let live = list.len();
            list.reserve_exact(live);
        }
        list.push(Arc::downgrade(&held));
        held
    }

    /// Visits each reference once. The caller must own them all, and no other thread may be using them.
    pub fn traverse(&self, visit: &PyVisit<'_>) -> Result<(), PyTraverseError> {
        let list = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        list.iter().filter_map(Weak::upgrade).try_for_each(|object| visit.call(&*object))
    }
}
