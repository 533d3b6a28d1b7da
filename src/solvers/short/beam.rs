//! Beam search: keeps the best-scoring boards of each depth, and no board twice.
//!
//! Threads make and expand the states in chunks. They take turns to choose them, always in one order,
//! so the result does not depend on the number of threads.

use std::sync::{Mutex, MutexGuard};

use super::chooser::{Chooser, Chosen, Histogram};
use super::evaluation::Evaluation;
use super::history::History;
use super::objective::Tolls;
use super::pull::Block;
use super::walled::{Candidate, Entry, WalledTray, names};
use super::working_board::WorkingBoard;
use crate::grid::{Direction, Size};
use crate::runtime::Cores;
use crate::runtime::Helpers;
use crate::runtime::cpu;
use crate::runtime::lock;
use crate::runtime::{Counts, Job};

const SMALL: usize = 256;
const LARGE: usize = 2048;
const CHUNK: usize = 256;
/// The states that are made together, and stay in the nearest cache until they are expanded.
const BATCH: usize = 32;
/// A layer of more chunks than this outgrows a core's own cache.
const CACHED_CHUNKS: usize = 8;
const SCOUT_WIDTH: usize = 16;
/// A layer gets a thread for each this many states.
const STATES_A_THREAD: usize = 2 * CHUNK;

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
pub(super) fn bytes_a_state(size: Size, evaluation: &Evaluation, depth: usize) -> usize {
    2 * (state_bytes(size) + evaluation.map_bytes(size)) + 10 * size_of::<Candidate>() + 64 + depth
}

pub(super) struct Beam<'a> {
    pub evaluation: &'a Evaluation,
    pub cores: &'a Cores,
    /// A wide layer takes long, so it is cut short when this is stopped.
    pub job: Option<&'a Job<'a>>,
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
    /// The score at the end of the moves. The start's is 0.
    score: i32,
    #[cfg_attr(not(any(test, feature = "training")), expect(dead_code, reason = "only training reads it"))]
    pub history: History,
}

/// Threads write to neighbouring chunks at once, so each has cache lines of its own.
#[derive(Default)]
#[repr(align(128))]
struct Chunk<E> {
    states: Vec<E>,
    maps: Vec<Block>,
    blanks: Vec<u16>,
    children: Vec<Candidate>,
    /// The origin of a child that is the goal.
    goal: Option<u32>,
}

impl Beam<'_> {
    /// The tray must fit, and not be solved. The search also ends when its best score stops falling.
    pub fn search(&mut self, tray: &WorkingBoard) -> Ending {
        if !tray.objective.has_tolls() {
            return self.search_paying(tray, None);
        }
        // Each set of weights has its own scale, so a narrow beam first finds out what a step is worth.
        let mut narrow = Beam { max_width: SCOUT_WIDTH, width: &mut |_, _| SCOUT_WIDTH, ..*self };
        let scout = narrow.search_paying(tray, None);
        let step = -f64::from(scout.score) / scout.moves.len().max(1) as f64;
        self.search_paying(tray, tray.objective.tolls(tray.size, step))
    }

    fn search_paying(&mut self, tray: &WorkingBoard, tolls: Option<Tolls>) -> Ending {
        if names(tray.size) <= SMALL {
            self.search_with::<u8, SMALL>(tray, tolls)
        } else {
            self.search_with::<u16, LARGE>(tray, tolls)
        }
    }

    fn search_with<E: Entry, const NAMES: usize>(
        &mut self,
        tray: &WorkingBoard,
        tolls: Option<Tolls>,
    ) -> Ending {
        let has_tolls = tolls.is_some();
        let walled = WalledTray::<NAMES>::new(tray, self.evaluation, tolls);
        let (mut states, hash) = walled.state::<E>(tray);
        states.resize(states.len() + NAMES, E::default());
        let blanks = vec![walled.walled(tray.blank) as u16];
        let mut first = Chunk { states, maps: walled.map(tray), blanks, ..Chunk::default() };
        first.expand(&walled, 0, None, Candidate { hash, ..Candidate::default() });
        let mut histogram = Histogram::around(0, 0);
        first.summarise(&mut histogram);

        let (mut layer, mut spare, mut width) = (vec![first], Vec::new(), 1usize);
        let (mut chooser, mut history, mut counts) =
            (Chooser::default(), History::default(), Counts::default());
        // The best score so far, with its state's depth and index.
        let (mut best, start_distance) = ((0, 0, 0), walled.manhattan(&layer[0].states));
        let (mut helpers, job) = (Helpers::new(self.cores), self.job);
        for depth in 0.. {
            let chunks = &layer[..width.div_ceil(CHUNK)];
            counts += Counts {
                expanded: width as u64,
                generated: chunks.iter().map(|chunk| chunk.children.len() as u64).sum(),
            };
            if let Some(goal) = chunks.iter().find_map(|chunk| chunk.goal) {
                let mut moves = history.path(depth, goal as usize >> 2);
                moves.push(Direction::ALL[goal as usize % 4]);
                return Ending { moves, is_solved: true, counts, score: best.0, history };
            }
            let wanted = if depth > best.1 + patience(tray.size) {
                0
            } else {
                (self.width)(depth + 1, counts).min(self.max_width)
            };
            let children = chunks.iter().map(|chunk| &chunk.children[..]);
            let choice = chooser.layer((children, width), &histogram, wanted);
            let mut next_histogram = choice.next_histogram();
            spare.resize_with(spare.len().max(wanted.div_ceil(CHUNK)), Chunk::default);
            let tasks = Mutex::new((choice, spare.iter_mut()));
            let histograms = helpers.share(width / STATES_A_THREAD, || {
                let (mut chosen, mut histogram) = (Vec::new(), next_histogram.clone());
                while let Some((first, chunk)) = {
                    let goes_on = job.is_none_or(|job| job.check().is_ok());
                    let (choice, spare) = &mut *lock_soon(&tasks);
                    goes_on.then(|| choice.take(CHUNK, &mut chosen)).flatten().zip(spare.next())
                } {
                    cpu::tuned(
                        #[inline(always)]
                        || {
                            chunk.fill(&walled, &layer, &chosen, first);
                            chunk.summarise(&mut histogram);
                        },
                    );
                }
                histogram
            });
            histograms.iter().for_each(|histogram| next_histogram.merge(histogram));

            let Chosen { width: next_width, kept, best: (score, index) } =
                tasks.into_inner().expect("a thread's panic has been passed on").0.chosen;
            history.push(kept);
            // Tolls pile up in a score, so with them it is the Manhattan distance that shows progress.
            let score = match has_tolls && next_width > 0 {
                true => {
                    let state = &spare[index / CHUNK].states[index % CHUNK * 2 * walled.half..];
                    walled.manhattan(state) - start_distance
                }
                false => score,
            };
            best = if score < best.0 { (score, depth + 1, index) } else { best };
            (width, histogram) = (next_width, next_histogram);
            if width == 0 {
                break;
            }
            std::mem::swap(&mut layer, &mut spare);
        }
        Ending { moves: history.path(best.1, best.2), is_solved: false, counts, score: best.0, history }
    }
}

