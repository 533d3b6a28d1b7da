//! The tuned search on trays of up to 128 cells: a sweep to the goal, and the way back from it.

use hashbrown::{HashMap, HashSet};

use super::key::Key;
use super::mover::{Cells, Mover, Scratch};
use super::plan::Plan;
use super::sweep::{Layer, Sweep};
use super::{Tally, exhausted};
use crate::blocks::{BlockProblem, Piece, Shift};
use crate::runtime::Cores;
use crate::runtime::{Event, Job, Stop};
use crate::search::Problem;
use crate::solve::finding::{Finding, Proof};

/// Below this many bytes every layer is kept, which makes the way back quickest.
const KEEP_ALL_BYTES: usize = 32 << 20;

pub(super) struct Packed<'a> {
    pub problem: &'a BlockProblem,
    pub plan: &'a Plan<'a>,
    pub cores: &'a Cores,
    pub job: &'a Job<'a>,
    pub memory: usize,
}

/// Runs a method of [`Packed`] with the narrowest bitboards and keys that hold the puzzle.
macro_rules! narrowest {
    ($packed:ident . $method:ident ($($argument:expr)?)) => {
        match ($packed.plan.geometry.tray().size.cells() <= 64, $packed.plan.words) {
            (true, 1) => $packed.$method::<u64, 1>($($argument)?),
            (true, 2) => $packed.$method::<u64, 2>($($argument)?),
            (_, ..=4) => $packed.$method::<u128, 4>($($argument)?),
            _ => $packed.$method::<u128, { Packed::MAX_WORDS }>($($argument)?),
        }
    };
}

impl Packed<'_> {
    pub const MAX_WORDS: usize = 8;

    pub fn solve(&self) -> Finding<Vec<Shift>> {
        narrowest!(self.solve_with())
    }

    /// `listed` is the most of the farthest states to give.
    pub fn count(&self, listed: usize) -> Tally {
        narrowest!(self.count_with(listed))
    }

    /// The allocator keeps a good part of what thousands of buckets have freed.
    fn usable(&self) -> usize {
        self.memory / 3 * 2
    }

    fn solve_with<C: Cells, const WORDS: usize>(&self) -> Finding<Vec<Shift>> {
        let images = self.plan.symmetry();
        let mirrors = images.is_some();
        let mover = Mover::<C, WORDS>::new(self.plan, self.problem.metric, images);
        let mut sweep = Sweep::new(&mover, self.cores, mover.key(self.plan, &self.plan.geometry.start));
        let (mut trail, mut proof) = (Trail { layers: Vec::new(), gap: 1 }, Proof::default());
        let mut depth = 0;
        let goal = loop {
            proof.max_frontier = proof.max_frontier.max(sweep.layer.len() as u64);
            if let Some(goal) = sweep.goal {
                break Ok(goal);
            } else if sweep.layer.len() == 0 {
                return Finding {
                    proof: Proof { counts: sweep.counts, ..proof },
                    ..exhausted(sweep.counts.expanded, mirrors)
                };
            }
            proof.lower_bound = depth as u64 + 1;
            if self.job.limits.max_depth.is_some_and(|most| proof.lower_bound > most) {
                break Err(Stop::Depth);
            }
            self.job.control.report(Event::searching(proof.lower_bound, sweep.counts.generated));
            match sweep.advance(self.job, self.usable().saturating_sub(trail.bytes())) {
                Ok(old) if depth > 0 => trail.keep(depth - 1, old, self.memory),
                Ok(_) => {}
                Err(stop) => break Err(stop),
            }
            depth += 1;
        };
        proof.counts = sweep.counts;
        let keys = goal.and_then(|goal| {
            let nearest = depth.checked_sub(1).map(|depth| (depth, sweep.before()));
            let layers =
                nearest.into_iter().chain(trail.layers.iter().rev().map(|(depth, layer)| (*depth, layer)));
            way_back(&mover, (depth, goal), layers, self.job)
        });
        Finding::proved(keys.map(|keys| self.shifts(&mover, &keys)), proof)
    }

    /// Follows the keys from the true start, which settles whether each stands for its mirror image.
    fn shifts<C: Cells, const WORDS: usize>(
        &self,
        mover: &Mover<C, WORDS>,
        keys: &[Key<WORDS>],
    ) -> Vec<Shift> {
        let (mut layout, mut pieces) = (self.problem.start(), self.plan.geometry.start.clone());
        let follow = |&key: &Key<WORDS>| {
            let mut moves = self
                .problem
                .movers(&layout)
                .into_iter()
                .flat_map(|piece| self.problem.moves_of(&layout, piece));
            let after = |Shift { from, to }: Shift| -> Vec<Piece> {
                pieces.iter().map(|&piece| if piece == from { from.at(to.into()) } else { piece }).collect()
            };
            let found = moves.find(|&(shift, _)| mover.key(self.plan, &after(shift)) == key);
            drop(moves);
            let (shift, next) = found.expect("each key is one move from the last");
            (layout, pieces) = (next, after(shift));
            shift
        };
        keys[1..].iter().map(follow).collect()
    }

    fn count_with<C: Cells, const WORDS: usize>(&self, listed: usize) -> Tally {
        let mover = Mover::<C, WORDS>::new(self.plan, self.problem.metric, None).without_goal();
        let mut sweep = Sweep::new(&mover, self.cores, mover.key(self.plan, &self.plan.geometry.start));
        let mut layers = Vec::new();
        while sweep.layer.len() > 0 {
            layers.push(sweep.layer.len() as u64);
            if let Err(stop) =
                Tally::check(&layers, self.job).and_then(|()| sweep.advance(self.job, self.usable()))
            {
                return Tally { layers, farthest: Err(stop) };
            }
        }
        let mut farthest: Vec<_> = sweep.before().keys().collect();
        farthest.sort_unstable();
        let arrange = |key| self.plan.geometry.arrange(mover.pieces(self.plan, key));
        Tally { layers, farthest: Ok(farthest.into_iter().take(listed).map(arrange).collect()) }
    }
}

