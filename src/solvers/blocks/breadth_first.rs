//! Breadth-first search over packed states, a layer at a time.
//!
//! Every move can be undone, so a successor is new unless it is in this layer or the one before. Layers
//! are split into buckets by hash. Threads first sort successors into buckets, and then each sifts whole
//! buckets through a set that fits its cache. So nothing is shared, and memory is read in order.

use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use super::generator::{Cells, Generator, Scratch};
use super::key::{Key, KeySet};
use crate::runtime::Cores;
use crate::runtime::Helpers;
use crate::runtime::cpu;
use crate::runtime::lock;
use crate::runtime::{Counts, Job, Stop};

/// A bucket holds about this many states of a layer.
const BUCKET_STATES: usize = 2048;
const MAX_BUCKET_BITS: u32 = 13;
/// A thread takes this many states at a time. A layer gets a thread for each two chunks.
const CHUNK: usize = 512;

/// With this many times a layer's bytes, and these more, its successors nearly always fit in one round.
const ROOM_A_LAYER: usize = 32;
const LEAST_ROOM: usize = 4 << 20;

/// Its buckets are a power of two in number.
#[derive(Clone)]
pub(super) struct Layer<const WORDS: usize>(Vec<Vec<Key<WORDS>>>);

impl<const WORDS: usize> Layer<WORDS> {
    pub fn empty() -> Self {
        Self(vec![Vec::new()])
    }

    pub fn len(&self) -> usize {
        self.0.iter().map(Vec::len).sum()
    }

    pub fn bytes(&self) -> usize {
        self.0.iter().map(|bucket| bucket.capacity() * size_of::<Key<WORDS>>() + 40).sum()
    }

    pub fn keys(&self) -> impl Iterator<Item = Key<WORDS>> {
        self.0.iter().flatten().copied()
    }

    #[inline(always)]
    fn push(&mut self, key: Key<WORDS>) {
        let bucket = ((key.mixed() >> 32) * self.0.len() as u64) >> 32;
        self.0[bucket as usize].push(key);
    }

    fn split_into(&mut self, buckets: usize, job: &Job) -> Result<(), Stop> {
        if buckets > self.0.len() {
            let parts = buckets / self.0.len();
            for (index, bucket) in
                std::mem::replace(&mut self.0, vec![Vec::new(); buckets]).into_iter().enumerate()
            {
                job.check()?;
                bucket.into_iter().for_each(|key| self.push(key));
                self.0[index * parts..][..parts].iter_mut().for_each(Vec::shrink_to_fit);
            }
        }
        Ok(())
    }
}

/// One thread's memory, kept from layer to layer.
struct Worker<const WORDS: usize> {
    successors: Layer<WORDS>,
    scratch: Scratch,
    counts: Counts,
}

pub(super) struct BreadthFirst<'a, C, const WORDS: usize> {
    generator: &'a Generator<C, WORDS>,
    helpers: Helpers<'a>,
    before: Layer<WORDS>,
    pub layer: Layer<WORDS>,
    /// The least goal in this layer.
    pub goal: Option<Key<WORDS>>,
    pub counts: Counts,
    workers: Vec<Worker<WORDS>>,
    sets: Mutex<Vec<(KeySet<WORDS>, Vec<Key<WORDS>>)>>,
}

impl<'a, C: Cells, const WORDS: usize> BreadthFirst<'a, C, WORDS> {
    pub fn new(generator: &'a Generator<C, WORDS>, cores: &'a Cores, start: Key<WORDS>) -> Self {
        Self {
            generator,
            helpers: Helpers::new(cores),
            before: Layer::empty(),
            layer: Layer(vec![vec![start]]),
            goal: Some(start).filter(|&start| generator.is_goal(start)),
            counts: Counts::default(),
            workers: Vec::new(),
            sets: Mutex::default(),
        }
    }

    /// The layer before this one.
    pub fn before(&self) -> &Layer<WORDS> {
        &self.before
    }

    pub fn bytes(&self) -> usize {
        let lists: usize = self.workers.iter().map(|worker| worker.successors.bytes()).sum();
        self.before.bytes() + self.layer.bytes() + lists
    }

    /// Keeps only the states of this layer whose sum over `by_spot` is below `limit`, and returns the least sum.
    /// Each later layer must be pruned too, to a lower limit, or states would come back as new.
    pub fn prune(&mut self, by_spot: &[u8], limit: u64, job: &Job) -> Result<u64, Stop> {
        let (threads, generator) = (self.layer.len() / (8 * CHUNK), self.generator);
        let buckets = Mutex::new(self.layer.0.iter_mut());
        let least = self.helpers.share(threads, || {
            let mut least = limit;
            while let Some(bucket) = { lock(&buckets).next().filter(|_| job.check().is_ok()) } {
                bucket.retain(|&key| {
                    let sum = generator.sum(key, by_spot);
                    least = least.min(sum);
                    sum < limit
                });
                bucket.shrink_to_fit();
            }
            least
        });
        job.check().map(|()| least.into_iter().min().unwrap_or(limit))
    }

