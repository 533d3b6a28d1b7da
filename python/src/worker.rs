//! The workers' side of a cluster. One object serves one task, on one thread.

use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::{Duration, Instant};

use pyo3::prelude::*;
use pyo3::types::PyDict;
use taquin::api::cluster;
use taquin::work::Unit;

use crate::errors::OrRaise;
use crate::options::Keywords;
use crate::solve::json;
use crate::work::parse;

const POLL: Duration = Duration::from_millis(50);

#[pyclass(frozen, module = "taquin._native")]
struct Worker {
    keywords: Keywords,
    worker: cluster::Worker,
    is_wanted: Py<PyAny>,
}

#[pymethods]
impl Worker {
    /// Its work stops once `is_wanted()` is false.
    #[new]
    fn new(keywords: &Bound<'_, PyDict>, most_memory: Option<u64>, is_wanted: Py<PyAny>) -> PyResult<Self> {
        let keywords = Keywords::new(keywords)?;
        let worker = cluster::Worker::new(keywords.solver_within(most_memory)?, most_memory);
        Ok(Self { worker, keywords, is_wanted })
    }

    /// The ledger, the nodes expected of an iteration that was split, and the limit that was reached.
    fn plan(&self, py: Python<'_>, ledger: &str) -> PyResult<(String, Option<u64>, Option<String>)> {
        let ledger = parse(ledger)?;
        let plan = self.watch(py, || self.worker.plan(ledger))?.or_raise()?;
        // After a cancellation another worker can go on with the plan.
        let limit = plan.stop.filter(|_| !self.keywords.call.control.is_cancelled());
        Ok((json(&plan.ledger), plan.expected, limit.map(|stop| stop.to_string())))
    }

    fn shorten(&self, py: Python<'_>, ledger: &str, expected: u64) -> PyResult<String> {
        let ledger = parse(ledger)?;
        self.watch(py, || json(&self.worker.shorten(ledger, expected)))
    }

    /// The reports of the first units. It begins none after `seconds`, or after one that has a solution.
    fn run_units(&self, py: Python<'_>, units: Vec<String>, seconds: f64) -> PyResult<Vec<String>> {
        self.watch(py, || {
            let mut reports = Vec::new();
            for unit in self.for_a_while(&units, seconds) {
                let report = self.worker.run_unit(&parse::<Unit>(unit)?).or_raise()?;
                if report.is_stopped() {
                    break;
                }
                reports.push(json(&report));
                if report.has_solution() {
                    break;
                }
            }
            Ok(reports)
        })?
    }

    /// The result and the progress of the first puzzles. It begins none after `seconds`.
    fn solve(&self, py: Python<'_>, parcels: Vec<String>, seconds: f64) -> PyResult<Vec<(String, String)>> {
        let solve = |parcel: &String| {
            let (outcome, progress) = self.worker.solve(parse(parcel)?, &self.keywords.reading);
            Ok((json(&outcome), json(&progress)))
        };
        // What a cancellation cut short is no result.
        let is_whole = |_: &_| !self.keywords.call.control.is_cancelled();
        self.watch(py, || self.for_a_while(&parcels, seconds).map(solve).take_while(is_whole).collect())?
    }
}

impl Worker {
    /// The first item, and then others until the time is up or the task is cancelled.
    fn for_a_while<'a>(&'a self, items: &'a [String], seconds: f64) -> impl Iterator<Item = &'a String> {
        let (started, control) = (Instant::now(), &self.keywords.call.control);
        let goes_on =
            move |index| index == 0 || started.elapsed().as_secs_f64() < seconds && !control.is_cancelled();
        items.iter().enumerate().take_while(move |&(index, _)| goes_on(index)).map(|(_, item)| item)
    }

    /// Runs the work on this thread, while another asks whether it is still wanted.
    fn watch<R: Send>(&self, py: Python<'_>, work: impl FnOnce() -> R + Send) -> PyResult<R> {
        let call = &self.keywords.call;
        call.run_here(py, || {
            std::thread::scope(|scope| {
                let (_running, ended) = mpsc::channel::<()>();
                // If the system gives no thread, the work goes on to its end.
                let _ = std::thread::Builder::new().spawn_scoped(scope, move || {
                    while ended.recv_timeout(POLL) == Err(RecvTimeoutError::Timeout) {
                        if call.guard(|py| self.is_wanted.bind(py).call0()?.is_truthy()) == Some(false) {
                            call.control.cancel();
                        }
                    }
                });
                work()
            })
        })
    }
}

/// The memory of the tables that this process keeps for these `threads` and this `cache`.
#[pyfunction]
fn table_bytes(keywords: &Bound<'_, PyDict>) -> PyResult<u64> {
    Keywords::new(keywords)?.machine.table_bytes().or_raise()
}

pub fn register(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add_class::<Worker>()?;
    module.add_function(wrap_pyfunction!(table_bytes, module)?)
}
