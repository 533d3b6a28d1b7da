//! Linear conflict: Manhattan distance, plus 2 for each tile that must leave its home row or column to let
//! others pass.
//!
//! Manhattan distance counts neither the step out nor the step back. The move that takes a tile out of its
//! line adds 1 to that distance as it removes at most 2 here, so it is consistent.
//!
//! Hansson, Mayer and Yung, "Criticizing solutions to relaxed models yields powerful admissible
//! heuristics", 1992.

use super::descriptor::{Adapted, Descriptor, Measure};
use super::manhattan::manhattan;
use super::target::Target;
use super::variant::Variant;
use crate::grid::Size;
use crate::search::Guarantee;

pub(super) const DESCRIPTOR: Descriptor = Descriptor {
    name: "linear-conflict",
    aliases: &[],
    title: "Linear conflict",
    summary: "h is Manhattan, plus 2 for each tile that must leave its line to let others pass.",
    guarantee: Guarantee::Consistent,
    measure: Measure::Homes(linear_conflict),
    adapted: Some(Adapted { estimate: adapted, guarantee: Guarantee::Admissible }),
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

/// In each line, the tiles in rising order that would pay most to leave it stay, and the others pay.
/// Tiles with a repeated label are left out, since they may go elsewhere.
fn adapted(goal: &Variant, tiles: &[u16]) -> f64 {
    let (mut needs, [rows, cols]) = (goal.distances(tiles), [goal.size.rows(), goal.size.cols()]);
    // For each tile so far that is at home in the line: its home along it, and the most saved if it stays.
    let mut staying: Vec<(u8, f64)> = Vec::new();
    for (axis, lines, length, strides) in [(0, rows, cols, [cols, 1]), (1, cols, rows, [1, cols])] {
        for line in 0..lines {
            let mut all = 0.0;
            for tile in (0..length).map(|along| tiles[line * strides[0] + along * strides[1]]) {
                let home =
                    goal.only_home(tile).map(|(row, col)| if axis == 0 { (row, col) } else { (col, row) });
                let Some((_, home)) = home.filter(|home| usize::from(home.0) == line) else { continue };
                let before =
                    staying.iter().filter(|other| other.0 < home).fold(0.0, |most, other| other.1.max(most));
                staying.push((home, before + goal.detour(tile, axis)));
                all += goal.detour(tile, axis);
            }
            needs.by_axis[axis] += all - staying.drain(..).fold(0.0, |most, tile| tile.1.max(most));
        }
    }
    goal.total(needs)
}
