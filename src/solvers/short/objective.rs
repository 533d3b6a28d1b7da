//! What a short solution should have least of, and the tolls by which a beam is steered to that.
//!
//! The beam's weights foresee only steps. A toll adds to a board's score what its path has paid beyond the usual.

use crate::grid::{Direction, Metric, Size};
use crate::tiles::TilePuzzle;

/// The part of a step's score that the tolls take over, as tuned on seeded boards.
/// With more, the beam wanders among cheap steps.
const RUN_SHARE: f64 = 1.25;
const COST_SHARE: f64 = 0.4;
/// About this part of a short solution's steps are turns.
const TURNS: f64 = 0.6;

#[derive(Clone, Debug, Default)]
pub(super) enum Objective {
    #[default]
    Steps,
    Runs,
    /// A step costs its tile's entry, by the tile's home, times its direction's.
    Cost {
        by_home: Vec<f64>,
        by_direction: [f64; 4],
    },
}

impl Objective {
    /// `homes` gives the home of the tile in each cell of the start.
    pub fn of(puzzle: &TilePuzzle, homes: &[u16]) -> Self {
        let Some(costs) = puzzle.costs() else {
            return if puzzle.metric() == Metric::Slide { Self::Runs } else { Self::Steps };
        };
        let mut by_home = vec![0.0; homes.len()];
        for (&tile, &home) in puzzle.start().tiles().iter().zip(homes) {
            by_home[usize::from(home)] = costs.by_tile[usize::from(tile)];
        }
        Self::Cost { by_home, by_direction: costs.by_direction }
    }

    /// The same for a tray whose tiles had these homes before, by their new ones.
    pub fn renamed(&self, homes: impl Iterator<Item = usize>) -> Self {
        match self {
            Self::Cost { by_home, by_direction } => {
                Self::Cost { by_home: homes.map(|home| by_home[home]).collect(), by_direction: *by_direction }
            }
            other => other.clone(),
        }
    }

    /// The moves in these steps.
    pub fn length(&self, moves: &[Direction]) -> usize {
        if let Self::Runs = self { moves.chunk_by(PartialEq::eq).count() } else { moves.len() }
    }

    pub fn has_tolls(&self) -> bool {
        !matches!(self, Self::Steps)
    }

    /// How much more the drift and the sweep gain by tolls than the learned beam does, as tuned on seeded boards.
    pub fn weight_on_large_trays(&self) -> f64 {
        if let Self::Runs = self { 1.5 } else { 0.5 }
    }

    /// `step` is how far the beam's score falls with an average step.
    pub fn tolls(&self, size: Size, step: f64) -> Option<Tolls> {
        let strength = step * if let Self::Runs = self { RUN_SHARE } else { COST_SHARE };
        match self {
            Self::Steps => None,
            Self::Runs => {
                let straight = -strength as i32;
                Some(Tolls {
                    straight,
                    turn: straight + (strength / TURNS) as i32,
                    away: vec![[0; 2]; size.cells()],
                })
            }
            Self::Cost { by_home, by_direction: [up, down, left, right] } => {
                let detours: Vec<_> =
                    by_home.iter().map(|cost| [cost * (up + down), cost * (left + right)]).collect();
                let usual = detours.as_flattened().iter().sum::<f64>() / (2 * detours.len()) as f64;
                // A detour is two steps.
                let toll = |detour: f64| (2.0 * strength * (detour / usual - 1.0).min(3.0)) as i32;
                Some(Tolls {
                    straight: 0,
                    turn: 0,
                    away: detours.iter().map(|axes| axes.map(toll)).collect(),
                })
            }
        }
    }
}

pub(super) struct Tolls {
    pub straight: i32,
    pub turn: i32,
    /// By a tile's home and by axis: for a step away from that home.
    pub away: Vec<[i32; 2]>,
}
