//! Short solutions without a proof, for trays of any size: ever wider beams, and shortcuts near the best so far.
//!
//! States are told apart by hashes alone. A collision can hide a state, but every move is made on a real tray.

mod assignment;
mod beam;
mod effort;
mod finder;
mod guide;
mod mover;
mod ranking;
mod shortcuts;

pub(super) use finder::{Finder, Memory};
