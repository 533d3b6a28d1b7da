//! Keeps solvers between calls, so that their tables are loaded once.

use std::path::PathBuf;
use std::sync::{Mutex, PoisonError};

use taquin::api::cluster;
use taquin::{Algorithm, Error, Heuristic, Options, Solver};

const MOST_MACHINES: usize = 8;
/// For each machine.
const MOST_PARTITIONS: usize = 4;

/// What solvers must have in common to share their tables.
#[derive(Clone, Default, PartialEq, Eq)]
pub struct Machine {
    pub threads: Option<usize>,
    pub cache: Option<PathBuf>,
}

/// A machine's solvers. None has a call's options, which may hold the user's functions.
struct Kept {
    machine: Machine,
    process: u32,
    plain: Solver,
    /// The last used is last.
    by_partition: Vec<(String, Solver)>,
}

impl Machine {
    pub fn apply(&self, options: Options) -> Options {
        self.cache.iter().fold(self.threads.into_iter().fold(options, Options::threads), Options::cache)
    }

    /// A solver that shares its tables with earlier ones. `partition` is that of the options, and
    /// `most_memory` a limit beside theirs.
    pub fn solver(
        &self,
        options: Options,
        partition: Option<&str>,
        most_memory: Option<u64>,
    ) -> Result<Solver, Error> {
        let solver = self.with_kept(|kept| kept.solver_for(partition))?.with_options(options)?;
        self.with_kept(|kept| kept.make_room(&solver, partition, most_memory))?;
        Ok(solver)
    }

    /// The memory of the tables that this machine's solvers hold.
    pub fn table_bytes(&self) -> Result<u64, Error> {
        self.with_kept(|kept| cluster::table_bytes(&kept.plain))
    }

    /// Call it with the GIL, and run no Python code in `work`. Then no fork can happen under the lock.
    fn with_kept<T>(&self, work: impl FnOnce(&mut Kept) -> T) -> Result<T, Error> {
        static KEPT: Mutex<Vec<Kept>> = Mutex::new(Vec::new());
        let (mut all, process) = (KEPT.lock().unwrap_or_else(PoisonError::into_inner), std::process::id());
        if all.first().is_some_and(|kept| kept.process != process) {
            // A forked process has none of its parent's threads, so even dropping their solvers could hang.
            std::mem::forget(std::mem::take(&mut *all));
        }
        let mut kept = match all.iter().position(|kept| kept.machine == *self) {
            Some(index) => all.remove(index),
            None => {
                let plain = Solver::new(self.apply(Options::new()))?;
                Kept { machine: self.clone(), process, plain, by_partition: Vec::new() }
            }
        };
        let result = work(&mut kept);
        if all.len() == MOST_MACHINES {
            all.remove(0);
        }
        all.push(kept);
        Ok(result)
    }
}

impl Kept {
    /// A faulty partition gets the plain solver, which will refuse it in the terms of the call's own options.
    fn solver_for(&mut self, partition: Option<&str>) -> Solver {
        let Some(partition) = partition else { return self.plain.clone() };
        let solver = match self.by_partition.iter().position(|(text, _)| text == partition) {
            Some(index) => self.by_partition.remove(index).1,
            None => {
                // The tuned search and the classroom's each take some partitions that the other refuses.
                let tuned = Options::new().partition(partition);
                let classroom = tuned.clone().algorithm(Algorithm::AStar).heuristic(Heuristic::Pattern);
                match self.plain.with_options(tuned).or_else(|_| self.plain.with_options(classroom)) {
                    Ok(solver) => solver,
                    Err(_) => return self.plain.clone(),
                }
            }
        };
        self.by_partition.push((partition.to_owned(), solver.clone()));
        solver
    }

    /// Tables count towards a call's memory, so those of other partitions go if a quarter of it is taken.
    fn make_room(&mut self, solver: &Solver, partition: Option<&str>, most_memory: Option<u64>) {
        let is_tight = || 4 * cluster::table_bytes(solver) > cluster::memory_limit(solver, most_memory);
        while self.by_partition.first().is_some_and(|(oldest, _)| Some(oldest.as_str()) != partition)
            && (self.by_partition.len() > MOST_PARTITIONS || is_tight())
        {
            self.by_partition.remove(0);
        }
    }
}
