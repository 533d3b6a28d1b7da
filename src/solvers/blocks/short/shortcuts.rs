//! Shortens a solution: gathers the states around it, and finds the shortest way to a goal among those.
//!
//! Nakhost and Müller, "Action elimination and plan neighborhood graph search", 2010.

use hashbrown::HashSet;

use super::effort::{Effort, Halt};
use super::guide::Guide;
use super::mover::{Move, Place};

/// States in the order in which they were found.
struct Queue {
    blocks: usize,
    places: Vec<Place>,
    /// Each state's hash, and its parent with the move from there.
    nodes: Vec<(u64, Option<(u32, Move)>)>,
}

impl Queue {
    fn push(&mut self, places: &[Place], hash: u64, link: Option<(u32, Move)>) {
        let end = self.places.len();
        self.places.extend_from_slice(places);
        link.inspect(|(_, action)| action.play(&mut self.places[end..]));
        self.nodes.push((hash, link));
    }

    /// Copies a state into `places`, and returns its hash.
    fn read(&self, index: usize, places: &mut [Place]) -> u64 {
        places.copy_from_slice(&self.places[index * self.blocks..][..self.blocks]);
        self.nodes[index].0
    }
}

/// The bytes that a search among this many states holds.
pub(super) fn bytes(blocks: usize, states: usize) -> usize {
    const IN_THE_QUEUE_AND_SET: usize = 48;
    states.saturating_mul(blocks * size_of::<Place>() + IN_THE_QUEUE_AND_SET)
}

/// A shortest solution through the states of `moves`, and the `beside` nearest to them.
pub(super) fn shortened(
    guide: &Guide,
    moves: &[Move],
    beside: usize,
    effort: &mut Effort,
) -> Result<Option<Vec<Move>>, Halt> {
    let (mover, most) = (guide.mover, moves.len() + 1 + beside);
    let (mut places, mut scratch, blocks) = (mover.start.clone(), mover.scratch(), mover.start.len());
    effort.hold(bytes(blocks, most))?;
    let mut queue =
        Queue { blocks, places: Vec::with_capacity(most * blocks), nodes: Vec::with_capacity(most) };
    let (mut near, mut hash) = (HashSet::with_capacity(most), guide.hash(&places));
    near.insert(hash);
    queue.push(&places, hash, None);
    for &action in moves {
        effort.charge(1 + blocks / 64)?;
        hash ^= guide.change(&places, action);
        action.play(&mut places);
        if near.insert(hash) {
            queue.push(&places, hash, None);
        }
    }
    let mut index = 0;
    while index < queue.nodes.len() && queue.nodes.len() < most {
        let hash = queue.read(index, &mut places);
        mover.expand(&places, &mut scratch, effort, |action, _, _| {
            let hash = hash ^ guide.change(&places, action);
            if near.insert(hash) {
                queue.push(&places, hash, Some((index as u32, action)));
            }
            Ok((queue.nodes.len() == most).then_some(()))
        })?;
        index += 1;
    }

    // Breadth first from the start, which is still the first of the queue.
    queue.places.truncate(blocks);
    queue.nodes.truncate(1);
    near.remove(&queue.nodes[0].0);
    let mut index = 0;
    while index < queue.nodes.len() {
        let hash = queue.read(index, &mut places);
        if guide.estimate(&places, effort)? == 0 {
            let back = std::iter::successors(queue.nodes[index].1, |link| queue.nodes[link.0 as usize].1);
            let mut moves: Vec<Move> = back.map(|(_, action)| action).collect();
            moves.reverse();
            return Ok(Some(moves));
        }
        mover.expand(&places, &mut scratch, effort, |action, _, _| {
            let hash = hash ^ guide.change(&places, action);
            if near.remove(&hash) {
                queue.push(&places, hash, Some((index as u32, action)));
            }
            Ok(None::<()>)
        })?;
        index += 1;
    }
    Ok(None)
}
