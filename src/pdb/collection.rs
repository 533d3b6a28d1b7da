//! Several partitions of one tray. The greatest of their estimates is a lower bound too.

use super::{Frame, Partition, Pattern};
use crate::error::{Error, Field, Result, message};
use crate::grid::Size;

/// Partitions, called *layers*, written one after another with `+` between them.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Collection {
    layers: Vec<Partition>,
    patterns: Vec<Pattern>,
}

impl Collection {
    pub fn new(layers: Vec<Partition>) -> Self {
        Self { patterns: layers.iter().flat_map(Partition::patterns).copied().collect(), layers }
    }

    pub fn parse(text: &str) -> Result<Self> {
        let layers = text.split('+').map(Partition::parse).collect::<Result<Vec<_>>>()?;
        if layers.iter().any(|layer| (layer.size(), layer.blank()) != (layers[0].size(), layers[0].blank())) {
            return Err(Error::usage(message![
                Field::Partition,
                format!(" {text:?}: its parts differ in their tray or their _")
            ]));
        }
        Ok(Self::new(layers))
    }

    pub fn layers(&self) -> &[Partition] {
        &self.layers
    }

    /// The patterns of each layer in turn. Two layers may have one in common.
    pub fn patterns(&self) -> &[Pattern] {
        &self.patterns
    }

    pub fn size(&self) -> Size {
        self.layers[0].size()
    }

    pub fn blank(&self) -> usize {
        self.layers[0].blank()
    }

    /// The tables of all these collections, each once and under its usual name.
    pub fn distinct_patterns(collections: &[Self]) -> Vec<Pattern> {
        let (all, mut seen) = (collections.iter().flat_map(Self::patterns), hashbrown::HashSet::new());
        all.map(Pattern::canonical).filter(|&pattern| seen.insert(pattern)).collect()
    }

    /// Slides the blank's home to `blank`, by the way that leaves the tables most compact.
    pub fn with_home(&self, blank: usize) -> Self {
        let size = self.size();
        let nearer = size
            .neighbours(self.blank())
            .map(|(_, cell)| cell)
            .filter(|&cell| size.distance(cell, blank) < size.distance(self.blank(), blank));
        let step = |cell| Self::new(self.layers.iter().map(|layer| layer.with_blank_at(cell)).collect());
        let joined_pairs = |moved: &Self| moved.layers.iter().map(Partition::joined_pairs).sum::<u32>();
        nearer
            .map(|cell| step(cell).with_home(blank))
            .max_by_key(joined_pairs)
            .unwrap_or_else(|| self.clone())
    }

    /// Every way to share out the tiles among these patterns, as indices. The layers come first.
    pub fn covers(&self) -> Vec<Vec<usize>> {
        let mut indices = 0..;
        let mut covers: Vec<Vec<usize>> =
            self.layers.iter().map(|layer| indices.by_ref().take(layer.patterns().len()).collect()).collect();
        let homes = |cover: &[usize]| {
            let mut homes: Vec<u32> = cover.iter().map(|&index| self.patterns[index].homes).collect();
            homes.sort_unstable();
            homes
        };
        let mut partial = vec![(Vec::new(), homes(&covers[0]).iter().sum::<u32>())];
        while let Some((cover, left)) = partial.pop() {
            if left == 0 && covers.iter().all(|known| homes(known) != homes(&cover)) {
                covers.push(cover.clone());
            }
            let first_left = left & left.wrapping_neg();
            for (index, pattern) in self.patterns.iter().enumerate() {
                if pattern.homes & first_left != 0 && pattern.homes & !left == 0 {
                    partial.push(([&cover[..], &[index]].concat(), left ^ pattern.homes));
                }
            }
        }
        covers
    }

    /// This collection of an original tray, as it lies in `frame`.
    pub fn in_frame(&self, frame: &Frame) -> Self {
        Self::new(self.layers.iter().map(|layer| layer.in_frame(frame)).collect())
    }

    /// Draws this collection, which lies in `frame`, on the original tray.
    pub fn drawn_from(&self, frame: &Frame, original: Size) -> String {
        self.layers.iter().map(|layer| layer.drawn_from(frame, original)).collect::<Vec<_>>().join("+")
    }
}

impl From<Partition> for Collection {
    fn from(partition: Partition) -> Self {
        Self::new(vec![partition])
    }
}
