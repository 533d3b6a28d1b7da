//! What a heuristic says about itself.

use std::sync::Arc;

use super::target::Target;
use super::variant::Variant;
use crate::blocks::{BlockEstimator, BlockProblem};
use crate::error::Result;
use crate::grid::Size;
use crate::pdb::Table;
use crate::search::Guarantee;
use crate::tiles::Board;

/// It has no default, so that a new heuristic must answer every question.
pub(crate) struct Descriptor {
    /// On the command line and in JSON.
    pub name: &'static str,
    pub aliases: &'static [&'static str],
    /// The page's name for it, and the line below that.
    pub title: &'static str,
    pub summary: &'static str,
    /// What it can be relied on for, towards one goal.
    pub guarantee: Guarantee,
    pub(super) measure: Measure,
    /// Its form for tiles with costs, multi-tile moves or repeated labels. Without one, it is refused there.
    pub(super) adapted: Option<Adapted>,
}

pub(super) struct Adapted {
    pub estimate: fn(&Variant, &[u16]) -> f64,
    pub guarantee: Guarantee,
}

/// How a heuristic is worked out, by what it needs to know of the goal.
pub(super) enum Measure {
    /// From the tiles' homes, so that a part of a board will do as the goal.
    Homes(fn(&Target, &[u16]) -> f64),
    /// The same, where each tile adds a whole number that depends on no other tile. That allows a table.
    SumOverTiles(fn(&Target, &[u16]) -> f64),
    /// From a whole goal board, after some preparation.
    WholeGoal {
        /// The trays that it takes, as a test and in words.
        fits: fn(Size) -> bool,
        needs: &'static str,
        prepare: fn(&Board, &mut Tables) -> Result<ToGoal>,
        /// The guarantee of the least estimate among several goals.
        with_several_goals: Guarantee,
    },
    /// For blocks. The estimator gives a weaker guarantee on a puzzle that calls for it.
    Blocks(fn(&BlockProblem) -> BlockEstimator),
}

/// The estimate from a board's tiles to one goal.
pub(super) type ToGoal = Box<dyn Fn(&[u16]) -> f64 + Send + Sync>;

/// Gets the pattern databases for a goal board.
pub(super) type Tables<'a> = dyn FnMut(&Board) -> Result<Vec<Arc<Table>>> + 'a;
