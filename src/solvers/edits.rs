//! Edits to a list of moves, and the loops that call for them.

use std::ops::Range;

use hashbrown::HashMap;

/// A path is searched in parts of this many moves, so that any length takes little memory.
/// A loop that leaves its part is not found.
pub(crate) const PART: usize = 1 << 18;

/// What a piece at a place adds to a state's hash, by exclusive or. With 128 bits no two states share a hash.
pub(crate) fn key(piece: usize, place: usize) -> u128 {
    let mixed = |seed: u128| {
        let product = seed.wrapping_mul(0x9e37_79b9_7f4a_7c15_f39c_c060_5ced_c835);
        product ^ product >> 64
    };
    mixed(mixed(mixed((piece as u128 + 1) << 32 | place as u128)))
}

/// The moves that end where they began, given the hash of each state on the path. Each loop is as long as it
/// can be, and without them all no state comes twice.
pub(crate) fn loops(hashes: &[u128]) -> Vec<Range<usize>> {
    let last_visit: HashMap<u128, usize> = hashes.iter().copied().zip(0..).collect();
    let (mut loops, mut start) = (Vec::new(), 0);
    while let Some(hash) = hashes.get(start) {
        let end = last_visit[hash];
        loops.extend((end > start).then_some(start..end));
        start = end + 1;
    }
    loops
}

/// A part of a list of moves, and what to do instead.
#[derive(Clone, Debug)]
pub(crate) struct Edit<M> {
    pub span: Range<usize>,
    pub replacement: Vec<M>,
}

impl<M: Clone + PartialEq> Edit<M> {
    pub fn removing(span: Range<usize>) -> Self {
        Self { span, replacement: Vec::new() }
    }

    /// Turns `old`, which begins at `offset`, into `new`. It leaves out the moves that both begin with and,
    /// if they `end_alike` in one state, those that both end with.
    pub fn between(offset: usize, old: &[M], new: &[M], end_alike: bool) -> Self {
        let head = old.iter().zip(new).take_while(|(old, new)| old == new).count();
        let ends = old[head..].iter().rev().zip(new[head..].iter().rev());
        let tail = ends.take_while(|(old, new)| end_alike && old == new).count();
        Self {
            span: offset + head..offset + old.len() - tail,
            replacement: new[head..new.len() - tail].to_vec(),
        }
    }

    /// The moves after these edits, which are in order and do not overlap.
    pub fn apply(edits: &[Self], moves: &[M]) -> Vec<M> {
        let (mut edited, mut done) = (Vec::new(), 0);
        for edit in edits {
            edited.extend_from_slice(&moves[done..edit.span.start]);
            edited.extend_from_slice(&edit.replacement);
            done = edit.span.end;
        }
        edited.extend_from_slice(&moves[done..]);
        edited
    }
}

/// No more of a solution's waste is listed.
pub(crate) const MOST_EDITS: usize = 10_000;

/// Whether a length or a cost is less than another by more than rounding explains.
pub(crate) fn is_less(value: f64, other: f64) -> bool {
    value < other * (1.0 - 1e-12)
}
