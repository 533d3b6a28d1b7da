//! The tuned search on trays of up to 128 cells: breadth first to the goal, and the way back from it.

use hashbrown::{HashMap, HashSet};

use super::bound::Bound;
use super::breadth_first::{BreadthFirst, Layer};
use super::encoding::Encoding;
use super::fallback::{Fallback, Progress};
use super::generator::{Cells, Generator, Scratch};
use super::key::Key;
use crate::blocks::{Arrangement, BlockProblem, Piece, Shift};
use crate::runtime::{Claim, Cores, Event, Job, Stop};
use crate::search::Problem;
use crate::solvers::{Ending, Finding, Statistics};
use crate::text::counted;

/// Below this many bytes every layer is kept, which makes the way back quickest.
const KEEP_ALL_BYTES: usize = 32 << 20;

/// The states at each distance from the start.
pub(crate) struct LayerCounts {
    pub layers: Vec<u64>,
    /// Some states of the last layer, or why that was not reached.
    pub farthest: Result<Vec<Arrangement>, Stop>,
}

impl LayerCounts {
    /// Reports progress before a layer is expanded, unless the depth limit forbids that.
    pub(super) fn check(layers: &[u64], job: &Job) -> Result<(), Stop> {
        let depth = layers.len() as u64 - 1;
        job.control.report(Event::searching(depth, layers.iter().sum()));
        if job.limits.max_depth.is_some_and(|most| depth >= most) { Err(Stop::Depth) } else { Ok(()) }
    }
}

pub(super) struct PackedSearch<'a> {
    pub problem: &'a BlockProblem,
    pub encoding: &'a Encoding<'a>,
    pub cores: &'a Cores,
    pub job: &'a Job<'a>,
    pub claim: &'a Claim,
}

/// Runs a method of [`PackedSearch`] with the narrowest bitboards and keys that hold the puzzle.
macro_rules! narrowest {
    ($packed:ident . $method:ident ($($argument:expr),*)) => {
        match ($packed.encoding.geometry.tray().size.cells() <= 64, $packed.encoding.words) {
            (true, 1) => $packed.$method::<u64, 1>($($argument),*),
            (true, 2) => $packed.$method::<u64, 2>($($argument),*),
            (_, ..=4) => $packed.$method::<u128, 4>($($argument),*),
            _ => $packed.$method::<u128, { PackedSearch::MAX_WORDS }>($($argument),*),
        }
    };
}

