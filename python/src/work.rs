//! The driver's side of a cluster: what is known, and its checkpoint. Work crosses to the workers as JSON.

use std::fmt::Display;
use std::path::PathBuf;
use std::time::{Duration, Instant};

use pyo3::prelude::*;
use pyo3::types::PyDict;
use serde::de::DeserializeOwned;
use taquin::api::cluster;
use taquin::work::{Checkpoint, Ledger, Report};
use taquin::{Entry, Puzzle};

use crate::errors::{InputError, OrRaise};
use crate::options::Keywords;
use crate::solve::{self, json};
use crate::{inputs, puzzles};

pub fn parse<T: DeserializeOwned>(text: &str) -> PyResult<T> {
    serde_json::from_str(text).map_err(|error| {
        InputError::new_err(format!("the driver and a worker disagree; do they run the same taquin? {error}"))
    })
}

/// Holds the checkpoint's lock until it is closed, which a traceback that keeps its owner alive must not delay.
struct Open(Option<cluster::Batch>);

impl Open {
    fn new(
        py: Python<'_>,
        keywords: &Keywords,
        entries: Vec<Entry>,
        path: Option<PathBuf>,
    ) -> PyResult<Self> {
        let solver = keywords.solver()?;
        py.detach(|| cluster::Batch::open(solver, entries, path.as_deref())).map(Some).map(Self).or_raise()
    }

    fn get(&self) -> PyResult<&cluster::Batch> {
        self.0.as_ref().ok_or_else(|| InputError::new_err("this run is closed"))
    }

    fn save(&self, py: Python<'_>) -> PyResult<()> {
        let checkpoint = self.get()?.checkpoint();
        py.detach(|| checkpoint.map_or(Ok(()), Checkpoint::save)).or_raise()
    }
}

/// The proof of one board.
#[pyclass(module = "taquin._native")]
struct Proof {
    open: Open,
    entry: Entry,
    ledger: Ledger,
    /// The beams that ended after a worker took the ledger to plan with.
    late_beams: Vec<Ledger>,
    earlier_runs: Duration,
    started: Instant,
}

/// Begins or resumes a proof. A board that is unsolvable needs none, and gets its result's JSON.
#[pyfunction]
fn open_proof<'py>(
    board: &Bound<'py, PyAny>,
    checkpoint: Option<PathBuf>,
    keywords: &Bound<'py, PyDict>,
) -> PyResult<Bound<'py, PyAny>> {
    let (py, keywords) = (board.py(), Keywords::new(keywords)?);
    let entry = puzzles::read_entry(board, &keywords.reading)?;
    let refuse = |cause: &dyn Display| {
        InputError::new_err(format!("{cause}: use taquin.solve, or taquin.cluster.solve_many for a batch"))
    };
    let Ok(Puzzle::Tiles(tiles)) = entry.puzzle() else {
        return Err(refuse(&"a puzzle of blocks cannot be shared out"));
    };
    if !tiles.is_solvable() {
        return Ok(solve::valid_json(&keywords.solver()?.solve(entry))?.into_pyobject(py)?.into_any());
    }
    let new = Ledger::new(tiles).map_err(|error| refuse(&error))?;
    cluster::check_goal(&keywords.solver()?, &new).or_raise()?;
    let open = Open::new(py, &keywords, vec![entry.clone()], checkpoint)?;
    let mut ledger = open.get()?.checkpoint().map_or(Ok(new), |saved| saved.ledger(0)).or_raise()?;
    let earlier_runs = *cluster::elapsed(&mut ledger);
    let proof = Proof { open, entry, ledger, late_beams: Vec::new(), earlier_runs, started: Instant::now() };
    Ok(Bound::new(py, proof)?.into_any())
}

#[pymethods]
impl Proof {
    #[getter]
    fn is_proved(&self) -> bool {
        self.ledger.is_proved()
    }

