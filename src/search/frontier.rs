//! The nodes that wait for their turn. The kind of queue is what tells BFS, DFS and A* apart.

use std::collections::VecDeque;

use super::NodeId;
use super::priority::PriorityQueue;

pub(super) enum Frontier {
    Queue(VecDeque<NodeId>),
    Stack(Vec<NodeId>),
    Priority(PriorityQueue),
}

impl Frontier {
    /// The most that a node takes here.
    pub fn bytes_a_node(&self) -> usize {
        if matches!(self, Self::Priority(_)) {
            size_of::<u128>() + size_of::<NodeId>()
        } else {
            size_of::<NodeId>()
        }
    }

    #[inline(always)]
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
    #[inline(always)]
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
            Self::Priority(queue) => queue.in_order(),
        }
    }
}
