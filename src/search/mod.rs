//! The classroom searches, for any problem: exact in their counts, and able to advance a step at a time.
//!
//! Describe the problem with [`Problem`], choose a [`Strategy`], and step or run a [`Search`].
//!
//! ```
//! use taquin::search::{Algorithm, Blind, Problem, Search, Strategy};
//!
//! /// Get from 1 to a number by adding 1 and doubling.
//! struct Reach(u32);
//!
//! impl Problem for Reach {
//!     type State = u32;
//!     type Action = &'static str;
//!
//!     fn start(&self) -> u32 {
//!         1
//!     }
//!
//!     fn is_goal(&self, number: &u32) -> bool {
//!         *number == self.0
//!     }
//!
//!     fn successors(&self, number: &u32, mut visit: impl FnMut(&'static str, u32, f64)) {
//!         visit("double", number * 2, 1.0);
//!         visit("add 1", number + 1, 1.0);
//!     }
//! }
//!
//! let mut search = Search::new(Reach(10), Blind, Strategy::new(Algorithm::Ucs))?;
//! search.run();
//! assert_eq!(search.solution().unwrap().actions, ["double", "double", "add 1", "double"]);
//! # Ok::<(), taquin::Error>(())
//! ```

mod algorithms;
mod estimate;
mod frontier;
mod number;
mod priority;
mod problem;
mod ranks;
mod reached;
mod step;
mod stepper;
mod strategy;
mod tree;
mod workspace;

pub use crate::runtime::Stop;
pub use estimate::{Admissible, Blind, Consistent, Estimate, Guarantee};
pub(crate) use number::Number;
pub use problem::Problem;
pub use step::{Iteration, Skip, Solution, Step};
pub use stepper::Search;
pub use strategy::{Algorithm, GoalTest, Prune, Strategy, Ties};
pub use tree::{Node, NodeId, NodeStatus};

/// Costs and estimates that differ by no more than this are equal.
pub(crate) const TOLERANCE: f64 = 1e-9;
