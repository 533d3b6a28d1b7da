//! The tuned optimal solver for tiles: an exact table on the smallest trays, and above them IDA* over
//! additive pattern tables.

mod automaton;
mod crew;
mod deepening;
mod engine;
mod guide;
mod iteration;
mod ladder;
mod packed;
mod stage;
mod store;
#[cfg(test)]
mod tests;
mod tiers;
mod tree;
mod wide;

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, OnceLock};

use super::Task;
use super::finding::Proof;
use super::options::Options;
use crate::error::{Error, Result};
use crate::grid::Direction;
use crate::pdb::{Cache, Collection, Frame, Homes, MAX_CELLS, Partition, Storing, Table, TableFile};
use crate::runtime::{Counts, Event, Job, Stop};
use crate::search::Algorithm;
use crate::tiles::Board;
pub(super) use deepening::{Deepening, Reach};
use guide::Guide;
use ladder::{Climber, Ladder};
use store::Store;
use tiers::Tier;

type Ladders = Box<[OnceLock<Ladder>]>;

/// A tray of up to this many cells has one table for all of its tiles.
const EXACT_CELLS: usize = 9;

#[derive(Debug)]
pub(super) struct Optimal {
    store: Arc<Store>,
    partition: Option<Collection>,
    /// By a frame's columns and rows, then by its home of the blank.
    ladders: Box<[OnceLock<Ladders>]>,
    told_of_no_tables: AtomicBool,
}

impl Optimal {
    pub fn new(options: &Options) -> Result<Self> {
        let store = Store::new(Cache::new(options.cache.clone()), options.thread_count());
        Ok(Self::with_store(Arc::new(store), chosen_partition(options)?))
    }

    /// Shares the tables, and the ladders too if the partition is the same.
    pub fn with_options(self: &Arc<Self>, options: &Options) -> Result<Arc<Self>> {
        Ok(match chosen_partition(options)? {
            partition if partition == self.partition => Arc::clone(self),
            partition => Arc::new(Self::with_store(Arc::clone(&self.store), partition)),
        })
    }

    fn with_store(store: Arc<Store>, partition: Option<Collection>) -> Self {
        let ladders = (0..(MAX_CELLS.isqrt() + 1) * MAX_CELLS).map(|_| OnceLock::new()).collect();
        Self { store, partition, ladders, told_of_no_tables: AtomicBool::new(false) }
    }

    pub fn held_bytes(&self) -> u64 {
        self.store.held_bytes() as u64
    }

    /// The tables of the heuristic `pattern`: the user's partition, or else the tray's fixed one.
    pub fn classroom_tables(&self, goal: &Board, job: &Job) -> Result<Vec<Arc<Table>>> {
        self.check_goal(goal)?;
        let partition = self.classroom_partition(&Frame::of(goal));
        if !self.store.fits(partition.patterns(), self.store.held_bytes(), job) {
            return Err(Stop::Memory.into());
        }
        let _turn = crate::runtime::lock(&self.store.turn);
        let fetched = self.store.in_pool(|| self.store.get(partition.patterns(), job, Storing::Unasked))?;
        Ok(fetched.into_iter().map(|fetched| fetched.table).collect())
    }

    pub fn classroom_partition_drawn(&self, goal: &Board) -> String {
        let frame = Frame::of(goal);
        self.classroom_partition(&frame).drawn_from(&frame, goal.size())
    }

    fn classroom_partition(&self, frame: &Frame) -> Partition {
        let fixed = || tiers::classroom(frame.size, frame.blank);
        self.partition.as_ref().map_or_else(fixed, |partition| partition.layers()[0].in_frame(frame))
    }

    pub fn cache(&self) -> &Cache {
        &self.store.cache
    }

    /// Fails if there are no tables for this goal, or the user's partition does not fit it.
    pub fn check_goal(&self, goal: &Board) -> Result<()> {
        let size = goal.size();
        match &self.partition {
            Some(partition) if partition.size() != size => Err(Error::usage(format!(
                "--partition is for a {} tray, but the board is {size}",
                partition.size()
            ))),
            Some(partition) if partition.blank() != goal.blank_cell() => {
                let (row, col) = goal.blank();
                let home = format!("row {}, column {}", row + 1, col + 1);
                Err(Error::usage(format!("--partition must have its _ where the goal has the blank: {home}")))
            }
            _ if size.cells() > MAX_CELLS => Err(Error::usage(format!(
                "pattern tables go up to {MAX_CELLS} cells, and a {size} tray has more"
            ))),
            _ => Ok(()),
        }
    }

    /// Whether one table follows every tile.
    fn is_exact(&self, goal: &Board) -> bool {
        goal.size().cells() <= EXACT_CELLS
            && self.partition.as_ref().is_none_or(|partition| partition.patterns().len() == 1)
    }

