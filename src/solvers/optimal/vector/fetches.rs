//! The reads of table entries that are under way for a list of moves.

use super::group::Group;
use super::node::GROUP_TABLES;
use crate::pdb::{RankedSlots, SMALL_CELLS, slot_in, slots_in};
use crate::runtime::cpu;
use crate::runtime::lanes::{Avx512, LANES, Mask};
use crate::solvers::automaton::MAX_BATCH;

/// Two moves a parent, and the idle lanes that are written after them.
pub(super) const ROOM: usize = 2 * MAX_BATCH + LANES;

/// Where a group's tables have their slots and entries.
#[derive(Clone, Copy)]
pub(super) struct Sources<'a> {
    /// On a 5x5.
    slots: [Option<RankedSlots<'a>>; GROUP_TABLES],
    bytes: [&'a [u8]; GROUP_TABLES],
}

impl<'a> Sources<'a> {
    pub fn of(group: &'a Group) -> Self {
        let tables: [_; GROUP_TABLES] =
            std::array::from_fn(|number| &group.tables[number % group.tables.len()]);
        let is_large = tables[0].pattern.size.cells() > SMALL_CELLS;
        Self {
            slots: tables.map(|table| is_large.then(|| table.layout.ranked_slots())),
            bytes: tables.map(|table| table.bytes()),
        }
    }
}

#[repr(C, align(64))]
pub(super) struct Fetches<'a> {
    /// The table's number, the cells of its tiles, where the rank's row begins, and the blank's region shift.
    pub tables: [u32; ROOM],
    pub sets: [u32; ROOM],
    pub rows: [u32; ROOM],
    pub region_shifts: [u32; ROOM],
    slots: [u32; ROOM],
    /// The bytes that hold the entries.
    read: [u32; ROOM],
    records: [&'a u64; ROOM],
    addresses: [&'a u8; ROOM],
}

impl<'a> Fetches<'a> {
    pub const EMPTY: Self = Self {
        tables: [0; ROOM],
        sets: [0; ROOM],
        rows: [0; ROOM],
        region_shifts: [0; ROOM],
        slots: [0; ROOM],
        read: [0; ROOM],
        records: [&0; ROOM],
        addresses: [&0; ROOM],
    };

    /// On a 4x4 a set is the index of its record, so lanes find the slots. This starts to fetch the entries.
    #[inline(always)]
    pub fn fetch_direct(
        &mut self,
        len: usize,
        cpu: Avx512,
        records: &[u64; 1 << SMALL_CELLS],
        sources: &Sources<'a>,
    ) {
        for at in (0..len).step_by(LANES) {
            let slot =
                slots_in(cpu.load(&self.sets[at..]).gather(records), cpu.load(&self.region_shifts[at..]));
            slot.store(&mut self.slots[at..]);
            (cpu.load(&self.rows[at..]) + (slot >> 3)).store(&mut self.rows[at..]);
        }
        for index in 0..len.min(ROOM) {
            let bytes = sources.bytes[self.tables[index] as usize % GROUP_TABLES];
            self.addresses[index] = &bytes[self.rows[index] as usize];
            cpu::prefetch(self.addresses[index]);
        }
    }

    /// On a 5x5 the records are too many for the near caches, so they too are fetched ahead.
    #[inline(always)]
    pub fn fetch_records(&mut self, len: usize, sources: &Sources<'a>) {
        for index in 0..len.min(ROOM) {
            if let Some(slots) = sources.slots[self.tables[index] as usize % GROUP_TABLES] {
                self.records[index] = slots.record(self.sets[index]);
                cpu::prefetch(self.records[index]);
            }
        }
    }

    /// Reads the records, and starts to fetch the entries.
    #[inline(always)]
    pub fn fetch_entries(&mut self, len: usize, sources: &Sources<'a>) {
        for index in 0..len.min(ROOM) {
            let bytes = sources.bytes[self.tables[index] as usize % GROUP_TABLES];
            let slot = slot_in(*self.records[index], self.region_shifts[index] as u8);
            (self.addresses[index], self.slots[index]) =
                (&bytes[self.rows[index] as usize + slot / 8], slot as u32);
            cpu::prefetch(self.addresses[index]);
        }
    }

    #[inline(always)]
    pub fn read(&mut self, len: usize) {
        for (read, address) in self.read[..len].iter_mut().zip(&self.addresses) {
            *read = u32::from(**address);
        }
    }

    /// The entries from `at` on, once they are read.
    #[inline(always)]
    pub fn bits(&self, cpu: Avx512, at: usize) -> Mask {
        cpu.load(&self.read[at..]).has((cpu.load(&self.slots[at..]) & 7).bit())
    }
}
