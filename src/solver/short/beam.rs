//! Beam search: keeps the best-scoring boards of each depth, and no board twice.
//!
//! Threads make and expand the states in chunks. Choosing among their children is done in one order,
//! so the result does not depend on the number of threads.

use std::sync::Mutex;

use super::court::{Candidate, Court, Entry, names};
use super::evaluation::Evaluation;
use super::history::History;
use super::pull::{self, Block};
use super::tray::Tray;
use crate::cpu;
use crate::grid::{Direction, Size};
use crate::search::Counts;
use crate::solver::cores::Cores;
use crate::solver::lock;

const SMALL: usize = 256;
const LARGE: usize = 2048;
const CHUNK: usize = 256;
/// A layer with fewer bytes of states than this is not worth a second thread.
const SHARED_BYTES: usize = 400_000;
const SCORE_BINS: usize = 1024;

pub(super) fn fits(size: Size) -> bool {
    names(size) <= LARGE && size.cells() <= 1024
}

/// A search ends after this many layers without a better score.
pub(super) fn patience(size: Size) -> usize {
    40 + 4 * (size.rows() + size.cols())
}

pub(super) fn state_bytes(size: Size) -> usize {
    names(size) * if names(size) <= SMALL { 2 } else { 4 }
}

/// The most memory that each unit of width takes, in a search of about `depth` layers.
pub(super) fn bytes_a_state(size: Size, depth: usize) -> usize {
    2 * (state_bytes(size) + pull::map_bytes(size)) + 12 * size_of::<Candidate>() + 64 + depth
}

pub(super) struct Beam<'a> {
    pub evaluation: &'a Evaluation,
    pub cores: &'a Cores,
    /// The most that `width` may give.
    pub max_width: usize,
    /// Hears the depth and the work so far, and gives the next layer's width. A width of 0 ends the search.
    pub width: &'a mut dyn FnMut(usize, Counts) -> usize,
}

pub(super) struct Ending {
    /// The way to the goal, or else to the best board seen.
    pub moves: Vec<Direction>,
    pub is_solved: bool,
    pub counts: Counts,
    #[cfg_attr(not(any(test, feature = "training")), expect(dead_code, reason = "only training reads it"))]
    pub history: History,
}

#[derive(Default)]
struct Chunk<E> {
    states: Vec<E>,
    maps: Vec<Block>,
    blanks: Vec<u16>,
    children: Vec<Candidate>,
    /// The children's least and greatest score, and one that is the goal.
    range: (i32, i32),
    goal: Option<u32>,
}

impl Beam<'_> {
    /// The tray must fit, and not be solved. The search also ends when its best score stops falling.
    pub fn search(&mut self, tray: &Tray) -> Ending {
        if names(tray.size) <= SMALL {
            self.search_with::<u8, SMALL>(tray)
        } else {
            self.search_with::<u16, LARGE>(tray)
        }
    }

    fn search_with<E: Entry, const NAMES: usize>(&mut self, tray: &Tray) -> Ending {
        let court = Court::<NAMES>::new(tray, self.evaluation);
        let (mut states, hash) = court.state::<E>(tray);
        states.resize(states.len() + NAMES, E::default());
        let blanks = vec![court.walled(tray.blank) as u16];
        let mut first = Chunk { states, maps: court.map(tray), blanks, ..Chunk::default() };
        first.expand(&court, 0, None, Candidate { hash, ..Candidate::default() });
        first.summarise();

        let (mut layer, mut spare, mut width) = (vec![first], Vec::new(), 1usize);
        let (mut chooser, mut history, mut counts) =
            (Chooser::new(self.max_width), History::default(), Counts::default());
        // The best score so far, with its state's depth and index.
        let mut best = (0, 0, 0);
        for depth in 0.. {
            let chunks = &layer[..width.div_ceil(CHUNK)];
            counts += Counts {
                expanded: width as u64,
                generated: chunks.iter().map(|chunk| chunk.children.len() as u64).sum(),
            };
            if let Some(goal) = chunks.iter().find_map(|chunk| chunk.goal) {
                let mut moves = history.path(depth, goal as usize >> 2);
                moves.push(Direction::ALL[goal as usize % 4]);
                return Ending { moves, is_solved: true, counts, history };
            }
            let wanted = if depth > best.1 + patience(tray.size) {
                0
            } else {
                (self.width)(depth + 1, counts).min(self.max_width)
            };
            let chosen = chooser.choose(chunks, wanted);
            let mut kept = vec![0; width];
            for (index, child) in chosen.iter().enumerate() {
                kept[child.origin as usize >> 2] |= 1 << (child.origin % 4);
                best = if child.score < best.0 { (child.score, depth + 1, index) } else { best };
            }
            history.push(kept);
            width = chosen.len();
            if width == 0 {
                break;
            }

            spare.resize_with(spare.len().max(width.div_ceil(CHUNK)), Chunk::default);
            let tasks = Mutex::new(chosen.chunks(CHUNK).zip(&mut spare).enumerate());
            self.cores.share(width * state_bytes(tray.size) >= SHARED_BYTES, || {
                while let Some((number, (chosen, chunk))) = { lock(&tasks).next() } {
                    cpu::tuned(
                        #[inline(always)]
                        || chunk.fill(&court, &layer, chosen, number * CHUNK),
                    );
                }
            });
            std::mem::swap(&mut layer, &mut spare);
        }
        Ending { moves: history.path(best.1, best.2), is_solved: false, counts, history }
    }
}