    /// A shortest solution, if it can be read from an exact table.
    /// The start must be solvable, and the goal must pass [`Self::check_goal`].
    pub fn look_up(
        &self,
        (start, goal): (&Board, &Board),
        task: &Task,
        proof: &mut Proof,
    ) -> Option<Result<Vec<Direction>, Stop>> {
        self.is_exact(goal).then(|| {
            let (frame, job) = (Frame::of(goal), &task.job);
            job.check()?;
            let rung = self.climber(&frame, job, task.following).rung()?;
            let table = rung.guide.exact_table().expect("one table covers a small tray");
            proof.tables = Some("exact".into());
            let mut moves = descend(table, &frame.homes(start, goal), job, proof)?;
            moves.iter_mut().for_each(|direction| *direction = frame.original_direction(*direction));
            Ok(moves)
        })
    }

    /// Says, once, that a proof goes on without tables.
    pub fn tell_of_no_tables(&self, job: &Job) {
        if !self.told_of_no_tables.swap(true, Relaxed) {
            let notice = "no pattern tables fit in memory (--memory), so the proof will be far slower";
            job.control.report(Event::Notice(notice));
        }
    }

    /// Stores every tier for this goal that fits in memory, and returns their files.
    pub fn build_tables(&self, goal: &Board, job: &Job) -> Result<Vec<TableFile>> {
        self.check_goal(goal)?;
        let climber = self.climber(&Frame::of(goal), job, 0);
        let mut files: Vec<TableFile> = Vec::new();
        for (index, tier) in climber.ladder.tiers.iter().enumerate() {
            if !self.store.fits(tier.collection.patterns(), 0, job) {
                if index == 0 {
                    return Err(Stop::Memory.into());
                }
                job.control.report(Event::Notice("stronger tables need more memory (--memory)"));
                break;
            }
            let patterns = tier.collection.patterns();
            let fetched = self.store.in_pool(|| self.store.get(patterns, job, Storing::Asked))?;
            if let Some(failure) = fetched.into_iter().find_map(|fetched| fetched.unstored) {
                return Err(Error::io(failure));
            }
            files.extend(patterns.iter().filter_map(|&pattern| self.cache().find(pattern)));
        }
        files.sort_by(|one, other| (one.bytes, &one.path).cmp(&(other.bytes, &other.path)));
        files.dedup_by(|one, other| one.path == other.path);
        Ok(files)
    }

    pub fn warm_up(&self, goal: &Board, job: &Job) {
        if self.check_goal(goal).is_ok() {
            self.climber(&Frame::of(goal), job, 0).climb_to_top();
        }
    }

    fn climber<'a>(&'a self, frame: &Frame, job: &'a Job, following: u64) -> Climber<'a> {
        let of_tray = self.ladders[frame.size.cols() * MAX_CELLS + frame.size.rows()]
            .get_or_init(|| (0..frame.size.cells()).map(|_| OnceLock::new()).collect());
        let ladder = of_tray[frame.blank].get_or_init(|| {
            Ladder::new(match &self.partition {
                Some(partition) => vec![Tier::only(partition.in_frame(frame))],
                None => Tier::all(frame.size, frame.blank),
            })
        });
        Climber { ladder, store: &self.store, job, following }
    }
}

fn chosen_partition(options: &Options) -> Result<Option<Collection>> {
    let Some(text) = &options.partition else { return Ok(None) };
    let collection = Collection::parse(text)?;
    match options.strategy.algorithm {
        Algorithm::Auto => Guide::check(&collection),
        _ if collection.layers().len() > 1 => {
            Err("joins partitions with +, which only -a auto can use".into())
        }
        _ => Ok(()),
    }
    .map_err(|cause| Error::usage(format!("--partition {cause}")))?;
    Ok(Some(collection))
}

/// Reads the solution from a table that follows every tile.
fn descend(table: &Table, board: &Homes, job: &Job, proof: &mut Proof) -> Result<Vec<Direction>, Stop> {
    let mut moves = Vec::with_capacity(40);
    let (limits, mut stop) = (job.limits, None);
    table.descend(board, |step| {
        moves.push(step.direction);
        let counts =
            Counts { expanded: proof.counts.expanded + 1, generated: proof.counts.generated + step.tried };
        if limits.max_expanded.is_some_and(|most| counts.expanded > most) {
            stop.get_or_insert(Stop::Expanded);
        } else if limits.max_generated.is_some_and(|most| counts.generated > most) {
            stop.get_or_insert(Stop::Generated);
        } else if stop.is_none() {
            proof.counts = counts;
        }
    });
    (proof.lower_bound, proof.max_frontier) = (moves.len() as u64, 1);
    match stop {
        _ if limits.max_depth.is_some_and(|most| proof.lower_bound > most) => Err(Stop::Depth),
        Some(stop) => Err(stop),
        None => Ok(moves),
    }
}
