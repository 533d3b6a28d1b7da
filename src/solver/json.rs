//! The JSON object of an [`Outcome`]. Scripts rely on its field names.

use serde::ser::{Serialize, SerializeStruct, Serializer};

use super::{Outcome, Status};
use crate::puzzle::{Moves, Puzzle};
use crate::tiles::Board;

const FIELDS_ALWAYS_PRESENT: usize = 19;

impl Serialize for Outcome {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        let tiles = self.puzzle.as_ref().map(|Puzzle::Tiles(tiles)| tiles);
        let size = self.puzzle.as_ref().map(Puzzle::size);
        let has_message = self.status != Status::Solved;
        let used_patterns = self.tables().is_some_and(|tables| tables != "exact");

        let mut object = out.serialize_struct("Outcome", FIELDS_ALWAYS_PRESENT + usize::from(has_message))?;
        object.serialize_field("id", &self.id)?;
        object.serialize_field("kind", &tiles.map(|_| "tiles"))?;
        object.serialize_field("metric", &tiles.map(|_| "step"))?;
        object.serialize_field("status", &self.status)?;
        if has_message {
            object.serialize_field("message", &self.message)?;
        }
        object.serialize_field("size", &size.map(|size| [size.rows(), size.cols()]))?;
        object.serialize_field("start", &tiles.map(|tiles| OneLine(tiles.start())))?;
        object.serialize_field("goal", &tiles.and_then(|tiles| tiles.goal_board().map(OneLine)))?;
        object.serialize_field("algorithm", "auto")?;
        object.serialize_field("heuristic", &used_patterns.then_some("pattern"))?;
        object.serialize_field("length", &self.length())?;
        object.serialize_field("optimal", &self.optimal)?;
        object.serialize_field("lower_bound", &self.lower_bound)?;
        object.serialize_field("moves", &self.moves.as_ref().map(letters))?;
        object.serialize_field("expanded", &self.counts.expanded)?;
        object.serialize_field("generated", &self.counts.generated)?;
        object.serialize_field("max_frontier", &self.max_frontier)?;
        // One division of whole nanoseconds prints without rounding noise.
        object.serialize_field("seconds", &(self.elapsed.as_nanos() as f64 / 1e9))?;
        object.serialize_field("options", &self.options)?;
        object.serialize_field("tables", &self.tables())?;
        object.end()
    }
}

struct OneLine<'a>(&'a Board);

impl Serialize for OneLine<'_> {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        out.collect_str(self.0)
    }
}

fn letters(moves: &Moves) -> String {
    match moves {
        Moves::Tiles(moves) => moves.iter().map(|direction| direction.letter()).collect(),
    }
}
