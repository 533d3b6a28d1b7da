//! The tree of the paths whose cost and estimate lie within a bound, which falls as solutions are found.

use std::ops::ControlFlow;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use super::Tier;
use super::transpositions::{Pool, Transpositions};
use crate::grid::Direction;
use crate::pdb::weighted::Orders;
use crate::pdb::{DirectSlots, Layout, SMALL_CELLS};
use crate::runtime::cpu;
use crate::solvers::automaton::{Automaton, MAX_MOVES, Moves, STATE_BITS, STEP_BITS};
use crate::solvers::variants::collector::Collector;
use crate::solvers::variants::framed::{Framed, Kinds};
use crate::solvers::variants::walk::{NO_LINK, Tree, link};

/// The most tables in a partition.
pub(super) const MAX_TABLES: usize = 4;

/// One cache line. A step is the blank's direction.
#[derive(Clone, Copy, Default)]
#[repr(C, align(64))]
pub(super) struct Node {
    /// Four bits a cell: the kind of tile there.
    board: u64,
    /// The reduced cost so far.
    g: f64,
    /// By partition and table: `| rank: 16 bits | occupied cells: 16 bits |`, and the entry.
    places: [[u32; MAX_TABLES]; 2],
    entries: [[u8; MAX_TABLES]; 2],
    /// `| depth: 14 bits | the automaton's state: 18 bits |`
    state: u32,
    link: u32,
}

/// The table that follows a kind of tile in one partition.
#[derive(Clone, Copy)]
struct KindTable<'a> {
    entries: &'a [u8],
    rotated: &'a [u16],
    slots: DirectSlots<'a>,
    ranks: u32,
    index: u8,
}

/// One move of the blank from one cell.
#[derive(Clone, Copy, Default)]
struct Step {
    /// A kind times this is what the move changes in the board.
    swap: u64,
    /// The two cells, and the cells before the tile's old and new ones, as sets.
    cells: u16,
    before_tile: u16,
    before_blank: u16,
    tile_shift: u8,
    region_shift: u8,
}

/// A move's look-ups while they are under way.
#[derive(Clone, Copy)]
pub(super) struct Probe<'a> {
    g: f64,
    entry: &'a u8,
    places: [u32; 2],
    /// The sum of the partition's other tables.
    others: u16,
    entries: [u8; 2],
    tables: [u8; 2],
    kind: u8,
}

pub(super) struct Scratch<'a> {
    moves: Moves,
    probes: [Probe<'a>; MAX_MOVES],
    alive: [u8; MAX_MOVES],
    least_over_bound: f64,
    seen: Option<Transpositions>,
}

