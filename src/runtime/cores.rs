//! Shares a fixed number of threads between a batch's puzzles and the parts of one hard puzzle.

use std::sync::atomic::{AtomicIsize, Ordering::Relaxed};

#[derive(Debug)]
pub(crate) struct Cores {
    count: isize,
    idle: AtomicIsize,
}

/// One busy core, which is idle again when this is dropped.
pub(crate) struct Core<'a>(&'a Cores);

impl Cores {
    pub fn new(count: usize) -> Self {
        Self { count: count as isize, idle: AtomicIsize::new(count as isize) }
    }

    /// Counts the calling thread as busy, even if no core is idle.
    pub fn occupy(&self) -> Core<'_> {
        self.idle.fetch_sub(1, Relaxed);
        Core(self)
    }

    pub fn count(&self) -> usize {
        self.count.max(1) as usize
    }

    pub fn busy(&self) -> isize {
        self.count - self.idle.load(Relaxed)
    }

    pub fn borrow_idle(&self) -> Option<Core<'_>> {
        let taken = self.idle.fetch_update(Relaxed, Relaxed, |idle| (idle > 0).then(|| idle - 1));
        taken.ok().map(|_| Core(self))
    }
}

impl Drop for Core<'_> {
    fn drop(&mut self) {
        self.0.idle.fetch_add(1, Relaxed);
    }
}