/// The tasks are locked for microseconds, which is less than it takes to sleep and be woken.
fn lock_soon<T>(tasks: &Mutex<T>) -> MutexGuard<'_, T> {
    let attempt = |_| tasks.try_lock().inspect_err(|_| crate::runtime::threads::yield_now()).ok();
    (0..100).find_map(attempt).unwrap_or_else(|| lock(tasks))
}

#[inline(always)]
fn prefetch<T, const LINES: usize>(start: *const T) {
    (0..LINES).for_each(|line| cpu::prefetch(start.wrapping_byte_add(64 * line)));
}

impl<E: Entry> Chunk<E> {
    /// Makes and expands the chosen states, which are numbered from `first`.
    #[inline(always)]
    fn fill<const NAMES: usize>(
        &mut self,
        walled: &WalledTray<NAMES>,
        parents: &[Self],
        chosen: &[Candidate],
        first: usize,
    ) {
        let (stride, blocks) = (2 * walled.half, walled.blocks_a_map());
        self.maps.resize(self.maps.len().max(chosen.len() * blocks), Block::default());
        self.states.resize(self.states.len().max(chosen.len() * stride + NAMES), E::default());
        self.blanks.clear();
        self.children.clear();
        let parent_of = |child: &Candidate| {
            let parent = child.origin as usize >> 2;
            (&parents[parent / CHUNK], parent % CHUNK)
        };
        for (start, batch) in (0..).step_by(BATCH).zip(chosen.chunks(BATCH)) {
            // All are copied before any is read, so that the reads do not wait for fresh writes.
            for (state, child) in self.states[start * stride..].chunks_exact_mut(stride).zip(batch) {
                let (chunk, index) = parent_of(child);
                state.copy_from_slice(&chunk.states[index * stride..][..stride]);
                self.blanks.push(chunk.blanks[index]);
            }
            for (at, child) in (start..).zip(batch) {
                let (chunk, index) = parent_of(child);
                let maps = (&chunk.maps[index * blocks..][..blocks], &mut self.maps[at * blocks..][..blocks]);
                let (state, blank) = (&mut self.states[at * stride..], self.blanks[at].into());
                self.blanks[at] = walled.slide(state, maps, blank, child.origin as usize) as u16;
            }
            for (at, child) in (start..).zip(batch) {
                // A wide layer does not fit the cache, so the memory of the next batch is fetched meanwhile.
                if let Some(later) = chosen.get(at + BATCH).filter(|_| parents.len() > CACHED_CHUNKS) {
                    for (chunk, index) in [parent_of(later), (self, at + BATCH)] {
                        prefetch::<_, 3>(chunk.states.as_ptr().wrapping_add(index * stride));
                        prefetch::<_, 2>(chunk.maps.as_ptr().wrapping_add(index * blocks));
                    }
                }
                let back = Direction::ALL[child.origin as usize % 4].opposite();
                self.expand(walled, at, Some(back), Candidate { origin: (first + at) as u32, ..*child });
            }
        }
    }

    #[inline(always)]
    fn expand<const NAMES: usize>(
        &mut self,
        walled: &WalledTray<NAMES>,
        index: usize,
        back: Option<Direction>,
        parent: Candidate,
    ) {
        let state = (&self.states[index * 2 * walled.half..], &self.maps[index * walled.blocks_a_map()..]);
        walled.children(state, self.blanks[index].into(), back, parent, |child| self.children.push(child));
    }

    #[inline(always)]
    fn summarise(&mut self, histogram: &mut Histogram) {
        histogram.count(&self.children);
        self.goal = self.children.iter().find(|child| child.hash == 0).map(|child| child.origin);
    }
}
