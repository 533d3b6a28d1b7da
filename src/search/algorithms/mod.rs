//! The algorithms. A new one is a file here, and an arm of each `match` below.

mod beam;
mod bidirectional;
mod deepening;
mod queued;

use super::workspace::{Rules, Workspace};
use super::{Algorithm, Estimate, Iteration, NodeId, Problem, Step, Strategy};
use crate::error::Result;
use crate::runtime::{Counts, Stop};
use beam::Beam;
use bidirectional::Bidirectional;
use deepening::Deepening;
use queued::Queued;

/// An algorithm under way.
pub(super) enum Method<P: Problem> {
    Queued(Queued<P>),
    Deepening(Deepening<P>),
    Bidirectional(Bidirectional<P>),
    Beam(Beam<P>),
}

impl<P: Problem> Method<P> {
    pub fn new<H: Estimate<P::State>>(work: &mut Workspace<P, H>, strategy: &Strategy) -> Result<Self> {
        let start = work.tree.add_root(work.problem.start(), false);
        Ok(match strategy.algorithm {
            Algorithm::Ids | Algorithm::IdaStar => Self::Deepening(Deepening::new(start)),
            Algorithm::Bidirectional => Self::Bidirectional(Bidirectional::new(work, start)?),
            Algorithm::Beam => Self::Beam(Beam::new(work, start, strategy.beam_width.unwrap_or(1))),
            _ => Self::Queued(Queued::new(work, start, strategy.ties)),
        })
    }

    #[inline(always)]
    pub fn step<H: Estimate<P::State>>(
        &mut self,
        work: &mut Workspace<P, H>,
        rules: Rules,
    ) -> Result<Step, Stop> {
        match (self, rules.algorithm) {
            (Self::Deepening(method), Algorithm::Ids | Algorithm::IdaStar) => method.step(work, rules),
            (Self::Bidirectional(method), Algorithm::Bidirectional) => method.step(work, rules),
            (Self::Beam(method), Algorithm::Beam) => method.step(work, rules),
            (Self::Queued(method), algorithm) if !algorithm.is_iterative() => method.step(work, rules),
            _ => unreachable!("the method was made for its algorithm"),
        }
    }

    /// The waiting nodes in the order of their turns, and perhaps some outdated ones.
    pub fn frontier(&self) -> Vec<NodeId> {
        match self {
            Self::Queued(method) => method.frontier.in_order(),
            Self::Deepening(method) => method.frontier(),
            Self::Bidirectional(method) => method.frontier(),
            Self::Beam(method) => method.frontier(),
        }
    }

    /// The size of the frontier, without listing it where it can be large.
    pub fn waiting(&self) -> usize {
        match self {
            Self::Queued(method) => method.waiting,
            Self::Deepening(method) => method.frontier().len(),
            Self::Bidirectional(method) => method.waiting(),
            Self::Beam(method) => method.waiting(),
        }
    }

    /// The most that a node takes beside its place in the tree and among the reached states.
    pub fn bytes_a_node(&self) -> usize {
        match self {
            Self::Queued(method) => method.frontier.bytes_a_node(),
            Self::Bidirectional(_) => size_of::<NodeId>(),
            Self::Deepening(_) | Self::Beam(_) => 4 * size_of::<super::workspace::Successor<P>>(),
        }
    }

    pub fn iterations(&self, counts: Counts) -> Vec<Iteration> {
        if let Self::Deepening(method) = self { method.iterations(counts) } else { Vec::new() }
    }

    /// The backward half of a bidirectional search.
    pub fn backward(&self) -> Option<&Bidirectional<P>> {
        if let Self::Bidirectional(method) = self { Some(method) } else { None }
    }
}
