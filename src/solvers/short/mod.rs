//! Short solutions for boards of any size, and proofs for the easy ones.

mod assist;
mod beam;
mod chooser;
mod drift;
mod effort;
mod evaluation;
mod features;
mod history;
mod lines;
mod local_beam;
mod numbering;
mod objective;
mod pace;
mod partial;
mod passes;
mod polish;
mod potential;
mod prover;
mod pull;
mod rounds;
#[cfg(any(test, feature = "training"))]
mod self_play;
pub(crate) mod shorten;
mod solve;
mod sweep;
#[cfg(test)]
mod tests;
#[cfg(any(test, feature = "training"))]
pub mod training;
mod walled;
mod working_board;

pub(crate) use assist::{Known, raise_bound, run_beam};
pub(crate) use solve::{solve, solve_partly};
