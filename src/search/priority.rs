//! A queue that gives the lowest priority first, and breaks ties by a stated rule.

use std::cmp::Ordering;
use std::collections::BinaryHeap;

use super::conventions::Ties;
use super::ordered::Rounder;
use super::tree::NodeId;

pub(super) struct PriorityQueue {
    ties: Ties,
    heap: BinaryHeap<Entry>,
    rounder: Rounder,
}

/// The heap gives its greatest entry first: that of lowest f, then of greatest g, then of lowest turn.
#[derive(Clone, Copy, PartialEq)]
struct Entry {
    f: f64,
    /// It is 0 unless ties go to the deepest. Its low precision hides rounding errors.
    g: f32,
    /// The node's number, with its bits flipped if ties go to the newest.
    turn: u32,
}

impl Eq for Entry {}

impl Ord for Entry {
    fn cmp(&self, other: &Self) -> Ordering {
        other.f.total_cmp(&self.f).then(self.g.total_cmp(&other.g)).then(other.turn.cmp(&self.turn))
    }
}

impl PartialOrd for Entry {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl PriorityQueue {
    /// An entry, and some room for the heap to grow.
    pub const BYTES_A_NODE: usize = size_of::<Entry>() + 4;

    pub fn new(ties: Ties) -> Self {
        Self { ties, heap: BinaryHeap::new(), rounder: Rounder::default() }
    }

    pub fn push(&mut self, node: NodeId, f: f64, g: f64) {
        let (g, turn) = match self.ties {
            Ties::Deep => (g as f32, node.0),
            Ties::Fifo => (0.0, node.0),
            Ties::Lifo => (0.0, !node.0),
        };
        self.heap.push(Entry { f: self.rounder.round(f).0, g, turn });
    }

    /// The first node and its priority.
    pub fn pop(&mut self) -> Option<(NodeId, f64)> {
        self.heap.pop().map(|entry| (self.node(entry), entry.f))
    }

    pub fn len(&self) -> usize {
        self.heap.len()
    }

    pub fn in_order(&self) -> impl Iterator<Item = NodeId> {
        self.heap.clone().into_sorted_vec().into_iter().rev().map(|entry| self.node(entry))
    }

    fn node(&self, entry: Entry) -> NodeId {
        NodeId(if self.ties == Ties::Lifo { !entry.turn } else { entry.turn })
    }
}