impl<E: Entry> Chunk<E> {
    /// Makes and expands the chosen states, which are numbered from `first`.
    #[inline(always)]
    fn fill<const NAMES: usize>(
        &mut self,
        court: &Court<NAMES>,
        parents: &[Self],
        chosen: &[Candidate],
        first: usize,
    ) {
        let (stride, blocks) = (2 * court.half, court.blocks_a_map());
        self.maps.resize(self.maps.len().max(chosen.len() * blocks), Block::default());
        self.states.resize(self.states.len().max(chosen.len() * stride + NAMES), E::default());
        self.blanks.clear();
        self.children.clear();
        // All are copied before any is read, so that the reads do not wait for fresh writes.
        for (state, child) in self.states.chunks_exact_mut(stride).zip(chosen) {
            let parent = child.origin as usize >> 2;
            let (chunk, index) = (&parents[parent / CHUNK], parent % CHUNK);
            state.copy_from_slice(&chunk.states[index * stride..][..stride]);
            self.blanks.push(chunk.blanks[index]);
        }
        let states = self.states.chunks_exact_mut(stride).zip(&mut self.blanks);
        for (index, ((state, blank), child)) in states.zip(chosen).enumerate() {
            let parent = child.origin as usize >> 2;
            let map = &parents[parent / CHUNK].maps[parent % CHUNK * blocks..][..blocks];
            let maps = (map, &mut self.maps[index * blocks..][..blocks]);
            *blank = court.slide(state, maps, (*blank).into(), child.origin as usize) as u16;
        }
        for (index, child) in chosen.iter().enumerate() {
            let back = Direction::ALL[child.origin as usize % 4].opposite();
            self.expand(court, index, Some(back), Candidate { origin: (first + index) as u32, ..*child });
        }
        self.summarise();
    }

    #[inline(always)]
    fn expand<const NAMES: usize>(
        &mut self,
        court: &Court<NAMES>,
        index: usize,
        back: Option<Direction>,
        parent: Candidate,
    ) {
        let state = (&self.states[index * 2 * court.half..], &self.maps[index * court.blocks_a_map()..]);
        court.children(state, self.blanks[index].into(), back, parent, |child| self.children.push(child));
    }

    #[inline(always)]
    fn summarise(&mut self) {
        (self.range, self.goal) = ((i32::MAX, i32::MIN), None);
        for child in &self.children {
            self.range = (self.range.0.min(child.score), self.range.1.max(child.score));
            if child.hash == 0 {
                self.goal = Some(child.origin);
            }
        }
    }
}

struct Chooser {
    /// Parts of the hashes of recent states. A clash forgets one, or very rarely drops a new one.
    seen: Vec<u32>,
    chosen: Vec<Candidate>,
    /// Of every 1,024 children that were good enough last time, how many were new.
    fresh: usize,
}

impl Chooser {
    fn new(max_width: usize) -> Self {
        Self { seen: vec![0; (4 * max_width).max(4096).next_power_of_two()], chosen: Vec::new(), fresh: 1024 }
    }

    /// About the best `width` children that are new, and never more, in their parents' order.
    fn choose<E>(&mut self, chunks: &[Chunk<E>], width: usize) -> &[Candidate] {
        let (low, high) = chunks
            .iter()
            .fold((i32::MAX, i32::MIN), |all, chunk| (all.0.min(chunk.range.0), all.1.max(chunk.range.1)));
        let shift = (high.abs_diff(low) as usize / SCORE_BINS + 1).next_power_of_two().ilog2();
        let bin = |child: &Candidate| (child.score.abs_diff(low) >> shift) as usize % SCORE_BINS;
        let mut counts = [0u32; SCORE_BINS];
        chunks.iter().for_each(|chunk| chunk.children.iter().for_each(|child| counts[bin(child)] += 1));
        // Aiming a little low keeps the cut at `width` from favouring the first parents.
        let wanted = (width * 1010).div_ceil(self.fresh.max(512));
        let (mut last_bin, mut ties) = (0, wanted);
        while last_bin < SCORE_BINS && counts[last_bin] as usize <= ties {
            (last_bin, ties) = (last_bin + 1, ties - counts[last_bin] as usize);
        }
        self.chosen.resize(self.chosen.len().max(wanted + 1), Candidate::default());
        let mut good = 0;
        for chunk in chunks {
            for child in &chunk.children {
                let is_tie = (bin(child) == last_bin) & (ties > 0);
                self.chosen[good] = *child;
                (good, ties) =
                    (good + usize::from((bin(child) < last_bin) | is_tie), ties - usize::from(is_tie));
            }
        }

        let (shift, mut new) = (64 - self.seen.len().ilog2(), 0);
        for index in 0..good {
            if let Some(ahead) = self.chosen.get(index + 16) {
                cpu::prefetch(&self.seen[(ahead.hash >> shift) as usize]);
            }
            let (child, tag) = (self.chosen[index], (self.chosen[index].hash >> 8) as u32);
            self.chosen[new] = child;
            new += usize::from(std::mem::replace(&mut self.seen[(child.hash >> shift) as usize], tag) != tag);
        }
        self.fresh = 1024 * new / good.max(1);
        &self.chosen[..new.min(width)]
    }
}
