//! Looks up the moves of a board of 17 to 25 cells, in each table that follows the moving tile.

use super::node::{Node, Place, ROOM, Slacks};
use super::{Wide, per};
use crate::pdb::{RankedSlots, slot_in};
use crate::runtime::cpu;
use crate::solvers::automaton::Move;
use crate::solvers::optimal::kernel;

/// A table that follows a tile.
#[derive(Clone, Copy)]
#[repr(align(64))]
struct TileTable<'a> {
    bytes: &'a [u8],
    slots: RankedSlots<'a>,
    row_bytes: usize,
    /// What the slacks lose when its distance rises.
    rise: u64,
    index: u8,
}

/// A move's look-ups in one view.
#[derive(Clone, Copy)]
pub(super) struct Probe<'a, const LAYERS: usize> {
    records: [&'a u64; LAYERS],
    bytes: [&'a u8; LAYERS],
    places: [Place; LAYERS],
    slacks: Slacks,
    /// The place of each entry's bit in its byte.
    bits: [u8; LAYERS],
    /// The index of the tile's tables.
    tables: u8,
    region_shift: u8,
}

pub(super) struct Lookups<'a, const LAYERS: usize, const TABLES: usize> {
    engine: &'a Wide<LAYERS, TABLES>,
    /// By view and tile.
    tiles: [[TileTable<'a>; LAYERS]; 2 * ROOM],
}

impl<'a, const LAYERS: usize, const TABLES: usize> Lookups<'a, LAYERS, TABLES> {
    pub fn new(engine: &'a Wide<LAYERS, TABLES>) -> Self {
        let tile_table = |view: usize, index: u8| {
            let (table, partitions) =
                (&engine.views[view].tables[usize::from(index)], &engine.partitions[view]);
            let holds_it = |&partition: &usize| partitions[partition].contains(&index.into());
            TileTable {
                bytes: table.bytes(),
                slots: table.layout.ranked_slots(),
                row_bytes: table.layout.row_bytes(),
                rise: Slacks::rise((0..partitions.len()).filter(holds_it)),
                index,
            }
        };
        let tiles = per(|index| {
            let view = index / ROOM % engine.views.len();
            engine.owners[view][index % ROOM].map(|owner| tile_table(view, owner))
        });
        Self { engine, tiles }
    }

    #[inline(always)]
    fn tables_of(&self, probe: &Probe<LAYERS>) -> &[TileTable<'a>; LAYERS] {
        &self.tiles[usize::from(probe.tables) % (2 * ROOM)]
    }
}

impl<'a, const LAYERS: usize, const TABLES: usize> kernel::Lookups for Lookups<'a, LAYERS, TABLES> {
    type Node = Node<TABLES>;
    type Probe = Probe<'a, LAYERS>;

    fn blanks(&self) -> (Self::Node, Self::Probe) {
        let empty = Node::<TABLES>::EMPTY;
        let probe = Probe {
            records: [&0; LAYERS],
            region_shift: 0,
            bytes: [&0; LAYERS],
            places: [empty.places[0][0]; LAYERS],
            slacks: empty.slacks[0],
            bits: [0; LAYERS],
            tables: 0,
        };
        (empty, probe)
    }

    #[inline(always)]
    fn is_goal(&self, node: &Self::Node) -> bool {
        node.board == self.engine.goal
    }

    #[inline(always)]
    fn state(node: &Self::Node) -> u32 {
        node.state
    }

    /// Makes the move, and starts to fetch the records of its sets.
    #[inline(always)]
    fn start(&self, probe: &mut Self::Probe, parent: &Self::Node, edge: Move, turn: usize, may_pass: bool) {
        let Self { engine, tiles } = self;
        let step = &engine.steps[edge.step()];
        let slide = &step.views[turn];
        let tile_at = |cell: u8| usize::from(parent.board[usize::from(cell) % ROOM]) % ROOM;
        let (view, tile) = (usize::from(slide.view), tile_at(step.to));
        let mut gains = [0_i16; 4];
        if may_pass {
            for cell in slide.passed {
                let more = engine.gains[view][tile][tile_at(cell)];
                gains = per(|layer| gains[layer].wrapping_add(more[layer]));
            }
            gains = gains.map(|gain| gain.wrapping_mul(slide.sign));
        }
        for (layer, table) in tiles[view * ROOM + tile].iter().enumerate() {
            let place = parent.places[view][usize::from(table.index)].moved(slide.cells, gains[layer]);
            let record = table.slots.record(place.set());
            cpu::prefetch(record);
            (probe.records[layer], probe.places[layer]) = (record, place);
        }
        (probe.slacks, probe.tables, probe.region_shift) =
            (parent.slacks[view], (view * ROOM + tile) as u8, slide.region_shift);
    }

    /// Reads the records, and starts to fetch the entries.
    #[inline(always)]
    fn locate(&self, probe: &mut Self::Probe) {
        for (layer, table) in self.tables_of(probe).iter().enumerate() {
            let slot = slot_in(*probe.records[layer], probe.region_shift);
            let byte = &table.bytes[probe.places[layer].rank() * table.row_bytes + slot / 8];
            cpu::prefetch(byte);
            (probe.bytes[layer], probe.bits[layer]) = (byte, slot as u8 % 8);
        }
    }

    #[inline(always)]
    fn finish(&self, probe: &mut Self::Probe) -> bool {
        for (layer, table) in self.tables_of(probe).iter().enumerate() {
            let bit = u64::from(*probe.bytes[layer]).wrapping_shr(probe.bits[layer].into());
            let rose = probe.places[layer].settle(bit);
            probe.slacks = probe.slacks.less(table.rise & u64::from(rose).wrapping_neg());
        }
        probe.slacks.are_within_bound()
    }

    #[inline(always)]
    fn make_child<const MIRRORS: bool>(
        &self,
        child: &mut Self::Node,
        parent: &Self::Node,
        edge: Move,
        probes: [&Self::Probe; 2],
    ) {
        let step = &self.engine.steps[edge.step()];
        for (slide, probe) in step.views.iter().zip(probes).take(1 + usize::from(MIRRORS)) {
            let view = usize::from(slide.view);
            for (table, &place) in self.tables_of(probe).iter().zip(&probe.places) {
                child.places[view][usize::from(table.index)] = place;
            }
            child.slacks[view] = probe.slacks;
        }
        let (from, to) = (usize::from(step.from) % ROOM, usize::from(step.to) % ROOM);
        (child.board[from], child.board[to]) = (parent.board[to], parent.board[from]);
        (child.state, child.prefix) = (edge.state(), parent.prefix.then(edge.direction()));
        cpu::prefetch(self.engine.automaton.edges.as_ptr().wrapping_add(child.state as usize));
    }
}
