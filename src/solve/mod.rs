//! Picks the method for a puzzle, runs it, and checks its answer.

mod batch;
mod blocks;
mod classroom;
mod few_tiles;
mod finding;
mod json;
mod memory;
mod optimal;
mod options;
mod outcome;
pub(crate) mod short;
mod tiles;
mod window;
pub mod work;

use std::sync::{Arc, Mutex};

pub(crate) use blocks::{NO_WAY_HOME, block_estimator};
pub use options::Options;
pub use outcome::{Outcome, Status};
pub(crate) use tiles::ALWAYS_PROVED_CELLS;

use crate::blocks::BlockEstimator;
use crate::error::Result;
use crate::formats::Entry;
use crate::pdb::{Cache, TableFile};
use crate::puzzle::Puzzle;
use crate::runtime::Cores;
use crate::runtime::{Control, Job};
use crate::search::{Estimate, Problem};
use crate::tiles::Board;
use classroom::Estimators;
use memory::Memory;
use optimal::Optimal;
use work::Ledger;

/// Solves puzzles. It keeps its tables between them, so make one and reuse it.
///
/// Threads may share it, and its clones share its tables.
///
/// The tour has an example: [One board](crate#one-board).
#[derive(Clone, Debug)]
pub struct Solver {
    options: Arc<Options>,
    control: Control,
    cores: Arc<Cores>,
    memory: Arc<Memory>,
    optimal: Arc<Optimal>,
    estimators: Arc<Estimators>,
}

/// One puzzle's turn with a solver.
struct Task<'a> {
    job: Job<'a>,
    /// About how many puzzles of the batch follow.
    following: u64,
    /// Whether no other puzzle is expected to run beside it.
    is_alone: bool,
    /// What earlier runs established, and where a checkpoint looks for what this one does.
    ledger: Option<&'a Mutex<Ledger>>,
}

impl Solver {
    /// Fails if the options are out of range or do not go together.
    pub fn new(options: Options) -> Result<Self> {
        let options = options.validated()?;
        Ok(Self {
            control: Control::new(),
            cores: Arc::new(Cores::new(options.thread_count())),
            memory: Arc::new(Memory::new(options.thread_count())),
            optimal: Arc::new(Optimal::new(&options)?),
            estimators: Arc::default(),
            options: Arc::new(options),
        })
    }

    /// Lets `control` cancel this solver's work and hear of its progress.
    #[must_use]
    pub fn with_control(self, control: Control) -> Self {
        Self { control, ..self }
    }

    /// A solver with other options and the same control.
    /// If they name the same threads and cache, the two also share their tables, cores and memory.
    pub fn with_options(&self, mut options: Options) -> Result<Self> {
        options.threads = options.threads.or(self.options.threads);
        options.cache = options.cache.or_else(|| self.options.cache.clone());
        if (options.threads, &options.cache) != (self.options.threads, &self.options.cache) {
            return Ok(Self::new(options)?.with_control(self.control.clone()));
        }
        let options = options.validated()?;
        let optimal = self.optimal.with_options(&options)?;
        // The estimators hold tables of the partition.
        let estimators =
            if Arc::ptr_eq(&optimal, &self.optimal) { Arc::clone(&self.estimators) } else { Arc::default() };
        Ok(Self {
            control: self.control.clone(),
            cores: Arc::clone(&self.cores),
            memory: Arc::clone(&self.memory),
            optimal,
            estimators,
            options: Arc::new(options),
        })
    }

    /// Solves a puzzle of any kind, or an [`Entry`], whose id and notices the outcome keeps.
    pub fn solve(&self, puzzle: impl Into<Entry>) -> Outcome {
        let _core = self.cores.occupy();
        self.solve_entry(puzzle.into().numbered(1), &self.control)
    }

    /// Why the puzzle is unsolvable, if that shows without a search and the options ask for none anyway.
    pub(crate) fn refutation(&self, puzzle: &Puzzle) -> Option<String> {
        match puzzle {
            Puzzle::Tiles(puzzle) => self.refute_tiles(puzzle),
            Puzzle::Blocks(_) if self.options.no_parity_check => None,
            Puzzle::Blocks(puzzle) => {
                let problem = self.block_problem(puzzle).ok()?;
                let at_least = BlockEstimator::blocking(&problem).estimate(&problem.start());
                at_least.is_infinite().then(|| NO_WAY_HOME.into())
            }
        }
    }

    /// The caller occupies one of the cores; a hard puzzle borrows those that are idle.
    pub(crate) fn solve_entry(&self, entry: Entry, control: &Control) -> Outcome {
        self.solve_entry_from(None, entry, control)
    }

    fn solve_entry_from(&self, ledger: Option<&Mutex<Ledger>>, entry: Entry, control: &Control) -> Outcome {
        let task = Task {
            ledger,
            job: Job::start(&self.options.limits, control),
            following: entry.following.unwrap_or(0),
            is_alone: entry.following == Some(0) && self.cores.busy() <= 1,
        };
        let mut outcome = Outcome::open(entry, Arc::clone(&self.options));
        let Some(puzzle) = &outcome.puzzle else { return outcome };
        let finding = match puzzle {
            Puzzle::Tiles(puzzle) => self.solve_tiles(puzzle, &task),
            Puzzle::Blocks(puzzle) => self.solve_blocks(puzzle, &task),
        };
        match finding {
            Ok(finding) => outcome.record(finding),
            Err(error) => outcome.message = Some(error.with_flags()),
        }
        Outcome { elapsed: task.job.elapsed(), ..outcome }
    }

    /// Builds and stores every tier of tables for this goal that fits the memory limit.
    pub(crate) fn build_tables(&self, goal: &Board) -> Result<Vec<TableFile>> {
        self.optimal.build_tables(goal, &Job::start(&self.options.limits, &self.control))
    }

    /// Gets ever stronger tables for this goal, as far as they fit, for solves that are to come.
    pub(crate) fn warm_up(&self, goal: &Board) {
        self.optimal.warm_up(goal, &self.job());
    }

    /// Starts other long work under this solver's limits and control.
    pub(crate) fn job(&self) -> Job<'_> {
        Job::start(&self.options.limits, &self.control)
    }

    pub(crate) fn thread_count(&self) -> usize {
        self.options.thread_count()
    }

    pub(crate) fn cache(&self) -> &Cache {
        self.optimal.cache()
    }
}
