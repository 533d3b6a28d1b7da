//! One hard proof, in pieces that can be saved, or sent to other machines.
//!
//! A [`Ledger`] holds what is established for one board. [`Solver::plan`](crate::Solver::plan) splits its
//! next iteration into [`Unit`]s, [`Solver::run_unit`](crate::Solver::run_unit) turns each into a
//! [`Report`], and [`Ledger::merge`] takes the reports in any order. All three serialise with serde, and
//! any solver may run any unit, whatever its tables. A [`Checkpoint`] keeps ledgers and results in a file.
//!
//! ```
//! use taquin::work::Ledger;
//! use taquin::{Goal, Options, Solver, TilePuzzle};
//!
//! let puzzle = TilePuzzle::new("4 1 3/7 0 5/8 2 6".parse()?, Goal::Last)?;
//! let solver = Solver::new(Options::new())?;
//! let mut ledger = Ledger::new(&puzzle)?;
//! while !ledger.is_proved() {
//!     for unit in solver.plan(&mut ledger)? {
//!         ledger.merge(&solver.run_unit(&unit)?)?;
//!         if ledger.is_proved() {
//!             break;
//!         }
//!     }
//! }
//! assert_eq!(solver.outcome(&ledger).length(), Some(8));
//! # Ok::<(), taquin::Error>(())
//! ```

mod checkpoint;
pub(crate) mod cluster;
mod parcel;
mod solver;

pub use checkpoint::Checkpoint;

pub use crate::proof::{Ledger, Report, Unit};
