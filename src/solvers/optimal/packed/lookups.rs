//! Looks up the moves of a board that fits one word.

use super::node::{MAX_TABLES, Node, Score};
use super::{MAX_CELLS, Packed};
use crate::pdb::DirectSlots;
use crate::runtime::cpu;
use crate::solvers::automaton::Move;
use crate::solvers::optimal::engine::View;
use crate::solvers::optimal::kernel;

/// The table that follows a tile.
#[derive(Clone, Copy)]
struct TileTable<'a> {
    bytes: &'a [u8],
    slots: DirectSlots<'a>,
    row_bytes: u32,
    index: u8,
}

/// A move's look-up in one view.
#[derive(Clone, Copy)]
pub(super) struct Probe<'a> {
    byte: &'a u8,
    place: u32,
    /// The place of the entry's bit in `byte`.
    bit: u8,
    table: u8,
    score: Score,
}

pub(super) struct Lookups<'a> {
    engine: &'a Packed,
    /// By view and tile.
    tiles: [[TileTable<'a>; MAX_CELLS]; 2],
    goal: u64,
}

impl<'a> Lookups<'a> {
    pub fn new(engine: &'a Packed) -> Self {
        let tile_table = |View { collection, tables }: &'a View, tile: usize| {
            let home = tile ^ collection.blank();
            let index = tables.iter().position(|table| table.pattern.has(home)).unwrap_or(0);
            let table = &tables[index];
            let (slots, row_bytes) = (table.layout.direct_slots(), table.layout.row_bytes() as u32);
            TileTable { bytes: table.bytes(), slots, row_bytes, index: index as u8 }
        };
        let tiles = [0, engine.views.len() - 1]
            .map(|view| std::array::from_fn(|tile| tile_table(&engine.views[view], tile)));
        Self { engine, tiles, goal: engine.goal }
    }
}

impl<'a> kernel::Lookups for Lookups<'a> {
    type Node = Node;
    type Probe = Probe<'a>;

    fn blanks(&self) -> (Node, Probe<'a>) {
        (Node::EMPTY, Probe { byte: &0, place: 0, bit: 0, table: 0, score: Score::default() })
    }

    #[inline(always)]
    fn is_goal(&self, node: &Node) -> bool {
        node.boards[0] == self.goal
    }

    #[inline(always)]
    fn state(node: &Node) -> u32 {
        node.state
    }

    /// Finds the entry after the move, and starts to fetch it.
    #[inline(always)]
    fn start(&self, probe: &mut Probe<'a>, parent: &Node, edge: Move, turn: usize, may_pass: bool) {
        let Self { engine, tiles, .. } = self;
        let slide = &engine.steps[edge.step()].views[turn];
        let view = usize::from(slide.view);
        let tile = tile_at(parent.boards[view], slide.tile_shift);
        let table = &tiles[view][tile];
        let mut place = parent.places[view][usize::from(table.index) % MAX_TABLES] ^ slide.cells;
        if may_pass {
            let passed =
                parent.boards[view].wrapping_shr(slide.passed_shift.into()) & u64::from(slide.passed);
            let gains = &engine.gains[view][usize::from(slide.tile_moves_down)][tile];
            let gain = gains[tile_at(passed, 0)] + gains[tile_at(passed, 4)] + gains[tile_at(passed, 8)];
            place = place.wrapping_add((gain as u32) << 16);
        }
        let slot = table.slots.find(place as u16, slide.region_shift);
        let byte = &table.bytes[((place >> 16) * table.row_bytes) as usize + slot / 8];
        cpu::prefetch(byte);
        *probe = Probe { byte, place, bit: slot as u8 % 8, table: table.index, score: parent.scores[view] };
    }

    #[inline(always)]
    fn locate(&self, _: &mut Probe<'a>) {}

    #[inline(always)]
    fn finish(&self, probe: &mut Probe<'a>) -> bool {
        let bit = u32::from(*probe.byte).wrapping_shr(probe.bit.into()) as u8;
        probe.score = probe.score.after(probe.table, bit);
        probe.score.is_within_bound()
    }

    #[inline(always)]
    fn make_child<const MIRRORS: bool>(
        &self,
        child: &mut Node,
        parent: &Node,
        edge: Move,
        probes: [&Probe; 2],
    ) {
        let slides = &self.engine.steps[edge.step()].views;
        for (slide, probe) in slides.iter().zip(probes).take(1 + usize::from(MIRRORS)) {
            let view = usize::from(slide.view);
            let board = parent.boards[view];
            child.boards[view] = board ^ (tile_at(board, slide.tile_shift) as u64 * slide.swap);
            child.places[view][usize::from(probe.table) % MAX_TABLES] = probe.place;
            child.scores[view] = probe.score;
        }
        (child.state, child.prefix) = (edge.state(), parent.prefix.then(edge.direction()));
    }
}

#[inline(always)]
fn tile_at(board: u64, shift: u8) -> usize {
    board.wrapping_shr(shift.into()) as usize % MAX_CELLS
}
