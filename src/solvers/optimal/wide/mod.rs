//! The engine for 17 to 25 cells. It takes the greatest estimate of several partitions that share tables.
//!
//! `LAYERS` partitions give each tile that many tables, of `TABLES` in all. Every other way to cover the tray
//! with those tables is a further partition, which costs no look-up.

mod lookups;
mod node;

use std::sync::Arc;

use super::engine::{Engine, Kernel, View};
use crate::grid::{Direction, Size};
use crate::pdb::{Homes, Layout, MAX_CELLS};
use crate::solvers::automaton::{Automaton, STEP_BITS};
use node::{Node, Place, ROOM, Slacks};

/// A frame's tray has at most five columns, so a tile passes at most four others.
const PASSED: usize = 4;

pub(super) struct Wide<const LAYERS: usize, const TABLES: usize> {
    views: Vec<View>,
    /// By view: the indices of each partition's tables.
    partitions: Vec<Vec<Vec<usize>>>,
    automaton: Arc<Automaton>,
    goal: [u8; ROOM],
    /// By view and tile: the index of its table in each layer.
    owners: [[[u8; LAYERS]; ROOM]; 2],
    steps: [Step; 1 << STEP_BITS],
    /// By view, a tile, and a tile that it goes from before to after: what each layer's rank gains.
    gains: Box<[[[[i16; 4]; ROOM]; ROOM]; 2]>,
}

/// One move of the blank from one cell.
#[derive(Clone, Copy, Debug, Default)]
#[repr(align(32))]
struct Step {
    /// With two views, the move is sideways in the first. That look-up is the cheaper, so it comes first.
    views: [Slide; 2],
    from: u8,
    to: u8,
}

/// A move as one view sees it.
#[derive(Clone, Copy, Debug, Default)]
struct Slide {
    /// The two cells, as a set.
    cells: u32,
    /// Where the tiles that it passes lie on the unmirrored board. The blank fills up the list.
    passed: [u8; PASSED],
    /// 1 if the tile moves down, and else -1.
    sign: i16,
    region_shift: u8,
    view: bool,
}

impl<const LAYERS: usize, const TABLES: usize> Wide<LAYERS, TABLES> {
    pub fn new(views: Vec<View>, automaton: Arc<Automaton>) -> Self {
        let fits = |view: &View| view.collection.layers().len() == LAYERS && view.tables.len() <= TABLES;
        assert!(views.iter().all(fits), "the engine fits the tables");
        let (size, mirrors) = (views[0].collection.size(), views.len() > 1);
        let tables = [0, views.len() - 1].map(|view| &views[view].tables);
        let seen = |view: usize, cell: usize| {
            if view == 1 && mirrors && cell < size.cells() { size.mirrored(cell) } else { cell }
        };
        let owners: [[[u8; LAYERS]; ROOM]; 2] = per(|view| {
            per(|tile| {
                let mut owners = (0..tables[view].len())
                    .filter(|&index| tables[view][index].pattern.has(seen(view, tile)));
                per(|_| owners.next().unwrap_or(0) as u8)
            })
        });
        let gain = |view: usize, tile: usize, other: usize, layer: usize| match owners[view][tile].get(layer)
        {
            Some(&owner) if tile.max(other) < MAX_CELLS => {
                tables[view][usize::from(owner)].gain(seen(view, tile), seen(view, other))
            }
            _ => 0,
        };
        let gains =
            Box::new(per(|view| per(|tile| per(|other| per(|layer| gain(view, tile, other, layer))))));

        let mut steps = [Step::default(); 1 << STEP_BITS];
        for from in 0..size.cells() {
            for (direction, to) in size.neighbours(from) {
                let mut views = [Slide::new(size, from, to, false); 2];
                if mirrors {
                    views[usize::from(!direction.is_vertical())] = Slide::new(size, from, to, true);
                }
                steps[from * Direction::ALL.len() + direction as usize] =
                    Step { views, from: from as u8, to: to as u8 };
            }
        }
        let covers = |view: &View| view.collection.covers().into_iter().take(Slacks::PARTITIONS).collect();
        let partitions = views.iter().map(covers).collect();
        let goal = per(|cell| if cell < size.cells() { cell as u8 } else { 0 });
        Self { views, partitions, automaton, goal, owners, steps, gains }
    }
}

impl<const LAYERS: usize, const TABLES: usize> Engine for Wide<LAYERS, TABLES> {
    type Node = Node<TABLES>;
    /// With the estimate of each partition in each view.
    type Root = (Node<TABLES>, [Vec<u64>; 2]);

    fn automaton(&self) -> &Automaton {
        &self.automaton
    }

    fn root(&self, board: &Homes) -> (Self::Root, u64) {
        let (mut node, mut estimates) = (Node::EMPTY, [Vec::new(), Vec::new()]);
        node.board[..board.cells().len()].copy_from_slice(board.cells());
        for (view, (View { tables, .. }, board)) in self.views.iter().zip(board.views()).enumerate() {
            let distances: Vec<usize> = tables.iter().map(|table| table.distance(&board)).collect();
            for ((place, table), &distance) in node.places[view].iter_mut().zip(tables).zip(&distances) {
                let (set, rank) = table.locate(&board);
                *place = Place::new(set, rank, distance);
            }
            let estimate = |tables: &Vec<usize>| tables.iter().map(|&index| distances[index] as u64).sum();
            estimates[view] = self.partitions[view].iter().map(estimate).collect();
        }
        let greatest = estimates.iter().flatten().copied().max().unwrap_or(0);
        ((node, estimates), greatest)
    }

    fn node(&self, (node, estimates): &Self::Root, moves: u64, state: u32) -> Self::Node {
        let slacks = |view: usize| Slacks::new(estimates[view].iter().map(|estimate| (moves - estimate) / 2));
        Node { state, slacks: per(slacks), ..*node }
    }

    fn is_goal(&self, node: &Self::Node) -> bool {
        node.board == self.goal
    }

    fn kernel(&self) -> impl Kernel<Self::Node> {
        super::kernel::Kernel::new(lookups::Lookups::new(self), &self.automaton, self.views.len() > 1)
    }
}

impl Slide {
    /// The blank goes `from` one cell `to` the next on the unmirrored board.
    fn new(size: Size, from: usize, to: usize, view: bool) -> Self {
        let seen = |cell| if view { size.mirrored(cell) } else { cell };
        let (seen_from, seen_to) = (seen(from), seen(to));
        let mut between = seen_from.min(seen_to) + 1..seen_from.max(seen_to);
        Self {
            cells: 1 << seen_from | 1 << seen_to,
            passed: per(|_| between.next().map_or(from, seen) as u8),
            sign: if seen_to < seen_from { 1 } else { -1 },
            region_shift: Layout::region_shift(size, seen_to),
            view,
        }
    }
}

fn per<T, const N: usize>(each: impl FnMut(usize) -> T) -> [T; N] {
    std::array::from_fn(each)
}
