//! Whole distances for a search that asks about one board at a time, and carries nothing from a node to its child.
//!
//! A table tells a distance only modulo 4, and the walk downhill that finds the rest is slow. But a search asks
//! about a board soon after its parent. So each thread remembers the entries that it read last: a board has
//! either its parent's entry, or one that is 1 nearer or farther, and the table tells which.

use std::cell::RefCell;
use std::sync::Arc;

use super::cells::members;
use super::order::FACTORIALS;
use super::{Frame, Pattern, SMALL_CELLS, Table};
use crate::tiles::Board;

const REMEMBERED_BITS: u32 = 12;

thread_local! {
    /// Entries with their distances, in 64 KiB. Each has one place, which it takes from the last that had it.
    static RECENT: RefCell<Vec<(Entry, u8)>> = RefCell::new(vec![Default::default(); 1 << REMEMBERED_BITS]);
}

/// Adds up the tables of a partition, for boards of up to 16 cells and one goal.
pub(crate) struct Lookup {
    goal: Board,
    frame: Frame,
    /// By cell: where it lies in the frame.
    framed: Vec<u8>,
    groups: Vec<Group>,
}

/// A table, and the tiles that it follows, in the order of their homes.
struct Group {
    table: Arc<Table>,
    tiles: Vec<u16>,
    /// No other pattern has this number, and it is never 0.
    number: u32,
}

/// By tile: its cell in the frame.
type Cells = [u8; SMALL_CELLS];

/// Names one entry of one table.
#[derive(Clone, Copy, Default, PartialEq)]
struct Entry {
    table: u32,
    slot: u32,
    /// The cells of the table's tiles, at four bits each.
    cells: u32,
}

impl Entry {
    fn place(self) -> usize {
        let bits = u64::from(self.table ^ self.slot) << 32 | u64::from(self.cells);
        (bits.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> (u64::BITS - REMEMBERED_BITS)) as usize
    }
}

impl Lookup {
    pub fn new(goal: &Board, tables: Vec<Arc<Table>>) -> Self {
        let frame = Frame::of(goal);
        let framed: Vec<u8> = (0..goal.size().cells()).map(|cell| frame.cell(cell) as u8).collect();
        let mut by_home = [0; SMALL_CELLS];
        framed.iter().zip(goal.tiles()).for_each(|(&home, &tile)| by_home[usize::from(home)] = tile);
        let group = |table: Arc<Table>| {
            let Pattern { size, blank, homes } = table.pattern;
            let number = homes << 16 | (size.rows() << 8 | size.cols() << 4 | blank) as u32;
            Group { table, tiles: members(homes).map(|home| by_home[home]).collect(), number }
        };
        Self { goal: goal.clone(), frame, framed, groups: tables.into_iter().map(group).collect() }
    }

    /// The sum of [`Table::distance`] over the tables.
    pub fn sum(&self, tiles: &[u16]) -> usize {
        let mut cells = Cells::default();
        tiles.iter().zip(&self.framed).for_each(|(&tile, &cell)| cells[usize::from(tile)] = cell);
        let walk = |table: &Table| {
            table.distance(&self.frame.homes(&Board::from_permutation(self.goal.size(), tiles), &self.goal))
        };
        RECENT.with_borrow_mut(|recent| {
            let distance = |group: &Group| {
                let entry = group.entry(&cells);
                recall(recent, entry).unwrap_or_else(|| {
                    let distance = group.beside_recent(recent, &cells).unwrap_or_else(|| walk(&group.table));
                    recent[entry.place()] = (entry, distance as u8);
                    distance
                })
            };
            self.groups.iter().map(distance).sum()
        })
    }
}

fn recall(recent: &[(Entry, u8)], entry: Entry) -> Option<usize> {
    let (known, distance) = recent[entry.place()];
    (known == entry).then_some(distance.into())
}

impl Group {
    #[inline]
    fn entry(&self, cells: &Cells) -> Entry {
        let own = self.tiles.iter().map(|&tile| cells[usize::from(tile)]);
        let (set, packed) =
            own.fold((0, 0), |(set, packed), cell| (set | 1 << cell, packed << 4 | u32::from(cell)));
        let slot = self.table.layout.slot_of(set, cells[0].into());
        Entry { table: self.number, slot: slot as u32, cells: packed }
    }

    /// The distance, if that of a board one move away is remembered.
    fn beside_recent(&self, recent: &[(Entry, u8)], cells: &Cells) -> Option<usize> {
        // Half of the entries of a table that follows every tile cannot reach the goal, and are no distances.
        if self.table.pattern.is_exact() {
            return None;
        }
        let beside_blank = self.table.layout.masks.around(1 << cells[0]);
        let mut movable = self.tiles.iter().filter(|&&tile| beside_blank >> cells[usize::from(tile)] & 1 == 1);
        let known = movable.find_map(|&tile| {
            let mut moved = *cells;
            moved.swap(0, tile.into());
            recall(recent, self.entry(&moved))
        })?;
        Some(if self.level(cells) == (known + 1) % 4 { known + 1 } else { known - 1 })
    }

    /// The distance modulo 4.
    fn level(&self, cells: &Cells) -> usize {
        let (mut set, mut rank) = (0_u32, 0);
        for (&tile, factorial) in self.tiles.iter().zip(FACTORIALS) {
            let cell = cells[usize::from(tile)];
            rank += (set >> cell).count_ones() as usize * factorial;
            set |= 1 << cell;
        }
        self.table.level(set, rank, cells[0].into())
    }
}
