//! The engine for up to 16 cells: a board is one word, and a node one cache line.

mod lookups;
mod node;

use std::sync::Arc;

pub(super) use node::MAX_TABLES;

use super::engine::{Engine, Kernel, View};
use crate::grid::{Direction, Size};
use crate::pdb::{Homes, Layout};
use crate::solvers::automaton::{Automaton, STEP_BITS};
use node::{Node, Score};

pub(super) const MAX_CELLS: usize = 16;

/// A tile is named by its home, exclusive-or the blank's home, which makes the blank 0.
pub(super) struct Packed {
    views: Vec<View>,
    automaton: Arc<Automaton>,
    goal: u64,
    steps: [Step; 1 << STEP_BITS],
    /// By view, whether a tile moves down, the tile, and a tile that it passes: what the rank gains.
    gains: [[[[i16; MAX_CELLS]; MAX_CELLS]; 2]; 2],
}

/// One move of the blank from one cell.
#[derive(Clone, Copy, Debug, Default)]
struct Step {
    /// With two views, the move is sideways in the first. That look-up is the cheaper, so it comes first.
    views: [Slide; 2],
}

/// A move as one view sees it.
#[derive(Clone, Copy, Debug, Default)]
struct Slide {
    /// A tile's name times this is what the move changes in the board.
    swap: u64,
    /// The two cells, as a set.
    cells: u32,
    /// The cells between those two in reading order, once the board is shifted by `passed_shift`.
    passed: u16,
    passed_shift: u8,
    tile_shift: u8,
    region_shift: u8,
    view: bool,
    tile_moves_down: bool,
}

impl Packed {
    pub fn new(views: Vec<View>, automaton: Arc<Automaton>) -> Self {
        let (size, blank, mirrors) =
            (views[0].collection.size(), views[0].collection.blank(), views.len() > 1);
        let mut steps = [Step::default(); 1 << STEP_BITS];
        for from in 0..size.cells() {
            for (direction, to) in size.neighbours(from) {
                let mut views = [Slide::new(size, from, to, false); 2];
                if mirrors {
                    views[usize::from(!direction.is_vertical())] =
                        Slide::new(size, size.mirrored(from), size.mirrored(to), true);
                }
                steps[from * Direction::ALL.len() + direction as usize] = Step { views };
            }
        }
        let gains = std::array::from_fn(|view| {
            let View { collection, tables } = &views[view % views.len()];
            let blank = collection.blank();
            let gain =
                |tile, other| tables.iter().map(|table| table.gain(tile ^ blank, other ^ blank)).sum::<i16>();
            [-1, 1]
                .map(|sign| std::array::from_fn(|tile| std::array::from_fn(|other| sign * gain(tile, other))))
        });
        let goal = pack((0..size.cells()).map(|home| home ^ blank));
        Self { views, automaton, goal, steps, gains }
    }
}

impl Engine for Packed {
    type Node = Node;
    /// With the estimate of each view.
    type Root = (Node, [usize; 2]);

    fn automaton(&self) -> &Automaton {
        &self.automaton
    }

    fn root(&self, board: &Homes) -> (Self::Root, u64) {
        let (mut node, mut estimates) = (Node::EMPTY, [0; 2]);
        for (view, (View { tables, .. }, board)) in self.views.iter().zip(board.views()).enumerate() {
            node.boards[view] = pack(board.cells().iter().map(|&home| usize::from(home) ^ board.home()));
            for (index, table) in tables.iter().enumerate() {
                let ((set, rank), distance) = (table.locate(&board), table.distance(&board));
                node.places[view][index] = (rank as u32) << 16 | set;
                node.scores[view].set_level(index, distance);
                estimates[view] += distance;
            }
        }
        ((node, estimates), estimates[0].max(estimates[1]) as u64)
    }

    fn node(&self, &(node, estimates): &Self::Root, moves: u64, state: u32) -> Node {
        let score =
            |view: usize| Score::with_slack(node.scores[view], (moves as usize - estimates[view]) / 2);
        Node { state, scores: [0, 1].map(score), ..node }
    }

    fn is_goal(&self, node: &Node) -> bool {
        node.boards[0] == self.goal
    }

    fn kernel(&self) -> impl Kernel<Node> {
        super::kernel::Kernel::new(lookups::Lookups::new(self), &self.automaton, self.views.len() > 1)
    }
}

impl Slide {
    /// The blank goes `from` one cell `to` the next.
    fn new(size: Size, from: usize, to: usize, view: bool) -> Self {
        debug_assert!(size.cols() <= 4, "the search reads at most three passed tiles");
        Self {
            swap: 1 << (4 * from) | 1 << (4 * to),
            cells: 1 << from | 1 << to,
            passed: (1 << (4 * (from.abs_diff(to) - 1))) - 1,
            passed_shift: 4 * (from.min(to) as u8 + 1),
            tile_shift: 4 * to as u8,
            region_shift: Layout::region_shift(size, to),
            view,
            tile_moves_down: to < from,
        }
    }
}

fn pack(tiles: impl Iterator<Item = usize>) -> u64 {
    tiles.enumerate().map(|(cell, tile)| (tile as u64) << (4 * cell)).sum()
}
