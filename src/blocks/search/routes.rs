//! Turns a search's nameless move back into the user's block and its way.

use super::{Geometry, Piece};
use crate::blocks::{Arrangement, BlockMove};
use crate::grid::Metric;

/// One move in a [`BlockProblem`](super::BlockProblem). [`moves`](super::BlockProblem::moves) names its block and finds its route.
///
/// See [`problems`](crate::problems) for an example.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Shift {
    pub(crate) from: Piece,
    pub(crate) to: u16,
}

/// Plays one move by its shortest route. Every step is checked by the arrangement itself.
pub(super) fn play(
    geometry: &Geometry,
    arrangement: &mut Arrangement,
    shift: Shift,
    metric: Metric,
) -> Option<BlockMove> {
    let Shift { from, to } = shift;
    let block = arrangement.block_placed(geometry.kind(from).shape, from.place.into())?;
    let path = arrangement.route(block, to.into())?;
    let counts_once = match metric {
        Metric::Step => path.len() == 1,
        Metric::Slide => path.iter().all(|&way| way == path[0]),
        Metric::Move => true,
    };
    (counts_once && path.iter().all(|&way| arrangement.step(block, way).is_ok()))
        .then(|| BlockMove { block: geometry.tray().blocks[block].name.clone(), path })
}
