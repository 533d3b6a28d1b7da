//! One iteration of IDA*: a depth-first search within a bound, on as many cores as are idle.

use std::cmp::Reverse;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicU64, AtomicUsize, Ordering::Relaxed};
use std::thread::Scope;

use super::guide::Guide;
use super::kernel::{Kernel, MAX_BATCH};
use super::node::{Node, Opening};
use crate::search::{Counts, Stop};
use crate::solver::cores::Cores;

/// How many nodes a thread generates between two looks at the clock and at the other threads.
const POLL_NODES: u64 = 8192;
/// An iteration that should generate fewer nodes is not worth a second thread.
const SHARED_NODES: u64 = 40_000;
/// An iteration is split into subtrees of about this many nodes, but into no more than `MAX_SUBTREES`.
const SUBTREE_NODES: u64 = 200;
const MAX_SUBTREES: u64 = 20_000;

/// Why an iteration ended before it had seen every node within its bound.
#[derive(Clone, Copy, Debug)]
pub(super) enum Halt {
    Found(Opening),
    Stopped(Stop),
    /// Stronger tables have become worth their cost.
    Outgrown,
}

pub(super) struct Iteration<'a> {
    pub guide: &'a Guide,
    pub cores: &'a Cores,
    /// About how many nodes it will generate.
    pub expected: u64,
    /// The most work that it may do, if that is limited.
    pub allowance: Option<Counts>,
    /// Hears the nodes generated so far, now and then, from any thread.
    pub poll: &'a (dyn Fn(u64) -> Result<(), Halt> + Sync),
}

/// What the threads of an iteration share.
#[derive(Default)]
struct Shared {
    subtrees: Vec<Node>,
    next_subtree: AtomicUsize,
    halt: OnceLock<Halt>,
    expanded: AtomicU64,
    generated: AtomicU64,
    max_frontier: AtomicU64,
}

pub(super) struct Report {
    pub halt: Option<Halt>,
    pub counts: Counts,
    pub max_frontier: u64,
}

impl Iteration<'_> {
    pub fn run(&self, root: Node, kernel: &mut Kernel) -> Report {
        let mut shared = Shared { subtrees: vec![root], ..Shared::default() };
        // Counts can be kept to a limit exactly only on one thread.
        if self.expected < SHARED_NODES || self.allowance.is_some() {
            self.work(&shared, kernel, None);
        } else {
            self.split(&mut shared, kernel);
            std::thread::scope(|scope| self.work(&shared, kernel, Some(scope)));
        }
        Report {
            halt: shared.halt.into_inner(),
            counts: Counts {
                expanded: shared.expanded.into_inner(),
                generated: shared.generated.into_inner(),
            },
            max_frontier: shared.max_frontier.into_inner(),
        }
    }

    /// Expands whole layers until there are enough subtrees to share, and puts the most promising first.
    fn split(&self, shared: &mut Shared, kernel: &mut Kernel) {
        let wanted = (self.expected / SUBTREE_NODES).min(MAX_SUBTREES) as usize;
        let mut batch = Vec::new();
        while (1..wanted).contains(&shared.subtrees.len()) {
            for parents in std::mem::take(&mut shared.subtrees).chunks(MAX_BATCH) {
                batch.extend(parents);
                match kernel.expand(&mut batch, parents.len(), u64::MAX) {
                    Ok(counts) => drop(shared.add(counts)),
                    Err(opening) => return shared.stop(Halt::Found(opening)),
                }
                shared.subtrees.append(&mut batch);
            }
        }
        shared.subtrees.sort_by_key(|node| Reverse(node.scores[0].slack() + node.scores[1].slack()));
        *shared.max_frontier.get_mut() = shared.subtrees.len() as u64;
    }

    /// Searches subtrees until none is left. With a `scope`, it also puts idle cores to work on them.
    fn work<'s>(&'s self, shared: &'s Shared, kernel: &mut Kernel, scope: Option<&'s Scope<'s, '_>>) {
        // A wide batch hides memory's latency, but runs on further past the goal.
        let width = (self.expected / 200).clamp(16, MAX_BATCH as u64) as usize;
        let mut stack = Vec::with_capacity(4 * width);
        let (mut unreported, mut max_frontier) = (Counts::default(), 0);
        let mut left = self.allowance.unwrap_or(Counts { expanded: u64::MAX, generated: u64::MAX });
        self.recruit(shared, scope);
        while shared.halt.get().is_none() {
            if stack.len() < width {
                shared.refill(&mut stack, width);
            }
            max_frontier = max_frontier.max(stack.len());
            if stack.is_empty() {
                break;
            }
            // A node has at most four children, so near a limit the batch shrinks to one node.
            let count = width
                .min(stack.len())
                .min(left.expanded.min(left.generated.div_ceil(4)).min(width as u64) as usize);
            if count == 0 {
                let stop = if left.expanded == 0 { Stop::Expanded } else { Stop::Generated };
                let goal = stack.iter().find(|node| node.boards[0] == self.guide.goal);
                shared.stop(goal.map_or(Halt::Stopped(stop), |goal| Halt::Found(goal.opening)));
                break;
            }
            let counts = match kernel.expand(&mut stack, count, left.generated) {
                Ok(counts) => counts,
                Err(opening) => {
                    shared.stop(Halt::Found(opening));
                    break;
                }
            };
            unreported += counts;
            left = Counts {
                expanded: left.expanded - counts.expanded,
                generated: left.generated - counts.generated,
            };
            if left.generated == 0 && stack.is_empty() {
                // The last node may have had more children than were generated.
                shared.stop(Halt::Stopped(Stop::Generated));
            } else if unreported.generated >= POLL_NODES {
                match (self.poll)(shared.add(std::mem::take(&mut unreported))) {
                    Ok(()) => self.recruit(shared, scope),
                    Err(halt) => shared.stop(halt),
                }
            }
        }
        shared.add(unreported);
        shared.max_frontier.fetch_max(max_frontier as u64, Relaxed);
    }

    fn recruit<'s>(&'s self, shared: &'s Shared, scope: Option<&'s Scope<'s, '_>>) {
        if let Some(scope) = scope
            && shared.halt.get().is_none()
            && shared.next_subtree.load(Relaxed) < shared.subtrees.len()
            && let Some(core) = self.cores.borrow_idle()
        {
            // If the system has no thread to give, the others do the work.
            let _ = std::thread::Builder::new().spawn_scoped(scope, move || {
                let _core = core;
                self.work(shared, &mut Kernel::new(self.guide), Some(scope));
            });
        }
    }
}

impl Shared {
    /// Returns the nodes generated so far.
    fn add(&self, counts: Counts) -> u64 {
        self.expanded.fetch_add(counts.expanded, Relaxed);
        self.generated.fetch_add(counts.generated, Relaxed) + counts.generated
    }

    fn stop(&self, halt: Halt) {
        let _ = self.halt.set(halt);
    }

    /// Takes subtrees a few at a time, so that they are spread well and yet batches stay full.
    fn refill(&self, stack: &mut Vec<Node>, width: usize) {
        if self.next_subtree.load(Relaxed) < self.subtrees.len() {
            let count = (width - stack.len()).div_ceil(4);
            let first = self.next_subtree.fetch_add(count, Relaxed);
            stack.extend(self.subtrees.iter().skip(first).take(count));
        }
    }
}
