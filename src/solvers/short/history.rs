//! The way back from any state of a beam.

use crate::grid::Direction;

/// Every layer of a search, at a byte a state: a bit for each of its children that was kept.
/// A layer's states are in the order of their parents, and of the directions.
#[derive(Default)]
pub(super) struct History(Vec<Vec<u8>>);

impl History {
    pub fn push(&mut self, kept: Vec<u8>) {
        self.0.push(kept);
    }

    /// The number of states at each depth.
    #[cfg(any(test, feature = "training"))]
    pub fn widths(&self) -> impl Iterator<Item = usize> {
        self.0.iter().map(Vec::len)
    }

    /// The index of a state's child, which must have been kept.
    #[cfg(any(test, feature = "training"))]
    pub fn child(&self, depth: usize, index: usize, direction: Direction) -> usize {
        let earlier_siblings = self.0[depth][index] & ((1 << direction as u8) - 1);
        self.0[depth][..index].iter().chain([&earlier_siblings]).map(|kept| kept.count_ones() as usize).sum()
    }

    /// The parent of a state below the start, and the move from it.
    pub fn origin(&self, depth: usize, mut index: usize) -> (usize, Direction) {
        // Whole words are skipped first, since a layer may have millions of states.
        let (layer, mut parent) = (&self.0[depth - 1], 0);
        for word in layer.as_chunks().0 {
            let Some(later) = index.checked_sub(u64::from_le_bytes(*word).count_ones() as usize) else {
                break;
            };
            (index, parent) = (later, parent + word.len());
        }
        let mut children = (parent..)
            .flat_map(|parent| Direction::ALL.map(|way| (parent, way)))
            .filter(|&(parent, way)| layer[parent] >> way as u8 & 1 == 1);
        children.nth(index).expect("every state has a parent")
    }

    pub fn path(&self, depth: usize, mut index: usize) -> Vec<Direction> {
        let mut moves = vec![Direction::Up; depth];
        for depth in (1..=depth).rev() {
            (index, moves[depth - 1]) = self.origin(depth, index);
        }
        moves
    }
}