/// The layers kept for the way back: those at every `gap`th depth.
struct Trail<const WORDS: usize> {
    layers: Vec<(usize, Layer<WORDS>)>,
    gap: usize,
}

impl<const WORDS: usize> Trail<WORDS> {
    fn bytes(&self) -> usize {
        self.layers.iter().map(|(_, layer)| layer.bytes()).sum()
    }

    /// Bridging a gap takes a search as deep as it is wide, so gaps beyond 4 are kept for when memory is short.
    fn keep(&mut self, depth: usize, layer: Layer<WORDS>, memory: usize) {
        if depth.is_multiple_of(self.gap) {
            self.layers.push((depth, layer));
        }
        while self.gap < 16
            && self.bytes() > if self.gap < 4 { KEEP_ALL_BYTES.min(memory / 4) } else { memory / 4 }
        {
            self.gap *= 2;
            self.layers.retain(|(depth, _)| depth.is_multiple_of(self.gap));
        }
    }
}

/// The keys from the start to the goal. `layers` are some of those before the goal's, the deepest first.
fn way_back<'a, C: Cells, const WORDS: usize>(
    mover: &Mover<C, WORDS>,
    (mut depth, goal): (usize, Key<WORDS>),
    layers: impl Iterator<Item = (usize, &'a Layer<WORDS>)>,
    job: &Job,
) -> Result<Vec<Key<WORDS>>, Stop> {
    let (mut keys, mut scratch) = (vec![goal], Scratch::new());
    for (earlier, layer) in layers {
        let from = keys[keys.len() - 1];
        let (mut parents, mut edge) = (HashMap::<_, _>::from([(from, from)]), vec![from]);
        for _ in earlier..depth {
            for key in std::mem::take(&mut edge) {
                job.check()?;
                mover.successors(key, &mut scratch, |next| {
                    edge.extend(parents.try_insert(next, key).is_ok().then_some(next))
                });
            }
            if (parents.len() * 6 * size_of::<Key<WORDS>>()) as u64 > job.limits.memory_bytes() / 4 {
                return Err(Stop::Memory);
            }
        }
        let edge: HashSet<_> = edge.into_iter().collect();
        let met =
            layer.keys().filter(|key| edge.contains(key)).min().expect("a shortest way crosses every layer");
        let bridge: Vec<_> =
            std::iter::successors(Some(met), |key| Some(parents[key])).take(depth - earlier).collect();
        keys.extend(bridge.into_iter().rev());
        depth = earlier;
    }
    keys.reverse();
    Ok(keys)
}
