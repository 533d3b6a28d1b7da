//! Lets A* expand a layout a few blocks at a time, for trays too large for bitboards.
//!
//! Only a block that has a target or is in the way can lower the estimate. The others' moves wait in
//! a later stage, whose estimate is 1 higher, and are never made if the solution is short.

use crate::blocks::{BlockEstimator, BlockLayout, BlockProblem, Shift};
use crate::search::{Estimate, Guarantee, Problem};

/// A stage ends with the block that brings its successors to this many.
const STAGE_SUCCESSORS: usize = 4096;

#[derive(Clone)]
pub(super) struct Staged {
    pub problem: BlockProblem,
    pub estimator: BlockEstimator,
}

#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) struct Stage {
    layout: BlockLayout,
    /// Whether only the blocks that cannot lower the estimate are left.
    is_late: bool,
    /// How many of its blocks earlier stages moved.
    done: u32,
}

impl Problem for Staged {
    type State = Stage;
    /// Going on to the next stage is no move, and costs nothing.
    type Action = Option<Shift>;

    fn start(&self) -> Stage {
        Stage { layout: self.problem.start(), is_late: false, done: 0 }
    }

    fn is_goal(&self, stage: &Stage) -> bool {
        self.problem.is_goal(&stage.layout)
    }

    fn successors(&self, stage: &Stage, mut visit: impl FnMut(Option<Shift>, Stage, f64)) {
        let (layout, (_, blockers)) = (&stage.layout, self.estimator.measure(&stage.layout));
        let is_idle = |piece: &_| {
            !self.problem.geometry.kind(*piece).has_targets && blockers.binary_search(piece).is_err()
        };
        let movers = match stage.is_late {
            true => self.problem.movers(layout).into_iter().filter(is_idle).collect(),
            false => [self.problem.aimed_movers(layout), blockers.clone()].concat(),
        };
        let mut made = 0;
        for (&piece, done) in movers.iter().zip(0..).skip(stage.done as usize) {
            if made >= STAGE_SUCCESSORS {
                return visit(None, Stage { done, ..stage.clone() }, 0.0);
            }
            for (shift, layout) in self.problem.moves_of(layout, piece) {
                visit(Some(shift), Stage { layout, is_late: false, done: 0 }, 1.0);
                made += 1;
            }
        }
        if !stage.is_late && self.problem.geometry.kinds.iter().any(|kind| !kind.has_targets) {
            visit(None, Stage { layout: layout.clone(), is_late: true, done: 0 }, 0.0);
        }
    }

    fn heap_bytes(&self, stage: &Stage) -> usize {
        self.problem.heap_bytes(&stage.layout)
    }
}

impl Estimate<Stage> for Staged {
    fn estimate(&self, stage: &Stage) -> f64 {
        self.estimator.estimate(&stage.layout) + f64::from(stage.is_late)
    }

    fn guarantee(&self) -> Guarantee {
        Guarantee::Admissible
    }
}
