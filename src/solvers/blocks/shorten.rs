//! Finds the waste in somebody's solution of blocks: moves after the goal, and loops.

use hashbrown::HashMap;

use crate::blocks::{BlockMove, BlockPuzzle};
use crate::runtime::Job;
use crate::solvers::edits::{self, Edit, PART, key};

/// The moves to leave out, in order. A loop brings each block back to its own place, so that the names in
/// later moves still hold.
pub(crate) fn waste(puzzle: &BlockPuzzle, moves: &[BlockMove], job: &Job) -> Vec<Edit<BlockMove>> {
    let blocks: HashMap<_, _> = puzzle.block_names().zip(0..).collect();
    let (mut arrangement, mut hash, mut found) = (puzzle.start(), 0, Vec::new());
    for (index, part) in moves.chunks(PART).enumerate() {
        let (offset, mut hashes) = (index * PART, vec![hash]);
        let is_stopped = |played: usize| played % 1024 == 1023 && job.check().is_err();
        for (played, action) in part.iter().enumerate() {
            if arrangement.is_goal() || is_stopped(played) {
                break;
            }
            let block = blocks[action.block.as_str()];
            hash ^= key(block, arrangement.places()[block]);
            action
                .path
                .iter()
                .for_each(|&way| arrangement.step(block, way).expect("the moves were replayed"));
            hash ^= key(block, arrangement.places()[block]);
            hashes.push(hash);
        }
        let loops = edits::loops(&hashes).into_iter();
        found.extend(loops.map(|span| Edit::removing(offset + span.start..offset + span.end)));
        if hashes.len() <= part.len() {
            found.extend(
                arrangement.is_goal().then(|| Edit::removing(offset + hashes.len() - 1..moves.len())),
            );
            break;
        }
    }
    found
}
