//! The tables for each tray, from the cheapest to the strongest.

mod large;
mod small;

pub(crate) use small::classroom_partition;

use super::{Collection, Pattern, SMALL_CELLS};
use crate::grid::Size;

#[derive(Clone, Debug)]
pub(crate) struct Tier {
    pub collection: Collection,
    /// About how many times fewer nodes than the first tier it generates.
    pub pruning: f64,
    /// About how many times as fast as the first tier it searches.
    pub strength: f64,
    /// A search from the goal ends with the blank wherever the start has it. These are the tables for each such
    /// home, if the tier has them. They differ only in the table around the first corner.
    pub backward: Vec<Collection>,
}

/// What each further layer of a collection adds to the time that a node takes.
const LAYER_COST: f64 = 0.4;

impl Tier {
    /// The tiers for a tray and home of the blank, as a [`Frame`](crate::pdb::Frame) has them.
    pub fn all(size: Size, blank: usize) -> Vec<Self> {
        if size.cells() <= SMALL_CELLS { small::tiers(size, blank) } else { large::tiers(size, blank) }
    }

    fn new(collection: impl Into<Collection>, pruning: f64) -> Self {
        let collection: Collection = collection.into();
        let strength = pruning / (1.0 + LAYER_COST * (collection.layers().len() - 1) as f64);
        Self { collection, pruning, strength, backward: Vec::new() }
    }

    /// This tier of a square tray, able to search from either end. That makes it `gain` times as strong.
    /// `corner` has the blank's home in the first cell.
    pub fn two_way(&self, corner: &Collection, gain: f64) -> Self {
        let size = corner.size();
        let is_near = |cell: &usize| 2 * size.place(*cell).0.max(size.place(*cell).1) < size.cols();
        Self {
            collection: self.collection.clone(),
            pruning: self.pruning * gain,
            strength: self.strength * gain,
            backward: (0..size.cells()).filter(is_near).map(|home| corner.with_home(home)).collect(),
        }
    }

    /// The tables to look a board up in: `first`, and those for its mirror image if the tier has any.
    pub fn views<'a>(&'a self, first: &'a Collection) -> Vec<&'a Collection> {
        let size = first.size();
        let shape = |collection: &Collection| (collection.layers().len(), collection.patterns().len());
        let mirrors = |other: &&Collection| {
            size.rows() == size.cols()
                && other.blank() == size.mirrored(first.blank())
                && shape(other) == shape(first)
        };
        [first].into_iter().chain([first].into_iter().chain(&self.backward).find(mirrors)).collect()
    }

    /// Each of its tables once.
    pub fn patterns(&self) -> Vec<Pattern> {
        let all = [&self.collection].into_iter().chain(&self.backward).flat_map(Collection::patterns);
        let mut seen = hashbrown::HashSet::new();
        all.map(Pattern::canonical).filter(|&pattern| seen.insert(pattern)).collect()
    }

    pub fn only(collection: Collection) -> Self {
        Self::new(collection, 1.0)
    }

    /// Whether its tables build in a few hundredths of a second.
    pub fn is_small(&self) -> bool {
        let most = match self.collection.size().cells() {
            ..=12 => 6,
            13..=SMALL_CELLS => 5,
            _ => 4,
        };
        self.collection.patterns().iter().all(|pattern| pattern.tiles() <= most || pattern.is_exact())
    }

    /// The longest needless sequences to prune. Finding longer ones takes more time than loading the tables.
    pub fn pruned_length(&self) -> usize {
        let (size, patterns) = (self.collection.size(), self.collection.patterns());
        match patterns {
            [_exact] => 2,
            _ if self.is_small() => 8,
            _ if size.cells() <= SMALL_CELLS || patterns.iter().all(|pattern| pattern.tiles() <= 5) => 10,
            // A narrow tray has fewer sequences of each length.
            _ => [20, 15, 13, 12][size.cols() - 2],
        }
    }
}
