//! The time limit inside one expansion of the user's problem. The engine looks at its clock only between them.

use std::sync::OnceLock;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::{Duration, Instant};

/// A shorter expansion may finish, since a search that is cut in the middle of one loses its lower bound.
const BRIEF: Duration = Duration::from_millis(30);

#[derive(Default)]
pub struct Deadline {
    limit: Option<Duration>,
    first_expansion: OnceLock<Instant>,
    has_cut: AtomicBool,
}

impl Deadline {
    pub fn new(limit: Option<Duration>) -> Self {
        Self { limit, ..Self::default() }
    }

    /// Begins an expansion. The closure says whether to leave out the rest of its successors.
    pub fn watch(&self) -> impl Fn() -> bool + '_ {
        let clocks =
            self.limit.map(|limit| (limit, self.first_expansion.get_or_init(Instant::now), Instant::now()));
        move || {
            if clocks.is_some_and(|(limit, first, this)| this.elapsed() > BRIEF && first.elapsed() > limit) {
                self.has_cut.store(true, Relaxed);
            }
            self.has_cut()
        }
    }

    pub fn has_cut(&self) -> bool {
        self.has_cut.load(Relaxed)
    }
}
