//! All the boards of a small tray, sorted by their distance from a goal.

use crate::grid::Size;
use crate::runtime::{Job, Stop};
use crate::tiles::{Board, Packed, Position};

/// Layers are found breadth first, as far as they are asked for.
#[derive(Clone, Debug)]
pub(super) struct Layers {
    size: Size,
    /// Each layer is in ascending order, which fixes the board that a seed picks.
    layers: Vec<Vec<Packed>>,
}

impl Layers {
    /// 1.8 million boards, in 15 MB.
    pub const MAX_CELLS: usize = 10;

    pub fn new(goal: &Board) -> Self {
        Self { size: goal.size(), layers: vec![vec![Packed::of(goal)]] }
    }

    /// Finds the layers up to this depth, as far as there are any.
    pub fn reach(&mut self, depth: u64, job: &Job) -> Result<(), Stop> {
        while self.layers.len() as u64 <= depth {
            job.check()?;
            let next = self.next_layer();
            if next.is_empty() {
                break;
            }
            self.layers.push(next);
        }
        Ok(())
    }

    /// The board that `pick` chooses, given how many lie at this depth; or the greatest depth that is reached.
    pub fn choose(&self, depth: u64, pick: impl FnOnce(usize) -> usize) -> Result<Board, u64> {
        if self.layers.len() as u64 <= depth {
            return Err(self.layers.len() as u64 - 1);
        }
        let layer = &self.layers[depth as usize];
        Ok(layer[pick(layer.len())].board(self.size))
    }

    /// A move changes the distance by exactly 1, so a neighbour that is not nearer is farther.
    fn next_layer(&self) -> Vec<Packed> {
        let mut known = self.layers.iter().rev();
        let last = known.next().expect("the goal is a layer");
        let mut next: Vec<_> = last.iter().flat_map(|board| board.neighbours(self.size)).collect();
        next.sort_unstable();
        next.dedup();
        // Both lists ascend, so one pass subtracts the nearer layer.
        let mut nearer = known.next().into_iter().flatten().peekable();
        next.retain(|board| {
            while nearer.next_if(|&near| near < board).is_some() {}
            nearer.peek() != Some(&board)
        });
        next.shrink_to_fit();
        next
    }
}
