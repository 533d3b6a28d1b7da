//! Euclidean distance: the sum of the tiles' straight-line distances from home.
//!
//! A move brings one tile at most 1 nearer, so it is consistent. It never exceeds Manhattan distance.

use super::descriptor::{Adapted, Descriptor, Measure};
use super::target::Target;
use super::variant::Variant;
use crate::search::Guarantee;

pub(super) const DESCRIPTOR: Descriptor = Descriptor {
    name: "euclidean",
    aliases: &["straight-line"],
    title: "Euclidean",
    summary: "h adds up each tile's straight-line distance from home.",
    guarantee: Guarantee::Consistent,
    measure: Measure::Homes(euclidean),
    adapted: Some(Adapted { estimate: adapted, guarantee: Guarantee::Consistent }),
};

fn euclidean(target: &Target, tiles: &[u16]) -> f64 {
    target.sum(tiles, |place, home| {
        let (down, across) = (f64::from(place.0.abs_diff(home.0)), f64::from(place.1.abs_diff(home.1)));
        (down * down + across * across).sqrt()
    })
}

fn adapted(goal: &Variant, tiles: &[u16]) -> f64 {
    let straight = |(tile, place)| goal.nearest(tile, place, |[down, across]| down.hypot(across));
    goal.total_on_any_axis(goal.placed(tiles).map(straight).sum())
}