pub(super) struct CostTree<'a> {
    tier: &'a Tier,
    framed: &'a Framed,
    collector: &'a Collector<'a>,
    automaton: &'a Automaton,
    tables: [[KindTable<'a>; SMALL_CELLS]; 2],
    steps: [Step; 1 << STEP_BITS],
    goal: u64,
    /// The start's weighted Manhattan distance: a solution's cost less its reduced cost.
    base: f64,
    /// A solution of this reduced cost is optimal, so it ends the walk.
    good_enough: f64,
    /// Reduced costs, as the bits of numbers that are not negative, which have the same order.
    bound: AtomicU64,
    least_over_bound: AtomicU64,
    pool: Option<&'a Pool>,
}

impl<'a> CostTree<'a> {
    /// With a pool, second ways to a board are cut off, and so some optimal solutions are lost.
    pub fn new(tier: &'a Tier, framed: &'a Framed, collector: &'a Collector, pool: Option<&'a Pool>) -> Self {
        let (goal, size) = (&framed.goal, framed.goal.size);
        let tables = tier.layers.each_ref().map(|layer| {
            std::array::from_fn(|kind| {
                let follows = |database: &super::Database| {
                    database.pattern.kinds.iter().any(|own| own.0 == goal.homes(kind))
                };
                let index = layer.iter().position(follows).unwrap_or(0);
                let super::Database { layout, orders, entries, .. } = &layer[index];
                let (slots, ranks) = (layout.direct_slots(), orders.len() as u32);
                KindTable { entries, rotated: &orders.rotated, slots, ranks, index: index as u8 }
            })
        });
        let mut steps = [Step::default(); 1 << STEP_BITS];
        for (blank, (way, tile)) in
            (0..size.cells()).flat_map(|blank| size.neighbours(blank).map(move |step| (blank, step)))
        {
            steps[4 * blank + way as usize] = Step {
                swap: 1 << (4 * blank) | 1 << (4 * tile),
                cells: 1 << blank | 1 << tile,
                before_tile: (1 << tile) - 1,
                before_blank: (1 << blank) - 1,
                tile_shift: 4 * tile as u8,
                region_shift: Layout::region_shift(size, tile),
            };
        }
        let distances = framed
            .start
            .iter()
            .enumerate()
            .map(|(cell, &kind)| tier.steps.distances[usize::from(kind)][cell]);
        Self {
            tier,
            framed,
            collector,
            automaton: if collector.wants_all {
                tier.sparing.get_or_init(|| Automaton::new(size, 2))
            } else {
                &tier.pruning
            },
            tables,
            steps,
            goal: pack(&goal.kinds),
            base: distances.sum(),
            good_enough: 0.0,
            bound: AtomicU64::new(0),
            least_over_bound: f64::INFINITY.to_bits().into(),
            pool,
        }
    }

    /// With the least that a solution costs.
    pub fn root(&self) -> (Node, f64) {
        let Framed { start, blank, goal, .. } = self.framed;
        let mut root = Node { board: pack(start), state: *blank as u32, link: NO_LINK, ..Node::default() };
        for (layer, databases) in self.tier.layers.iter().enumerate() {
            for (index, super::Database { pattern, layout, orders, entries }) in databases.iter().enumerate()
            {
                let kind_at = |cell: usize| {
                    pattern.kinds.iter().position(|own| own.0 == goal.homes(start[cell].into()))
                };
                let (set, rank) = pattern.locate(orders, kind_at);
                let slot = layout.direct_slots().find(set as u16, Layout::region_shift(goal.size, *blank));
                (root.places[layer][index], root.entries[layer][index]) =
                    ((rank as u32) << 16 | set, entries[slot * orders.len() + rank]);
            }
        }
        (root, self.base + self.tier.steps.unit * f64::from(sum(root.entries[0]).max(sum(root.entries[1]))))
    }

    /// The tree takes solutions that cost at most `bound`, and none costs less than `proved`.
    pub fn set_bound(&mut self, bound: f64, proved: f64) {
        self.bound = (bound - self.base).max(0.0).to_bits().into();
        self.good_enough = proved - self.base + self.tier.steps.least_gain / 2.0;
    }

    /// After a whole walk with no solution: no solution costs less.
    pub fn least_over_bound(&self) -> f64 {
        let (least, steps) = (f64::from_bits(self.least_over_bound.load(Relaxed)), &self.tier.steps);
        // With steps that all cost the same, the blank's way home decides whether their number is odd or even.
        let (goal, step) = (&self.framed.goal, self.framed.goal.costs[1][0]);
        let is_uniform = goal.costs[1..].as_flattened().iter().all(|&cost| cost == step);
        let origin = if is_uniform {
            step * (goal.size.distance(self.framed.blank, goal.blank) % 2) as f64
        } else {
            self.base
        };
        let least = self.base + least;
        if steps.grain > 0.0 {
            origin + ((least - origin) / steps.grain - 1e-6).ceil() * steps.grain
        } else {
            least
        }
    }

    /// Finds the move's entry in one partition, and starts to fetch it.
    #[inline(always)]
    fn start(&self, probe: &mut Probe<'a>, parent: &Node, step: &Step, layer: usize) {
        let table = &self.tables[layer][usize::from(probe.kind) % SMALL_CELLS];
        let index = usize::from(table.index) % MAX_TABLES;
        let (place, ranks) = (parent.places[layer][index], table.ranks as usize);
        let (before, after) = (place as u16, place as u16 ^ step.cells);
        let (from, to) = ((before & step.before_tile).count_ones(), (after & step.before_blank).count_ones());
        let rank =
            table.rotated[Orders::rotation(from as usize, to as usize) * ranks + (place >> 16) as usize];
        probe.entry = &table.entries[table.slots.find(after, step.region_shift) * ranks + usize::from(rank)];
        cpu::prefetch(probe.entry);
        (probe.places[layer], probe.tables[layer]) = (u32::from(rank) << 16 | u32::from(after), table.index);
        probe.others = sum(parent.entries[layer]) - u16::from(parent.entries[layer][index]);
    }
}

impl<'a> Tree for CostTree<'a> {
    type Node = Node;
    type Scratch = Box<Scratch<'a>>;

    fn scratch(&self) -> Self::Scratch {
        let probe =
            Probe { g: 0.0, entry: &0, places: [0; 2], others: 0, entries: [0; 2], tables: [0; 2], kind: 0 };
        Box::new(Scratch {
            moves: Moves::new(),
            probes: [probe; MAX_MOVES],
            alive: [0; MAX_MOVES],
            least_over_bound: f64::INFINITY,
            seen: self.pool.map(Pool::take),
        })
    }

    fn link(node: &Node) -> u32 {
        node.link
    }

    fn most_children(&self) -> u64 {
        4
    }

    fn expand(
        &self,
        scratch: &mut Self::Scratch,
        (parents, first): (&[Node], usize),
        children: &mut Vec<Node>,
        leaves: &mut Vec<usize>,
    ) -> u64 {
        cpu::tuned(
            #[inline(always)]
            || {
                let Scratch { moves, probes, alive, least_over_bound, seen } = &mut **scratch;
                let (bound, unit) = (f64::from_bits(self.bound.load(Relaxed)), self.tier.steps.unit);
                let (mut count, mut least) = (0, least_over_bound.to_bits());
                // One bit a parent. The last parent is the first in the alphabet.
                let beaten = seen.as_mut().map_or(0, |seen| {
                    let tolerance = self.tier.steps.tolerance;
                    parents.iter().rev().fold(0, |beaten, node| {
                        let depth = node.state >> STATE_BITS;
                        beaten << 1 | u64::from(seen.is_beaten(node.board, node.g, depth, tolerance))
                    })
                });
                for (index, node) in parents.iter().enumerate() {
                    if node.board == self.goal {
                        leaves.push(index);
                    } else {
                        let edges = self.automaton.edges[node.state as usize % (1 << STATE_BITS)];
                        let more = moves.list(count, index, edges);
                        count = std::hint::select_unpredictable(beaten >> index & 1 == 1, count, more);
                    }
                }
                let unpack = |index: usize| {
                    (&parents[moves.get(index).parent()], &self.steps[moves.get(index).step()])
                };
                // Reads the entry, and says whether the child is within the bound.
                let mut finish = |probe: &mut Probe, layer: usize| {
                    probe.entries[layer] = *probe.entry;
                    let f = probe.g + unit * f64::from(probe.others + u16::from(*probe.entry));
                    least = least.min(std::hint::select_unpredictable(f > bound, f.to_bits(), u64::MAX));
                    usize::from(f <= bound)
                };

                for (index, probe) in probes[..count].iter_mut().enumerate() {
                    let (parent, step) = unpack(index);
                    probe.kind = parent.board.wrapping_shr(step.tile_shift.into()) as u8 % 16;
                    probe.g = parent.g
                        + self.tier.steps.exact[usize::from(probe.kind)][moves.get(index).step() % 64];
                    self.start(probe, parent, step, 0);
                }
                // Every index is written, and only a survivor's is kept. That needs no branch.
                let mut left = 0;
                for (index, probe) in probes[..count].iter_mut().enumerate() {
                    alive[left % MAX_MOVES] = index as u8;
                    left += finish(probe, 0);
                }
                for &index in &alive[..left] {
                    let (parent, step) = unpack(index.into());
                    self.start(&mut probes[usize::from(index)], parent, step, 1);
                }
                for position in 0..std::mem::take(&mut left) {
                    let index = alive[position % MAX_MOVES];
                    alive[left % MAX_MOVES] = index;
                    left += finish(&mut probes[usize::from(index)], 1);
                }

                let start = children.len();
                children.extend(alive[..left].iter().map(|&index| *unpack(index.into()).0));
                for (child, &index) in children[start..].iter_mut().zip(&alive[..left]) {
                    let (probe, edge) = (&probes[usize::from(index)], moves.get(index.into()));
                    child.board ^= u64::from(probe.kind) * self.steps[edge.step()].swap;
                    for layer in 0..2 {
                        let table = usize::from(probe.tables[layer]) % MAX_TABLES;
                        (child.places[layer][table], child.entries[layer][table]) =
                            (probe.places[layer], probe.entries[layer]);
                    }
                    child.state = ((child.state >> STATE_BITS) + 1) << STATE_BITS | edge.state();
                    (child.g, child.link) = (probe.g, link(first + edge.parent(), edge.direction()));
                    if let Some(seen) = seen {
                        seen.prefetch(child.board);
                    }
                }
                *least_over_bound = f64::from_bits(least);
                count as u64
            },
        )
    }

    fn reached(&self, leaf: &Node, steps: &[u8]) -> ControlFlow<()> {
        self.collector.offer(leaf.g, steps.iter().map(|&step| Direction::ALL[usize::from(step)]));
        if self.collector.wants_all {
            return ControlFlow::Continue(());
        }
        self.bound.fetch_min((leaf.g - self.tier.steps.least_gain).max(0.0).to_bits(), Relaxed);
        if leaf.g <= self.good_enough { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    }

    fn finish(&self, scratch: Self::Scratch) {
        self.least_over_bound.fetch_min(scratch.least_over_bound.to_bits(), Relaxed);
        if let Some((pool, seen)) = self.pool.zip(scratch.seen) {
            pool.give_back(seen);
        }
    }
}

#[inline(always)]
fn sum(entries: [u8; MAX_TABLES]) -> u16 {
    let word = u32::from_ne_bytes(entries);
    let pairs = (word & 0x00ff_00ff) + (word >> 8 & 0x00ff_00ff);
    (pairs + (pairs >> 16)) as u16
}

fn pack(kinds: &Kinds) -> u64 {
    kinds.iter().rev().fold(0, |board, &kind| board << 4 | u64::from(kind))
}