impl PackedSearch<'_> {
    pub const MAX_WORDS: usize = 8;

    /// `None` if the puzzle's states do not fit a key.
    pub fn encoding(problem: &BlockProblem) -> Option<Encoding<'_>> {
        Encoding::new(&problem.geometry).filter(|encoding| (1..=Self::MAX_WORDS).contains(&encoding.words))
    }

    /// No solution is shorter than `at_least`. The counts are without those of the fallback.
    pub fn solve(&self, fallback: &mut Fallback, at_least: u64) -> Finding<Vec<Shift>> {
        narrowest!(self.solve_with(fallback, at_least))
    }

    /// `listed` is the most of the farthest states to give.
    pub fn count(&self, listed: usize) -> LayerCounts {
        narrowest!(self.count_with(listed))
    }

    /// The bytes that a layer may use beside those that are `kept`, when it would like `wanted`.
    fn usable(&self, wanted: usize, kept: usize) -> Result<usize, Stop> {
        // The allocator keeps a good part of what thousands of buckets have freed.
        let granted = self.claim.grow((wanted as u64 + kept as u64) / 2 * 3, self.job)? / 3 * 2;
        Ok(usize::try_from(granted).unwrap_or(usize::MAX).saturating_sub(kept))
    }

    fn solve_with<C: Cells, const WORDS: usize>(
        &self,
        fallback: &mut Fallback,
        at_least: u64,
    ) -> Finding<Vec<Shift>> {
        let images = self.encoding.symmetry();
        let mirrors = images.is_some();
        let generator = Generator::<C, WORDS>::new(self.encoding, self.problem.metric, images);
        let mut search = BreadthFirst::new(
            &generator,
            self.cores,
            generator.key(self.encoding, &self.encoding.geometry.start),
        );
        let mut kept = KeptLayers { layers: Vec::new(), gap: 1 };
        let (mut depth, mut lower_bound, mut max_frontier, mut bound) = (0, 0, 0, None);
        let goal = loop {
            max_frontier = max_frontier.max(search.layer.len() as u64);
            if search.goal.is_some() || search.layer.len() == 0 {
                break Ok(search.goal);
            }
            let (moves, counts, kept_bytes) = (depth as u64, search.counts, kept.bytes());
            lower_bound = lower_bound.max(moves + 1);
            if self.job.limits.is_too_deep(moves + 1) {
                break Err(Stop::Depth.into());
            }
            let next_layer = search.layer.len() as u64 * counts.generated.div_ceil(counts.expanded.max(1));
            let progress = Progress { counts, lower_bound: lower_bound.max(at_least), next_layer };
            let memory = |wanted| self.usable(wanted, kept_bytes + search.bytes());
            if let Err(ending) = fallback.take_turn(progress, moves, &memory) {
                break Err(ending);
            }
            if let Some(length) = fallback.length() {
                if length <= progress.lower_bound {
                    break Ok(None);
                }
                // Only a state that may lead to a shorter solution matters now.
                let bound = bound.get_or_insert_with(|| Bound::new(self.encoding, self.problem.metric));
                if moves + bound.most >= length {
                    match search.prune(&bound.moves, length - moves, self.job) {
                        Ok(least) => lower_bound = lower_bound.max(moves + least),
                        Err(stop) => break Err(stop.into()),
                    }
                }
            }
            let generated = counts.generated + fallback.counts().generated;
            self.job.control.report(Event::searching(lower_bound.max(at_least), generated));
            let limits = self.job.limits.less(fallback.counts());
            match search.advance(&self.job.with_limits(&limits), &|wanted| self.usable(wanted, kept_bytes)) {
                Ok(old) if depth > 0 => {
                    kept.keep(depth - 1, old, self.claim.limit.try_into().unwrap_or(usize::MAX))
                }
                Ok(_) => {}
                Err(stop) => break Err(stop.into()),
            }
            depth += 1;
        };
        let ending = match goal {
            Ok(Some(goal)) => {
                let nearest = depth.checked_sub(1).map(|depth| (depth, search.before()));
                let earlier = kept.layers.iter().rev().map(|(depth, layer)| (*depth, layer));
                let keys = way_back(&generator, (depth, goal), nearest.into_iter().chain(earlier), self.job);
                Ending::proved(keys.map(|keys| self.shifts(&generator, &keys)))
            }
            Ok(None) => fallback.proved().unwrap_or_else(|| {
                let states = counted(search.counts.expanded, "reachable state");
                let counting = if mirrors { ", counting mirror images as one" } else { "" };
                Ending::Unsolvable(format!("the search saw all {states}{counting}, and none is a goal"))
            }),
            Err(ending) => ending,
        };
        let statistics = Statistics { counts: search.counts, max_frontier, ..Statistics::default() };
        Finding::new(ending, self.problem.metric.length(lower_bound), statistics)
    }

    /// Follows the keys from the true start, which settles whether each stands for its mirror image.
    fn shifts<C: Cells, const WORDS: usize>(
        &self,
        generator: &Generator<C, WORDS>,
        keys: &[Key<WORDS>],
    ) -> Vec<Shift> {
        let (mut layout, mut pieces) = (self.problem.start(), self.encoding.geometry.start.clone());
        let follow = |&key: &Key<WORDS>| {
            let mut moves = self
                .problem
                .movers(&layout)
                .into_iter()
                .flat_map(|piece| self.problem.moves_of(&layout, piece));
            let after = |Shift { from, to }: Shift| -> Vec<Piece> {
                pieces.iter().map(|&piece| if piece == from { from.at(to.into()) } else { piece }).collect()
            };
            let found = moves.find(|&(shift, _)| generator.key(self.encoding, &after(shift)) == key);
            drop(moves);
            let (shift, next) = found.expect("each key is one move from the last");
            (layout, pieces) = (next, after(shift));
            shift
        };
        keys[1..].iter().map(follow).collect()
    }

    fn count_with<C: Cells, const WORDS: usize>(&self, listed: usize) -> LayerCounts {
        let generator = Generator::<C, WORDS>::new(self.encoding, self.problem.metric, None).without_goal();
        let mut search = BreadthFirst::new(
            &generator,
            self.cores,
            generator.key(self.encoding, &self.encoding.geometry.start),
        );
        let mut layers = Vec::new();
        while search.layer.len() > 0 {
            layers.push(search.layer.len() as u64);
            if let Err(stop) = LayerCounts::check(&layers, self.job)
                .and_then(|()| search.advance(self.job, &|wanted| self.usable(wanted, 0)))
            {
                return LayerCounts { layers, farthest: Err(stop) };
            }
        }
        let mut farthest: Vec<_> = search.before().keys().collect();
        farthest.sort_unstable();
        let arrange = |key| self.encoding.geometry.arrange(generator.pieces(self.encoding, key));
        LayerCounts { layers, farthest: Ok(farthest.into_iter().take(listed).map(arrange).collect()) }
    }
}

/// The layers kept for the way back: those at every `gap`th depth.
struct KeptLayers<const WORDS: usize> {
    layers: Vec<(usize, Layer<WORDS>)>,
    gap: usize,
}

impl<const WORDS: usize> KeptLayers<WORDS> {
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
    generator: &Generator<C, WORDS>,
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
                generator.successors(key, &mut scratch, |next| {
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
