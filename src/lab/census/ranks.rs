//! Sets of orders of tiles, at one bit an order.
//!
//! Orders are ranked as in a dictionary. The last five places pick a bit, and the others a word. All orders in
//! a set have one parity, which settles the last two places, so a word holds 5!/2 = 60 of them.

const TAIL: usize = 5;

pub(super) fn factorial(number: usize) -> usize {
    (1..=number).product()
}

fn rank(order: &[u8]) -> usize {
    let smaller_after = |at: usize| order[at..].iter().filter(|&&other| other < order[at]).count();
    (0..order.len()).fold(0, |rank, at| rank * (order.len() - at) + smaller_after(at))
}

fn unrank(rank: usize, tiles: usize) -> Vec<u8> {
    let mut left: Vec<u8> = (0..tiles as u8).collect();
    (1..=tiles).rev().map(|radix| left.remove(rank / factorial(radix - 1) % radix)).collect()
}

/// The digits of a rank add up to the pairs that lie the wrong way round.
fn is_odd(mut rank: usize) -> bool {
    let (mut pairs, mut radix) = (0, 2);
    while rank > 0 {
        (pairs, rank, radix) = (pairs + rank % radix, rank / radix, radix + 1);
    }
    pairs % 2 == 1
}

/// How the orders of some tiles lie in a set.
pub(super) struct Layout {
    tiles: usize,
    tail: usize,
    /// Whether the places that pick each word make an odd number of wrong pairs.
    odd_words: Vec<bool>,
}

/// What turning a run of places does to a set.
pub(super) enum Turn {
    /// The run lies before the tail, so blocks of words move whole. Each has its new place in its group.
    Blocks { words: usize, places: Vec<u16> },
    /// For each word of a group and each parity of the tail, every bit's new place in the group.
    Bits(Vec<[[u16; 64]; 2]>),
}

impl Layout {
    pub fn words(tiles: usize) -> usize {
        factorial(tiles) / factorial(tiles.min(TAIL))
    }

    pub fn new(tiles: usize) -> Self {
        let tail = tiles.min(TAIL);
        let odd_words = (0..Self::words(tiles)).map(|word| is_odd(word * factorial(tail))).collect();
        Self { tiles, tail, odd_words }
    }

    /// The turn of `length` places from `first` on, to the left by `shift`.
    pub fn turn(&self, first: usize, length: usize, shift: usize) -> Turn {
        // The places before these do not affect the turn, and it does not affect them.
        let tiles = (self.tiles - first).max(self.tail);
        let turned = |before: usize| {
            let mut order = unrank(before, tiles);
            order[tiles - (self.tiles - first)..][..length].rotate_left(shift);
            rank(&order)
        };
        let (orders, in_word) = (factorial(tiles), factorial(self.tail));
        if first + length + self.tail <= self.tiles {
            let block = factorial(tiles - length);
            let places = (0..orders).step_by(block).map(|rank| (turned(rank) / block) as u16).collect();
            return Turn::Blocks { words: block / in_word, places };
        }
        let mut places = vec![[[0; 64]; 2]; orders / in_word];
        for before in 0..orders {
            let (after, tail) = (turned(before), before % in_word);
            places[before / in_word][usize::from(is_odd(tail))][tail / 2] =
                (after / in_word * 64 + after % in_word / 2) as u16;
        }
        Turn::Bits(places)
    }

    /// Adds the turned orders of `from`, whose parity is `odd`, to `to`.
    pub fn add_turned(&self, turn: &Turn, from: &[u64], odd: bool, to: &mut [u64]) {
        match turn {
            Turn::Blocks { words, places } => {
                let group = words * places.len();
                for (from, to) in from.chunks_exact(group).zip(to.chunks_exact_mut(group)) {
                    for (block, &place) in from.chunks_exact(*words).zip(places) {
                        add(block, &mut to[usize::from(place) * words..]);
                    }
                }
            }
            Turn::Bits(places) => {
                let group = places.len();
                let groups = from.chunks_exact(group).zip(self.odd_words.chunks_exact(group));
                for ((from, odd_words), to) in groups.zip(to.chunks_exact_mut(group)) {
                    for ((&word, &odd_word), places) in from.iter().zip(odd_words).zip(places) {
                        let places = &places[usize::from(odd != odd_word)];
                        for place in bits(word).map(|bit| usize::from(places[bit])) {
                            to[place / 64] |= 1 << (place % 64);
                        }
                    }
                }
            }
        }
    }

    /// The orders in a set whose parity is `odd`.
    pub fn orders(&self, set: &[u64], odd: bool) -> impl Iterator<Item = Vec<u8>> {
        let (tiles, in_word) = (self.tiles, factorial(self.tail));
        let ranks = set
            .iter()
            .zip(0..)
            .flat_map(move |(&word, at)| bits(word).map(move |bit| at * in_word + 2 * bit));
        ranks.map(move |rank| unrank(rank + usize::from(is_odd(rank) != odd), tiles))
    }
}

pub(super) fn add(from: &[u64], to: &mut [u64]) {
    to.iter_mut().zip(from).for_each(|(to, from)| *to |= from);
}

fn bits(mut word: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let bit = (word != 0).then_some(word.trailing_zeros() as usize % 64)?;
        word &= word - 1;
        Some(bit)
    })
}
