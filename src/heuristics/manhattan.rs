//! Manhattan distance: the moves needed if tiles could pass through each other.
//!
//! A move takes one tile one step, so it is consistent.

use super::descriptor::{Descriptor, Measure};
use super::target::{Target, steps};
use crate::search::Guarantee;

pub(super) const DESCRIPTOR: Descriptor = Descriptor {
    name: "manhattan",
    aliases: &["h2"],
    title: "Manhattan",
    summary: "h adds up how far each tile is from home, along rows and columns. It never overestimates.",
    guarantee: Guarantee::Consistent,
    measure: Measure::SumOverTiles(manhattan),
};

pub(super) fn manhattan(target: &Target, tiles: &[u16]) -> f64 {
    target.sum(tiles, steps).into()
}
