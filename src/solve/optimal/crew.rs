//! Runs a ledger's open units on this thread, and on every core that is idle or becomes so.

use std::sync::atomic::{AtomicU64, AtomicUsize, Ordering::Relaxed};
use std::sync::{Mutex, OnceLock};
use std::thread::Scope;
use std::time::Instant;

use super::iteration::{Halt, Iteration};
use super::stage::Stage;
use crate::runtime::Cores;
use crate::runtime::Event;
use crate::runtime::lock;
use crate::solve::work::{Ledger, Letters};

/// Progress is reported once in this many nodes.
const REPORT_NODES: u64 = 1 << 18;

pub(super) struct Crew<'a> {
    stage: &'a Stage<'a>,
    ledger: &'a Mutex<Ledger>,
    /// `None` under a limit on counts, which only one thread can keep exactly.
    cores: Option<&'a Cores>,
    bound: u64,
    openings: Vec<Letters>,
    next: AtomicUsize,
    halt: OnceLock<Halt>,
    meter: Meter,
}

/// Tells how far the iteration has come.
struct Meter {
    started: Instant,
    best: Option<u64>,
    units: u64,
    /// The nodes expected of the whole iteration.
    expected: u64,
    /// The nodes before this crew began: in all, and in this iteration.
    before: (u64, u64),
    generated: AtomicU64,
    open: AtomicU64,
}

impl<'a> Crew<'a> {
    /// Unless it halts, the ledger's bound rises.
    pub fn run(stage: &'a Stage<'a>, ledger: &'a Mutex<Ledger>, cores: &'a Cores) -> Result<(), Halt> {
        let known = lock(ledger);
        let (units, work) = known.progress();
        let crew = Self {
            stage,
            ledger,
            cores: stage.climber.job.limits.allowance(known.spent.counts()).is_none().then_some(cores),
            bound: known.lower_bound(),
            openings: known.openings(),
            next: AtomicUsize::new(0),
            halt: OnceLock::new(),
            meter: Meter {
                started: Instant::now(),
                best: known.best_length(),
                units,
                expected: stage.nodes(known.expected()),
                before: (known.spent.generated, stage.nodes(work)),
                generated: AtomicU64::new(0),
                open: AtomicU64::new(known.open_units() as u64),
            },
        };
        drop(known);
        std::thread::scope(|scope| crew.work(scope));
        // One thread may find a solution while another meets a limit.
        crew.halt.into_inner().filter(|_| !lock(ledger).is_proved()).map_or(Ok(()), Err)
    }

    fn work<'s>(&'s self, scope: &'s Scope<'s, '_>) {
        while self.halt.get().is_none() {
            let turn = self.next.fetch_add(1, Relaxed);
            let Some(opening) = self.openings.get(turn) else { break };
            if turn + 1 < self.openings.len()
                && let Some(core) = self.cores.and_then(Cores::borrow_idle)
            {
                // If the system has no thread to give, the others do the work.
                let _ = std::thread::Builder::new().spawn_scoped(scope, move || {
                    let _core = core;
                    self.work(scope);
                });
            }
            if let Err(halt) = self.stage.check(0).and_then(|()| self.run_unit(opening)) {
                let _ = self.halt.set(halt);
            }
        }
    }

    fn run_unit(&self, opening: &Letters) -> Result<(), Halt> {
        let counted = AtomicU64::new(0);
        let count =
            |generated: u64| self.count(generated.saturating_sub(counted.fetch_max(generated, Relaxed)));
        let poll = |generated| {
            count(generated);
            // Which halt this is does not matter: the first one stands.
            if self.halt.get().is_some() { Err(Halt::Outgrown) } else { self.stage.check(generated) }
        };
        // The last units share their own subtrees with the cores that have run out of work.
        let iteration = Iteration {
            cores: self.cores,
            expected: self.meter.expected / self.meter.units,
            allowance: self.stage.climber.job.limits.allowance(lock(self.ledger).spent.counts()),
            poll: &poll,
        };
        let report = self.stage.search(&opening.0, self.bound, &iteration);
        count(report.counts.generated);
        let mut ledger = lock(self.ledger);
        ledger.spent.add(report.counts, report.max_frontier);
        match &report.halt {
            None => {
                ledger.close(self.bound, opening, self.stage.work(report.counts.generated));
                self.meter.open.fetch_sub(1, Relaxed);
            }
            Some(Halt::Found(moves)) => _ = ledger.offer(moves.clone()),
            Some(_) => {}
        }
        report.halt.map_or(Ok(()), Err)
    }

    fn count(&self, more: u64) {
        let before = self.meter.generated.fetch_add(more, Relaxed);
        if before / REPORT_NODES < (before + more) / REPORT_NODES {
            self.stage.climber.job.control.report(self.meter.event(self.bound, before + more));
        }
    }
}

impl Meter {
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
