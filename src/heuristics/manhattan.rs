//! Manhattan distance: the moves needed if tiles could pass through each other.
//!
//! A move takes one tile one step, so it is consistent.

use super::descriptor::{Adapted, Descriptor, Measure};
use super::target::{Target, steps};
use super::variant::Variant;
use crate::search::Guarantee;

pub(super) const DESCRIPTOR: Descriptor = Descriptor {
    name: "manhattan",
    aliases: &["h2"],
    title: "Manhattan",
    summary: "h adds up how far each tile is from home, along rows and columns. It never overestimates.",
    guarantee: Guarantee::Consistent,
    measure: Measure::SumOverTiles(manhattan),
    adapted: Some(Adapted { estimate: adapted, guarantee: Guarantee::Consistent }),
};

pub(super) fn manhattan(target: &Target, tiles: &[u16]) -> f64 {
    target.sum(tiles, steps).into()
}

/// Each tile pays for its way to the nearest of its homes.
fn adapted(goal: &Variant, tiles: &[u16]) -> f64 {
    goal.total(goal.distances(tiles))
}
