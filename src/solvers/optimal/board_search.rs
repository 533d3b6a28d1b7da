//! One board's tree under one tier's tables, with its moves as they are on the user's tray.

use std::sync::Arc;

use super::iteration::{Halt, Iteration, Report};
use super::selection::{LoadedTier, TierSelector};
use super::tree::{Split, Tree};
use crate::grid::Direction;
use crate::pdb::Frame;
use crate::runtime::Stop;
use crate::tiles::Board;

pub(crate) struct BoardSearch<'a> {
    pub selector: &'a TierSelector<'a>,
    /// The tables' partition.
    pub tables: Arc<str>,
    tree: &'a dyn Tree,
    loaded: &'a LoadedTier,
    frame: Frame,
}

impl BoardSearch<'_> {
    /// Gets the tables that are best for the work so far, and lends `work` a search with them.
    pub fn with<R>(
        (start, goal): (&Board, &Board),
        selector: &TierSelector,
        work: impl FnOnce(&BoardSearch) -> R,
    ) -> Result<R, Stop> {
        let frame = Frame::of(goal);
        selector.job.check()?;
        let loaded = selector.tier()?;
        let tree = loaded.databases.tree(&frame.homes(start, goal));
        let tables = loaded.databases.drawn_from(&frame, goal.size()).into();
        Ok(work(&BoardSearch { tree: &*tree, selector, tables, loaded: &loaded, frame }))
    }

    /// No solution is shorter.
    pub fn estimate(&self) -> u64 {
        self.tree.estimate()
    }

    /// What the weakest tables would generate where these generate `nodes`. That measure outlasts a change of tier.
    pub fn work(&self, nodes: u64) -> u64 {
        (nodes as f64 * self.loaded.pruning) as u64
    }

    /// The inverse of [`Self::work`].
    pub fn nodes(&self, work: u64) -> u64 {
        (work as f64 / self.loaded.pruning) as u64
    }

    /// Fails if a search that has generated this many nodes should not go on.
    pub fn check(&self, generated: u64) -> Result<(), Halt> {
        self.selector.job.check().map_err(Halt::Stopped)?;
        if self.selector.has_outgrown(self.loaded, generated) { Err(Halt::Outgrown) } else { Ok(()) }
    }

    /// Searches all that lies within `bound` after these first moves.
    pub fn run(&self, prefix: &[Direction], bound: u64, iteration: &Iteration) -> Report {
        let in_frame = |&way: &Direction| {
            Direction::ALL.into_iter().find(|&turned| self.frame.original_direction(turned) == way)
        };
        let prefix: Vec<_> = prefix.iter().filter_map(in_frame).collect();
        let mut report = self.tree.search(&prefix, bound, iteration);
        self.selector.tier_set.record(self.loaded, report.counts.generated);
        if let Some(Halt::Found(moves)) = &mut report.halt {
            self.turn_back(moves);
        }
        report
    }

    /// Divides what lies within `bound` into about `wanted` subtrees.
    pub fn split(&self, bound: u64, wanted: usize) -> Split {
        let mut split = self.tree.split(bound, wanted);
        split.prefixes.iter_mut().chain(&mut split.solution).for_each(|moves| self.turn_back(moves));
        split
    }

    fn turn_back(&self, moves: &mut [Direction]) {
        moves.iter_mut().for_each(|way| *way = self.frame.original_direction(*way));
    }
}
