//! One layer's tables in one view. Each tile belongs to one of them, so a move is one look-up in a group.

use std::sync::Arc;

use super::node::*;
use super::{MAX_COVERS, PerCell};
use crate::pdb::{Homes, Layout, Table};
use crate::runtime::lanes::{Lanes, Mask};
use crate::solvers::optimal::engine::View;

/// A tile's *key* is its table's number, above these bits. They hold what a rank gains when a lesser tile passes it.
const WEIGHT: u32 = 0xffff;

pub(super) struct Group {
    pub tables: Vec<Arc<Table>>,
    /// The index of its first table among the view's, of its first field, and of its first level.
    first_table: usize,
    pub field: usize,
    pub level: u32,
    /// By the cell on the unmirrored board: that cell in this view as a set, and its [`Layout::region_shift`].
    pub cells: PerCell,
    pub region_shifts: PerCell,
    /// By the tile.
    keys: PerCell,
    /// By the table: the bytes of a rank, and what the slacks lose when its distance rises.
    pub row_bytes: PerCell,
    pub rises: PerCell,
}

impl Group {
    pub fn new(source: &View, covers: &[Vec<usize>], view: usize, layer: usize) -> Self {
        let (size, layers) = (source.collection.size(), source.collection.layers());
        let first_table = layers[..layer].iter().map(|layer| layer.patterns().len()).sum();
        let tables = source.tables[first_table..][..layers[layer].patterns().len()].to_vec();
        let seen =
            |cell: usize| if view == 0 { cell % size.cells() } else { size.mirrored(cell % size.cells()) };
        let key = |tile: usize| {
            let Some(number) = tables.iter().position(|table| table.pattern.has(seen(tile))) else {
                return u32::MAX;
            };
            let least = tables[number].pattern.homes.trailing_zeros() as usize;
            (number as u32) << 16 | tables[number].gain(least, seen(tile)) as u32
        };
        let rise = |number: usize| {
            let holders =
                covers.iter().enumerate().filter(|(_, cover)| cover.contains(&(first_table + number)));
            holders.map(|(cover, _)| 1 << (8 * (view * MAX_COVERS + cover))).sum()
        };
        let index = view * layers.len() + layer;
        Self {
            first_table,
            field: ROWS + size.rows() + index * GROUP_FIELDS,
            level: (index * GROUP_TABLES) as u32,
            cells: std::array::from_fn(|cell| 1 << seen(cell)),
            region_shifts: std::array::from_fn(|cell| Layout::region_shift(size, seen(cell)).into()),
            keys: std::array::from_fn(key),
            row_bytes: std::array::from_fn(|number| tables[number % tables.len()].layout.row_bytes() as u32),
            rises: std::array::from_fn(rise),
            tables,
        }
    }

    /// Puts a board, as this view sees it, into empty fields. `distances` are those of all the view's tables.
    pub fn write(&self, board: &Homes, distances: &[usize], fields: &mut [u32; MAX_FIELDS]) {
        for (number, (table, &distance)) in self.tables.iter().zip(&distances[self.first_table..]).enumerate()
        {
            let (set, rank) = table.locate(board);
            fields[self.field + OWNERS] |= set * (number % 2) as u32;
            fields[self.field + OWNERS + 1] |= set * (number / 2) as u32;
            fields[self.field + RANKS + number / 2] |= (rank as u32) << (16 * (number % 2));
            let level = (distance + 1) >> 1 & 1 | (distance & 1) << 16;
            fields[LEVELS] |= (level as u32) << (self.level + number as u32);
        }
    }

    /// What a rank gains when the first of `tiles` goes from before the next `passed` ones to after them.
    #[inline(always)]
    pub fn gain(&self, tiles: Lanes, passed: usize) -> Lanes {
        let key = tiles.look_up(&self.keys);
        let (table, own, mut gain) = (key & !WEIGHT, key & WEIGHT, key.fill(0));
        for index in 1..=passed as u32 {
            let other = (tiles >> (CELL_BITS * index)).look_up(&self.keys) - table;
            let is_greater: Mask = own.is_below(other) & other.is_below(WEIGHT);
            gain = gain.replace(is_greater, gain + other).replace(other.is_below(own), gain - own);
        }
        gain
    }
}
