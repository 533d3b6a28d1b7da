//! Builds a table by breadth-first search from the goal's line.
//!
//! A line's entry says where it was reached from, so every other turn leads one further away, and nothing need
//! be looked up: each board is visited once, to set one bit. The next layer is the lines that have a bit and
//! are not done yet.

use super::RunPattern;
use super::lines::{Line, Lines, View};
use crate::pdb::Recipe;
use crate::runtime::mapping::{self, MmapMut};
use crate::runtime::{Job, Stop, cpu};

/// A bit is set this many turns after its memory was asked for.
const DELAY: usize = 32;

pub(super) fn build(pattern: &RunPattern, job: &Job) -> Result<MmapMut, Stop> {
    let (lines, mut table) = (pattern.lines(), mapping::zeroed(pattern.bytes())?);
    let (along_rows, along_columns) = table.split_at_mut(lines.starts[1]);
    let mut entries = [along_rows, along_columns];
    // The lowest bit of each entry whose line has been expanded.
    let mut done = entries.each_ref().map(|entries| vec![0u64; entries.len() / 8]);

    let mut axis = pattern.last_axis;
    let (goal, _) = lines.through(axis, &pattern.colours, pattern.blank);
    let mut marker = Marker::new(&lines, 1 - axis, entries[1 - axis]);
    (0..lines.views[axis].length)
        .for_each(|place| marker.mark(lines.views[axis].turn(goal, place), goal.index));
    marker.finish();
    loop {
        axis = 1 - axis;
        let [rows, columns] = &mut entries;
        let (layer, next) = if axis == 0 { (rows, columns) } else { (columns, rows) };
        let mut marker = Marker::new(&lines, 1 - axis, next);
        let layer = Layer { lines: &lines, view: &lines.views[axis], entries: layer, done: &mut done[axis] };
        let any = cpu::tuned(
            #[inline(always)]
            || layer.expand(&mut marker, job),
        )?;
        marker.finish();
        if !any {
            return Ok(table);
        }
    }
}

struct Layer<'a> {
    lines: &'a Lines,
    view: &'a View,
    entries: &'a [u8],
    done: &'a mut [u64],
}

impl Layer<'_> {
    /// Says whether the layer had any line.
    #[inline(always)]
    fn expand(self, marker: &mut Marker, job: &Job) -> Result<bool, Stop> {
        let Self { lines, view, entries, done } = self;
        let lowest_bits = u64::MAX / ((1 << (1 << view.entry_shift)) - 1);
        // The orders with the same later tiles are a block of ranks, and `block` is the one in hand.
        let (mut block, mut first_rank, mut any) = (0, 0, false);
        for (index, (word, done)) in entries.as_chunks().0.iter().zip(done).enumerate() {
            if index % (1 << 12) == 0 {
                job.check()?;
            }
            let word = u64::from_le_bytes(*word);
            let reached =
                (0..view.entry_shift).fold(word, |bits, shift| bits | bits >> (1 << shift)) & lowest_bits;
            let mut new = reached & !std::mem::replace(done, reached);
            any |= new != 0;
            while new != 0 {
                let bit = new.trailing_zeros();
                new &= new - 1;
                let number = (64 * index as u32 + bit) >> view.entry_shift;
                let rank = (number / view.lines) as usize;
                while rank >= first_rank + lines.lows[lines.highs[block].1].len() {
                    (first_rank, block) = (first_rank + lines.lows[lines.highs[block].1].len(), block + 1);
                }
                let (high, lows) = lines.highs[block];
                let line = Line {
                    order: high | u32::from(lines.lows[lows][rank - first_rank]),
                    index: number % view.lines,
                };
                let mut uphill = !(word >> bit) as u32 & ((1 << view.length) - 1);
                while uphill != 0 {
                    marker.mark(view.turn(line, uphill.trailing_zeros()), line.index);
                    uphill &= uphill - 1;
                }
            }
        }
        Ok(any)
    }
}

/// Sets bits in the entries of one axis, each a little after it has asked for their memory.
struct Marker<'a> {
    lines: &'a Lines,
    view: &'a View,
    entries: &'a mut [u8],
    /// Each is a byte's index and the bit to set there.
    waiting: [(u32, u8); DELAY],
    count: usize,
}

impl<'a> Marker<'a> {
    fn new(lines: &'a Lines, axis: usize, entries: &'a mut [u8]) -> Self {
        Self { lines, view: &lines.views[axis], entries, waiting: [(0, 0); DELAY], count: 0 }
    }

    #[inline(always)]
    fn mark(&mut self, line: Line, place: u32) {
        let bit = self.lines.bit(self.view, line) + place;
        cpu::prefetch(self.entries.as_ptr().wrapping_add(bit as usize / 8));
        let (byte, value) =
            std::mem::replace(&mut self.waiting[self.count % DELAY], (bit / 8, 1 << (bit % 8)));
        self.entries[byte as usize] |= value;
        self.count += 1;
    }

    fn finish(self) {
        self.waiting.into_iter().for_each(|(byte, value)| self.entries[byte as usize] |= value);
    }
}
