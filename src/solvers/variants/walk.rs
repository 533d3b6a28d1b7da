//! A depth-first walk of a bounded tree, a batch of nodes at a time, on as many cores as are idle.
//!
//! A batch lets the waits for memory overlap. Its nodes lie on different paths, so each has a *link* to its parent:
//!
//! ```text
//!  31                                    3 2                 0
//! | the parent's index in the history      | the step from it |
//! ```
//!
//! The history holds the links of expanded nodes. A node on the stack has no later parent than those above it,
//! so the history beyond the top node's parent is no longer needed.
//!
//! A thread meets the nodes of one depth in the order of a plain depth-first search that takes the last child first.

use std::ops::ControlFlow;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Mutex, OnceLock};

use crate::runtime::threads::{self, Scope};
use crate::runtime::{Counts, Event, Stop, lock};
use crate::solvers::automaton::MAX_BATCH;
use crate::solvers::{Statistics, Task};

const STEP_BITS: u32 = 3;
/// The root's link: entry 0 of the history stands for no node.
pub(super) const NO_LINK: u32 = 0;
/// A thread looks at the clock after this many expansions.
const POLL_NODES: u64 = 8192;
/// A walk that should expand fewer nodes is not worth a second thread.
const SHARED_NODES: u64 = 30_000;
const SUBTREE_NODES: u64 = 200;
const MAX_SUBTREES: u64 = 8000;

pub(super) fn link(parent: usize, step: u32) -> u32 {
    (parent as u32) << STEP_BITS | step
}

pub(super) trait Tree: Sync {
    type Node: Copy + Send + Sync;
    /// One thread's working memory.
    type Scratch;

    fn scratch(&self) -> Self::Scratch;

    fn link(node: &Self::Node) -> u32;

    fn most_children(&self) -> u64;

    /// Appends the children within the bound in their parents' order, and lists the parents that may be goals.
    /// The first parent has the index `first` in the history. Returns the nodes generated.
    fn expand(
        &self,
        scratch: &mut Self::Scratch,
        parents: (&[Self::Node], usize),
        children: &mut Vec<Self::Node>,
        leaves: &mut Vec<usize>,
    ) -> u64;

    /// Hears of a listed parent, with the steps from the root to it. A break ends the walk.
    fn reached(&self, leaf: &Self::Node, steps: &[u8]) -> ControlFlow<()>;

    /// Takes back a thread's memory.
    fn finish(&self, _scratch: Self::Scratch) {}
}

pub(super) struct Walk<'a, T: Tree> {
    tree: &'a T,
    task: &'a Task<'a>,
    /// For the news of progress.
    lower_bound: u64,
    statistics: Mutex<&'a mut Statistics>,
    /// `Ok` if the tree itself ended the walk.
    end: OnceLock<Result<(), Stop>>,
    subtrees: Vec<T::Node>,
    history: Vec<u32>,
    next_subtree: AtomicUsize,
}

/// One thread's part of a walk.
struct Walker<T: Tree> {
    scratch: T::Scratch,
    history: Vec<u32>,
    leaves: Vec<usize>,
    counts: Counts,
}

