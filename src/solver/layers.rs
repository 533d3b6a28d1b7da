//! All the boards of a small tray, sorted by their distance from a goal.

use crate::tiles::Board;

/// Layers are found breadth first, as far as they are asked for.
#[derive(Clone, Debug)]
pub(super) struct Layers {
    goal: Board,
    /// Four bits a cell. Each layer is in ascending order, which fixes the board that a seed picks.
    layers: Vec<Vec<u64>>,
}

impl Layers {
    /// 1.8 million boards, in 15 MB.
    pub const MAX_CELLS: usize = 10;

    pub fn new(goal: &Board) -> Self {
        let packed = goal.tiles().iter().rev().fold(0, |packed, &tile| packed << 4 | u64::from(tile));
        Self { goal: goal.clone(), layers: vec![vec![packed]] }
    }

    /// The board that `pick` chooses, given how many lie at this depth; or the greatest depth, if none does.
    pub fn choose(&mut self, depth: u64, pick: impl FnOnce(usize) -> usize) -> Result<Board, u64> {
        while self.layers.len() as u64 <= depth {
            let next = self.next_layer();
            if next.is_empty() {
                return Err(self.layers.len() as u64 - 1);
            }
            self.layers.push(next);
        }
        let layer = &self.layers[depth as usize];
        let (packed, size) = (layer[pick(layer.len())], self.goal.size());
        let tiles: Vec<u16> = (0..size.cells()).map(|cell| tile_at(packed, cell) as u16).collect();
        Ok(Board::from_permutation(size, tiles))
    }

    /// A move changes the distance by exactly 1, so a neighbour that is not nearer is farther.
    fn next_layer(&self) -> Vec<u64> {
        let size = self.goal.size();
        let mut known = self.layers.iter().rev();
        let mut next = Vec::new();
        for &board in known.next().expect("the goal is a layer") {
            let blank =
                (0..size.cells()).find(|&cell| tile_at(board, cell) == 0).expect("a board has a blank");
            for (_, cell) in size.neighbours(blank) {
                let tile = tile_at(board, cell);
                next.push(board ^ tile << (4 * cell) ^ tile << (4 * blank));
            }
        }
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

fn tile_at(packed: u64, cell: usize) -> u64 {
    packed >> (4 * cell) & 15
}
