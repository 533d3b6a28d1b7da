//! Solves sliding puzzles, and proves the solution shortest.
//!
//! ```
//! use taquin::{Board, Goal, Options, Size, Solver, TilePuzzle};
//!
//! let start = Board::new(Size::new(3, 3)?, [4, 1, 3, 7, 0, 5, 8, 2, 6])?;
//! let puzzle = TilePuzzle::new(start, Goal::Last)?;
//! let outcome = Solver::new(Options::new())?.solve(puzzle);
//! assert_eq!(outcome.length(), Some(8));
//! assert!(outcome.is_optimal());
//! # Ok::<(), taquin::Error>(())
//! ```

// Some internals serve only the program. The default build still finds dead code.
#![cfg_attr(not(feature = "cli"), allow(dead_code, unused_imports))]

#[doc(hidden)]
pub mod bindings;
mod blocks;
#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod cli;
mod cpu;
mod error;
mod grid;
mod lab;
mod puzzle;
pub mod search;
#[cfg(feature = "cli")]
mod serve;
mod solver;
mod text;
mod tiles;

pub use blocks::{Arrangement, BlockMove, BlockPuzzle, Metric};
pub use blocks::{BlockEstimator, BlockLayout, BlockProblem, Shift};
pub use error::{Error, ErrorKind};
pub use grid::{Direction, MoveOrder, Size};
pub use lab::audit::BlockAuditor;
pub use lab::audit::{Audit, Auditor, Estimated, audit};
pub use lab::census::census_of_blocks;
pub use lab::census::{Census, census};
#[cfg(feature = "plot")]
pub use lab::{Chart, ComparisonChart};
pub use lab::{Comparison, Experiment, Findings, Methods, Run, Steps, Study};
pub use puzzle::{Entry, Form, Moves, Puzzle, ReadOptions, Reader, Verdict, verify, verify_blocks};
pub use search::Algorithm;
pub use search::control::{Control, Event};
pub use search::limits::Limits;
#[cfg(feature = "training")]
#[doc(hidden)]
pub use solver::short::training;
pub use solver::work;
pub use solver::{Options, Outcome, Scrambler, Solver, Status};
pub use tiles::{Board, CustomGoal, Goal, GoalPattern, Notation, Rule, TilePuzzle};
pub use tiles::{CustomHeuristic, Estimator, Heuristic, TileProblem};
