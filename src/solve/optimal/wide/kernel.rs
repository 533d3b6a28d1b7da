//! The inner loop: expands a batch of nodes in passes that hardly branch.
//! One pass prefetches table entries and the next reads them, so the waits for memory overlap.

use super::node::{Node, Place, ROOM, Slacks};
use super::{Slide, Step, Wide, per};
use crate::pdb::{RankedSlots, slot_in};
use crate::runtime::Counts;
use crate::runtime::cpu;
use crate::solve::optimal::automaton::Moves;
use crate::solve::optimal::engine;
use crate::solve::optimal::engine::{MAX_BATCH, MAX_MOVES, Opening};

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
struct Probe<'a, const LAYERS: usize> {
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

type TileTables<'a, const LAYERS: usize> = [[TileTable<'a>; LAYERS]; 2 * ROOM];

/// One thread's working memory.
pub(super) struct Kernel<'a, const LAYERS: usize, const TABLES: usize> {
    engine: &'a Wide<LAYERS, TABLES>,
    /// By view and tile.
    tiles: TileTables<'a, LAYERS>,
    parents: [Node<TABLES>; MAX_BATCH],
    moves: Moves,
    probes: [[Probe<'a, LAYERS>; MAX_MOVES]; 2],
    /// The indices of the moves that no view has cut off.
    alive: [u8; MAX_MOVES],
}

impl<const LAYERS: usize, const TABLES: usize> engine::Kernel<Node<TABLES>> for Kernel<'_, LAYERS, TABLES> {
    fn expand(
        &mut self,
        nodes: &mut Vec<Node<TABLES>>,
        count: usize,
        allowance: u64,
    ) -> Result<Counts, Opening> {
        cpu::tuned(
            #[inline(always)]
            || {
                let moves = self.take_parents(nodes, count)?.min(allowance.try_into().unwrap_or(usize::MAX));
                match self.engine.mirrors {
                    true => self.push_children::<true>(moves, nodes),
                    false => self.push_children::<false>(moves, nodes),
                }
                Ok(Counts { expanded: count as u64, generated: moves as u64 })
            },
        )
    }
}

impl<'a, const LAYERS: usize, const TABLES: usize> Kernel<'a, LAYERS, TABLES> {
    pub fn new(engine: &'a Wide<LAYERS, TABLES>) -> Self {
        let tile_table = |index: u8| {
            let table = &engine.tables[usize::from(index)];
            let holds_it = |&partition: &usize| engine.partitions[partition].contains(&index.into());
            TileTable {
                bytes: table.bytes(),
                slots: table.layout.ranked_slots(),
                row_bytes: table.layout.row_bytes(),
                rise: Slacks::rise((0..engine.partitions.len()).filter(holds_it)),
                index,
            }
        };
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
        Self {
            engine,
            tiles: per(|index| engine.owners[index / ROOM][index % ROOM].map(tile_table)),
            parents: [empty; MAX_BATCH],
            moves: Moves::new(),
            probes: [[probe; MAX_MOVES]; 2],
            alive: [0; MAX_MOVES],
        }
    }

    /// Lists the moves of the batch and returns their number.
    #[inline(always)]
    fn take_parents(&mut self, nodes: &mut Vec<Node<TABLES>>, count: usize) -> Result<usize, Opening> {
        let (rest, mut moves) = (nodes.len() - count, 0);
        for (index, (parent, node)) in self.parents.iter_mut().zip(&nodes[rest..]).enumerate() {
            *parent = *node;
            if node.board == self.engine.goal {
                return Err(node.opening);
            }
            moves = self.moves.list(moves, index, self.engine.automaton.edges[node.state as usize]);
        }
        nodes.truncate(rest);
        Ok(moves)
    }