    /// Moves on to the next layer, and returns the layer that it no longer needs.
    /// `memory` hears the bytes that it would like, and gives those that it may use.
    pub fn advance(
        &mut self,
        job: &Job,
        memory: &dyn Fn(usize) -> Result<usize, Stop>,
    ) -> Result<Layer<WORDS>, Stop> {
        let states = self.layer.len();
        let buckets =
            (states / BUCKET_STATES).next_power_of_two().min(1 << MAX_BUCKET_BITS).max(self.layer.0.len());
        self.before.split_into(buckets, job)?;
        self.layer.split_into(buckets, job)?;
        // Counts can be kept to a limit exactly only on one thread.
        let is_counted = job.limits.allowance(self.counts).is_some();
        let threads = if is_counted { 1 } else { states / (2 * CHUNK) };
        let (layer, mut next) =
            (std::mem::replace(&mut self.layer, Layer::empty()), Layer(vec![Vec::new(); buckets]));
        let chunks: Vec<&[Key<WORDS>]> = layer.0.iter().flat_map(|bucket| bucket.chunks(CHUNK)).collect();
        let taken = AtomicUsize::new(0);
        // If a layer's successors do not all fit in memory, it is done in rounds.
        while taken.load(Relaxed) < chunks.len() {
            let held = self.before.bytes() + layer.bytes() + next.bytes();
            let free =
                memory(held.saturating_add(ROOM_A_LAYER * layer.bytes() + LEAST_ROOM))?.saturating_sub(held);
            if free < layer.bytes() / 2 {
                return Err(Stop::Memory);
            }
            // Their lists grow by doubling, and the new states need room too.
            let room = free / 4 / size_of::<Key<WORDS>>();
            if self.workers.iter().map(|worker| worker.successors.bytes()).sum::<usize>() > free / 2 {
                self.workers.clear();
            }
            self.expand(&chunks, &taken, (buckets, room, threads), job)?;
            self.sift(&layer, &mut next, threads, job);
            job.check()?;
        }
        self.layer = next;
        Ok(std::mem::replace(&mut self.before, layer))
    }

    /// Lists the successors of chunks, until there are about `room` of them.
    fn expand(
        &mut self,
        chunks: &[&[Key<WORDS>]],
        taken: &AtomicUsize,
        (buckets, room, threads): (usize, usize, usize),
        job: &Job,
    ) -> Result<(), Stop> {
        let allowance =
            job.limits.allowance(self.counts).unwrap_or(Counts { expanded: u64::MAX, generated: u64::MAX });
        let (idle, listed, generator) =
            (Mutex::new(std::mem::take(&mut self.workers)), AtomicUsize::new(0), self.generator);
        let results = self.helpers.share(threads, || {
            let new =
                || Worker { successors: Layer::empty(), scratch: Scratch::new(), counts: Counts::default() };
            let mut worker = lock(&idle).pop().unwrap_or_else(new);
            worker.successors.0.resize(buckets, Vec::new());
            let mut result = Ok(());
            while result.is_ok()
                && listed.load(Relaxed) <= room
                && let Some(chunk) = chunks.get(taken.fetch_add(1, Relaxed))
            {
                let before = worker.counts.generated;
                result = job.check().and_then(|()| worker.expand(generator, chunk, allowance));
                listed.fetch_add((worker.counts.generated - before) as usize, Relaxed);
            }
            (worker, result)
        });
        let mut all = Ok(());
        for (mut worker, result) in results {
            self.counts += std::mem::take(&mut worker.counts);
            self.workers.push(worker);
            all = all.and(result);
        }
        all
    }

    /// Adds to `next` the listed successors that are new, unless the job is stopped.
    fn sift(&mut self, layer: &Layer<WORDS>, next: &mut Layer<WORDS>, threads: usize, job: &Job) {
        let buckets = Mutex::new(next.0.iter_mut().enumerate());
        let goals = self.helpers.share(threads, || {
            let (mut set, mut new) = lock(&self.sets).pop().unwrap_or_else(|| (KeySet::new(), Vec::new()));
            let mut goal = None;
            while let Some((index, next)) = { lock(&buckets).next().filter(|_| job.check().is_ok()) } {
                let same = if self.generator.stays_in_layer() { &layer.0[index][..] } else { &[] };
                let known = [&self.before.0[index][..], same, next];
                let listed = || self.workers.iter().map(|worker| &worker.successors.0[index][..]);
                let candidates: usize = listed().map(<[_]>::len).sum();
                set.reset(known.iter().map(|keys| keys.len()).sum::<usize>() + candidates);
                new.resize(new.len().max(candidates + 1), Key::ZERO);
                let count = cpu::tuned(
                    #[inline(always)]
                    || {
                        for keys in known {
                            keys.iter().for_each(|&key| _ = set.insert(key));
                        }
                        let mut count = 0;
                        for keys in listed() {
                            for &key in keys {
                                new[count] = key;
                                count += usize::from(set.insert(key));
                            }
                        }
                        count
                    },
                );
                goal =
                    new[..count].iter().copied().filter(|&key| self.generator.is_goal(key)).chain(goal).min();
                next.reserve_exact(count);
                next.extend_from_slice(&new[..count]);
            }
            lock(&self.sets).push((set, new));
            goal
        });
        self.goal = goals.into_iter().flatten().chain(self.goal).min();
        self.workers.iter_mut().flat_map(|worker| &mut worker.successors.0).for_each(Vec::clear);
    }
}

impl<const WORDS: usize> Worker<WORDS> {
    fn expand<C: Cells>(
        &mut self,
        generator: &Generator<C, WORDS>,
        chunk: &[Key<WORDS>],
        allowance: Counts,
    ) -> Result<(), Stop> {
        let Self { successors, scratch, counts } = self;
        cpu::tuned(
            #[inline(always)]
            || {
                for &key in chunk {
                    if counts.expanded == allowance.expanded {
                        return Err(Stop::Expanded);
                    }
                    let mut generated = counts.generated;
                    generator.successors(
                        key,
                        scratch,
                        #[inline(always)]
                        |next| {
                            generated += 1;
                            successors.push(next);
                        },
                    );
                    *counts = Counts {
                        expanded: counts.expanded + 1,
                        generated: generated.min(allowance.generated),
                    };
                    if generated > allowance.generated {
                        return Err(Stop::Generated);
                    }
                }
                Ok(())
            },
        )
    }
}
