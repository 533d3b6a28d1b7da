//! The tree of the solutions that begin along one axis and have a given number of moves.

use std::ops::ControlFlow;

use super::Tier;
use crate::grid::Direction;
use crate::pdb::runs::{Line, Lines};
use crate::runtime::cpu;
use crate::solvers::automaton::MAX_BATCH;
use crate::solvers::variants::collector::Collector;
use crate::solvers::variants::framed::Framed;
use crate::solvers::variants::walk::{NO_LINK, Tree, link};

/// Evaluates an expression with the number of look-ups as a constant.
macro_rules! with_lookups {
    ($count:expr, $constant:ident => $body:expr) => {
        match $count {
            1 => {
                const $constant: usize = 1;
                $body
            }
            2 => {
                const $constant: usize = 2;
                $body
            }
            _ => {
                const $constant: usize = 4;
                $body
            }
        }
    };
}

pub(super) use with_lookups;

/// A line of the board, as each of `K` look-ups sees it. A step is the place on the parent's line where it turned.
#[derive(Clone, Copy)]
pub(super) struct Node<const K: usize> {
    orders: [u32; K],
    link: u32,
    /// How many more turns may lead away from each look-up's goal.
    slacks: [u8; K],
    /// The line's row or column, and the blank's place on it.
    index: u8,
    place: u8,
    turns_left: u8,
}

