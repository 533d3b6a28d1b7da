//! Beam search: breadth first, keeping only the best few states of each layer.

use super::effort::{Effort, Halt};
use super::guide::Guide;
use super::mover::{Move, Place};
use super::ranking::{Features, Ranking};

/// A layer of a wider beam would take too long to sort, between two looks at the clock.
pub(super) const MAX_WIDTH: usize = 1 << 17;
/// For each state of the width, this many states and classes are remembered, and this many candidates listed.
const REMEMBERED: usize = 64;
const LISTED: usize = 4;

#[derive(Clone, Copy)]
pub(super) struct Beam {
    /// A power of two.
    pub width: usize,
    /// It gives up after this many layers without a lower estimate.
    pub patience: usize,
    pub most_moves: usize,
}

#[derive(Clone, Copy)]
struct Node {
    score: i64,
    hash: u64,
    features: Features,
    link: Link,
}

/// The parent's index in its layer, and the move from there.
type Link = (u32, Move);

impl Beam {
    /// The beam for a second try.
    pub fn widened(self) -> Self {
        Self { width: (16 * self.width).min(MAX_WIDTH), ..self }
    }

    /// The bytes that it holds at this depth.
    pub fn bytes(&self, blocks: usize, depth: usize) -> usize {
        let each = (LISTED + 1) * size_of::<Node>() + 2 * blocks * size_of::<Place>() + 12 * REMEMBERED;
        self.width.saturating_mul(depth.saturating_mul(size_of::<Link>()).saturating_add(each))
    }

    /// Moves from `start` that meet the guide's targets, if it finds any.
    pub fn search(
        &self,
        guide: &Guide,
        start: &[Place],
        effort: &mut Effort,
    ) -> Result<Option<Vec<Move>>, Halt> {
        let (mover, blocks, remembered) = (guide.mover, start.len(), REMEMBERED * self.width);
        effort.hold(self.bytes(blocks, 0))?;
        effort.charge(remembered / 64 + mover.cells() / 4)?;
        let mut ranking = Ranking::new(guide, start, remembered);
        let features = ranking.of_start(start, effort)?;
        if features.estimate == 0 {
            return Ok(Some(Vec::new()));
        }
        // Each state has one place here, which it takes from the last that had it.
        let mut seen = vec![0; remembered];
        let mut is_new = |hash: u64| {
            let tag = (hash >> 32) as u32;
            std::mem::replace(&mut seen[hash as usize & (remembered - 1)], tag) != tag
        };
        let (mut layer, mut states) = (vec![(guide.hash(start), features)], start.to_vec());
        is_new(layer[0].0);
        let (mut links, mut next) = (Vec::<Vec<Link>>::new(), Vec::with_capacity(LISTED * self.width));
        let (mut scratch, mut least, mut last_gain) = (mover.scratch(), features.estimate, 0);
        while !layer.is_empty() && links.len() < self.most_moves.min(last_gain + self.patience) {
            effort.hold(self.bytes(blocks, links.len() + 1))?;
            for (((hash, before), places), parent) in layer.iter().zip(states.chunks(blocks)).zip(0..) {
                let focus = ranking.focus(places);
                let last = mover.expand(places, &mut scratch, effort, |action, joined, effort| {
                    let hash = hash ^ guide.change(places, action);
                    if !is_new(hash) {
                        return Ok(None);
                    }
                    let features = ranking.after((before, places), (action, joined), effort)?;
                    if features.estimate < least {
                        (least, last_gain) = (features.estimate, links.len());
                    }
                    if next.len() == LISTED * self.width {
                        self.keep_best(&mut next);
                    }
                    let score = ranking.score(&features, places[usize::from(action.block)], focus);
                    next.push(Node { score, hash, features, link: (parent, action) });
                    Ok((features.estimate == 0).then_some((parent, action)))
                })?;
                if let Some(last) = last {
                    return Ok(Some(way_back(&links, last)));
                }
            }
            self.keep_best(&mut next);
            // The best are expanded first, so that their successors are the first of their classes.
            next.sort_unstable_by_key(|node| (node.score, node.hash));
            let parents = std::mem::replace(&mut states, Vec::with_capacity(next.len() * blocks));
            for &Node { link: (parent, action), .. } in &next {
                let end = states.len();
                states.extend_from_slice(&parents[parent as usize * blocks..][..blocks]);
                action.play(&mut states[end..]);
            }
            links.push(next.iter().map(|node| node.link).collect());
            layer = next.drain(..).map(|node| (node.hash, node.features)).collect();
        }
        Ok(None)
    }

    fn keep_best(&self, nodes: &mut Vec<Node>) {
        if nodes.len() > self.width {
            nodes.select_nth_unstable_by_key(self.width, |node| (node.score, node.hash));
            nodes.truncate(self.width);
        }
    }
}

fn way_back(links: &[Vec<Link>], mut link: Link) -> Vec<Move> {
    let mut moves = vec![link.1];
    for layer in links.iter().rev() {
        link = layer[link.0 as usize];
        moves.push(link.1);
    }
    moves.reverse();
    moves
}
