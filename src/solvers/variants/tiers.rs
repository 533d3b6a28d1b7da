//! Decides when a variant's stronger tables are worth their cost, as for the plain puzzle: by the work so far.

use std::fmt;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{Arc, Mutex, OnceLock};

use super::framed::FramedGoal;
use crate::pdb::{Entries, Recipe, Store};
use crate::runtime::{Job, Limits, Stop, lock};
use crate::solvers::Task;

/// The goals whose tables stay in memory.
const REMEMBERED: usize = 4;
/// One thread's speed, to set a build against a search.
const EXPANDED_A_SECOND: f64 = 20e6;

/// One set of tables, ready to search with.
pub(super) trait Tier: Send + Sync + Sized + 'static {
    type Recipe: Recipe;

    /// The tiers for a goal, from the cheapest to the strongest.
    fn plans(goal: &FramedGoal) -> Vec<Plan<Self::Recipe>>;

    fn new(goal: &FramedGoal, recipes: &[Self::Recipe], tables: Vec<Arc<Entries>>) -> Self;
}

pub(super) struct Plan<R> {
    pub recipes: Vec<R>,
    /// About how many times fewer nodes than the first tier it expands.
    pub strength: f64,
}

pub(super) struct Library<T: Tier>(Mutex<Vec<Arc<TierSet<T>>>>);

struct TierSet<T: Tier> {
    goal: FramedGoal,
    plans: OnceLock<Vec<Plan<T::Recipe>>>,
    /// By tier: its bytes, and the seconds that getting it takes.
    costs: OnceLock<Vec<(u64, f64)>>,
    current: Mutex<Option<(usize, Arc<T>)>>,
    /// The nodes that the first tier would have expanded so far, and for how many boards.
    work: AtomicU64,
    boards: AtomicU64,
}

/// Chooses the tier for one puzzle.
pub(super) struct Selector<'a, T: Tier> {
    set: Arc<TierSet<T>>,
    store: &'a Arc<Store>,
    pub task: &'a Task<'a>,
    /// That of the tier last given.
    strength: f64,
}

impl<T: Tier> Library<T> {
    pub fn selector<'a>(&self, goal: &FramedGoal, store: &'a Arc<Store>, task: &'a Task) -> Selector<'a, T> {
        let mut sets = lock(&self.0);
        let set = sets.iter().find(|set| set.goal == *goal).cloned().unwrap_or_else(|| {
            let (plans, costs, current, work, boards) = Default::default();
            sets.truncate(REMEMBERED - 1);
            sets.insert(0, Arc::new(TierSet { goal: goal.clone(), plans, costs, current, work, boards }));
            Arc::clone(&sets[0])
        });
        set.boards.fetch_add(1, Relaxed);
        Selector { set, store, task, strength: 1.0 }
    }
}

impl<T: Tier> Selector<'_, T> {
    /// Notes that the last tier expanded this many nodes, and returns that as the first tier's work.
    pub fn record(&self, expanded: u64) -> f64 {
        let work = expanded as f64 * self.strength;
        self.set.work.fetch_add(work as u64, Relaxed);
        work
    }

    /// The nodes that the last tier expands where the first does this much `work`.
    pub fn nodes(&self, work: f64) -> u64 {
        (work / self.strength) as u64
    }

    /// The tables for an iteration in which the first tier would do this much work. Getting them may take a while.
    pub fn tier(&mut self, coming: f64) -> Result<Arc<T>, Stop> {
        let (set, job) = (Arc::clone(&self.set), &self.task.job);
        let plans = set.plans.get_or_init(|| T::plans(&set.goal));
        let mut current = job.lock(&set.current)?;
        let from = current.as_ref().map(|(index, _)| *index);
        if let Some(index) =
            self.better_than(from.unwrap_or(0), plans, coming).or(from.is_none().then_some(0))
        {
            let (goal, recipes) = (set.goal.clone(), plans[index].recipes.clone());
            // The first tables take a moment, and a batch with a tiny time limit would never finish them.
            let untimed = Limits::new();
            let job = if index == 0 { Job::start(&untimed, job.control) } else { *job };
            let tier = self
                .store
                .fetch_variant(recipes.clone(), &job, move |tables| T::new(&goal, &recipes, tables))?;
            *current = Some((index, Arc::new(tier)));
        }
        let (index, tier) = current.clone().expect("a tier was fetched");
        self.strength = plans[index].strength;
        Ok(tier)
    }

    /// The higher tier, if any, that should finish the remaining work soonest, its own cost included.
    fn better_than(&self, from: usize, plans: &[Plan<T::Recipe>], coming: f64) -> Option<usize> {
        const SMALL_WORK: f64 = 100_000.0;
        let (done, boards) = (self.set.work.load(Relaxed) as f64, self.set.boards.load(Relaxed) as f64);
        if done + coming < SMALL_WORK {
            return None;
        }
        let cost = |plan: &Plan<T::Recipe>| {
            let each =
                plan.recipes.iter().map(|recipe| (recipe.bytes() as u64, self.store.seconds_to_get(recipe)));
            each.fold((0, 0.0), |all, one| (all.0 + one.0, all.1 + one.1))
        };
        let costs = self.set.costs.get_or_init(|| plans.iter().map(cost).collect());
        // Hardness has a long tail, so a few boards vouch for only a few more.
        let more_boards = (self.task.following as f64 / boards).min(4.0 * boards);
        let seconds = ((done + coming) * (1.0 + more_boards) + coming) / EXPANDED_A_SECOND;
        let profit = |index: usize| {
            seconds * (1.0 / plans[from].strength - 1.0 / plans[index].strength) - costs[index].1
        };
        let is_in_time = |index: usize| {
            self.task.job.time_left().is_none_or(|left| 2.0 * costs[index].1 < left.as_secs_f64())
        };
        // A build needs as much again as its tables.
        let better = (from + 1..plans.len()).filter(|&index| {
            profit(index) > 0.0 && is_in_time(index) && 2 * costs[index].0 <= self.task.free_bytes()
        });
        better.max_by(|&one, &other| profit(one).total_cmp(&profit(other)))
    }
}

impl<T: Tier> Default for Library<T> {
    fn default() -> Self {
        Self(Mutex::default())
    }
}

impl<T: Tier> fmt::Debug for Library<T> {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.debug_struct("Library").finish_non_exhaustive()
    }
}
