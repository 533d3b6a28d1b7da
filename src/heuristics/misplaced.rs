//! Misplaced tiles: the number that are not home.
//!
//! A move brings at most one tile home, so it is consistent.

use super::descriptor::{Descriptor, Measure};
use super::target::Target;
use crate::search::Guarantee;

pub(super) const DESCRIPTOR: Descriptor = Descriptor {
    name: "misplaced",
    aliases: &["h1", "hamming"],
    title: "Misplaced tiles",
    summary: "h counts the tiles that are not home. Each needs at least one move.",
    guarantee: Guarantee::Consistent,
    measure: Measure::SumOverTiles(misplaced),
};

fn misplaced(target: &Target, tiles: &[u16]) -> f64 {
    target.sum(tiles, |place, home| u32::from(place != home)).into()
}
