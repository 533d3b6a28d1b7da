//! Decides which states a beam keeps.
//!
//! The estimate alone would fill the beam with like states in one dead end. So each state falls into a few *classes*,
//! and pays for the logarithm of how often each has been met (count-based novelty). Spaces that touch count in its
//! favour, since nothing large can move without them.
//!
//! With one target among larger blocks, nothing else counts: a block that gets ahead too soon is usually stuck.

use super::effort::{Effort, Halt};
use super::guide::{Guide, mixed};
use super::mover::{Move, Place};

/// What each of these adds to a score. For a class it is what a doubling of its count adds.
#[derive(Default)]
struct Weights {
    /// A step of the estimate.
    estimate: i64,
    /// A step from the cell that was just left to the block that should move next.
    straying: i64,
    /// A pair of spaces that touch.
    touching: i64,
    /// The class of where the blocks with targets lie.
    aimed: i64,
    /// The class of the estimate and the cell that was just left.
    vacated: i64,
    /// The class of where the large blocks lie.
    large: i64,
    /// The class of the estimate and the blocks that the lead has yet to pass.
    ahead: i64,
    /// The class of the estimate and the cells of the lead's target that other blocks cover.
    in_the_way: i64,
}

impl Weights {
    fn new(has_lead: bool, targets: usize) -> Self {
        let none = Self::default();
        let tiles = Self { estimate: 100, straying: 20, touching: -10, aimed: 40, vacated: 40, ..none };
        match (has_lead, targets) {
            (false, _) => tiles,
            (true, 1) => Self { touching: -50, large: 100, ahead: 200, in_the_way: 100, ..none },
            (true, _) => Self { touching: -50, large: 100, ..tiles },
        }
    }
}

/// What a state's rank depends on. The hashes are sums over its blocks, so a move changes each by two terms.
#[derive(Clone, Copy, Default)]
pub(super) struct Features {
    pub estimate: u32,
    /// The pairs of spaces that touch, less those at the start.
    touching: i32,
    aimed: u32,
    /// `large`, `ahead` and `in_the_way`, if there is a lead.
    classes: [u32; 3],
}

/// The largest block whose target is not met at the start.
struct Lead {
    block: usize,
    /// By cell: the steps to the nearest cell of its target.
    distances: Vec<u16>,
    /// The least area of a large block.
    large: usize,
}

pub(super) struct Ranking<'a> {
    guide: &'a Guide<'a>,
    weights: Weights,
    /// There is none among tiles.
    lead: Option<Lead>,
    /// Classes and their counts. Each has one place, which it takes from the last that had it.
    counts: Vec<(u32, u32)>,
}

impl<'a> Ranking<'a> {
    /// `remembered`, the most classes to count at once, is a power of two.
    pub fn new(guide: &'a Guide<'a>, start: &[Place], remembered: usize) -> Self {
        let (mover, shapes) = (guide.mover, &guide.mover.geometry.tray().shapes);
        let largest =
            (0..mover.start.len()).map(|block| shapes[mover.shape(block)].area()).max().unwrap_or(1);
        let target = guide.unmet(start).max_by_key(|target| shapes[target.shape].area());
        let lead = target.filter(|_| largest > 1).and_then(|target| {
            Some(Lead {
                block: *mover.geometry.kinds[target.kind].blocks.first()?,
                distances: mover.distances(None, mover.covered(target.shape, target.place)),
                large: largest.min(3),
            })
        });
        let weights = Weights::new(lead.is_some(), guide.targets.len());
        Self { guide, weights, lead, counts: vec![(0, 0); remembered] }
    }

    pub fn of_start(&self, places: &[Place], effort: &mut Effort) -> Result<Features, Halt> {
        let classes = self.lead.as_ref().map_or([0; 3], |lead| self.classes(lead, |block| places[block]));
        Ok(Features { estimate: self.guide.estimate(places, effort)?, touching: 0, aimed: 0, classes })
    }

    /// Where the spaces should go next, if that counts.
    pub fn focus(&self, places: &[Place]) -> Option<Place> {
        (self.weights.straying != 0).then(|| self.guide.next_to_move(places)).flatten()
    }

