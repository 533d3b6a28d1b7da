//! Turns weights into tables from which a move's change of score is a few look-ups.

use std::sync::OnceLock;

use super::features::{self, BLANK, CODES, FIRST_PULL, Neighbours, TILE_CODES, WEIGHTS};
use super::pull::{MAX_SIDE, Planes};
use crate::grid::{Direction, Size};

/// The sides of the boards that each set of weights was trained on. docs/large-boards.md says how.
const TRAINED: [(usize, &str); 5] = [
    (5, include_str!("weights/5.txt")),
    (6, include_str!("weights/6.txt")),
    (7, include_str!("weights/7.txt")),
    (10, include_str!("weights/10.txt")),
    (16, include_str!("weights/16.txt")),
];

/// For a tile with one code: by direction and by the neighbour's code there, their weight together.
pub(super) type Row = [[i16; LINE]; 4];
/// Room for every byte, and one cache line more, so that the lines in use do not compete for a few cache sets.
const LINE: usize = 256 + 32;

pub(super) struct Evaluation {
    pub weights: Vec<i16>,
    pub in_goal: Box<[Row; 256]>,
    /// Less the weight that the blank would have in the tile's place, since the two always trade places.
    pub now: Box<[Row; 256]>,
    /// The weights for the largest trays have none.
    pub pull: Option<Planes>,
}

impl Evaluation {
    /// The one that was trained on the most similar tray.
    pub fn for_tray(size: Size) -> &'static Self {
        static LOADED: [OnceLock<Evaluation>; TRAINED.len()] = [const { OnceLock::new() }; TRAINED.len()];
        let is_nearer = |sides: &[(usize, &str)]| size.cells() <= sides[0].0 * sides[1].0;
        let nearest = TRAINED.windows(2).position(is_nearer);
        let index = nearest.filter(|_| size.rows().max(size.cols()) <= MAX_SIDE).unwrap_or(TRAINED.len() - 1);
        LOADED[index].get_or_init(|| {
            let numbers = TRAINED[index]
                .1
                .split_ascii_whitespace()
                .map(|weight| weight.parse().expect("weights are numbers"));
            Self::new(numbers.collect())
        })
    }

    pub fn new(weights: Vec<i16>) -> Self {
        assert!([FIRST_PULL, WEIGHTS].contains(&weights.len()));
        let pull = (weights.len() == WEIGHTS).then(|| Planes::new(&weights));
        let table = |kind, less_the_blank: bool| {
            let weight = |one, other| {
                features::pair(kind, Direction::Right, one, other)
                    .map(|index| weights[index])
                    .iter()
                    .sum::<i16>()
            };
            let blank: [i16; CODES] =
                std::array::from_fn(|other| if less_the_blank { weight(BLANK.into(), other) } else { 0 });
            let mut rows: Box<[Row; 256]> =
                vec![[[0; LINE]; 4]; 256].try_into().expect("the length is the array's");
            // The other directions are the same table, with the tray turned.
            let turned: [[usize; 4]; CODES] = std::array::from_fn(|code| {
                let (down, across) = features::offset(code);
                let images = [(-across, down), (across, down), (down, -across), (down, across)];
                if code < TILE_CODES { images.map(|image| features::code(image).into()) } else { [code; 4] }
            });
            for one in 0..TILE_CODES {
                for other in 0..CODES {
                    let weight = weight(one, other) - blank[other];
                    for way in 0..4 {
                        rows[turned[one][way]][way][turned[other][way]] = weight;
                    }
                }
            }
            rows
        };
        Self { in_goal: table(Neighbours::InGoal, false), now: table(Neighbours::Now, true), pull, weights }
    }
}
