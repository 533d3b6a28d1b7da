//! What guides a search: a partition's tables, the automaton, and the geometry of each move.

use std::sync::Arc;

use super::automaton::{Automaton, STEP_BITS};
use super::node::{Node, Score};
use crate::grid::{Direction, Size};
use crate::tiles::pattern::{Homes, Layout, MAX_CELLS, Partition, Table};

/// A tile is named by its home, exclusive-or the blank's home, which makes the blank 0.
#[derive(Debug)]
pub(super) struct Guide {
    pub partition: Partition,
    pub tables: Vec<Arc<Table>>,
    pub automaton: Automaton,
    /// Whether the board is also looked up mirrored in the main diagonal, as view 1.
    pub mirrors: bool,
    pub goal: u64,
    pub steps: [Step; 1 << STEP_BITS],
    /// By whether a tile moves down, the tile, and a tile that it passes: what the rank gains.
    pub gains: [[[i16; MAX_CELLS]; MAX_CELLS]; 2],
}

/// One move of the blank from one cell.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Step {
    /// With two views, the move is sideways in the first. That look-up is the cheaper, so it comes first.
    pub views: [Slide; 2],
}

/// A move as one view sees it.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Slide {
    /// A tile's name times this is what the move changes in the board.
    pub swap: u64,
    /// The two cells, as a set.
    pub cells: u32,
    /// The cells between those two in reading order, once the board is shifted by `passed_shift`.
    pub passed: u16,
    pub passed_shift: u8,
    pub tile_shift: u8,
    pub region_shift: u8,
    pub view: bool,
    pub tile_moves_down: bool,
}

impl Guide {
    pub fn new(partition: Partition, tables: Vec<Arc<Table>>, automaton: Automaton) -> Self {
        let (size, blank) = (partition.size(), partition.blank());
        let mirrors = size.rows() == size.cols() && size.mirrored(blank) == blank;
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
        let gain =
            |tile, other| tables.iter().map(|table| table.gain(tile ^ blank, other ^ blank)).sum::<i16>();
        let gains = [-1, 1]
            .map(|sign| std::array::from_fn(|tile| std::array::from_fn(|other| sign * gain(tile, other))));
        let goal = pack((0..size.cells()).map(|home| home ^ blank));
        Self { partition, tables, automaton, mirrors, goal, steps, gains }
    }

    /// Looks the board up in every table and view.
    pub fn root(&self, board: &Homes) -> Root {
        let mut root = Root { node: Node::root(board.blank()), estimates: [0; 2] };
        for view in 0..=usize::from(self.mirrors) {
            let board = if view == 0 { *board } else { board.mirrored() };
            root.node.boards[view] =
                pack(board.cells().iter().map(|&home| usize::from(home) ^ self.partition.blank()));
            for (index, table) in self.tables.iter().enumerate() {
                let ((set, rank), distance) = (table.locate(&board), table.distance(&board));
                root.node.places[view][index] = (rank as u32) << 16 | set;
                root.node.scores[view].set_level(index, distance);
                root.estimates[view] += distance;
            }
        }
        root
    }
}

/// A starting board, ready for any bound.
pub(super) struct Root {
    node: Node,
    estimates: [usize; 2],
}

impl Root {
    /// No solution is shorter, and every solution has the same parity.
    pub fn estimate(&self) -> usize {
        self.estimates[0].max(self.estimates[1])
    }

    pub fn within(&self, bound: usize) -> Node {
        let mut node = self.node;
        for (score, estimate) in node.scores.iter_mut().zip(self.estimates) {
            *score = Score::with_slack(*score, (bound - estimate) / 2);
        }
        node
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
            region_shift: Layout::region_shift(to),
            view,
            tile_moves_down: to < from,
        }
    }
}

fn pack(tiles: impl Iterator<Item = usize>) -> u64 {
    tiles.enumerate().map(|(cell, tile)| (tile as u64) << (4 * cell)).sum()
}
