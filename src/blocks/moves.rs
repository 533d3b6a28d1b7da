use std::fmt;

use serde::ser::{Serialize, SerializeStruct, Serializer};

use crate::grid::Direction;
use crate::search::named;

/// What counts as one move of a block.
///
/// The tour has an example: [Blocks](crate#blocks).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Metric {
    /// One cell.
    Step,
    /// One straight run of any length.
    Slide,
    /// One block, by any route.
    Move,
}

named!(Metric, "a metric", { Step => "step" | "steps", Slide => "slide" | "slides", Move => "move" | "moves" });

/// One counted move: a block, and the way that it goes. It displays as `A DDR`.
///
/// See [`Arrangement`](crate::Arrangement) for an example.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct BlockMove {
    /// The block's name.
    pub block: String,
    /// Where it goes, a cell at a time.
    pub path: Vec<Direction>,
}

impl BlockMove {
    /// The move of this block along this path.
    pub fn new(block: impl Into<String>, path: impl Into<Vec<Direction>>) -> Self {
        Self { block: block.into(), path: path.into() }
    }

    /// The path, a letter a cell.
    pub(crate) fn letters(&self) -> String {
        self.path.iter().map(|direction| direction.letter()).collect()
    }
}

impl fmt::Display for BlockMove {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{} {}", self.block, self.letters())
    }
}

impl Serialize for BlockMove {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        let mut object = out.serialize_struct("BlockMove", 2)?;
        object.serialize_field("block", &self.block)?;
        object.serialize_field("path", &self.letters())?;
        object.end()
    }
}
