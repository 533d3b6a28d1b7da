//! Proves one board's solution shortest, by calling the solvers in turn.
//!
//! A [`Ledger`] holds what is established. Only the [`Driver`] searches for it: beams lower the best length,
//! and iterations of IDA* raise the lower bound, until the two meet. A large iteration is split into
//! [`Unit`]s, which may run anywhere.

mod beams;
mod deepening;
mod driver;
mod ledger;
mod open_units;
mod single_unit;
mod unit;
mod wire;

pub(crate) use deepening::Until;
pub(crate) use driver::Driver;
pub use ledger::Ledger;
pub(crate) use single_unit::run_unit;
pub(crate) use unit::Spent;
pub use unit::{Report, Unit};
pub(crate) use wire::{Endpoints, Letters};

/// Up to this many cells the tuned solver proves its answer unasked.
pub(crate) const ALWAYS_PROVED_CELLS: usize = 16;
