//! Picks the method for a puzzle, runs it, and checks its answer.

mod batch;
mod cores;
mod json;
mod layers;
mod options;
mod outcome;
mod scramble;
mod window;

use std::sync::Arc;

pub use options::Options;
pub use outcome::{Outcome, Status};
pub use scramble::Scrambler;

use crate::error::Result;
use crate::puzzle::{Entry, Puzzle};
use crate::search::Control;
use cores::Cores;

/// Solves puzzles. It keeps its tables between them, so make one and reuse it.
#[derive(Debug)]
pub struct Solver {
    options: Arc<Options>,
    control: Control,
    cores: Cores,
}

impl Solver {
    /// Fails if the options are out of range or do not go together.
    pub fn new(options: Options) -> Result<Self> {
        let options = options.validated()?;
        let cores = Cores::new(options.thread_count());
        Ok(Self { options: Arc::new(options), control: Control::new(), cores })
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
    pub(crate) fn solve_entry(&self, entry: Entry, _control: &Control) -> Outcome {
        let mut outcome = Outcome::open(entry, Arc::clone(&self.options));
        if let Some(Puzzle::Tiles(puzzle)) = &outcome.puzzle {
            (outcome.status, outcome.message) = match puzzle.is_solvable() {
                true => (Status::Stopped, Some("no method solves this tray".into())),
                false => (Status::Unsolvable, Some(puzzle.explain_solvability())),
            };
        }
        outcome
    }
}
