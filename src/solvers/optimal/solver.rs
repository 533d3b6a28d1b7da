//! The tables that a solver has for each tray and goal.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, OnceLock};

use super::databases::Databases;
use super::exact;
use super::selection::{TierSelector, TierSet};
use crate::error::{Error, Field, Result, message};
use crate::grid::{Direction, Metric};
use crate::pdb::{
    self, Collection, Frame, MAX_CELLS, Partition, Pattern, Store, Storing, Table, TableFile, Tier,
};
use crate::runtime::{Event, Job, Stop};
use crate::solvers::{Finding, Statistics, Task};
use crate::tiles::Board;

/// By the blank's home.
type TierSets = Box<[OnceLock<TierSet>]>;

/// A tray of up to this many cells has one table for all of its tiles.
const EXACT_CELLS: usize = 9;

#[derive(Debug)]
pub(crate) struct Optimal {
    pub store: Arc<Store>,
    /// The user's own choice of tables.
    pub partition: Option<Collection>,
    /// By a frame's columns and rows.
    tier_sets: Box<[OnceLock<TierSets>]>,
    told_of_no_tables: AtomicBool,
}

impl Optimal {
    pub fn new(store: Arc<Store>, partition: Option<Collection>) -> Self {
        let tier_sets = (0..(MAX_CELLS.isqrt() + 1) * MAX_CELLS).map(|_| OnceLock::new()).collect();
        Self { store, partition, tier_sets, told_of_no_tables: AtomicBool::new(false) }
    }

    /// Says why the tuned search cannot use these tables.
    pub fn check_partition(collection: &Collection) -> Result<(), String> {
        Databases::check(collection)
    }

    /// The tables of the heuristic `pattern`: the user's partition, or else the tray's fixed one.
    pub fn classroom_tables(&self, goal: &Board, job: &Job) -> Result<Vec<Arc<Table>>> {
        self.check_goal(goal)?;
        job.check()?;
        let (store, partition) = (&self.store, self.classroom_partition(&Frame::of(goal)));
        if let Some(held) = partition.patterns().iter().map(|&pattern| store.held(pattern)).collect() {
            return Ok(held);
        } else if !store.fits(partition.patterns(), store.held_bytes(), job) {
            return Err(Stop::Memory.into());
        }
        let (fetched, ()) = store.fetch(partition.patterns(), job, Storing::Unasked, || ())?;
        Ok(fetched.into_iter().map(|fetched| fetched.table).collect())
    }

    pub fn classroom_partition_drawn(&self, goal: &Board) -> String {
        let frame = Frame::of(goal);
        self.classroom_partition(&frame).drawn_from(&frame, goal.size())
    }

    fn classroom_partition(&self, frame: &Frame) -> Partition {
        let fixed = || pdb::classroom_partition(frame.size, frame.blank);
        self.partition.as_ref().map_or_else(fixed, |partition| partition.layers()[0].in_frame(frame))
    }

    /// Fails if there are no tables for this goal, or the user's partition does not fit it.
    pub fn check_goal(&self, goal: &Board) -> Result<()> {
        let size = goal.size();
        let unfit = |cause: String| Err(Error::usage(message![Field::Partition, cause]));
        match &self.partition {
            Some(partition) if partition.size() != size => {
                unfit(format!(" is for a {} tray, but the board is {size}", partition.size()))
            }
            Some(partition) if partition.blank() != goal.blank_cell() => {
                let (row, col) = (goal.blank().0 + 1, goal.blank().1 + 1);
                unfit(format!(" must have its _ where the goal has the blank: row {row}, column {col}"))
            }
            _ if size.cells() > MAX_CELLS => Err(Error::usage(format!(
                "pattern tables go up to {MAX_CELLS} cells, and a {size} tray has more"
            ))),
            _ => Ok(()),
        }
    }

