//! The inner loop: expands a batch of nodes in passes that hardly branch.
//! One pass prefetches table entries and the next reads them, so the waits for memory overlap.

use super::node::{MAX_TABLES, Node, Score};
use super::{MAX_CELLS, Packed, Slide};
use crate::pdb::DirectSlots;
use crate::runtime::Counts;
use crate::runtime::cpu;
use crate::solve::optimal::automaton::Moves;
use crate::solve::optimal::engine;
use crate::solve::optimal::engine::{MAX_BATCH, MAX_MOVES, Opening};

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
struct Probe<'a> {
    byte: &'a u8,
    place: u32,
    /// The place of the entry's bit in `byte`.
    bit: u8,
    table: u8,
    score: Score,
}

/// One thread's working memory.
pub(super) struct Kernel<'a> {
    engine: &'a Packed,
    tiles: [TileTable<'a>; MAX_CELLS],
    parents: [Node; MAX_BATCH],
    moves: Moves,
    probes: [[Probe<'a>; 2]; MAX_MOVES],
    /// The indices of the moves that no view has cut off.
    alive: [u8; MAX_MOVES],
}

impl engine::Kernel<Node> for Kernel<'_> {
    fn expand(&mut self, nodes: &mut Vec<Node>, count: usize, allowance: u64) -> Result<Counts, Opening> {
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

impl<'a> Kernel<'a> {
    pub fn new(engine: &'a Packed) -> Self {
        let tiles = std::array::from_fn(|tile| {
            let home = tile ^ engine.blank;
            let index = engine.tables.iter().position(|table| table.pattern.has(home)).unwrap_or(0);
            let table = &engine.tables[index];
            let (slots, row_bytes) = (table.layout.direct_slots(), table.layout.row_bytes() as u32);
            TileTable { bytes: table.bytes(), slots, row_bytes, index: index as u8 }
        });
        let probe = Probe { byte: &0, place: 0, bit: 0, table: 0, score: Score::default() };
        Self {
            engine,
            tiles,
            parents: [Node::EMPTY; MAX_BATCH],
            moves: Moves::new(),
            probes: [[probe; 2]; MAX_MOVES],
            alive: [0; MAX_MOVES],
        }
    }

    /// Lists the moves of the batch and returns their number.
    #[inline(always)]
    fn take_parents(&mut self, nodes: &mut Vec<Node>, count: usize) -> Result<usize, Opening> {
        let (rest, mut moves) = (nodes.len() - count, 0);
        let (goal, automaton) = (self.engine.goal, self.engine.automaton.edges.as_slice());
        for (index, (parent, node)) in self.parents.iter_mut().zip(&nodes[rest..]).enumerate() {
            *parent = *node;
            if node.boards[0] == goal {
                return Err(node.opening);
            }
            moves = self.moves.list(moves, index, automaton[node.state as usize]);
        }
        nodes.truncate(rest);
        Ok(moves)
    }

    #[inline(always)]
    fn push_children<const MIRRORS: bool>(&mut self, count: usize, nodes: &mut Vec<Node>) {
        let Self { engine, tiles, parents, moves, probes, alive } = self;
        let engine = *engine;
        let unpack = |index: usize| {
            (&parents[moves.get(index).parent()], &engine.steps[moves.get(index).step()].views)
        };

        for (index, probes) in probes[..count].iter_mut().enumerate() {
            let (parent, slides) = unpack(index);
            probes[0] = Probe::start(engine, tiles, parent, &slides[0], !MIRRORS);
        }
        let mut left = 0;
        for (index, probes) in probes[..count].iter_mut().enumerate() {
            alive[left % MAX_MOVES] = index as u8;
            left += usize::from(probes[0].finish());
        }
        if MIRRORS {
            for &index in &alive[..left] {
                let (parent, slides) = unpack(index.into());
                probes[usize::from(index)][1] = Probe::start(engine, tiles, parent, &slides[1], true);
            }
            for position in 0..std::mem::take(&mut left) {
                let index = alive[position % MAX_MOVES];
                alive[left % MAX_MOVES] = index;
                left += usize::from(probes[usize::from(index)][1].finish());
            }
        }

        let first = nodes.len();
        nodes.extend(alive[..left].iter().map(|&index| *unpack(index.into()).0));
        for (child, &index) in nodes[first..].iter_mut().zip(&alive[..left]) {
            let (index, (parent, slides)) = (usize::from(index), unpack(index.into()));
            for (slide, probe) in slides.iter().zip(&probes[index]).take(1 + usize::from(MIRRORS)) {
                let view = usize::from(slide.view);
                let board = parent.boards[view];
                child.boards[view] = board ^ (tile_at(board, slide.tile_shift) as u64 * slide.swap);
                child.places[view][usize::from(probe.table) % MAX_TABLES] = probe.place;
                child.scores[view] = probe.score;
            }
            child.state = moves.get(index).state();
            child.opening = parent.opening.then(moves.get(index).direction());
        }
    }
}

impl<'a> Probe<'a> {
    /// Finds the entry after the move and starts to fetch it. Only a vertical move `may_pass` other tiles.
    #[inline(always)]
    fn start(
        engine: &Packed,
        tiles: &[TileTable<'a>; MAX_CELLS],
        parent: &Node,
        slide: &Slide,
        may_pass: bool,
    ) -> Self {
        let view = usize::from(slide.view);
        let tile = tile_at(parent.boards[view], slide.tile_shift);
        let table = &tiles[tile];
        let mut place = parent.places[view][usize::from(table.index) % MAX_TABLES] ^ slide.cells;
        if may_pass {
            let passed =
                parent.boards[view].wrapping_shr(slide.passed_shift.into()) & u64::from(slide.passed);
            let gains = &engine.gains[usize::from(slide.tile_moves_down)][tile];
            let gain = gains[tile_at(passed, 0)] + gains[tile_at(passed, 4)] + gains[tile_at(passed, 8)];
            place = place.wrapping_add((gain as u32) << 16);
        }
        let slot = table.slots.find(place as u16, slide.region_shift);
        let byte = &table.bytes[((place >> 16) * table.row_bytes) as usize + slot / 8];
        cpu::prefetch(byte);
        Self { byte, place, bit: slot as u8 % 8, table: table.index, score: parent.scores[view] }
    }

    /// Reads the entry, and says whether the child is within the bound.
    #[inline(always)]
    fn finish(&mut self) -> bool {
        self.score =
            self.score.after(self.table, (u32::from(*self.byte).wrapping_shr(self.bit.into())) as u8);
        self.score.is_within_bound()
    }
}

#[inline(always)]
fn tile_at(board: u64, shift: u8) -> usize {
    board.wrapping_shr(shift.into()) as usize % MAX_CELLS
}
