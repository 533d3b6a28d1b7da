//! Holds heuristics against the true distances.

use std::fmt::Display;

use serde::Serialize;

use crate::error::{Error, ErrorKind, Field, Result, message};
use crate::lab::{Audit, Auditor, BlockAuditor};
use crate::{Arrangement, BlockPuzzle, Board, Heuristic, Metric, Solver};

/// Which heuristics to audit, and on which boards.
#[derive(Debug)]
pub struct AuditRequest {
    /// If it is empty, all the built-in ones that suit the puzzle.
    pub heuristics: Vec<Heuristic>,
    /// See [`Auditor::each_goal`].
    pub each_goal: bool,
    /// See [`Auditor::with_sample`].
    pub count: u64,
    /// Of the sample and of the shuffled goals.
    pub seed: u64,
    /// That of the solver.
    pub partition: Option<String>,
}

/// One heuristic's audit, and what it was held against.
#[derive(Debug, Serialize)]
#[serde(bound = "State: Display")]
pub struct Finding<State> {
    kind: &'static str,
    pub(crate) heuristic: &'static str,
    size: [usize; 2],
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) goal: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) metric: Option<Metric>,
    #[serde(flatten)]
    pub(crate) audit: Audit<State>,
    sample: Option<Sample>,
    #[serde(skip_serializing_if = "Option::is_none")]
    partition: Option<String>,
}

#[derive(Debug, Serialize)]
struct Sample {
    count: u64,
    seed: u64,
}

impl AuditRequest {
    /// Checks a request for tiles, and gives the goals to audit against.
    pub fn goals(&self, goal: &Board) -> Result<Vec<Board>> {
        if self.partition.is_some() && !self.chosen(&Heuristic::BUILT_IN).contains(&Heuristic::Pattern) {
            let pattern = Field::Heuristic.set_to(Heuristic::Pattern.name());
            return Err(Error::usage(message![Field::Partition, " goes only with ", pattern]));
        }
        if self.each_goal { Auditor::each_goal(goal.size(), self.seed) } else { Ok(vec![goal.clone()]) }
    }

    /// Gives `sink` each finding for one goal as it is made, or a notice if a heuristic that nobody named does
    /// not suit the tray.
    pub fn of_tiles<E: From<Error>>(
        &self,
        goal: &Board,
        solver: &Solver,
        mut sink: impl FnMut(Result<Finding<Board>, String>) -> Result<(), E>,
    ) -> Result<(), E> {
        let job = solver.job();
        let auditor = Auditor::with_sample(goal, solver, self.count, self.seed)?;
        for heuristic in &self.chosen(&Heuristic::BUILT_IN) {
            let partition = self.partition.clone().filter(|_| *heuristic == Heuristic::Pattern);
            let is_optional = self.heuristics.is_empty() && partition.is_none();
            sink(match auditor.audit_within(heuristic, &job) {
                Ok(audit) => Ok(Finding {
                    kind: "tiles",
                    heuristic: heuristic.name(),
                    size: [goal.size().rows(), goal.size().cols()],
                    goal: Some(goal.to_string()),
                    metric: None,
                    sample: (!audit.exhaustive).then_some(Sample { count: self.count, seed: self.seed }),
                    audit,
                    partition,
                }),
                Err(error) if is_optional && error.kind() == ErrorKind::Usage => {
                    Err(format!("left out {}: {}", heuristic.name(), error.with_flags()))
                }
                Err(error) => return Err(error.into()),
            })?;
        }
        Ok(())
    }

    /// The findings for a puzzle of blocks. `metric` is the one that came with its [`Subject`](super::Subject).
    pub fn of_blocks(
        &self,
        puzzle: &BlockPuzzle,
        metric: Metric,
        solver: &Solver,
    ) -> Result<Vec<Finding<Arrangement>>> {
        if self.each_goal || self.partition.is_some() {
            let option = if self.each_goal { Field::EachGoal } else { Field::Partition };
            return Err(Error::usage(message![option, " is for tiles, and this is a puzzle of blocks"]));
        }
        let job = solver.job();
        let auditor = BlockAuditor::new(puzzle, solver)?;
        let finding = |heuristic: &Heuristic| {
            Ok(Finding {
                kind: "blocks",
                heuristic: heuristic.name(),
                size: [puzzle.size().rows(), puzzle.size().cols()],
                goal: None,
                metric: Some(metric),
                audit: auditor.audit_within(heuristic, &job)?,
                sample: None,
                partition: None,
            })
        };
        self.chosen(&Heuristic::FOR_BLOCKS).iter().map(finding).collect()
    }

    fn chosen(&self, all: &[Heuristic]) -> Vec<Heuristic> {
        if self.heuristics.is_empty() { all.to_vec() } else { self.heuristics.clone() }
    }
}
