//! The fewest multi-tile moves.
//!
//! A shortest solution turns at every move, so its length and its first axis decide its last. Each iteration is
//! therefore two walks, one for each first axis, over the tables of the matching last one.

mod painting;
mod tree;

use std::sync::Arc;

use tree::RunTree;

use super::Wanted;
use super::collector::Collector;
use super::framed::{Framed, FramedGoal};
use super::tiers::{self, Plan, Selector};
use super::walk::Walk;
use crate::grid::{Direction, Metric};
use crate::heuristics::Heuristic;
use crate::pdb::Entries;
use crate::pdb::runs::{Lines, RunPattern};
use crate::runtime::Stop;
use crate::solvers::{Ending, Finding, Statistics};

/// About how many times larger an iteration is than the one before.
const GROWTH: f64 = 3.0;

pub(super) struct Tier {
    /// For each painting: its lines, and its table for each last axis.
    databases: Vec<(Lines, [Arc<Entries>; 2])>,
    lookups: Vec<Lookup>,
}

/// One way to look a board up.
struct Lookup {
    database: usize,
    /// By kind of tile.
    colours: Vec<u8>,
    /// 1 if it is the board's mirror image that is looked up, so that the axes change places.
    mirrored: usize,
}

impl tiers::Tier for Tier {
    type Recipe = RunPattern;

    fn plans(goal: &FramedGoal) -> Vec<Plan<RunPattern>> {
        painting::plans(goal)
    }

    fn new(goal: &FramedGoal, recipes: &[RunPattern], tables: Vec<Arc<Entries>>) -> Self {
        let (mut databases, mut lookups) = (Vec::new(), Vec::new());
        for (recipes, tables) in recipes.chunks(2).zip(tables.chunks(2)) {
            for mirrored in 0..=usize::from(painting::has_mirror(goal)) {
                let home = |kind| goal.homes(kind).trailing_zeros() as usize;
                let seen = |cell| if mirrored == 1 { goal.size.mirrored(cell) } else { cell };
                let colours =
                    (0..goal.kind_count()).map(|kind| recipes[0].colours[seen(home(kind))]).collect();
                lookups.push(Lookup { database: databases.len(), colours, mirrored });
            }
            databases.push((recipes[0].lines(), [0, 1].map(|axis| Arc::clone(&tables[axis]))));
        }
        Self { databases, lookups }
    }
}

pub(super) fn solve(
    framed: &Framed,
    wanted: Wanted,
    collector: &Collector,
    mut selector: Selector<Tier>,
) -> Finding<Vec<Direction>> {
    let mut statistics = Statistics { heuristic: Some(Heuristic::Pattern.name()), ..Statistics::default() };
    let mut bound = 0;
    let mut search = || {
        if framed.start == framed.goal.kinds {
            collector.offer(0.0, []);
            return Ok(());
        }
        let (first, last) = match wanted {
            Wanted::Best { below } => (1, below - 1.0),
            Wanted::All { optimum } => (optimum as u64, optimum),
        };
        let mut work = 0.0;
        for moves in first.. {
            bound = moves;
            if moves as f64 > last || selector.task.job.limits.is_too_deep(moves) {
                return Err(Stop::Depth);
            }
            // All solutions are wanted only once the optimum is known, so there is no last iteration to go by.
            let coming = if collector.wants_all { 1e5 } else { work * GROWTH };
            let (tier, before) = (selector.tier(coming)?, statistics.counts.expanded);
            let expected = (selector.nodes(coming) / 2, moves);
            for axis in 0..2 {
                if collector.wants_all || collector.best().is_none() {
                    tree::with_lookups!(tier.lookups.len(), K => {
                        let tree = RunTree::<K>::new(&tier, framed, (axis, moves as u32), collector);
                        tree.root().map_or(Ok(()), |root| Walk::run((&tree, root), expected, selector.task, &mut statistics))
                    })?;
                }
            }
            work = selector.record(statistics.counts.expanded - before);
            if collector.best().is_some() {
                break;
            }
        }
        Ok(())
    };
    let ending = search().map(|()| collector.best().expect("the search ended with a solution"));
    Finding::new(Ending::proved(ending), Metric::Slide.length(bound), statistics)
}
