//! The tuned search for blocks: breadth first over packed states, or A* where those do not fit.

mod breadth_first;
mod census;
mod encoding;
mod generator;
mod key;
mod packed;
mod shorten;
mod solve;
mod staged;

pub(crate) use census::count_layers;
pub(crate) use packed::LayerCounts;
pub(crate) use shorten::waste;
pub(crate) use solve::solve;
