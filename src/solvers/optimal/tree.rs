//! The search tree of one board, whatever engine expands it.

use super::engine::{Engine, Kernel, Node, Prefix};
use super::iteration::{Halt, Iteration, Layer, Report};
use crate::grid::Direction;
use crate::pdb::Homes;
use crate::runtime::Counts;

/// Moves are in the directions of the board's frame.
pub(super) trait Tree: Send + Sync {
    /// No solution is shorter, and every solution has the same parity.
    fn estimate(&self) -> u64;

    /// Searches all that lies within `bound` after these first moves.
    fn search(&self, prefix: &[Direction], bound: u64, iteration: &Iteration) -> Report;

    /// Divides what lies within `bound` into about `wanted` subtrees.
    fn split(&self, bound: u64, wanted: usize) -> Split;
}

#[derive(Default)]
pub(crate) struct Split {
    /// The first moves of each subtree, the largest and most promising first.
    pub prefixes: Vec<Vec<Direction>>,
    pub counts: Counts,
    /// A solution that was met on the way. There are no prefixes then.
    pub solution: Option<Vec<Direction>>,
}

pub(super) struct Rooted<'a, E: Engine> {
    engine: &'a E,
    board: Homes,
    root: (E::Root, u64),
}

impl<'a, E: Engine> Rooted<'a, E> {
    pub fn new(engine: &'a E, board: &Homes) -> Self {
        Self { engine, board: *board, root: engine.root(board) }
    }

    /// The node after these moves, unless it is pruned or beyond the bound.
    fn node_after(&self, prefix: &[Direction], bound: u64) -> Option<E::Node> {
        let state = self.engine.automaton().after(self.board.blank() as u32, prefix)?;
        let moves = bound.checked_sub(prefix.len() as u64)?;
        let node = |(root, estimate): &(E::Root, u64)| {
            (*estimate <= moves).then(|| self.engine.node(root, moves, state))
        };
        if prefix.is_empty() { node(&self.root) } else { node(&self.engine.root(&self.board.after(prefix))) }
    }

    /// A node keeps only its prefix, so the rest of a long solution is found again from where that ends.
    /// This small search recovers a path already counted, and adds nothing to the counts.
    fn complete(&self, mut moves: Vec<Direction>, bound: u64) -> Vec<Direction> {
        const WIDTH: usize = 8;
        while !self.board.after(&moves).is_solved() {
            let mut kernel = self.engine.kernel();
            kernel.push(self.node_after(&moves, bound).as_slice());
            moves.extend(loop {
                let count = kernel.len().min(WIDTH);
                assert!(count > 0, "a prefix that led to the goal once leads there again");
                if let Err(prefix) = kernel.expand(count, u64::MAX) {
                    break prefix.moves();
                }
            });
        }
        moves
    }
}

impl<E: Engine> Tree for Rooted<'_, E> {
    fn estimate(&self) -> u64 {
        self.root.1
    }

    fn search(&self, prefix: &[Direction], bound: u64, iteration: &Iteration) -> Report {
        let Some(node) = self.node_after(prefix, bound) else { return Report::default() };
        let mut report = iteration.run(self.engine, node);
        if let Some(Halt::Found(moves)) = &mut report.halt {
            *moves = self.complete([prefix, moves].concat(), bound);
        }
        report
    }

    fn split(&self, bound: u64, wanted: usize) -> Split {
        let Some(root) = self.node_after(&[], bound) else { return Split::default() };
        let layer = Layer::below(root, wanted, Prefix::MAX_MOVES, &mut self.engine.kernel());
        Split {
            prefixes: layer.nodes.iter().map(|node| node.prefix().moves().collect()).collect(),
            counts: layer.counts,
            solution: layer.found.map(|prefix| self.complete(prefix.moves().collect(), bound)),
        }
    }
}
