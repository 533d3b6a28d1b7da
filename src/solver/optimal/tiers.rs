//! The partitions for each tray, from the cheapest to the strongest.

use crate::grid::Size;
use crate::tiles::pattern::{MAX_TILES, Partition};

#[derive(Clone, Debug)]
pub(super) struct Tier {
    pub partition: Partition,
    /// About how many times as fast as the first tier it searches.
    pub strength: f64,
}

/// Tiers that generated the fewest nodes on seeded boards, each with its strength.
/// Every tray is drawn in its [`Frame`](crate::tiles::pattern::Frame).
const MEASURED: &[(&str, f64)] = &[
    ("_aab/aabb/accb/cccb", 1.0),
    ("_abb/aabb/aabb/accc", 3.0),
    ("_aaa/aaaa/bbbb/bbbc", 8.0),
    ("_aaa/aaaa/bbbb/bbbb", 30.0),
];

impl Tier {
    /// The tiers of a tray that is no wider than tall.
    pub fn all(size: Size, blank: usize) -> Vec<Self> {
        let tiles = size.cells() - 1;
        if tiles <= MAX_TILES {
            return vec![Self::only(Partition::in_bands(size, blank, &[tiles]))];
        }
        let tiers = MEASURED.iter().map(|&(text, strength)| Self {
            partition: Partition::parse(text).expect("the built-in partitions are sound"),
            strength,
        });
        let tiers: Vec<_> =
            tiers.filter(|tier| (tier.partition.size(), tier.partition.blank()) == (size, blank)).collect();
        if !tiers.is_empty() {
            return tiers;
        }
        [(5, 1.0), (7, 8.0), (8, 20.0)]
            .map(|(k, strength)| {
                let bands: Vec<usize> = (0..tiles).collect::<Vec<_>>().chunks(k).map(|c| c.len()).collect();
                Self { partition: Partition::in_bands(size, blank, &bands), strength }
            })
            .into()
    }

    pub fn only(partition: Partition) -> Self {
        Self { partition, strength: 1.0 }
    }

    /// The longest needless sequences to prune. Finding them costs little beside loading the tables.
    pub fn pruned_length(&self) -> usize {
        let patterns = self.partition.patterns();
        super::iteration::knob(
            "FSM",
            match patterns.iter().map(|pattern| pattern.tiles()).max() {
                _ if patterns.len() == 1 => 2,
                Some(..=5) => 8,
                Some(6) => 10,
                _ => 12,
            },
        ) as usize
    }
}