pub(super) struct RunTree<'a, const K: usize> {
    framed: &'a Framed,
    collector: &'a Collector<'a>,
    tier: &'a Tier,
    first_axis: usize,
    last_axis: usize,
    turns: u32,
    lines: [&'a Lines; K],
    /// By the axis of a node's line, then by look-up.
    entries: [[&'a [u8]; K]; 2],
}

impl<'a, const K: usize> RunTree<'a, K> {
    pub fn new(
        tier: &'a Tier,
        framed: &'a Framed,
        (first_axis, moves): (usize, u32),
        collector: &'a Collector,
    ) -> Self {
        let (turns, last_axis) = (moves - 1, (first_axis + moves as usize - 1) % 2);
        let lines = std::array::from_fn(|index| &tier.databases[tier.lookups[index].database].0);
        let entries = [0, 1].map(|axis| {
            std::array::from_fn(|index| {
                let lookup = &tier.lookups[index];
                let (lines, tables) = &tier.databases[lookup.database];
                &tables[last_axis ^ lookup.mirrored][lines.starts[axis ^ lookup.mirrored]..]
            })
        });
        Self { framed, collector, tier, first_axis, last_axis, turns, lines, entries }
    }

    /// `None` if the tables show that the tree is empty.
    pub fn root(&self) -> Option<Node<K>> {
        let turns_left = self.turns as u8;
        let mut root = Node { orders: [0; K], link: NO_LINK, slacks: [0; K], index: 0, place: 0, turns_left };
        for (index, lookup) in self.tier.lookups.iter().enumerate() {
            let (lines, tables) = &self.tier.databases[lookup.database];
            let kinds = &self.framed.start[..self.framed.goal.size.cells()];
            let colours: Vec<u8> = kinds.iter().map(|&kind| lookup.colours[usize::from(kind)]).collect();
            // A mirror image's rows are the board's columns, so its line along the other axis reads the same.
            let (line, place) = lines.through(self.first_axis, &colours, self.framed.blank);
            let distance = lines.distance(
                &tables[self.last_axis ^ lookup.mirrored],
                self.first_axis ^ lookup.mirrored,
                line,
            );
            (root.orders[index], root.index, root.place) = (line.order, line.index as u8, place as u8);
            root.slacks[index] = (self.turns.checked_sub(distance)? / 2) as u8;
        }
        Some(root)
    }
}

impl<const K: usize> Tree for RunTree<'_, K> {
    type Node = Node<K>;
    /// For each parent and look-up: the first bit of its entry.
    type Scratch = [[u32; K]; MAX_BATCH];

    fn scratch(&self) -> Self::Scratch {
        [[0; K]; MAX_BATCH]
    }

    fn link(node: &Node<K>) -> u32 {
        node.link
    }

    fn most_children(&self) -> u64 {
        self.framed.goal.size.rows() as u64 - 1
    }

    fn expand(
        &self,
        bits: &mut Self::Scratch,
        (parents, first): (&[Node<K>], usize),
        children: &mut Vec<Node<K>>,
        leaves: &mut Vec<usize>,
    ) -> u64 {
        cpu::tuned(
            #[inline(always)]
            || {
                let axis_of = |node: &Node<K>| (self.last_axis + usize::from(node.turns_left)) % 2;
                let line_of = |node: &Node<K>, lookup: usize| Line {
                    order: node.orders[lookup],
                    index: node.index.into(),
                };
                let views = &self.lines[0].views;
                for (node, bits) in parents.iter().zip(&mut *bits) {
                    let axis = axis_of(node);
                    for (lookup, bit) in bits.iter_mut().enumerate() {
                        *bit = self.lines[lookup].bit(&views[axis], line_of(node, lookup));
                        cpu::prefetch(self.entries[axis][lookup].as_ptr().wrapping_add(*bit as usize / 8));
                    }
                }
                // Each turn that survives is listed as its parent's index and its place, without a branch.
                let (mut turns, mut count, mut generated) = ([0u16; 8 * MAX_BATCH + 8], 0, 0);
                for (index, (node, bits)) in parents.iter().zip(&mut *bits).enumerate() {
                    let (axis, length) = (axis_of(node), views[axis_of(node)].length);
                    let mut places = ((1 << length) - 1) & !(1 << node.place);
                    for (lookup, bit) in bits.iter_mut().enumerate() {
                        *bit = u32::from(self.entries[axis][lookup][*bit as usize / 8]) >> (*bit % 8);
                        places &= *bit | u32::from(node.slacks[lookup] > 0).wrapping_neg();
                    }
                    if node.turns_left == 0 {
                        leaves.push(index);
                        continue;
                    }
                    generated += u64::from(length - 1);
                    let listed =
                        PLACES[places as usize % PLACES.len()].map(|place| (index as u16) << 3 | place);
                    turns[count % (8 * MAX_BATCH)..][..8].copy_from_slice(&listed);
                    count += places.count_ones() as usize;
                }
                children.extend(turns[..count].iter().map(
                    #[inline(always)]
                    |&turn| {
                        let (index, place) = (usize::from(turn >> 3), u32::from(turn % 8));
                        let (node, downhill) = (&parents[index], &bits[index % MAX_BATCH]);
                        let mut child = Node {
                            link: link(first + index, place),
                            index: place as u8,
                            place: node.index,
                            turns_left: node.turns_left - 1,
                            ..*node
                        };
                        for (lookup, downhill) in downhill.iter().enumerate() {
                            child.orders[lookup] =
                                views[axis_of(node)].turn(line_of(node, lookup), place).order;
                            child.slacks[lookup] -= !(downhill >> place) as u8 & 1;
                        }
                        child
                    },
                ));
                generated
            },
        )
    }

    /// The leaf lies on the goal's line as every look-up paints it. Only the real board can tell whether it does.
    fn reached(&self, _: &Node<K>, places: &[u8]) -> ControlFlow<()> {
        let (goal, mut moves) = (&self.framed.goal, Vec::new());
        let (mut board, mut blank, (home_row, home_col)) =
            (self.framed.start, self.framed.blank, goal.size.place(goal.blank));
        let last_place = [home_col, home_row][self.last_axis];
        for (turn, place) in places.iter().map(|&place| usize::from(place)).chain([last_place]).enumerate() {
            let (axis, (row, col)) = ((self.first_axis + turn) % 2, goal.size.place(blank));
            let (now, stride) = [(col, 1), (row, goal.size.cols())][axis];
            let way = [[Direction::Left, Direction::Right], [Direction::Up, Direction::Down]][axis]
                [usize::from(place > now)];
            for _ in 0..place.abs_diff(now) {
                let next = if place > now { blank + stride } else { blank - stride };
                board.swap(blank, next);
                blank = next;
                moves.push(way);
            }
        }
        if board != goal.kinds {
            return ControlFlow::Continue(());
        }
        self.collector.offer(f64::from(self.turns + 1), moves);
        if self.collector.wants_all { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    }
}

/// For each set of places: its members.
static PLACES: [[u16; 8]; 256] = {
    let (mut lists, mut set) = ([[0; 8]; 256], 0);
    while set < lists.len() {
        let (mut left, mut count) = (set, 0);
        while left != 0 {
            lists[set][count] = left.trailing_zeros() as u16;
            (left, count) = (left & (left - 1), count + 1);
        }
        set += 1;
    }
    lists
};
