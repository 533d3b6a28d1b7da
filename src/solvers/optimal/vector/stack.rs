//! A stack of nodes that keeps each field in a column of its own.

use super::node::{MAX_FIELDS, Node};
use crate::runtime::lanes::LANES;
use crate::solvers::automaton::MAX_MOVES;

/// A batch's children, and the idle lanes that are written after them.
const HEADROOM: usize = MAX_MOVES + LANES;

pub(super) struct Stack {
    pub len: usize,
    fields: usize,
    /// The length of a column. It is an odd number of cache lines, so that columns do not evict each other.
    stride: usize,
    columns: Vec<u32>,
}

impl Stack {
    pub fn new(fields: usize) -> Self {
        let stride = 33 * LANES;
        Self { len: 0, fields, stride, columns: vec![0; fields * stride] }
    }

    /// The column from the top of the stack on.
    #[inline(always)]
    pub fn above(&mut self, field: usize) -> &mut [u32] {
        &mut self.columns[field * self.stride + self.len..]
    }

    #[inline(always)]
    pub fn make_room(&mut self) {
        if self.len + HEADROOM > self.stride {
            self.grow();
        }
    }

    #[cold]
    fn grow(&mut self) {
        let stride = 2 * self.stride + LANES;
        let mut columns = vec![0; self.fields * stride];
        for (new, old) in columns.chunks_mut(stride).zip(self.columns.chunks(self.stride)) {
            new[..old.len()].copy_from_slice(old);
        }
        (self.stride, self.columns) = (stride, columns);
    }

    pub fn push(&mut self, node: &Node) {
        self.make_room();
        (0..self.fields).for_each(|field| self.above(field)[0] = node.0[field]);
        self.len += 1;
    }

    pub fn get(&self, index: usize) -> Node {
        let mut node = Node([0; MAX_FIELDS]);
        (0..self.fields).for_each(|field| node.0[field] = self.columns[field * self.stride + index]);
        node
    }
}