    /// Whether one table follows every tile.
    pub fn is_exact(&self, goal: &Board) -> bool {
        goal.size().cells() <= EXACT_CELLS
            && self.partition.as_ref().is_none_or(|partition| partition.patterns().len() == 1)
    }

    /// Reads a shortest solution from the table of a goal that [`Self::is_exact`], and adds to `statistics`.
    /// The start must be solvable, and the goal must pass [`Self::check_goal`].
    pub fn look_up(
        &self,
        (start, goal): (&Board, &Board),
        task: &Task,
        statistics: Statistics,
    ) -> Finding<Vec<Direction>> {
        let (frame, job) = (Frame::of(goal), &task.job);
        match job.check().and_then(|()| self.selector(goal, job, task.following).tier()) {
            Ok(loaded) => {
                let table = loaded.databases.exact_table().expect("one table covers a small tray");
                exact::descend(table, (&frame, &frame.homes(start, goal)), job.limits, statistics)
            }
            Err(stop) => Finding { statistics, ..Finding::at_once(stop.into(), Metric::Step) },
        }
    }

    /// Says, once, that a proof goes on without tables.
    pub fn tell_of_no_tables(&self, job: &Job) {
        if !self.told_of_no_tables.swap(true, Relaxed) {
            let notice = "no pattern tables fit in memory (--memory), so the proof will be far slower";
            job.control.report(Event::Notice(notice));
        }
    }

    /// Stores every tier for this goal that fits in memory, and returns their files. The strongest of them
    /// also gets its tables for searches from the goal.
    pub fn build_tables(&self, goal: &Board, job: &Job) -> Result<Vec<TableFile>> {
        self.check_goal(goal)?;
        let (store, mut files) = (&self.store, Vec::new());
        let mut keep = |patterns: &[Pattern]| {
            if !store.fits(patterns, 0, job) {
                return Ok(false);
            }
            let (fetched, ()) = store.fetch(patterns, job, Storing::Asked, || ())?;
            if let Some(failure) = fetched.into_iter().find_map(|fetched| fetched.unstored) {
                return Err(Error::io(failure));
            }
            files.extend(patterns.iter().filter_map(|&pattern| store.cache.find(pattern)));
            Ok(true)
        };
        let (mut strongest, mut all_fit) = (Err(Stop::Memory), true);
        for tier in &self.selector(goal, job, 0).tier_set.tiers {
            all_fit = all_fit && keep(&tier.patterns())?;
            strongest = if all_fit { Ok(tier) } else { strongest };
        }
        let strongest = strongest?;
        if self.partition.is_none() && !self.is_exact(goal) {
            let forward = strongest.patterns();
            for pattern in
                strongest.inverse_patterns().into_iter().filter(|pattern| !forward.contains(pattern))
            {
                all_fit &= keep(&[pattern])?;
            }
        }
        if !all_fit {
            job.control.report(Event::Notice("stronger tables need more memory (--memory)"));
        }
        files.sort_by(|one, other| (one.bytes, &one.path).cmp(&(other.bytes, &other.path)));
        files.dedup_by(|one, other| one.path == other.path);
        Ok(files)
    }

    /// Chooses tables for a goal that passes [`Self::check_goal`], with about `following` more boards to come.
    pub fn selector<'a>(&'a self, goal: &Board, job: &'a Job, following: u64) -> TierSelector<'a> {
        let frame = Frame::of(goal);
        let of_tray = self.tier_sets[frame.size.cols() * MAX_CELLS + frame.size.rows()]
            .get_or_init(|| (0..frame.size.cells()).map(|_| OnceLock::new()).collect());
        let tier_set = of_tray[frame.blank].get_or_init(|| {
            let tiers = match &self.partition {
                Some(partition) => vec![Tier::only(partition.in_frame(&frame))],
                None => Tier::all(frame.size, frame.blank),
            };
            TierSet::new(tiers, self.partition.is_some())
        });
        TierSelector { tier_set, store: &self.store, job, following }
    }
}
