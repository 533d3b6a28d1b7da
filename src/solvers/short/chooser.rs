//! Chooses which of a layer's children the beam keeps: about the best, and none that it has seen.
//!
//! They come in their parents' order and a few at a time, so one thread can choose while the others expand.

use super::walled::Candidate;
use crate::runtime::cpu;

const BINS: usize = 1024;
/// Nearly every move changes the score by less than this.
const STEP: i32 = 400;
/// How many children early the memory of a seen state is fetched.
const AHEAD: usize = 16;

/// How many children have each score. Scores outside its window count as the nearest inside.
#[derive(Clone)]
pub(super) struct Histogram {
    low: i32,
    shift: u32,
    counts: [u32; BINS],
}

impl Histogram {
    /// An empty one for the children of states with scores from `low` to `high`.
    pub fn around(low: i32, high: i32) -> Self {
        let shift = ((high - low + 2 * STEP) as usize / BINS + 1).next_power_of_two().ilog2();
        Self { low: low - STEP, shift, counts: [0; BINS] }
    }

    #[inline(always)]
    fn bin(&self, child: &Candidate) -> usize {
        ((child.score - self.low) >> self.shift).clamp(0, BINS as i32 - 1) as usize
    }

    #[inline(always)]
    pub fn count(&mut self, children: &[Candidate]) {
        children.iter().for_each(|child| self.counts[self.bin(child)] += 1);
    }

    pub fn merge(&mut self, other: &Self) {
        self.counts.iter_mut().zip(other.counts).for_each(|(count, more)| *count += more);
    }
}

/// What lasts from layer to layer.
#[derive(Default)]
pub(super) struct Chooser {
    /// Parts of the hashes of recent states. A clash forgets one, or very rarely drops a new one.
    seen: Vec<u32>,
    /// The children of the last layer that were good enough, and how many of those were new.
    good: usize,
    new: usize,
}

impl Chooser {
    /// Begins to choose at most `width` of the children of so many `parents`, which `histogram` has counted.
    pub fn layer<'a, Lists: Iterator<Item = &'a [Candidate]>>(
        &'a mut self,
        (children, parents): (Lists, usize),
        histogram: &'a Histogram,
        width: usize,
    ) -> Choice<'a, Lists> {
        // A narrow beam can afford to remember several layers, which keeps it from going round in circles.
        let slots = (4 * width).clamp(4096, 1 << 17).max(width.min(3 * parents)).next_power_of_two();
        if self.seen.len() < slots {
            self.seen = vec![0; slots];
        }
        // Aiming a little low keeps the cut at `width` from favouring the first parents.
        let wanted = (width * 1010).div_ceil((1024 * (self.new + 1) / (self.good + 1)).max(512));
        let (mut last_bin, mut ties) = (0, wanted);
        while last_bin < BINS && histogram.counts[last_bin] as usize <= ties {
            (last_bin, ties) = (last_bin + 1, ties - histogram.counts[last_bin] as usize);
        }
        (self.good, self.new) = (0, 0);
        Choice {
            chooser: self,
            children,
            histogram,
            last_bin,
            ties,
            waiting: Vec::new(),
            room: width,
            chosen: Chosen { width: 0, kept: vec![0; parents], best: (i32::MAX, 0) },
        }
    }
}

/// The choosing of one layer.
pub(super) struct Choice<'a, Lists> {
    chooser: &'a mut Chooser,
    children: Lists,
    histogram: &'a Histogram,
    /// Every child in an earlier bin is good enough, and `ties` more from this one.
    last_bin: usize,
    ties: usize,
    waiting: Vec<Candidate>,
    room: usize,
    pub chosen: Chosen,
}

pub(super) struct Chosen {
    pub width: usize,
    /// By parent: a bit for each child that was kept.
    pub kept: Vec<u8>,
    /// The least score, and the index of its state.
    pub best: (i32, usize),
}

impl<'a, Lists: Iterator<Item = &'a [Candidate]>> Choice<'a, Lists> {
    /// An empty histogram for the children of those that are chosen.
    pub fn next_histogram(&self) -> Histogram {
        let Histogram { low, shift, counts } = self.histogram;
        let counts = &counts[..BINS.min(self.last_bin + 1)];
        let [first, last] =
            [counts.iter().position(|&count| count > 0), counts.iter().rposition(|&count| count > 0)]
                .map(|bin| low + ((bin.unwrap_or(BINS / 2) as i32) << shift));
        Histogram::around(first, last)
    }

    /// Puts the next `most` states in `states`, or fewer at the end, and returns the index of the first.
    pub fn take(&mut self, most: usize, states: &mut Vec<Candidate>) -> Option<usize> {
        let most = most.min(self.room);
        while self.waiting.len() < most
            && let Some(children) = self.children.next()
        {
            self.sift(children);
        }
        states.clear();
        states.extend(self.waiting.drain(..most.min(self.waiting.len())));
        let Chosen { width, kept, best } = &mut self.chosen;
        let first = *width;
        for (index, state) in (first..).zip(states.iter()) {
            kept[state.origin as usize >> 2] |= 1 << (state.origin % 4);
            *best = if state.score < best.0 { (state.score, index) } else { *best };
        }
        (*width, self.room) = (first + states.len(), self.room - states.len());
        (!states.is_empty()).then_some(first)
    }

    /// Adds the children that are good enough and new to those that wait. No branch depends on a child.
    fn sift(&mut self, children: &[Candidate]) {
        let (start, seen) = (self.waiting.len(), &mut self.chooser.seen[..]);
        self.waiting.extend_from_slice(children);
        let (sifted, shift) = (&mut self.waiting[start..], 64 - seen.len().ilog2());
        let (mut good, mut new, mut ties) = (0, 0, self.ties);
        for child in children {
            let bin = self.histogram.bin(child);
            let is_tie = (bin == self.last_bin) & (ties > 0);
            sifted[good] = *child;
            (good, ties) = (good + usize::from((bin < self.last_bin) | is_tie), ties - usize::from(is_tie));
        }
        let slot = |child: &Candidate| (child.hash >> shift) as usize;
        sifted[..good].iter().take(AHEAD).for_each(|child| cpu::prefetch(&seen[slot(child)]));
        for index in 0..good {
            if let Some(ahead) = sifted[..good].get(index + AHEAD) {
                cpu::prefetch(&seen[slot(ahead)]);
            }
            let (child, tag) = (sifted[index], (sifted[index].hash >> 8) as u32);
            sifted[new] = child;
            new += usize::from(std::mem::replace(&mut seen[slot(&child)], tag) != tag);
        }
        self.waiting.truncate(start + new);
        (self.chooser.good, self.chooser.new, self.ties) =
            (self.chooser.good + good, self.chooser.new + new, ties);
    }
}
