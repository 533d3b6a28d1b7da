//! Threads that join one search's short steps, whenever cores are idle.
//!
//! They last as long as the search: a step can take less time than starting a thread does.

use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use rayon::{ThreadPool, ThreadPoolBuilder};

use super::lock;
use super::{Core, Cores};

/// The search's own thread yields this many times for its helpers before it sleeps.
const PATIENCE: usize = 1000;

pub(crate) struct Team<'a> {
    cores: &'a Cores,
    helpers: Option<ThreadPool>,
}

impl<'a> Team<'a> {
    pub fn new(cores: &'a Cores) -> Self {
        Self { cores, helpers: None }
    }

    /// Runs `work` on this thread and at the same time on idle cores, on at most `threads` in all.
    pub fn share<R: Send>(&mut self, threads: usize, work: impl Fn() -> R + Sync) -> Vec<R> {
        let idle: Vec<Core> = (1..threads).map_while(|_| self.cores.borrow_idle()).collect();
        if idle.is_empty() {
            return vec![work()];
        }
        if self.helpers.as_ref().is_none_or(|pool| pool.current_num_threads() < idle.len()) {
            let wanted = idle.len().next_power_of_two().min(self.cores.count());
            self.helpers = ThreadPoolBuilder::new().num_threads(wanted).build().ok();
        }
        // If the system has no threads to give, this one does the work.
        let Some(pool) = &self.helpers else { return vec![work()] };
        let (results, working) = (Mutex::new(Vec::new()), AtomicUsize::new(idle.len() + 1));
        let take_part = || {
            let result = work();
            lock(&results).push(result);
            working.fetch_sub(1, Relaxed);
        };
        pool.in_place_scope(|scope| {
            idle.iter().for_each(|_| scope.spawn(|_| take_part()));
            take_part();
            // The helpers end within microseconds, which is less than it takes to sleep and be woken.
            (0..PATIENCE).take_while(|_| working.load(Relaxed) > 0).for_each(|_| std::thread::yield_now());
        });
        std::mem::take(&mut lock(&results))
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;
    use std::sync::Barrier;

    use super::*;

    #[test]
    fn steps_run_on_the_idle_cores_up_to_the_number_asked_for() {
        let cores = Cores::new(4);
        let (_own, mut team) = (cores.occupy(), Team::new(&cores));
        for (asked, expected) in [(0, 1), (1, 1), (2, 2), (9, 4), (3, 3)] {
            let all_at_once = Barrier::new(expected);
            let threads = team.share(asked, || (all_at_once.wait(), std::thread::current().id()).1);
            assert_eq!(HashSet::<_>::from_iter(threads).len(), expected);
            assert_eq!(cores.busy(), 1);
        }
        let _others = [cores.occupy(), cores.occupy(), cores.occupy()];
        assert_eq!(team.share(4, || ()).len(), 1);
    }

    #[test]
    fn the_same_threads_take_every_step() {
        let cores = Cores::new(2);
        let (_own, mut team) = (cores.occupy(), Team::new(&cores));
        let threads = (0..50).flat_map(|_| team.share(2, || std::thread::current().id()));
        assert_eq!(HashSet::<_>::from_iter(threads).len(), 2);
    }
}
