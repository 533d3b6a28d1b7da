//! Picks the method for a puzzle, runs it, and checks its answer.

mod batch;
mod cores;
mod json;
mod layers;
mod optimal;
mod options;
mod outcome;
mod scramble;
mod window;

use std::sync::Arc;

pub use options::Options;
pub use outcome::{Outcome, Status};
pub use scramble::Scrambler;

use crate::error::Result;
use crate::puzzle::{Entry, Moves, Puzzle};
use crate::search::{Control, Job};
use crate::tiles::pattern::{Cache, TableFile};
use crate::tiles::{Board, TilePuzzle};
use cores::Cores;
use optimal::{Optimal, Proof};

/// Solves puzzles. It keeps its tables between them, so make one and reuse it.
#[derive(Debug)]
pub struct Solver {
    options: Arc<Options>,
    control: Control,
    cores: Cores,
    optimal: Optimal,
}

impl Solver {
    /// Fails if the options are out of range or do not go together.
    pub fn new(options: Options) -> Result<Self> {
        let options = options.validated()?;
        let cores = Cores::new(options.thread_count());
        let optimal = Optimal::new(&options)?;
        Ok(Self { options: Arc::new(options), control: Control::new(), cores, optimal })
    }

    /// Lets `control` cancel this solver's work and hear of its progress.
    #[must_use]
    pub fn with_control(self, control: Control) -> Self {
        Self { control, ..self }
    }

    /// Solves one puzzle. Its id is `1`.
    pub fn solve(&self, puzzle: impl Into<Puzzle>) -> Outcome {
        let _core = self.cores.occupy();
        self.solve_entry(Entry::new("1", puzzle), &self.control)
    }

    /// The caller occupies one of the cores; a hard puzzle borrows those that are idle.
    pub(crate) fn solve_entry(&self, entry: Entry, control: &Control) -> Outcome {
        let job = Job::start(&self.options.limits, control);
        let following = entry.following.unwrap_or(0);
        let mut outcome = Outcome::open(entry, Arc::clone(&self.options));
        let Some(puzzle) = outcome.puzzle.take() else { return outcome };
        match &puzzle {
            Puzzle::Tiles(puzzle) => self.solve_tiles(puzzle, &job, following, &mut outcome),
        }
        Outcome { puzzle: Some(puzzle), elapsed: job.elapsed(), ..outcome }
    }

    fn solve_tiles(&self, puzzle: &TilePuzzle, job: &Job, following: u64, outcome: &mut Outcome) {
        if !puzzle.is_solvable() {
            return outcome.fail(Status::Unsolvable, puzzle.explain_solvability());
        }
        let (start, Some(goal)) = (puzzle.start(), puzzle.goal_board()) else {
            return outcome.fail(Status::Invalid, "the goal must be one board");
        };
        if let Err(error) = self.optimal.check_goal(goal) {
            return outcome.fail(Status::Invalid, error);
        }
        let mut proof = Proof::default();
        match self.optimal.solve((start, goal), job, &self.cores, following, &mut proof) {
            Ok(moves) => {
                assert!(start.after(&moves).as_ref() == Ok(goal), "the moves for {start} do not replay");
                (outcome.status, outcome.optimal) = (Status::Solved, true);
                outcome.moves = Some(Moves::Tiles(moves));
            }
            Err(stop) => {
                proof.lower_bound = proof.lower_bound.max(start.manhattan(goal));
                outcome.fail(Status::Stopped, stop);
            }
        }
        (outcome.lower_bound, outcome.tables) = (Some(proof.lower_bound), proof.tables);
        (outcome.counts, outcome.max_frontier) = (proof.counts, proof.max_frontier);
    }

    /// Builds and stores every tier of tables for this goal that fits the memory limit.
    pub(crate) fn build_tables(&self, goal: &Board) -> Result<Vec<TableFile>> {
        self.optimal.build_tables(goal, &Job::start(&self.options.limits, &self.control))
    }

    pub(crate) fn cache(&self) -> &Cache {
        self.optimal.cache()
    }
}
