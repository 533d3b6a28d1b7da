//! Turns a search's nameless move back into the user's block and its way.

use std::collections::VecDeque;

use hashbrown::HashMap;

use super::{Geometry, Piece};
use crate::blocks::{Arrangement, BlockMove};
use crate::grid::Direction;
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
    let is_free = |cell: usize| {
        !geometry.tray().walls[cell] && arrangement.block_at(cell).is_none_or(|other| other == block)
    };
    let mut arrivals: HashMap<u16, (u16, Direction)> = HashMap::new();
    let mut queue = VecDeque::from([from]);
    while !arrivals.contains_key(&to) {
        let piece = queue.pop_front()?;
        for way in Direction::ALL {
            let next = geometry.step(piece, way, &is_free).filter(|&next| next != from);
            queue.extend(next.filter(|next| arrivals.try_insert(next.place, (piece.place, way)).is_ok()));
        }
    }
    let back = std::iter::successors(arrivals.get(&to), |(before, _)| arrivals.get(before));
    let mut path: Vec<Direction> = back.map(|&(_, way)| way).collect();
    path.reverse();
    let counts_once = match metric {
        Metric::Step => path.len() == 1,
        Metric::Slide => path.iter().all(|&way| way == path[0]),
        Metric::Move => true,
    };
    (counts_once && path.iter().all(|&way| arrangement.step(block, way).is_ok()))
        .then(|| BlockMove { block: geometry.tray().blocks[block].name.clone(), path })
}