    #[getter]
    fn lower_bound(&self) -> u64 {
        self.ledger.lower_bound()
    }

    /// The open units, the most promising first.
    fn units(&self) -> Vec<String> {
        cluster::open_units(&self.ledger).iter().map(json).collect()
    }

    /// The ledger, for a beam.
    fn ledger(&self) -> String {
        json(&self.ledger)
    }

    /// The ledger, for a plan that [`Self::end_plan`] will take.
    fn begin_plan(&mut self) -> String {
        self.late_beams.clear();
        self.ledger()
    }

    fn end_plan(&mut self, ledger: &str) -> PyResult<()> {
        self.ledger = parse(ledger)?;
        self.late_beams.drain(..).try_for_each(|beam| cluster::merge_beam(&mut self.ledger, &beam)).or_raise()
    }

    fn merge_beam(&mut self, beam: &str) -> PyResult<()> {
        let beam = parse(beam)?;
        cluster::merge_beam(&mut self.ledger, &beam).or_raise()?;
        self.late_beams.push(beam);
        Ok(())
    }

    /// Takes in a report, and returns the seconds that its unit took.
    fn merge(&mut self, report: &str) -> PyResult<f64> {
        let report: Report = parse(report)?;
        self.ledger.merge(&report).or_raise()?;
        Ok(report.elapsed().as_secs_f64())
    }

    /// The result's JSON. An unfinished proof was stopped by this `cause`, or else by the time limit.
    fn result(&mut self, cause: Option<String>) -> PyResult<String> {
        self.read_clock();
        Ok(json(&cluster::outcome(self.open.get()?.solver(), &self.entry, &self.ledger, cause)))
    }

    fn save(&mut self, py: Python<'_>) -> PyResult<()> {
        self.read_clock();
        if let Some(checkpoint) = self.open.get()?.checkpoint() {
            checkpoint.record(0, self.ledger.clone()).or_raise()?;
        }
        self.open.save(py)
    }

    fn close(&mut self) {
        self.open.0 = None;
    }
}

impl Proof {
    fn read_clock(&mut self) {
        *cluster::elapsed(&mut self.ledger) = self.earlier_runs.saturating_add(self.started.elapsed());
    }
}

/// The puzzles of a batch, by their index.
#[pyclass(module = "taquin._native")]
struct Puzzles(Open);

#[pymethods]
impl Puzzles {
    #[new]
    fn new(
        boards: &Bound<'_, PyAny>,
        checkpoint: Option<PathBuf>,
        keywords: &Bound<'_, PyDict>,
    ) -> PyResult<Self> {
        let (py, keywords) = (boards.py(), Keywords::new(keywords)?);
        let entries = inputs::entries(boards, &keywords.reading)?;
        Open::new(py, &keywords, entries, checkpoint).map(Self)
    }

    /// For each puzzle its result's JSON, or `None` if it needs a search.
    fn known(&self, py: Python<'_>) -> PyResult<Vec<Option<String>>> {
        let batch = self.0.get()?;
        Ok(py.detach(|| batch.known().map(|outcome| outcome.as_ref().map(json)).collect()))
    }

    fn pack(&self, index: usize, following: u64) -> PyResult<String> {
        Ok(json(&self.0.get()?.pack(index, following).or_raise()?))
    }

    fn keep(&self, index: usize, progress: &str) -> PyResult<()> {
        self.0.get()?.keep(index, parse(progress)?).or_raise()
    }

    fn given_up(&self, index: usize, cause: String) -> PyResult<String> {
        Ok(json(&self.0.get()?.given_up(index, cause).or_raise()?))
    }

    fn save(&self, py: Python<'_>) -> PyResult<()> {
        self.0.save(py)
    }

    fn close(&mut self) {
        self.0.0 = None;
    }
}

pub fn register(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add_class::<Proof>()?;
    module.add_class::<Puzzles>()?;
    module.add_function(wrap_pyfunction!(open_proof, module)?)
}