    /// The features after a move that makes `joined` more pairs of spaces touch.
    #[inline]
    pub fn after(
        &self,
        (before, places): (&Features, &[Place]),
        (action, joined): (Move, i32),
        effort: &mut Effort,
    ) -> Result<Features, Halt> {
        let moved = usize::from(action.block);
        let classes = match &self.lead {
            None => before.classes,
            Some(lead) if moved == lead.block => {
                effort.charge(self.guide.mover.cells() / 64)?;
                self.classes(lead, |block| if block == moved { action.to } else { places[block] })
            }
            Some(lead) => {
                let front = self.remoteness(lead, lead.block, places[lead.block]);
                let [old, new] =
                    [places[moved], action.to].map(|place| self.terms(lead, front, moved, place));
                std::array::from_fn(|class| {
                    before.classes[class].wrapping_sub(old[class]).wrapping_add(new[class])
                })
            }
        };
        let estimate = self.guide.after(before.estimate, places, action, effort)?;
        let aimed = before.aimed
            ^ if self.guide.aims_at(moved) { self.guide.change(places, action) as u32 } else { 0 };
        Ok(Features { estimate, touching: before.touching + joined, aimed, classes })
    }

    fn classes(&self, lead: &Lead, place_of: impl Fn(usize) -> Place) -> [u32; 3] {
        let front = self.remoteness(lead, lead.block, place_of(lead.block));
        (0..self.guide.mover.start.len()).fold([0; 3], |sums, block| {
            let terms = self.terms(lead, front, block, place_of(block));
            std::array::from_fn(|class| sums[class].wrapping_add(terms[class]))
        })
    }

    /// The sum of the distances from a block's cells to the lead's target, and the number of those cells.
    #[inline]
    fn remoteness(&self, lead: &Lead, block: usize, place: Place) -> (u64, u64) {
        let cells = self.guide.mover.covered(self.guide.mover.shape(block), place);
        let area = cells.len() as u64;
        (cells.map(|cell| u64::from(lead.distances[cell])).sum(), area)
    }

    /// What one block adds to each class's hash. `front` is the lead's remoteness.
    #[inline]
    fn terms(&self, lead: &Lead, front: (u64, u64), block: usize, place: Place) -> [u32; 3] {
        let (guide, (sum, area)) = (self.guide, self.remoteness(lead, block, place));
        // It is passed once its cells are, on average, over two thirds of a step farther than the lead's.
        let is_ahead = area > 1 && 3 * sum * front.1 <= (3 * front.0 + 2 * front.1) * area;
        let cells = guide.mover.covered(guide.mover.shape(block), place);
        let in_the_way = cells.filter(|&cell| block != lead.block && lead.distances[cell] == 0);
        [
            if area >= lead.large as u64 { guide.key(block, place) as u32 } else { 0 },
            if is_ahead { mixed(guide.label(block)) as u32 } else { 0 },
            in_the_way.fold(0, |hash, cell| hash.wrapping_add(mixed(cell as u64) as u32)),
        ]
    }

    /// Counts a new state, which a move from `vacated` made. The lower its score, the better.
    #[inline]
    pub fn score(&mut self, features: &Features, vacated: Place, focus: Option<Place>) -> i64 {
        let (Self { guide, weights, counts, .. }, estimate) = (self, features.estimate);
        let strays = focus.map_or(0, |focus| guide.mover.steps_between(vacated, focus));
        let plain = weights.estimate * i64::from(estimate)
            + weights.straying * i64::from(strays)
            + weights.touching * i64::from(features.touching);
        let [large, ahead, in_the_way] = features.classes;
        let classes = [
            (weights.aimed, 0, features.aimed),
            (weights.vacated, estimate, vacated.into()),
            (weights.large, 0, large),
            (weights.ahead, estimate, ahead),
            (weights.in_the_way, estimate, in_the_way),
        ];
        let mut score = ONE * plain;
        for (class, (weight, estimate, hash)) in classes.into_iter().enumerate() {
            if weight != 0 {
                let hash = mixed((u64::from(estimate) << 3 | class as u64) << 32 | u64::from(hash));
                let (index, tag) = (hash as usize & (counts.len() - 1), (hash >> 32) as u32);
                let count = if counts[index].0 == tag { counts[index].1.saturating_add(1) } else { 1 };
                counts[index] = (tag, count);
                score += weight * logarithm(count);
            }
        }
        score
    }
}

/// Scores are in fixed point.
const ONE: i64 = 1 << 8;

/// About the logarithm to base 2, read from the bits of a float so that it is the same on every machine.
fn logarithm(count: u32) -> i64 {
    i64::from(((count as f32).to_bits() - 1_f32.to_bits()) >> (f32::MANTISSA_DIGITS - 1 - ONE.ilog2()))
}
