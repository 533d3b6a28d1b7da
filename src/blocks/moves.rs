use std::fmt;

use serde::ser::{Serialize, SerializeStruct, Serializer};

use crate::grid::Direction;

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
