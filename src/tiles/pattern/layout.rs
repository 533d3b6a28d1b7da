//! Numbers the slots of a table: each set of occupied cells, once for each region of free cells.

use super::MAX_CELLS;
use super::cells::{Tray, members};
use super::order::FACTORIALS;
use crate::grid::Size;

/// A set's record holds its first slot in the low bits, then the region of each cell.
const SLOT_BITS: usize = 16;
const REGION_BITS: usize = 3;

/// The slots for some number of tiles on one tray.
///
/// A sideways move keeps both the rank and the number of tiles in each row. Slots are sorted by those
/// numbers and a table stores one row of slots a rank, so such a move reads memory near its parent's.
#[derive(Debug)]
pub(crate) struct Layout {
    pub(super) tray: Tray,
    sets: Vec<u16>,
    records: Box<[u64; 1 << MAX_CELLS]>,
    slots: usize,
}

impl Layout {
    pub(super) fn new(size: Size, tiles: usize) -> Self {
        let tray = Tray::new(size);
        let row = (1 << size.cols()) - 1;
        let row_counts = |set: u16| {
            (0..size.rows())
                .fold(0, |key, index| key << 4 | (set >> (index * size.cols()) & row).count_ones())
        };
        let mut sets: Vec<u16> = sets_of(&tray, tiles).map(|set| set as u16).collect();
        sets.sort_by_cached_key(|&set| row_counts(set));

        let mut records: Box<[u64; 1 << MAX_CELLS]> =
            vec![0; 1 << MAX_CELLS].try_into().expect("the length is the array's");
        let mut slots = 0;
        for &set in &sets {
            let mut record = u64::from(u16::try_from(slots).expect("16 cells have fewer slots"));
            for (index, region) in tray.regions(set.into()).enumerate() {
                slots += 1;
                if index > 0 {
                    record |=
                        members(region).map(|cell| (index as u64) << Self::region_shift(cell)).sum::<u64>();
                }
            }
            records[usize::from(set)] = record;
        }
        Self { tray, sets, records, slots }
    }

    /// The bytes of a table, without the cost of making its layout.
    pub(super) fn table_bytes(size: Size, tiles: usize) -> usize {
        let tray = Tray::new(size);
        let slots: usize = sets_of(&tray, tiles).map(|set| tray.regions(set).count()).sum();
        slots.div_ceil(8) * FACTORIALS[tiles]
    }

    /// Where a set's record keeps the region of this cell.
    pub fn region_shift(blank: usize) -> u8 {
        (SLOT_BITS + REGION_BITS * blank) as u8
    }

    #[inline(always)]
    pub fn slot(records: &[u64; 1 << MAX_CELLS], set: u16, region_shift: u8) -> usize {
        let record = records[usize::from(set)];
        usize::from(record as u16) + (record.wrapping_shr(region_shift.into()) as usize % (1 << REGION_BITS))
    }

    pub fn records(&self) -> &[u64; 1 << MAX_CELLS] {
        &self.records
    }

    #[inline]
    pub(super) fn slot_of(&self, set: u32, blank: usize) -> usize {
        Self::slot(&self.records, set as u16, Self::region_shift(blank))
    }

    /// The occupied cells and the blank's region of each slot, in order.
    pub(super) fn slots(&self) -> impl Iterator<Item = (u32, u32)> {
        let sets = self.sets.iter().map(|&set| u32::from(set));
        sets.flat_map(|set| self.tray.regions(set).map(move |region| (set, region)))
    }

    pub fn entries(&self) -> usize {
        self.slots * FACTORIALS[self.sets[0].count_ones() as usize]
    }

    /// The bytes that one rank takes.
    pub fn row_bytes(&self) -> usize {
        self.slots.div_ceil(8)
    }
}

/// The sets of `tiles` cells in rising order (Gosper's hack).
fn sets_of(tray: &Tray, tiles: usize) -> impl Iterator<Item = u32> {
    let next = |&set: &u32| {
        let carried = set + (set & set.wrapping_neg());
        Some(carried | (set ^ carried) >> (2 + set.trailing_zeros()))
    };
    std::iter::successors(Some((1 << tiles) - 1), next).take_while(|&set| set <= tray.all)
}