impl<'a, T: Tree> Walk<'a, T> {
    /// Walks the tree below `root`, which should have about `expected` nodes, and adds to the statistics.
    pub fn run(
        (tree, root): (&'a T, T::Node),
        (expected, lower_bound): (u64, u64),
        task: &'a Task<'a>,
        statistics: &'a mut Statistics,
    ) -> Result<(), Stop> {
        task.job.check()?;
        // Counts can be kept to a limit only on one thread.
        let is_shared = expected >= SHARED_NODES && task.job.limits.allowance(statistics.counts).is_none();
        let (statistics, end, next_subtree) = (Mutex::new(statistics), OnceLock::new(), AtomicUsize::new(0));
        let mut walk = Self {
            tree,
            task,
            lower_bound,
            statistics,
            end,
            subtrees: vec![root],
            history: vec![NO_LINK],
            next_subtree,
        };
        if is_shared {
            walk.split((expected / SUBTREE_NODES).min(MAX_SUBTREES) as usize);
            threads::scope(|scope| walk.work(Some(scope)));
        } else {
            walk.work(None);
        }
        walk.end.into_inner().unwrap_or(Ok(()))
    }

    fn walker(&self) -> Walker<T> {
        Walker {
            scratch: self.tree.scratch(),
            history: self.history.clone(),
            leaves: Vec::new(),
            counts: Counts::default(),
        }
    }

    /// Goes down a layer at a time, until there are the `wanted` number of subtrees.
    fn split(&mut self, wanted: usize) {
        let mut walker = self.walker();
        while (1..wanted).contains(&self.subtrees.len()) && self.end.get().is_none() {
            let mut next = Vec::new();
            for parents in self.subtrees.rchunks(MAX_BATCH) {
                let known = next.len();
                self.expand(&mut walker, parents, &mut next);
                next[known..].reverse();
            }
            next.reverse();
            self.subtrees = next;
        }
        self.report(&mut walker, self.subtrees.len());
        self.history = walker.history;
        self.tree.finish(walker.scratch);
    }

    fn work<'s>(&'s self, scope: Option<Scope<'s, '_>>) {
        let (mut walker, mut stack, mut parents, mut highest) = (self.walker(), Vec::new(), Vec::new(), 0);
        let mut left = self.task.job.limits.allowance(lock(&self.statistics).counts);
        self.use_idle_core(scope);
        while self.end.get().is_none() {
            if stack.len() < MAX_BATCH && self.next_subtree.load(Relaxed) < self.subtrees.len() {
                let count = (MAX_BATCH - stack.len()).div_ceil(4);
                let first = self.next_subtree.fetch_add(count, Relaxed);
                stack.splice(..0, self.subtrees.iter().rev().skip(first).take(count).rev().copied());
            }
            let Some(top) = stack.last() else { break };
            walker.history.truncate(self.history.len().max((T::link(top) >> STEP_BITS) as usize + 1));
            let allowed =
                left.map_or(u64::MAX, |left| left.expanded.min(left.generated / self.tree.most_children()));
            if allowed == 0 {
                let _ = self.end.set(Err(if left.is_some_and(|left| left.expanded == 0) {
                    Stop::Expanded
                } else {
                    Stop::Generated
                }));
                break;
            }
            highest = highest.max(stack.len());
            let rest = stack.len().saturating_sub(allowed.min(MAX_BATCH as u64) as usize);
            parents.clear();
            parents.extend_from_slice(&stack[rest..]);
            stack.truncate(rest);
            self.expand(&mut walker, &parents, &mut stack);
            if walker.counts.expanded >= POLL_NODES || left.is_some() {
                left = self.task.job.limits.allowance(self.report(&mut walker, highest));
                self.use_idle_core(scope);
            }
        }
        if self.end.get().is_some() || walker.counts.expanded > 0 {
            let mut statistics = lock(&self.statistics);
            statistics.counts += walker.counts;
            statistics.max_frontier = statistics.max_frontier.max(highest as u64);
        }
        self.tree.finish(walker.scratch);
    }

    fn expand(&self, walker: &mut Walker<T>, parents: &[T::Node], children: &mut Vec<T::Node>) {
        let first = walker.history.len();
        walker.history.extend(parents.iter().map(T::link));
        let generated = self.tree.expand(&mut walker.scratch, (parents, first), children, &mut walker.leaves);
        walker.counts += Counts { expanded: parents.len() as u64, generated };
        for leaf in walker.leaves.drain(..).map(|index| &parents[index]) {
            let links = std::iter::successors(Some(T::link(leaf)), |link| {
                Some(walker.history[(link >> STEP_BITS) as usize])
            });
            let mut steps: Vec<u8> =
                links.take_while(|&link| link != NO_LINK).map(|link| link as u8 % (1 << STEP_BITS)).collect();
            steps.reverse();
            if self.tree.reached(leaf, &steps).is_break() {
                let _ = self.end.set(Ok(()));
            }
        }
    }

    /// Hands in a thread's counts, looks at the limits, and returns the counts of all.
    fn report(&self, walker: &mut Walker<T>, frontier: usize) -> Counts {
        let mut statistics = lock(&self.statistics);
        statistics.counts += std::mem::take(&mut walker.counts);
        statistics.max_frontier = statistics.max_frontier.max(frontier as u64);
        let counts = statistics.counts;
        drop(statistics);
        self.task.job.control.report(Event::searching(self.lower_bound, counts.generated));
        if let Err(stop) = self.task.job.check() {
            let _ = self.end.set(Err(stop));
        }
        counts
    }

    fn use_idle_core<'s>(&'s self, scope: Option<Scope<'s, '_>>) {
        if let Some(scope) = scope.filter(|_| self.next_subtree.load(Relaxed) < self.subtrees.len()) {
            scope.spawn_on_idle(self.task.cores, move || self.work(Some(scope)));
        }
    }
}
