//! A lower bound on the moves left from a packed state, which lets a solution in hand prune the proof.

use std::collections::VecDeque;

use super::encoding::Encoding;
use crate::grid::{Metric, MoveOrder};

/// A block of a kind that has as many targets as blocks must get to one of them, in moves of its own.
pub(super) struct Bound {
    /// By spot: the moves to the nearest on the empty tray, or 0 for other kinds.
    pub moves: Vec<u8>,
    /// No state's sum is greater.
    pub most: u64,
}

impl Bound {
    pub fn new(encoding: &Encoding, metric: Metric) -> Self {
        let geometry = encoding.geometry;
        let targets_of = |kind| geometry.targets.iter().filter(|target| target.kind == kind).count();
        let mut queue: VecDeque<_> = (geometry.targets.iter())
            .filter(|&&target| targets_of(target.kind) == geometry.kind(target).blocks.len())
            .filter_map(|target| Some((*encoding.spots.get(target)?, 0)))
            .collect();
        let (mut moves, mut farthest) = (vec![None; encoding.pieces.len()], vec![0; geometry.kinds.len()]);
        queue.iter().for_each(|&(spot, _)| moves[spot] = Some(0));
        while let Some((spot, distance)) = queue.pop_front() {
            let (piece, is_free) = (encoding.pieces[spot], |cell: usize| !geometry.tray().walls[cell]);
            farthest[usize::from(piece.kind)] = distance;
            // One move of the metric `move` reaches all that can be reached.
            if metric == Metric::Move && distance > 0 {
                continue;
            }
            for next in geometry.destinations(piece, (metric, MoveOrder::default()), &is_free) {
                let next = encoding.spots[&next];
                if moves[next].is_none() {
                    moves[next] = Some(distance + 1);
                    queue.push_back((next, distance + 1));
                }
            }
        }
        Self {
            moves: moves.into_iter().map(|moves| moves.unwrap_or(0)).collect(),
            most: geometry.start.iter().map(|piece| u64::from(farthest[usize::from(piece.kind)])).sum(),
        }
    }
}
