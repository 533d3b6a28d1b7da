//! The searches behind [`Solver`](crate::Solver). Each takes a puzzle and a [`Task`], and knows no other.

pub(crate) mod all;
mod automaton;
pub(crate) mod blocks;
pub(crate) mod classroom;
pub(crate) mod edits;
mod few_tiles;
mod finding;
pub(crate) mod optimal;
pub(crate) mod short;
mod task;
pub(crate) mod variants;

pub(crate) use few_tiles::FewTiles;
pub(crate) use finding::{Ending, Finding, Solutions, Statistics};
pub(crate) use task::Task;
