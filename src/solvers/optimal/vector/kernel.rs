//! Expands a batch of nodes, sixteen moves at a time.
//!
//! A move is looked up first in the view where it is sideways, whose entries lie near its parent's, and only
//! while it stays within the bound in the rest. The two axes take turns, so one works while the other waits for memory.

use super::Vector;
use super::moves::{Moves, Parents, Source, first_lanes};
use super::node::*;
use super::stack::Stack;
use crate::runtime::lanes::LANES;
use crate::runtime::{Counts, cpu};
use crate::solvers::automaton::MAX_BATCH;
use crate::solvers::optimal::engine::{self, Node as _, Prefix};

pub(super) struct Kernel<'a, const SIDE: usize> {
    engine: &'a Vector<SIDE>,
    successors: &'a [u32],
    /// By view and layer.
    sources: [[[Source<'a>; GROUP_TABLES]; MAX_LAYERS]; 2],
    stack: Stack,
    parents: Parents,
    vertical: Moves<'a, SIDE, 0>,
    sideways: Moves<'a, SIDE, 1>,
}

impl<'a, const SIDE: usize> Kernel<'a, SIDE> {
    pub fn new(engine: &'a Vector<SIDE>, successors: &'a [u32]) -> Self {
        let sources =
            |groups: &'a Vec<_>| std::array::from_fn(|layer| Source::of(&groups[layer % groups.len()]));
        Self {
            engine,
            successors,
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

    /// Begins the moves' look-ups in one layer, in the view where they are sideways or the one where each `PASSES` tiles.
    #[inline(always)]
    fn start<const PASSES: bool>(&mut self, layer: usize) {
        let Self { engine, sources, parents, vertical, sideways, .. } = self;
        let [of_vertical, of_sideways] = [!PASSES, PASSES].map(|view| &sources[usize::from(view)][layer]);
        vertical.start::<PASSES>(engine, parents, layer, of_vertical);
        sideways.start::<PASSES>(engine, parents, layer, of_sideways);
        vertical.locate(of_vertical);
        sideways.locate(of_sideways);
    }

    #[inline(always)]
    fn look_up<const PASSES: bool>(&mut self) {
        for layer in 0..self.engine.groups[0].len().min(MAX_LAYERS) {
            self.start::<PASSES>(layer);
            self.vertical.finish::<PASSES>(self.engine, layer);
            self.sideways.finish::<PASSES>(self.engine, layer);
        }
    }

    #[inline(always)]
    fn push_children(&mut self) {
        for &state in &self.parents.0[STATE] {
            cpu::prefetch(self.successors.as_ptr().wrapping_add(4 * (state >> STATE_SHIFT) as usize));
        }
        self.look_up::<false>();
        self.look_up::<true>();
        let Self { engine, successors, stack, parents, vertical, sideways, .. } = self;
        vertical.push_children(engine, parents, successors, stack);
        sideways.push_children(engine, parents, successors, stack);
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
