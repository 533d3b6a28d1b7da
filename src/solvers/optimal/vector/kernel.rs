//! Expands a batch of nodes, sixteen moves at a time.
//!
//! A move is looked up first in the view where it is sideways, whose entries lie near its parent's, and only
//! while it stays within the bound in the rest. The two axes take turns, so one works while the other waits for memory.

use super::Vector;
use super::fetches::Sources;
use super::moves::{AllSources, Moves, Parents, first_lanes};
use super::node::*;
use super::stack::Stack;
use crate::runtime::lanes::LANES;
use crate::runtime::{Counts, cpu};
use crate::solvers::automaton::MAX_BATCH;
use crate::solvers::optimal::engine::{self, Node as _, Prefix};

pub(super) struct Kernel<'a, const SIDE: usize> {
    engine: &'a Vector<SIDE>,
    sources: AllSources<'a>,
    stack: Stack,
    parents: Parents,
    vertical: Moves<'a, SIDE, 0>,
    sideways: Moves<'a, SIDE, 1>,
}

impl<'a, const SIDE: usize> Kernel<'a, SIDE> {
    pub fn new(engine: &'a Vector<SIDE>) -> Self {
        let sources =
            |groups: &'a Vec<_>| std::array::from_fn(|layer| Sources::of(&groups[layer % groups.len()]));
        Self {
            engine,
            sources: engine.groups.each_ref().map(sources),
            stack: Stack::new(engine.fields()),
            parents: Parents([[0; MAX_BATCH]; MAX_FIELDS]),
            vertical: Moves::EMPTY,
            sideways: Moves::EMPTY,
        }
    }

    #[inline(always)]
    fn take_parents(&mut self, count: usize) -> Result<(), Prefix> {
        let Self { engine, stack, parents, .. } = self;
        stack.len -= count;
        stack.make_room();
        for (field, parents) in parents.0[..engine.fields()].iter_mut().enumerate() {
            parents.copy_from_slice(&stack.above(field)[..MAX_BATCH]);
        }
        for at in (0..count.min(MAX_BATCH)).step_by(LANES) {
            let mut goals = first_lanes(count - at);
            for row in 0..SIDE {
                goals &= engine.cpu.load(&parents.0[ROWS + row][at..]).equals(Vector::<SIDE>::goal_row(row));
            }
            if goals != 0 {
                return Err(stack.get(stack.len + at + goals.trailing_zeros() as usize).prefix());
            }
        }
        Ok(())
    }

    /// Returns the number of moves.
    #[inline(always)]
    fn list_moves(&mut self, count: usize, allowance: u64) -> usize {
        let Self { engine, parents, vertical, sideways, .. } = self;
        vertical.list(engine, parents, count);
        sideways.list(engine, parents, count);
        vertical.len = (vertical.len as u64).min(allowance) as usize;
        sideways.len = (sideways.len as u64).min(allowance - vertical.len as u64) as usize;
        vertical.len + sideways.len
    }

    #[inline(always)]
    fn push_children(&mut self) {
        let Self { engine, sources, stack, parents, vertical, sideways } = self;
        if SIDE > 4 {
            for &state in &parents.0[STATE] {
                cpu::prefetch(
                    engine.shared.successors.as_ptr().wrapping_add(4 * (state >> STATE_SHIFT) as usize),
                );
            }
        }
        let turns = 2 * engine.groups[0].len();
        for turn in 0..turns {
            vertical.advance(engine, parents, sources, turn);
            sideways.advance(engine, parents, sources, turn);
            if SIDE > 4 {
                vertical.fetch_entries(engine, sources, turn);
                sideways.fetch_entries(engine, sources, turn);
            }
        }
        vertical.finish(engine, turns - 1);
        vertical.push_children(engine, parents, stack);
        sideways.finish(engine, turns - 1);
        sideways.push_children(engine, parents, stack);
    }
}

impl<const SIDE: usize> engine::Kernel<Node> for Kernel<'_, SIDE> {
    fn len(&self) -> usize {
        self.stack.len
    }

    fn push(&mut self, nodes: &[Node]) {
        nodes.iter().for_each(|node| self.stack.push(node));
    }

    fn drain(&mut self, nodes: &mut Vec<Node>) {
        nodes.extend((0..std::mem::take(&mut self.stack.len)).map(|index| self.stack.get(index)));
    }

    fn expand(&mut self, count: usize, allowance: u64) -> Result<Counts, Prefix> {
        self.engine.cpu.run(
            #[inline(always)]
            || {
                self.take_parents(count)?;
                let generated = self.list_moves(count, allowance) as u64;
                self.push_children();
                Ok(Counts { expanded: count as u64, generated })
            },
        )
    }
}
