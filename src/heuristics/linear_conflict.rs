//! Linear conflict: Manhattan distance, plus 2 for each tile that must leave its home row or column to let
//! others pass.
//!
//! Manhattan distance counts neither the step out nor the step back. The move that takes a tile out of its
//! line adds 1 to that distance as it removes at most 2 here, so it is consistent.
//!
//! Hansson, Mayer and Yung, "Criticizing solutions to relaxed models yields powerful admissible
//! heuristics", 1992.

use super::descriptor::{Descriptor, Measure};
use super::manhattan::manhattan;
use super::target::Target;
use crate::grid::Size;
use crate::search::Guarantee;

pub(super) const DESCRIPTOR: Descriptor = Descriptor {
    name: "linear-conflict",
    aliases: &[],
    title: "Linear conflict",
    summary: "h is Manhattan, plus 2 for each tile that must leave its line to let others pass.",
    guarantee: Guarantee::Consistent,
    measure: Measure::Homes(linear_conflict),
};

fn linear_conflict(target: &Target, tiles: &[u16]) -> f64 {
    let (rows, cols) = (target.size.rows(), target.size.cols());
    let mut scratch = [0; Size::MAX_SIDE];
    let mut leavers = 0;
    for row in 0..rows {
        let homes = tiles[row * cols..][..cols].iter().filter_map(|&tile| target.home(tile));
        leavers +=
            must_leave(homes.filter(|home| usize::from(home.0) == row).map(|home| home.1), &mut scratch);
    }
    for col in 0..cols {
        let homes = tiles[col..].iter().step_by(cols).filter_map(|&tile| target.home(tile));
        leavers +=
            must_leave(homes.filter(|home| usize::from(home.1) == col).map(|home| home.0), &mut scratch);
    }
    manhattan(target, tiles) + 2.0 * leavers as f64
}

/// Tiles cannot pass within a line, so all but a longest increasing subsequence of their homes must leave it.
/// `lowest_ends` is scratch space: the lowest home that ends such a subsequence of each length.
#[inline]
pub(crate) fn must_leave(homes: impl Iterator<Item = u8>, lowest_ends: &mut [u8; Size::MAX_SIDE]) -> usize {
    let (mut tiles, mut longest) = (0, 0);
    for home in homes {
        let length = lowest_ends[..longest].partition_point(|&end| end < home);
        lowest_ends[length] = home;
        (tiles, longest) = (tiles + 1, longest.max(length + 1));
    }
    tiles - longest
}
