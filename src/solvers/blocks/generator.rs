//! Makes the successors of a packed state, with bitboards.

use std::ops::{BitAnd, BitOr, BitXor, Not};

use super::encoding::{Encoding, Field};
use super::key::Key;
use crate::blocks::Piece;
use crate::grid::Direction;
use crate::grid::Metric;

/// A set of cells.
pub(super) trait Cells:
    Copy
    + Default
    + Eq
    + Send
    + Sync
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + BitXor<Output = Self>
    + Not<Output = Self>
{
    fn only(cell: usize) -> Self;
}

impl Cells for u64 {
    fn only(cell: usize) -> Self {
        1 << cell
    }
}

impl Cells for u128 {
    fn only(cell: usize) -> Self {
        1 << cell
    }
}

/// No tray here has more blocks, or more places for one.
const MOST: usize = 128;

struct Spot<C, const WORDS: usize> {
    /// By direction: the cells that a step needs free, or all if the step is never possible.
    edges: [C; 4],
    covers: C,
    /// Its place, as a set.
    corner: C,
    code: Key<WORDS>,
    /// The code of its mirror image, or its own if no mirror is used.
    image: Key<WORDS>,
    /// By direction: the spot one step on, or else this one.
    next: [u16; 4],
}

pub(super) struct Generator<C, const WORDS: usize> {
    spots: Vec<Spot<C, WORDS>>,
    singles: Vec<Field>,
    sets: Vec<Field>,
    metric: Metric,
    mirrors: bool,
    /// The bits that the goal fixes and their values, unless some target can never be met.
    goal: Option<[Key<WORDS>; 2]>,
}

/// One thread's lists.
pub(super) struct Scratch {
    present: [u16; MOST],
    /// Each with the directions in which it can step.
    movable: [(u16, u8); MOST],
    queue: [u16; MOST],
}

impl Scratch {
    pub fn new() -> Self {
        Self { present: [0; MOST], movable: [(0, 0); MOST], queue: [0; MOST] }
    }
}

impl<C: Cells, const WORDS: usize> Generator<C, WORDS> {
    /// With `images`, a state and its mirror image get the same key.
    pub fn new(encoding: &Encoding, metric: Metric, images: Option<Vec<usize>>) -> Self {
        let covers = |spot: usize| {
            encoding
                .geometry
                .cells(encoding.pieces[spot])
                .fold(C::default(), |cells, cell| cells | C::only(cell))
        };
        let spot = |spot: usize| {
            let next = Direction::ALL.map(|way| encoding.next(spot, way));
            Spot {
                edges: next.map(|next| next.map_or(!C::default(), |next| covers(next) & !covers(spot))),
                covers: covers(spot),
                corner: C::only(encoding.pieces[spot].place.into()),
                code: Key::with_bits(encoding.code(spot)),
                image: Key::with_bits(encoding.code(images.as_ref().map_or(spot, |images| images[spot]))),
                next: next.map(|next| next.unwrap_or(spot) as u16),
            }
        };
        let goal = encoding.geometry.targets.iter().try_fold([Key::ZERO; 2], |[mask, value], target| {
            let spot = *encoding.spots.get(target)?;
            let (field, code) = (encoding.field(spot), Key::with_bits(encoding.code(spot)));
            let bits =
                if field.is_single { Key::with_bits((field.word, field.mask << field.shift)) } else { code };
            // One block cannot meet two targets.
            mask.masked(bits).is(Key::ZERO).then_some([mask ^ bits, value ^ code])
        });
        let (singles, sets) = encoding.fields.iter().partition(|field| field.is_single);
        Self {
            spots: (0..encoding.pieces.len()).map(spot).collect(),
            singles,
            sets,
            metric,
            mirrors: images.is_some(),
            goal,
        }
    }

    pub fn key(&self, encoding: &Encoding, pieces: &[Piece]) -> Key<WORDS> {
        let spots = pieces.iter().map(|piece| &self.spots[encoding.spots[piece]]);
        let [key, image] =
            spots.fold([Key::ZERO; 2], |[key, image], spot| [key ^ spot.code, image ^ spot.image]);
        key.lesser(image)
    }

