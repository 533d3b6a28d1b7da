//! A queue that gives the lowest priority first, and breaks ties by a stated rule.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::hint::select_unpredictable;

use super::ranks::Ranks;
use super::{NodeId, Ties};

/// Whole priorities and costs below these go in buckets, which are much faster than a heap.
const PRIORITIES: u32 = 1024;
const COSTS: u32 = u64::BITS;

/// The nodes of one priority: a list for each g if ties go to the deepest, and else just one.
#[derive(Clone)]
struct Row {
    /// A bit for each list that has a node.
    filled: u64,
    /// Each list's first and last node.
    lists: [[NodeId; 2]; COSTS as usize],
}

pub(super) struct PriorityQueue {
    ties: Ties,
    /// By priority. The first value that fits no bucket moves all nodes to the heap.
    buckets: Option<Vec<Row>>,
    /// No row below this has a node.
    lowest: usize,
    /// By node: the next in its list.
    next: Vec<NodeId>,
    /// The priority, then the tie-breaker, then the node's age.
    heap: BinaryHeap<Reverse<u128>>,
    priorities: Ranks,
}

impl PriorityQueue {
    pub fn new(ties: Ties) -> Self {
        let (buckets, next) = (Some(Vec::new()), Vec::new());
        Self { ties, buckets, lowest: 0, next, heap: BinaryHeap::new(), priorities: Ranks::default() }
    }

    #[inline(always)]
    pub fn push(&mut self, node: NodeId, f: f64, g: f64) {
        let g = if self.ties == Ties::Deep { g } else { 0.0 };
        // Adding 2^52 leaves a small whole number in the low bits, far faster than a cast does.
        let [row, column] = [f, g].map(|value| (value + (1u64 << 52) as f64).to_bits() as u32);
        let (row, column) = (row % PRIORITIES, column % COSTS);
        let fits = f64::from(row) == f && f64::from(column) == g;
        let Some(buckets) = self.buckets.as_mut().filter(|_| fits) else {
            return self.push_on_heap(node, f, g);
        };
        let (row, column) = (row as usize, column as usize);
        if buckets.len() <= row {
            buckets.resize(row + 4, Row { filled: 0, lists: [[node; 2]; COSTS as usize] });
        }
        if self.next.len() <= node.index() {
            self.next.resize(node.index() + 1024, node);
        }
        self.lowest = self.lowest.min(row);
        let Row { filled, lists } = &mut buckets[row];
        let [first, last] = select_unpredictable(*filled >> column & 1 == 1, lists[column], [node; 2]);
        *filled |= 1 << column;
        if self.ties == Ties::Lifo {
            (self.next[node.index()], lists[column]) = (first, [node, last]);
        } else {
            (self.next[last.index()], lists[column]) = (node, [first, node]);
        }
    }

    #[inline(never)]
    fn push_on_heap(&mut self, node: NodeId, f: f64, g: f64) {
        if self.buckets.is_some() {
            let bucketed = self.bucketed();
            (self.buckets, self.next) = (None, Vec::new());
            bucketed.into_iter().for_each(|(node, f, g)| self.push_on_heap(node, f.into(), g.into()));
        }
        let age = if self.ties == Ties::Lifo { !node.0 } else { node.0 };
        let tie = u64::from(!(g as f32).to_bits()) << 32 | u64::from(age);
        self.heap.push(Reverse(u128::from(self.priorities.rank(f)) << 64 | u128::from(tie)));
    }

    /// The first node and its priority.
    #[inline(always)]
    pub fn pop(&mut self) -> Option<(NodeId, f64)> {
        let Some(buckets) = &mut self.buckets else {
            let Reverse(key) = self.heap.pop()?;
            return Some((self.node(key), Ranks::value((key >> 64) as u64)));
        };
        while buckets.get(self.lowest)?.filled == 0 {
            self.lowest += 1;
        }
        let Row { filled, lists } = &mut buckets[self.lowest];
        let column = filled.ilog2() as usize;
        let [node, last] = lists[column];
        lists[column][0] = self.next[node.index()];
        *filled ^= u64::from(node == last) << column;
        Some((node, (self.lowest as u32).into()))
    }

    pub fn in_order(&self) -> Vec<NodeId> {
        let on_heap =
            self.heap.clone().into_sorted_vec().into_iter().rev().map(|Reverse(key)| self.node(key));
        self.bucketed().into_iter().map(|(node, ..)| node).chain(on_heap).collect()
    }

    /// The nodes in buckets in order, each with its row and column.
    fn bucketed(&self) -> Vec<(NodeId, u16, u16)> {
        let mut nodes = Vec::new();
        for (row, Row { filled, lists }) in self.buckets.iter().flatten().enumerate() {
            for (column, &[first, last]) in
                lists.iter().enumerate().rev().filter(|(column, _)| filled >> column & 1 == 1)
            {
                let list = std::iter::successors(Some(first), |&node| {
                    (node != last).then(|| self.next[node.index()])
                });
                nodes.extend(list.map(|node| (node, row as u16, column as u16)));
            }
        }
        nodes
    }

    fn node(&self, key: u128) -> NodeId {
        NodeId(if self.ties == Ties::Lifo { !key as u32 } else { key as u32 })
    }
}
