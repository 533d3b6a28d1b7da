//! One board's tree under one rung's tables, with its moves as they are on the user's tray.

use std::sync::Arc;

use super::Optimal;
use super::iteration::{self, Halt, Iteration};
use super::ladder::{Climber, Rung};
use super::tree::Tree;
use crate::error::{Error, Result};
use crate::grid::Direction;
use crate::pdb::Frame;
use crate::runtime::Cores;
use crate::runtime::Stop;
use crate::solve::Task;
use crate::solve::work::{Letters, Report, Spent, Unit, Verdict};
use crate::tiles::Board;

pub(super) struct Stage<'a> {
    pub tree: &'a dyn Tree,
    pub climber: &'a Climber<'a>,
    /// The tables' partition.
    pub tables: Arc<str>,
    rung: &'a Rung,
    frame: Frame,
}

impl Stage<'_> {
    /// Gets the tables that are best for the work so far, and lends the stage.
    pub fn enter<R>(
        (start, goal): (&Board, &Board),
        climber: &Climber,
        search: impl FnOnce(&Stage) -> R,
    ) -> Result<R, Stop> {
        let frame = Frame::of(goal);
        climber.job.check()?;
        let rung = climber.rung()?;
        let tree = rung.guide.tree(&frame.homes(start, goal));
        let tables = rung.guide.drawn_from(&frame, goal.size()).into();
        Ok(search(&Stage { tree: &*tree, climber, tables, rung: &rung, frame }))
    }

    /// A ledger's measure of this many nodes.
    pub fn work(&self, nodes: u64) -> u64 {
        (nodes as f64 * self.rung.pruning) as u64
    }

    pub fn nodes(&self, work: u64) -> u64 {
        (work as f64 / self.rung.pruning) as u64
    }

    /// Fails if a search that has generated this many nodes should not go on.
    pub fn check(&self, generated: u64) -> Result<(), Halt> {
        self.climber.job.check().map_err(Halt::Stopped)?;
        if self.climber.has_outgrown(self.rung, generated) { Err(Halt::Outgrown) } else { Ok(()) }
    }

    pub fn search(&self, opening: &[Direction], bound: u64, iteration: &Iteration) -> iteration::Report {
        let in_frame = |&way: &Direction| {
            Direction::ALL.into_iter().find(|&turned| self.frame.original_direction(turned) == way)
        };
        let opening: Vec<_> = opening.iter().filter_map(in_frame).collect();
        let mut report = self.tree.search(&opening, bound, iteration);
        self.climber.ladder.record(self.rung, report.counts.generated);
        if let Some(Halt::Found(moves)) = &mut report.halt {
            *moves = self.on_tray(std::mem::take(moves)).0;
        }
        report
    }

    pub fn on_tray(&self, moves: Vec<Direction>) -> Letters {
        Letters(moves.into_iter().map(|way| self.frame.original_direction(way)).collect())
    }
}

impl Optimal {
    /// The unit must have been checked, and its goal must pass [`Self::check_goal`].
    pub fn run_unit(&self, unit: &Unit, task: &Task, cores: &Cores) -> Result<Report> {
        let (ends, job) = ((&unit.puzzle.start, &unit.puzzle.goal), &task.job);
        if self.is_exact(ends.1) {
            return Err(Error::input("a board that is read from an exact table has no units"));
        }
        let climber = self.climber(&Frame::of(ends.1), job, 0);
        climber.foresee(unit.expected / 2);
        let (mut spent, mut work) = (Spent::default(), 0);
        let verdict = loop {
            let halt = Stage::enter(ends, &climber, |stage| {
                let iteration = Iteration {
                    cores: Some(cores),
                    expected: stage.nodes(unit.expected) / unit.units.max(1),
                    allowance: job.limits.allowance(spent.counts()),
                    poll: &|generated| stage.check(generated),
                };
                let report = stage.search(&unit.opening.0, unit.bound, &iteration);
                spent.add(report.counts, report.max_frontier);
                (spent.tables, work) = (Some(stage.tables.clone()), stage.work(report.counts.generated));
                report.halt
            });
            match halt {
                Ok(Some(Halt::Outgrown)) => {}
                Ok(None) => break Verdict::Exhausted,
                Ok(Some(Halt::Found(moves))) => break Verdict::Found(Letters(moves)),
                Err(Stop::Memory) => return Err(Stop::Memory.into()),
                Ok(Some(Halt::Stopped(_))) | Err(_) => break Verdict::Stopped,
            }
        };
        Ok(Report { unit: unit.clone(), verdict, spent: Spent { elapsed: job.elapsed(), ..spent }, work })
    }
}
