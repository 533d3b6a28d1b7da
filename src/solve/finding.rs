//! What any method hands back, before it is checked and becomes an outcome.

use std::sync::Arc;

use crate::grid::Direction;
use crate::runtime::{Counts, Stop};
use crate::search::Iteration;

/// What a search has established, whether or not it finished.
#[derive(Clone, Debug, Default)]
pub(crate) struct Proof {
    pub lower_bound: u64,
    pub counts: Counts,
    /// The most nodes that waited at once.
    pub max_frontier: u64,
    pub heuristic: Option<&'static str>,
    /// The partition of the last pattern tables used, or `exact`.
    pub tables: Option<Arc<str>>,
    /// A solution that was in hand when a limit ended the proof.
    pub best: Option<Vec<Direction>>,
    pub start_h: Option<f64>,
    pub iterations: Vec<Iteration>,
}

#[derive(Debug)]
pub(super) enum Ending<M> {
    Solved { moves: M, optimal: bool },
    Unsolvable(String),
    Stopped(Stop),
}

#[derive(Debug)]
pub(super) struct Finding<M> {
    pub ending: Ending<M>,
    pub proof: Proof,
}

impl<M> Finding<M> {
    pub fn unsolvable(reason: String) -> Self {
        Self { ending: Ending::Unsolvable(reason), proof: Proof::default() }
    }

    /// The result of a search that finds only shortest solutions.
    pub fn proved(moves: Result<M, Stop>, proof: Proof) -> Self {
        Self {
            ending: moves.map_or_else(Ending::Stopped, |moves| Ending::Solved { moves, optimal: true }),
            proof,
        }
    }

    pub fn map<N>(self, convert: impl FnOnce(M) -> N) -> Finding<N> {
        let ending = match self.ending {
            Ending::Solved { moves, optimal } => Ending::Solved { moves: convert(moves), optimal },
            Ending::Unsolvable(reason) => Ending::Unsolvable(reason),
            Ending::Stopped(stop) => Ending::Stopped(stop),
        };
        Finding { ending, proof: self.proof }
    }
}
