//! The least cost, or the fewest steps where tiles repeat.
//!
//! The search counts [reduced costs](crate::pdb::weighted). Raising the bound to the next f would take hundreds of
//! iterations, so it is raised until the work should triple. The iteration that finds a solution then goes on as
//! branch and bound, to show that none is cheaper.

mod partitions;
mod steps;
mod transpositions;
mod tree;

use std::sync::{Arc, OnceLock};

use steps::Steps;
use transpositions::Pool;
use tree::CostTree;

use super::Wanted;
use super::collector::Collector;
use super::framed::{Framed, FramedGoal};
use super::tiers::{self, Plan, Selector};
use super::walk::Walk;
use crate::grid::{Direction, Length};
use crate::heuristics::Heuristic;
use crate::pdb::weighted::{Orders, WeightedPattern};
use crate::pdb::{Entries, Layout};
use crate::runtime::Stop;
use crate::solvers::automaton::Automaton;
use crate::solvers::{Ending, Finding, Statistics};

/// How many times larger than the last an iteration should be.
const GROWTH: f64 = 3.0;
/// An iteration with fewer nodes is over sooner than a table of transpositions is cleared.
const TRANSPOSITION_NODES: u64 = 4096;

/// Two partitions, of which the greater sum counts.
pub(super) struct Tier {
    steps: Steps,
    layers: [Vec<Database>; 2],
    pruning: Automaton,
    /// It only forbids undoing the last move, and so loses no optimal solution at all.
    sparing: OnceLock<Automaton>,
}

struct Database {
    pattern: WeightedPattern,
    layout: Arc<Layout>,
    orders: Orders,
    entries: Arc<Entries>,
}

impl tiers::Tier for Tier {
    type Recipe = WeightedPattern;

    fn plans(goal: &FramedGoal) -> Vec<Plan<WeightedPattern>> {
        partitions::plans(goal, &Steps::new(goal))
    }

    fn new(goal: &FramedGoal, recipes: &[WeightedPattern], tables: Vec<Arc<Entries>>) -> Self {
        let is_large = tables.iter().any(|table| table.len() > 4_000_000);
        let (mut layers, mut followed, mut layouts) =
            ([Vec::new(), Vec::new()], 0, hashbrown::HashMap::new());
        for (pattern, entries) in recipes.iter().zip(tables) {
            let layout =
                Arc::clone(layouts.entry(pattern.tiles()).or_insert_with(|| Arc::new(pattern.layout())));
            let database = Database { pattern: pattern.clone(), layout, orders: pattern.orders(), entries };
            layers[followed / (goal.size.cells() - 1)].push(database);
            followed += pattern.tiles();
        }
        let pruning = Automaton::for_costs(goal.size, if is_large { 10 } else { 8 });
        Self { steps: Steps::new(goal), layers, pruning, sparing: OnceLock::new() }
    }
}

pub(super) fn solve(
    framed: &Framed,
    wanted: Wanted,
    collector: &Collector,
    mut selector: Selector<Tier>,
) -> Finding<Vec<Direction>> {
    let mut statistics = Statistics { heuristic: Some(Heuristic::Pattern.name()), ..Statistics::default() };
    // No solution costs less.
    let mut proved = 0.0;
    let mut search = || {
        let limits = selector.task.job.limits;
        let (mut pace, pool) = (Pace::default(), Pool::default());
        loop {
            let coming = if collector.wants_all { 1e5 } else { pace.work * GROWTH };
            let tier = selector.tier(coming)?;
            let steps = &tier.steps;
            let expected = selector.nodes(coming);
            let cuts_off = expected >= TRANSPOSITION_NODES && !collector.wants_all;
            let mut tree = CostTree::new(&tier, framed, collector, cuts_off.then_some(&pool));
            let (root, estimate) = tree.root();
            proved = f64::max(proved, estimate);
            let (most, bound) = match wanted {
                Wanted::Best { below } => (below - steps.least_gain, proved + pace.stride(steps)),
                Wanted::All { optimum } => (optimum + steps.tolerance, f64::INFINITY),
            };
            // A depth limit comes only without costs, where a step costs 1.
            let most = limits.max_depth.map_or(most, |depth| most.min(depth as f64 + steps.tolerance));
            if proved > most {
                return Err(Stop::Depth);
            }
            tree.set_bound(most.min(bound + steps.tolerance), proved);
            let before = statistics.counts.expanded;
            Walk::run((&tree, root), (expected, proved as u64), selector.task, &mut statistics)?;
            pace.note(bound, selector.record(statistics.counts.expanded - before));
            if collector.best().is_some() {
                return Ok(());
            }
            proved = tree.least_over_bound();
        }
    };
    let ending = match search() {
        Ok(()) => Ending::Solved {
            moves: collector.best().expect("the search ended with a solution"),
            optimal: true,
        },
        Err(stop) => Ending::Stopped { stop, best: collector.best() },
    };
    let lower_bound = Length::steps((proved - 1e-6).ceil() as u64);
    Finding { ending, lower_bound, cost_bound: proved, statistics }
}

/// How fast the work grows with the bound.
#[derive(Default)]
struct Pace {
    /// The last iteration's bound, and the first tier's work for it.
    bound: f64,
    work: f64,
    /// The rise of the bound that should multiply the work by [`GROWTH`].
    rise: Option<f64>,
}

impl Pace {
    fn note(&mut self, bound: f64, work: f64) {
        const TOO_SMALL_TO_TELL: f64 = 300.0;
        let last_rise = bound - self.bound;
        if self.work > TOO_SMALL_TO_TELL {
            let wanted = last_rise * GROWTH.ln() / (work / self.work).max(1.1).ln();
            self.rise = Some(wanted.clamp(last_rise / 2.0, last_rise * 2.0));
        }
        (self.bound, self.work) = (bound, work);
    }

    /// How far beyond what is proved the next bound should lie. What is proved is already one grain past the last.
    fn stride(&self, steps: &Steps) -> f64 {
        let rise = self.rise.unwrap_or(steps.usual_detour / 2.0);
        if steps.grain > 0.0 { ((rise / steps.grain).round() - 1.0).max(0.0) * steps.grain } else { rise }
    }
}
