//! Estimates of the moves that a board still needs. The blank never adds to one.

mod estimator;
mod geometric;
mod walking;

use std::fmt;
use std::str::FromStr;
use std::sync::Arc;

pub use estimator::TileEstimator;
pub(crate) use geometric::must_leave;

use crate::error::{Error, Result};
use crate::text::printable;
use crate::tiles::Board;

/// A way to estimate the distance to the goal. Every built-in one is admissible and consistent.
///
/// The tour has an example: [A classroom search](crate#a-classroom-search).
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub enum Heuristic {
    /// The tiles that are not home (h1).
    Misplaced,
    /// The sum of the tiles' distances from home, along rows and columns (h2).
    #[default]
    Manhattan,
    /// Manhattan, plus 2 for each pair of neighbours that sit in each other's homes (h3).
    Reversals,
    /// The sum of the tiles' straight-line distances from home, not rounded.
    Euclidean,
    /// Manhattan, plus 2 for each tile that must leave its home row or column to let others pass.
    LinearConflict,
    /// The vertical moves that bring every tile to its row if columns are ignored, plus the same sideways.
    /// It takes up to 16 cells, with no side over 6.
    WalkingDistance,
    /// The sum of additive pattern tables. It takes up to 16 cells.
    Pattern,
    /// For blocks: the moves that the goal's blocks need on an otherwise empty tray.
    Distance,
    /// For blocks: the distance, plus the other blocks that must get out of the way.
    Blocking,
    /// Your own: see [`Heuristic::custom`].
    Custom(CustomHeuristic),
}

type BoardAndGoal = dyn Fn(&Board, &Board) -> f64 + Send + Sync;

/// A closure of a board and the goal board.
///
/// The tour has an example: [A classroom search](crate#a-classroom-search).
#[derive(Clone)]
pub struct CustomHeuristic(Arc<BoardAndGoal>, Option<Arc<str>>);

impl Heuristic {
    pub(crate) const BUILT_IN: [Self; 7] = [
        Self::Misplaced,
        Self::Manhattan,
        Self::Reversals,
        Self::Euclidean,
        Self::LinearConflict,
        Self::WalkingDistance,
        Self::Pattern,
    ];

    pub(crate) const FOR_BLOCKS: [Self; 2] = [Self::Distance, Self::Blocking];

    /// Estimates with `estimate(board, goal)`. A result that rests on it is never called proved.
    pub fn custom(estimate: impl Fn(&Board, &Board) -> f64 + Send + Sync + 'static) -> Self {
        Self::Custom(CustomHeuristic(Arc::new(estimate), None))
    }

    /// Gives a custom heuristic a label, which tells it from others in a comparison.
    /// A built-in one keeps its name.
    #[must_use]
    pub fn labelled(self, label: &str) -> Self {
        match self {
            Self::Custom(custom) => Self::Custom(CustomHeuristic(custom.0, Some(printable(label).into()))),
            built_in => built_in,
        }
    }

    /// Its label, or else its name.
    pub(crate) fn label(&self) -> &str {
        if let Self::Custom(CustomHeuristic(_, Some(label))) = self { label } else { self.name() }
    }

    /// The name on the command line and in JSON.
    pub fn name(&self) -> &'static str {
        match self {
            Self::Misplaced => "misplaced",
            Self::Manhattan => "manhattan",
            Self::Reversals => "reversals",
            Self::Euclidean => "euclidean",
            Self::LinearConflict => "linear-conflict",
            Self::WalkingDistance => "walking-distance",
            Self::Pattern => "pattern",
            Self::Distance => "distance",
            Self::Blocking => "blocking",
            Self::Custom(_) => "custom",
        }
    }
}

/// Reads a built-in name, or `h1`, `h2` or `h3`.
impl FromStr for Heuristic {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let typed = text.trim().to_lowercase().replace(['_', ' '], "-");
        let name = match typed.as_str() {
            "h1" | "hamming" => "misplaced",
            "h2" => "manhattan",
            "h3" => "reversals",
            "straight-line" => "euclidean",
            other => other,
        };
        let all = || Self::BUILT_IN.into_iter().chain(Self::FOR_BLOCKS);
        all().find(|heuristic| heuristic.name() == name).ok_or_else(|| {
            let names = all().map(|heuristic| heuristic.name()).collect::<Vec<_>>().join(", ");
            Error::usage(format!("{text:?} is not a heuristic: choose from {names}"))
        })
    }
}

impl fmt::Display for Heuristic {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.pad(self.name())
    }
}

impl serde::Serialize for Heuristic {
    fn serialize<S: serde::Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        out.serialize_str(self.name())
    }
}

impl PartialEq for CustomHeuristic {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}

impl fmt::Debug for CustomHeuristic {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str("CustomHeuristic")
    }
}
