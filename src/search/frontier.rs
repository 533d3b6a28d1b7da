//! The nodes that wait for their turn. The kind of queue is what tells BFS, DFS and A* apart.

use std::cmp::Reverse;
use std::collections::{BTreeSet, BinaryHeap, VecDeque};

use super::{NodeId, TOLERANCE, Ties};

pub(super) enum Frontier {
    Queue(VecDeque<NodeId>),
    Stack(Vec<NodeId>),
    Priority(PriorityQueue),
}

impl Frontier {
    /// The most that a node takes here.
    pub fn bytes_a_node(&self) -> usize {
        if matches!(self, Self::Priority(_)) { size_of::<u128>() } else { size_of::<NodeId>() }
    }

    #[inline]
    pub fn push(&mut self, node: NodeId, f: f64, g: f64) {
        match self {
            Self::Queue(queue) => queue.push_back(node),
            Self::Stack(stack) => stack.push(node),
            Self::Priority(queue) => queue.push(node, f, g),
        }
    }

    /// Makes the first of the `count` siblings just pushed the first to be tried.
    pub fn finish_siblings(&mut self, count: usize) {
        if let Self::Stack(stack) = self {
            let first = stack.len() - count;
            stack[first..].reverse();
        }
    }

    /// The next node, and its priority if the queue has priorities.
    #[inline]
    pub fn pop(&mut self) -> Option<(NodeId, Option<f64>)> {
        match self {
            Self::Queue(queue) => Some((queue.pop_front()?, None)),
            Self::Stack(stack) => Some((stack.pop()?, None)),
            Self::Priority(queue) => queue.pop().map(|(node, f)| (node, Some(f))),
        }
    }

    /// The nodes in the order of their turns.
    pub fn in_order(&self) -> Vec<NodeId> {
        match self {
            Self::Queue(queue) => queue.iter().copied().collect(),
            Self::Stack(stack) => stack.iter().rev().copied().collect(),
            Self::Priority(queue) => {
                let keys = queue.keys.clone().into_sorted_vec();
                keys.into_iter().rev().map(|Reverse(key)| queue.node(key)).collect()
            }
        }
    }
}

/// A heap of whole-number keys: the priority, then the tie-breaker, then the node's age.
pub(super) struct PriorityQueue {
    keys: BinaryHeap<Reverse<u128>>,
    ties: Ties,
    priorities: Ranks,
}

impl PriorityQueue {
    pub fn new(ties: Ties) -> Self {
        Self { keys: BinaryHeap::new(), ties, priorities: Ranks::default() }
    }

    #[inline]
    fn push(&mut self, node: NodeId, f: f64, g: f64) {
        let (depth, age) = match self.ties {
            Ties::Deep => (!(g as f32).to_bits(), node.0),
            Ties::Fifo => (0, node.0),
            Ties::Lifo => (0, !node.0),
        };
        self.keys.push(Reverse(
            u128::from(self.priorities.rank(f)) << 64 | u128::from(depth) << 32 | u128::from(age),
        ));
    }

    #[inline]
    fn pop(&mut self) -> Option<(NodeId, f64)> {
        let Reverse(key) = self.keys.pop()?;
        Some((self.node(key), Ranks::value((key >> 64) as u64)))
    }

    fn node(&self, key: u128) -> NodeId {
        NodeId(if self.ties == Ties::Lifo { !key as u32 } else { key as u32 })
    }
}

/// Turns values into whole numbers in the same order. Values within the tolerance get the same number.
#[derive(Default)]
pub(super) struct Ranks {
    fractions: BTreeSet<u64>,
}

impl Ranks {
    /// Fractions past this many are still ranked, but no longer remembered, so that memory stays bounded.
    const REMEMBERED: usize = 1 << 18;

    #[inline]
    pub fn rank(&mut self, value: f64) -> u64 {
        let whole = (value + 0.5f64.copysign(value)) as i64 as f64;
        if (value - whole).abs() <= TOLERANCE { Self::bits(whole) } else { self.rank_fraction(value) }
    }

    fn rank_fraction(&mut self, value: f64) -> u64 {
        let near = self.fractions.range(Self::bits(value - TOLERANCE)..=Self::bits(value + TOLERANCE)).next();
        near.copied().unwrap_or_else(|| {
            if self.fractions.len() < Self::REMEMBERED {
                self.fractions.insert(Self::bits(value));
            }
            Self::bits(value)
        })
    }

    fn bits(value: f64) -> u64 {
        if value < 0.0 { !value.to_bits() } else { value.to_bits() | 1 << 63 }
    }

    fn value(rank: u64) -> f64 {
        f64::from_bits(if rank >> 63 == 0 { !rank } else { rank ^ 1 << 63 })
    }
}
