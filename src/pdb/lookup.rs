//! Whole distances for a search that asks about one board at a time, and carries nothing from a node to its child.
//!
//! A table tells a distance only modulo 4, and the walk downhill that finds the rest is slow. But a search asks
//! about a board soon after its parent. So each thread remembers the entries that it read last: a board has
//! either its parent's entry, or one that is 1 nearer or farther, and the table tells which.

use std::cell::RefCell;
use std::sync::Arc;

use super::cells::members;
use super::order::FACTORIALS;
use super::{Frame, Layout, Pattern, SMALL_CELLS, Table};
use crate::tiles::Board;

const REMEMBERED: usize = 1 << 14;

thread_local! {
    static RECENT: RefCell<Box<Recent>> =
        RefCell::new(Box::new(Recent { entries: [0; REMEMBERED], distances: [0; REMEMBERED] }));
}

/// Entries with their distances, in 144 KiB. Each has one place, which it takes from the last that had it.
struct Recent {
    entries: [u64; REMEMBERED],
    distances: [u8; REMEMBERED],
}

impl Recent {
    #[inline(always)]
    fn place(entry: u64) -> usize {
        (entry.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> (u64::BITS - REMEMBERED.ilog2())) as usize
    }

    #[inline(always)]
    fn get(&self, entry: u64) -> Option<u8> {
        (self.entries[Self::place(entry)] == entry).then_some(self.distances[Self::place(entry)])
    }

    fn insert(&mut self, entry: u64, distance: u8) {
        (self.entries[Self::place(entry)], self.distances[Self::place(entry)]) = (entry, distance);
    }
}

/// Adds up the tables of a partition, for boards of up to 16 cells and one goal.
///
/// It lists a board's cells in one word, at four bits each: the blank's, and then those of each table's tiles.
pub(crate) struct Lookup {
    goal: Board,
    frame: Frame,
    /// By cell: where it lies in the frame.
    framed: [u8; SMALL_CELLS],
    /// By tile: the first of its bits in the list.
    shifts: [u8; SMALL_CELLS],
    /// By cell of the frame: its [`Layout::region_shift`].
    region_shifts: [u8; SMALL_CELLS],
    groups: Vec<Group>,
}

/// A table, and its part of the list. Its tiles are in the order of their homes.
struct Group {
    table: Arc<Table>,
    shift: u32,
    mask: u32,
    /// No other pattern has this number, and it is never 0.
    number: u32,
}

/// 1 in each four bits.
const ONES: u32 = u32::MAX / 15;

/// For two cells in a byte: the set of both.
static SETS: [u16; 256] = {
    let (mut sets, mut pair) = ([0; 256], 0);
    while pair < sets.len() {
        sets[pair] = 1 << (pair / 16) | 1 << (pair % 16);
        pair += 1;
    }
    sets
};

impl Lookup {
    pub fn new(goal: &Board, tables: Vec<Arc<Table>>) -> Self {
        let (frame, [mut framed, mut by_home, mut shifts]) = (Frame::of(goal), [[0; SMALL_CELLS]; 3]);
        for (cell, &tile) in goal.tiles().iter().enumerate() {
            (framed[cell], by_home[frame.cell(cell)]) = (frame.cell(cell) as u8, tile as u8);
        }
        let mut next = 4;
        let group = |table: Arc<Table>| {
            let (Pattern { size, blank, homes }, shift) = (table.pattern, next);
            for home in members(homes) {
                shifts[usize::from(by_home[home])] = next as u8;
                next += 4;
            }
            let number = homes << 12 | (size.rows() << 8 | size.cols() << 4 | blank) as u32;
            Group { table, shift, mask: u32::MAX >> (u32::BITS - (next - shift)), number }
        };
        let groups = tables.into_iter().map(group).collect();
        let region_shifts = std::array::from_fn(|cell| Layout::region_shift(frame.size, cell));
        Self { goal: goal.clone(), frame, framed, shifts, region_shifts, groups }
    }

    /// The sum of [`Table::distance`] over the tables.
    #[inline]
    pub fn sum(&self, tiles: &[u16]) -> usize {
        let list = tiles.iter().zip(self.framed).fold(0, |list, (&tile, cell)| {
            list | u64::from(cell) << (self.shifts[usize::from(tile) % SMALL_CELLS] % 64)
        });
        let blank = list as usize % 16;
        RECENT.with_borrow_mut(|recent| {
            let mut sum = 0;
            for group in &self.groups {
                let cells = (list >> group.shift) as u32 & group.mask;
                let entry = self.entry(group, cells, blank);
                sum += usize::from(recent.get(entry).unwrap_or_else(|| {
                    let distance = self.beside_recent(group, cells, blank, recent);
                    let distance = distance.unwrap_or_else(|| self.walk(&group.table, tiles));
                    recent.insert(entry, distance);
                    distance
                }));
            }
            sum
        })
    }

    /// A number for a table's entry, when its tiles lie in `cells`. No other entry of any table has it.
    #[inline(always)]
    fn entry(&self, group: &Group, cells: u32, blank: usize) -> u64 {
        // The slots of one set are at most 8, and follow each other.
        let slot = group.table.layout.direct_slots().find(group.set(cells), self.region_shifts[blank]);
        u64::from((group.number << 3) | (slot as u32 % 8)) << 32 | u64::from(cells)
    }

    /// The distance, if that of a board one move away is remembered.
    #[inline]
    fn beside_recent(&self, group: &Group, cells: u32, blank: usize, recent: &Recent) -> Option<u8> {
        let (table, set) = (&group.table, u32::from(group.set(cells)));
        // Half of the entries of a table that follows every tile cannot reach the goal, and are no distances.
        if table.pattern.is_exact() {
            return None;
        }
        let level = table.level(set, group.rank(cells), blank) as u8;
        let known = members(table.layout.masks.around(1 << blank) & set).find_map(|cell| {
            // Only that tile's four bits become 0, and taking 1 from all makes them the first to borrow.
            let others = cells ^ (ONES * cell as u32);
            let shift = (others.wrapping_sub(ONES) & !others & ONES << 3).trailing_zeros() - 3;
            recent.get(self.entry(group, cells ^ ((cell ^ blank) as u32) << shift, cell))
        })?;
        Some(if level == (known + 1) % 4 { known + 1 } else { known - 1 })
    }

    #[cold]
    fn walk(&self, table: &Table, tiles: &[u16]) -> u8 {
        table.distance(&self.frame.homes(&Board::from_permutation(self.goal.size(), tiles), &self.goal)) as u8
    }
}

impl Group {
    #[inline(always)]
    fn set(&self, cells: u32) -> u16 {
        // The bits beyond its tiles repeat the first one's cell.
        let filled = cells | (cells % 16 * ONES) & !self.mask;
        filled.to_le_bytes().into_iter().fold(0, |set, pair| set | SETS[usize::from(pair)])
    }

    #[inline]
    fn rank(&self, mut cells: u32) -> usize {
        let (mut set, mut rank) = (0_u16, 0);
        for factorial in &FACTORIALS[..self.mask.trailing_ones() as usize / 4] {
            rank += (set >> (cells % 16)).count_ones() as usize * factorial;
            (set, cells) = (set | 1 << (cells % 16), cells / 16);
        }
        rank
    }
}