    #[inline(always)]
    fn push_children<const MIRRORS: bool>(&mut self, count: usize, nodes: &mut Vec<Node<TABLES>>) {
        let Self { engine, tiles, parents, moves, probes: [first, second], alive } = self;
        let engine = *engine;
        let unpack =
            |index: usize| (&parents[moves.get(index).parent()], &engine.steps[moves.get(index).step()]);

        for (index, probe) in first[..count].iter_mut().enumerate() {
            let (parent, step) = unpack(index);
            probe.start(engine, tiles, parent, step, &step.views[0], !MIRRORS);
        }
        first[..count].iter_mut().for_each(
            #[inline(always)]
            |probe| probe.aim(tiles),
        );
        let mut left = 0;
        for (index, probe) in first[..count].iter_mut().enumerate() {
            alive[left % MAX_MOVES] = index as u8;
            left += usize::from(probe.finish(tiles));
        }
        if MIRRORS {
            for &index in &alive[..left] {
                let (parent, step) = unpack(index.into());
                second[usize::from(index)].start(engine, tiles, parent, step, &step.views[1], true);
            }
            for &index in &alive[..left] {
                second[usize::from(index)].aim(tiles);
            }
            for position in 0..std::mem::take(&mut left) {
                let index = alive[position % MAX_MOVES];
                alive[left % MAX_MOVES] = index;
                left += usize::from(second[usize::from(index)].finish(tiles));
            }
        }

        let start = nodes.len();
        nodes.extend(alive[..left].iter().map(|&index| *unpack(index.into()).0));
        for (child, &index) in nodes[start..].iter_mut().zip(&alive[..left]) {
            let (index, (parent, step)) = (usize::from(index), unpack(index.into()));
            for (slide, probe) in
                step.views.iter().zip([&first[index], &second[index]]).take(1 + usize::from(MIRRORS))
            {
                let view = usize::from(slide.view);
                for (table, &place) in tiles[usize::from(probe.tables) % (2 * ROOM)].iter().zip(&probe.places)
                {
                    child.places[view][usize::from(table.index)] = place;
                }
                child.slacks[view] = probe.slacks;
            }
            let (from, to) = (usize::from(step.from) % ROOM, usize::from(step.to) % ROOM);
            (child.board[from], child.board[to]) = (parent.board[to], parent.board[from]);
            child.state = moves.get(index).state();
            cpu::prefetch(engine.automaton.edges.as_ptr().wrapping_add(child.state as usize));
            child.opening = parent.opening.then(moves.get(index).direction());
        }
    }
}

impl<'a, const LAYERS: usize> Probe<'a, LAYERS> {
    /// Makes the move, and starts to fetch the records of its sets. Only a vertical move `may_pass` other tiles.
    #[inline(always)]
    fn start<const TABLES: usize>(
        &mut self,
        engine: &Wide<LAYERS, TABLES>,
        tiles: &TileTables<'a, LAYERS>,
        parent: &Node<TABLES>,
        step: &Step,
        slide: &Slide,
        may_pass: bool,
    ) {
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
            (self.records[layer], self.places[layer]) = (record, place);
        }
        (self.slacks, self.tables, self.region_shift) =
            (parent.slacks[view], (view * ROOM + tile) as u8, slide.region_shift);
    }

    /// Reads the records, and starts to fetch the entries.
    #[inline(always)]
    fn aim(&mut self, tiles: &TileTables<'a, LAYERS>) {
        for (layer, table) in tiles[usize::from(self.tables) % (2 * ROOM)].iter().enumerate() {
            let slot = slot_in(*self.records[layer], self.region_shift);
            let byte = &table.bytes[self.places[layer].rank() * table.row_bytes + slot / 8];
            cpu::prefetch(byte);
            (self.bytes[layer], self.bits[layer]) = (byte, slot as u8 % 8);
        }
    }

    /// Reads the entries, and says whether the child is within the bound.
    #[inline(always)]
    fn finish(&mut self, tiles: &TileTables<'a, LAYERS>) -> bool {
        for (layer, table) in tiles[usize::from(self.tables) % (2 * ROOM)].iter().enumerate() {
            let rose = self.places[layer]
                .settle(u64::from(*self.bytes[layer]).wrapping_shr(self.bits[layer].into()));
            self.slacks = self.slacks.less(table.rise & u64::from(rose).wrapping_neg());
        }
        self.slacks.are_within_bound()
    }
}
