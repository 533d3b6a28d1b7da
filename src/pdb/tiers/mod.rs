//! The tables for each tray, from the cheapest to the strongest.

mod large;
mod small;

pub(crate) use small::classroom_partition;

use super::{Collection, Frame, Pattern, SMALL_CELLS};
use crate::grid::Size;

#[derive(Clone, Debug)]
pub(crate) struct Tier {
    pub collection: Collection,
    /// About how many times fewer nodes than the first tier it generates.
    pub pruning: f64,
    /// About how many times as fast as the first tier it searches.
    pub strength: f64,
    /// What the tables for a search from the goal are derived from.
    inverse: Collection,
}

/// What each further layer of a collection adds to the time that a node takes.
const LAYER_COST: f64 = 0.4;

impl Tier {
    /// The tiers for a tray and home of the blank, as a [`Frame`](crate::pdb::Frame) has them.
    pub fn all(size: Size, blank: usize) -> Vec<Self> {
        if size.cells() <= SMALL_CELLS {
            return small::tiers(size, blank);
        }
        let mut tiers = large::tiers(size, blank);
        // A table of 7 tiles is too large to have one for each home.
        if let [.., weaker, strongest] = &mut tiers[..] {
            strongest.inverse = weaker.collection.clone();
        }
        tiers
    }

    fn new(collection: impl Into<Collection>, pruning: f64) -> Self {
        let collection: Collection = collection.into();
        let strength = pruning / (1.0 + LAYER_COST * (collection.layers().len() - 1) as f64);
        Self { inverse: collection.clone(), collection, pruning, strength }
    }

    /// The tables to look a board up in: as it is and, where the same tables will do, mirrored.
    pub fn views(&self) -> Vec<Collection> {
        let (size, home) = (self.collection.size(), self.collection.blank());
        let mirrors = size.rows() == size.cols() && size.mirrored(home) == home;
        vec![self.collection.clone(); 1 + usize::from(mirrors)]
    }

    /// The same for a search from the goal, in which the blank's `home` is where the start has it.
    /// Only the tables near the two homes differ from a weaker tier's, or this one's.
    pub fn inverse_views(&self, home: usize) -> Vec<Collection> {
        let size = self.collection.size();
        if home == self.collection.blank() {
            return self.views();
        }
        let mirrored = (size.rows() == size.cols()).then(|| size.mirrored(home));
        [home].into_iter().chain(mirrored).map(|home| self.inverse.with_home(home)).collect()
    }

    /// Each table of a search from the start once.
    pub fn patterns(&self) -> Vec<Pattern> {
        Collection::distinct_patterns(std::slice::from_ref(&self.collection))
    }

    /// Each table of the searches from the goal once.
    pub fn inverse_patterns(&self) -> Vec<Pattern> {
        let views: Vec<_> =
            Frame::homes_of(self.collection.size()).flat_map(|home| self.inverse_views(home)).collect();
        Collection::distinct_patterns(&views)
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
