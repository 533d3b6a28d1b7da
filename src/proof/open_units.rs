//! Runs a ledger's open units on this thread, and on every core that is idle or becomes so.

use std::sync::atomic::{AtomicU64, AtomicUsize, Ordering::Relaxed};
use std::sync::{Mutex, OnceLock};

use super::{Ledger, Letters};
use crate::runtime::clock::Instant;
use crate::runtime::threads::{self, Scope};
use crate::runtime::{Cores, Event, lock};
use crate::solvers::optimal::{BoardSearch, Halt, Iteration, Side};

/// Progress is reported once in this many nodes.
const REPORT_NODES: u64 = 1 << 18;

pub(super) struct OpenUnits<'a, 's> {
    search: &'a BoardSearch<'s>,
    side: &'a Side<'s>,
    ledger: &'a Mutex<Ledger>,
    /// `None` under a limit on counts, which only one thread can keep exactly.
    cores: Option<&'a Cores>,
    bound: u64,
    prefixes: Vec<Letters>,
    next: AtomicUsize,
    halt: OnceLock<Halt>,
    progress: Progress,
}

/// Tells how far the iteration has come.
struct Progress {
    started: Instant,
    best: Option<u64>,
    units: u64,
    /// The nodes expected of the whole iteration.
    expected: u64,
    /// The nodes before this run began: in all, and in this iteration.
    before: (u64, u64),
    generated: AtomicU64,
    open: AtomicU64,
}

impl<'a, 'b> OpenUnits<'a, 'b> {
    /// Unless it halts, the ledger's bound rises.
    pub fn run(
        (search, side): (&'a BoardSearch<'b>, &'a Side<'b>),
        ledger: &'a Mutex<Ledger>,
        cores: &'a Cores,
    ) -> Result<(), Halt> {
        let known = lock(ledger);
        let (units, work) = known.progress();
        let open = Self {
            search,
            side,
            ledger,
            cores: search.selector.job.limits.allowance(known.spent.counts()).is_none().then_some(cores),
            bound: known.lower_bound(),
            prefixes: known.prefixes(),
            next: AtomicUsize::new(0),
            halt: OnceLock::new(),
            progress: Progress {
                started: Instant::now(),
                best: known.best_length(),
                units,
                expected: search.nodes(known.expected()),
                before: (known.spent.generated, search.nodes(work)),
                generated: AtomicU64::new(0),
                open: AtomicU64::new(known.open_units() as u64),
            },
        };
        drop(known);
        threads::scope(|scope| open.work(scope));
        // One thread may find a solution while another meets a limit.
        open.halt.into_inner().filter(|_| !lock(ledger).is_proved()).map_or(Ok(()), Err)
    }

    fn work<'s>(&'s self, scope: Scope<'s, '_>) {
        while self.halt.get().is_none() {
            let turn = self.next.fetch_add(1, Relaxed);
            let Some(prefix) = self.prefixes.get(turn) else { break };
            if turn + 1 < self.prefixes.len()
                && let Some(cores) = self.cores
            {
                scope.spawn_on_idle(cores, move || self.work(scope));
            }
            if let Err(halt) = self.search.check(0).and_then(|()| self.run_unit(prefix)) {
                let _ = self.halt.set(halt);
            }
        }
    }

    fn run_unit(&self, prefix: &Letters) -> Result<(), Halt> {
        let counted = AtomicU64::new(0);
        let count =
            |generated: u64| self.count(generated.saturating_sub(counted.fetch_max(generated, Relaxed)));
        let poll = |generated| {
            count(generated);
            // Which halt this is does not matter: the first one stands.
            if self.halt.get().is_some() { Err(Halt::Outgrown) } else { self.search.check(generated) }
        };
        // The last units share their own subtrees with the cores that have run out of work.
        let iteration = Iteration {
            cores: self.cores,
            expected: self.progress.expected / self.progress.units,
            allowance: self.search.selector.job.limits.allowance(lock(self.ledger).spent.counts()),
            poll: &poll,
        };
        let report = self.side.run(&prefix.0, self.bound, &iteration);
        count(report.counts.generated);
        let mut ledger = lock(self.ledger);
        ledger.spent.add(report.counts, report.max_frontier);
        match &report.halt {
            None => {
                ledger.close(self.bound, prefix, self.search.work(report.counts.generated));
                self.progress.open.fetch_sub(1, Relaxed);
            }
            Some(Halt::Found(moves)) => _ = ledger.offer(moves.clone()),
            Some(_) => {}
        }
        report.halt.map_or(Ok(()), Err)
    }

    fn count(&self, more: u64) {
        let before = self.progress.generated.fetch_add(more, Relaxed);
        if before / REPORT_NODES < (before + more) / REPORT_NODES {
            self.search.selector.job.control.report(self.progress.event(self.bound, before + more));
        }
    }
}

impl Progress {
    fn event(&self, lower_bound: u64, generated: u64) -> Event<'static> {
        let (done, open) =
            ((self.before.1 + generated) as f64, self.open.load(Relaxed) as f64 / self.units as f64);
        // The largest units go first, so the open ones are no larger on average than those that are done.
        // And an iteration that outlasts what was expected still has something left.
        let left = (self.expected as f64 - done).min(done * open / (1.0 - open)).max(0.1 * done * open);
        Event::Searching {
            lower_bound,
            generated: self.before.0 + generated,
            best: self.best,
            fraction: Some(done / (done + left)),
            seconds_left: Some(left / generated as f64 * self.started.elapsed().as_secs_f64()),
        }
    }
}