    pub fn pieces(&self, encoding: &Encoding, key: Key<WORDS>) -> Vec<Piece> {
        let mut pieces = Vec::new();
        self.for_each_spot(key, |spot| pieces.push(encoding.pieces[spot]));
        pieces
    }

    #[inline(always)]
    pub fn is_goal(&self, key: Key<WORDS>) -> bool {
        self.goal.is_some_and(|[mask, value]| key.masked(mask).is(value))
    }

    /// Adds up a value for the spot of each block.
    #[inline(always)]
    pub fn sum(&self, key: Key<WORDS>, by_spot: &[u8]) -> u64 {
        let mut sum = 0;
        self.for_each_spot(key, |spot| sum += u64::from(by_spot[spot]));
        sum
    }

    pub fn without_goal(self) -> Self {
        Self { goal: None, ..self }
    }

    /// Whether a move can lead to a state as far from the start. A step always changes the distance's parity.
    pub fn stays_in_layer(&self) -> bool {
        self.metric != Metric::Step || self.mirrors
    }

    #[inline(always)]
    fn for_each_spot(&self, key: Key<WORDS>, mut visit: impl FnMut(usize)) {
        let value = |field: &Field| key.0[field.word % WORDS].wrapping_shr(field.shift) & field.mask;
        for field in &self.singles {
            visit(field.first + value(field) as usize - 1);
        }
        for field in &self.sets {
            let mut set = value(field);
            while set != 0 {
                visit(field.first + set.trailing_zeros() as usize);
                set &= set - 1;
            }
        }
    }

    #[inline(always)]
    pub fn successors(&self, key: Key<WORDS>, scratch: &mut Scratch, mut visit: impl FnMut(Key<WORDS>)) {
        let (spots, Scratch { present, movable, queue }) = (self.spots.as_slice(), scratch);
        let (mut blocks, mut occupied, mut image) = (0, C::default(), Key::ZERO);
        self.for_each_spot(
            key,
            #[inline(always)]
            |spot| {
                present[blocks % MOST] = spot as u16;
                (blocks, occupied, image) =
                    (blocks + 1, occupied | spots[spot].covers, image ^ spots[spot].image);
            },
        );
        let mut movers = 0;
        for &spot in &present[..blocks] {
            let ways = spots[usize::from(spot)].open_ways(occupied);
            movable[movers % MOST] = (spot, ways);
            movers += usize::from(ways != 0);
        }

        for &(from, mut ways) in &movable[..movers] {
            let mut spot = &spots[usize::from(from)];
            let (rest, rest_image, others) = (key ^ spot.code, image ^ spot.image, occupied ^ spot.covers);
            let (mut seen, mut queued, mut taken) = (spot.corner, 0, 0);
            // The first steps fill the queue, and each spot taken from it may add more.
            loop {
                while ways != 0 {
                    let way = ways.trailing_zeros() as usize % 4;
                    ways &= ways - 1;
                    let corner = spots[usize::from(spot.next[way])].corner;
                    queue[queued % MOST] = spot.next[way] << 2 | way as u16;
                    queued += usize::from(seen & corner == C::default());
                    seen = seen | corner;
                }
                if taken == queued {
                    break;
                }
                let entry = queue[taken % MOST];
                (spot, taken) = (&spots[usize::from(entry >> 2)], taken + 1);
                visit((rest ^ spot.code).lesser(rest_image ^ spot.image));
                let came = 1 << (entry % 4);
                ways = match self.metric {
                    Metric::Step => 0,
                    Metric::Slide => spot.open_ways(others) & came,
                    Metric::Move => spot.open_ways(others) & !(1 << ((entry % 4) ^ 1)),
                };
            }
        }
    }
}

impl<C: Cells, const WORDS: usize> Spot<C, WORDS> {
    /// A bit for each direction.
    #[inline(always)]
    fn open_ways(&self, occupied: C) -> u8 {
        (0..4).fold(0, |ways, way| ways | u8::from(self.edges[way] & occupied == C::default()) << way)
    }
}
