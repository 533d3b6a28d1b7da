//! The partitions for each tray, from the cheapest to the strongest.

use crate::grid::Size;
use crate::tiles::pattern::Partition;

#[derive(Clone, Debug)]
pub(super) struct Tier {
    pub partition: Partition,
    /// About how many times as fast as the first tier it searches.
    pub strength: f64,
}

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
pub(super) fn classroom(size: Size, blank: usize) -> Partition {
    match (size.rows(), size.cells()) {
        (4, 16) => Tier::all(size, blank).swap_remove(1).partition,
        (_, cells @ ..=9) => Partition::in_bands(size, blank, &[(cells - 1) / 2, cells / 2]),
        _ => Tier::all(size, blank).swap_remove(0).partition,
    }
}

impl Tier {
    /// The tiers for a tray and home of the blank, as a [`Frame`](crate::tiles::pattern::Frame) has them.
    pub fn all(size: Size, blank: usize) -> Vec<Self> {
        if (size.rows(), size.cols()) != (4, 4) {
            let tier = |(tiles, strength): (Vec<_>, _)| Self {
                partition: Partition::in_bands(size, blank, &tiles),
                strength,
            };
            return bands(size).into_iter().map(tier).collect();
        }
        let parse = |text| Partition::parse(text).expect("the built-in partitions are sound");
        let partitions = SQUARE.into_iter().find(|tiers| parse(tiers[0]).blank() == blank);
        let partitions = partitions.expect("a frame puts the blank's home in a corner, beside it or inside");
        partitions
            .map(parse)
            .into_iter()
            .zip(SQUARE_STRENGTHS)
            .map(|(partition, strength)| Self { partition, strength })
            .collect()
    }

    pub fn only(partition: Partition) -> Self {
        Self { partition, strength: 1.0 }
    }

    /// Whether its tables build in a few hundredths of a second.
    pub fn is_small(&self) -> bool {
        let most = if self.partition.size().cells() <= 12 { 6 } else { 5 };
        self.partition.patterns().iter().all(|pattern| pattern.tiles() <= most || pattern.is_exact())
    }

    /// The longest needless sequences to prune. Finding longer ones takes more time than loading the tables.
    pub fn pruned_length(&self) -> usize {
        match self.partition.patterns() {
            [_exact] => 2,
            _ if self.is_small() => 8,
            _ => 10,
        }
    }
}
