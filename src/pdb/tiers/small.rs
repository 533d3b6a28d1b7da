//! The partitions for trays of up to 16 cells.

use super::Tier;
use crate::grid::Size;
use crate::pdb::Partition;

/// For the three homes of the blank on a 4x4: the partitions of each cost that generated the fewest
/// nodes on seeded boards. The last two of each share their first table.
const SQUARE: [[&str; 4]; 3] = [
    ["_abb/aabb/aacb/cccc", "_abb/aabb/aabb/accc", "_aaa/aaaa/bbbb/cbbb", "_aaa/aaaa/bbbb/bbbb"],
    ["a_bb/aabb/aacb/cccc", "a_bb/aabb/aabb/accc", "a_aa/aaaa/bbbb/cbbb", "a_aa/aaaa/bbbb/bbbb"],
    ["aabb/a_bb/aacb/cccc", "aabb/a_bb/aabb/accc", "aaaa/a_aa/bbbb/cbbb", "aaaa/a_aa/bbbb/bbbb"],
];
const SQUARE_STRENGTHS: [f64; 4] = [1.0, 2.3, 6.0, 16.0];

/// On other trays, bands of short rows do best. These are their sizes and each tier's strength.
fn bands(size: Size) -> Vec<(Vec<usize>, f64)> {
    match size.cells() {
        10 => vec![(vec![5, 4], 1.0)],
        12 => vec![(vec![5, 6], 1.0)],
        14 => vec![(vec![5, 4, 4], 1.0), (vec![7, 6], 30.0)],
        15 => vec![(vec![5, 5, 4], 1.0), (vec![7, 7], 30.0)],
        16 => vec![(vec![5, 5, 5], 1.0), (vec![7, 8], 200.0)],
        cells => vec![(vec![cells - 1], 1.0)],
    }
}

/// The fixed partition of the heuristic `pattern`. Students' counts rest on it, so it never changes.
pub fn classroom_partition(size: Size, blank: usize) -> Partition {
    match (size.rows(), size.cells()) {
        (4, 16) => partitions(size, blank).swap_remove(1).0,
        (_, cells @ ..=9) => Partition::in_bands(size, blank, &[(cells - 1) / 2, cells / 2]),
        _ => partitions(size, blank).swap_remove(0).0,
    }
}

pub(super) fn tiers(size: Size, blank: usize) -> Vec<Tier> {
    partitions(size, blank).into_iter().map(|(partition, pruning)| Tier::new(partition, pruning)).collect()
}

fn partitions(size: Size, blank: usize) -> Vec<(Partition, f64)> {
    if (size.rows(), size.cols()) != (4, 4) {
        let banded = |(tiles, strength): (Vec<_>, _)| (Partition::in_bands(size, blank, &tiles), strength);
        return bands(size).into_iter().map(banded).collect();
    }
    let parse = |text| Partition::parse(text).expect("the built-in partitions are sound");
    let partitions = SQUARE.into_iter().find(|tiers| parse(tiers[0]).blank() == blank);
    let partitions = partitions.expect("a frame puts the blank's home in a corner, beside it or inside");
    partitions.map(parse).into_iter().zip(SQUARE_STRENGTHS).collect()
}
