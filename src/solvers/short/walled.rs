//! A tray as the beam sees it: walled all round, so that a cell's neighbours need no checks.
//!
//! A state is two lists: the tile in each cell, and then the code of each tile's offset. A tile's name is
//! its home. Cell 0 is a wall and so names the walls; the name after the last cell is the blank's.
//!
//! ```text
//!  0  1  2  3      # # # #     One column of walls serves as both
//!  4  5  6  7      . . . #     the right edge of a row and the
//!  8  9 10 11      . . . #     left edge of the next.
//! 12 13 14 15      # # # #
//! ```

use super::evaluation::Evaluation;
use super::features::{self, BLANK, BLANKS_HOME, WALL};
use super::objective::Tolls;
use super::pull::{Block, Pull};
use super::working_board::WorkingBoard;
use crate::grid::{Direction, Size};

/// One entry of a state: a byte if the tray is small enough.
pub(super) trait Entry: Copy + Default + Send + Sync + Into<usize> {
    fn of(value: usize) -> Self;
}

impl Entry for u8 {
    fn of(value: usize) -> Self {
        value as u8
    }
}

impl Entry for u16 {
    fn of(value: usize) -> Self {
        value as u16
    }
}

/// A state's summary.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Candidate {
    /// It is 0 at the goal.
    pub hash: u64,
    pub score: i32,
    /// The parent's index, then the move in the low two bits.
    pub origin: u32,
}

/// `NAMES` is a power of two above every name, so that an index needs a mask and no check.
pub(super) struct WalledTray<'a, const NAMES: usize> {
    evaluation: &'a Evaluation,
    pull: Option<Pull<'a, NAMES>>,
    tolls: Option<Tolls>,
    size: Size,
    /// The entries in each list of a state.
    pub half: usize,
    strides: [usize; 4],
    /// By cell: a bit for each way that the blank can go.
    ways: [u8; NAMES],
    /// By name and cell: the weight of that tile there alone, and the code of its offset.
    alone: Vec<(i16, u8)>,
    /// A state's hash is the sum of each tile's key times the difference of its cell's and its home's.
    keys: [[u64; 2]; NAMES],
}

pub(super) fn names(size: Size) -> usize {
    (size.rows() + 2) * (size.cols() + 1) + 1
}

/// Odd numbers that look random, for hashes.
pub(super) fn keys() -> impl FnMut() -> u64 {
    let mut seed = 0u64;
    move || {
        seed = seed.wrapping_add(0x9e37_79b9_7f4a_7c15);
        [30, 27]
            .into_iter()
            .fold(seed, |bits, shift| (bits ^ bits >> shift).wrapping_mul(0xbf58_476d_1ce4_e5b9))
            .rotate_left(32)
            | 1
    }
}

impl<'a, const NAMES: usize> WalledTray<'a, NAMES> {
    pub fn new(tray: &WorkingBoard, evaluation: &'a Evaluation, tolls: Option<Tolls>) -> Self {
        let (size, stride) = (tray.size, tray.size.cols() + 1);
        let mut key = keys();
        let mut walled = Self {
            evaluation,
            pull: None,
            tolls,
            size,
            half: names(size),
            strides: [stride.wrapping_neg(), stride, usize::MAX, 1],
            ways: [0; NAMES],
            alone: vec![(0, 0); names(size) * names(size) + NAMES],
            keys: std::array::from_fn(|_| [key(), key() >> 1]),
        };
        let places: Vec<_> = (0..size.cells()).map(|cell| (walled.walled(cell), size.place(cell))).collect();
        let blanks_home = size.place(tray.blank_home());
        for (cell, &(name, home)) in places.iter().enumerate() {
            walled.ways[name] = size.neighbours(cell).map(|(way, _)| 1 << way as u8).sum();
            let row =
                &mut walled.alone[names(size) * if home == blanks_home { names(size) - 1 } else { name }..];
            for &(walled, place) in &places {
                let weight = features::alone(size, blanks_home, home, place)
                    .iter()
                    .map(|&index| evaluation.weights[index])
                    .sum();
                row[walled] = (
                    weight,
                    features::code((place.0 as i32 - home.0 as i32, place.1 as i32 - home.1 as i32)),
                );
            }
        }
        walled.pull =
            evaluation.pull.as_ref().map(|planes| Pull::new(planes, size, |cell| walled.walled(cell)));
        walled
    }

    #[inline(always)]
    fn alone(&self, name: usize) -> &[(i16, u8); NAMES] {
        self.alone[name * self.half..].first_chunk().expect("the table is followed by padding")
    }

    pub fn walled(&self, cell: usize) -> usize {
        cell + self.size.cols() + 1 + self.size.place(cell).0
    }

    /// The tray's state and its hash.
    pub fn state<E: Entry>(&self, tray: &WorkingBoard) -> (Vec<E>, u64) {
        let (mut state, mut hash) = (vec![E::default(); 2 * self.half], 0u64);
        let (tiles, codes) = state.split_at_mut(self.half);
        codes.fill(E::of(WALL.into()));
        for (cell, &home) in tray.homes.iter().enumerate().filter(|&(cell, _)| cell != tray.blank) {
            let (cell, tile) = (self.walled(cell), self.walled(home.into()));
            (tiles[cell], codes[tile]) = (E::of(tile), E::of(self.alone(tile)[cell].1.into()));
            hash = hash.wrapping_add(self.hash_change(tile, tile, cell));
        }
        tiles[self.walled(tray.blank)] = E::of(self.half - 1);
        (codes[self.half - 1], codes[self.walled(tray.blank_home())]) =
            (E::of(BLANK.into()), E::of(BLANKS_HOME.into()));
        (state, hash)
    }

    pub fn manhattan<E: Entry>(&self, state: &[E]) -> i32 {
        let stride = self.strides[1];
        let tiles = state[..self.half].iter().map(|&tile| tile.into()).enumerate();
        let distance = |(cell, home): (usize, usize)| {
            (cell / stride).abs_diff(home / stride) + (cell % stride).abs_diff(home % stride)
        };
        tiles.filter(|&(_, name)| name != 0 && name != self.half - 1).map(distance).sum::<usize>() as i32
    }

    /// The length of a state's [map](super::pull), which is 0 if the evaluation uses none.
    pub fn blocks_a_map(&self) -> usize {
        self.pull.as_ref().map_or(0, Pull::blocks_a_map)
    }

    pub fn map(&self, tray: &WorkingBoard) -> Vec<Block> {
        let tiles =
            tray.homes.iter().enumerate().filter(|&(cell, _)| cell != tray.blank).map(|(cell, &home)| {
                let cell = self.walled(cell);
                (self.alone(self.walled(home.into()))[cell].1, cell)
            });
        self.pull.as_ref().map_or_else(Vec::new, |pull| pull.map(tiles))
    }

    #[inline(always)]
    fn hash_change(&self, tile: usize, from: usize, to: usize) -> u64 {
        self.keys[tile % NAMES][0]
            .wrapping_mul(self.keys[to % NAMES][1].wrapping_sub(self.keys[from % NAMES][1]))
    }

    /// For the step in which the blank goes `way`, and a tile goes between two cells.
    fn toll(
        &self,
        tolls: &Tolls,
        (tile, from, to): (usize, usize, usize),
        way: usize,
        back: Option<Direction>,
    ) -> i32 {
        let stride = self.strides[1] as u32;
        let [home, from, to] = [tile, from, to].map(|cell| [cell as u32 / stride - 1, cell as u32 % stride]);
        let axis = way / 2;
        let is_away = to[axis].abs_diff(home[axis]) > from[axis].abs_diff(home[axis]);
        let away = if is_away {
            tolls.away[home[0] as usize * self.size.cols() + home[1] as usize][axis]
        } else {
            0
        };
        away + if back == Some(Direction::ALL[way].opposite()) { tolls.straight } else { tolls.turn }
    }

    /// Moves the blank in `state`, writes its new map, and returns the blank's new cell.
    #[inline(always)]
    pub fn slide<E: Entry>(
        &self,
        state: &mut [E],
        (map, new_map): (&[Block], &mut [Block]),
        blank: usize,
        way: usize,
    ) -> usize {
        let next = blank.wrapping_add(self.strides[way % 4]);
        let tile = state[next].into();
        let code = self.alone(tile)[blank % NAMES].1;
        state.swap(blank, next);
        let before = std::mem::replace(&mut state[self.half + tile], E::of(code.into()));
        if let Some(pull) = &self.pull {
            pull.slide(map, (before.into() as u8, next), (code, blank), new_map);
        }
        next
    }

    /// Gives each child of a state but the one that goes `back`. `state` must reach `NAMES` past its second list's start.
    #[inline(always)]
    pub fn children<E: Entry>(
        &self,
        (state, map): (&[E], &[Block]),
        blank: usize,
        back: Option<Direction>,
        parent: Candidate,
        mut visit: impl FnMut(Candidate),
    ) {
        let list =
            |start: usize| state[start..].first_chunk::<NAMES>().expect("states are followed by padding");
        let (tiles, codes, strides) = (list(0), list(self.half), self.strides);
        let code_of = |tile: usize| codes[tile % NAMES].into() % 256;
        let code_at = |cell: usize| code_of(tiles[cell % NAMES].into());
        let round_blank = strides.map(|stride| code_at(blank.wrapping_add(stride)));
        let blank_alone = self.alone(self.half - 1);
        let score = parent.score - i32::from(blank_alone[blank % NAMES].0);

        let mut ways = self.ways[blank % NAMES] & !back.map_or(0, |way| 1 << way as u8);
        while ways != 0 {
            let way = ways.trailing_zeros() as usize % 4;
            ways &= ways - 1;
            let from = blank.wrapping_add(strides[way]) % NAMES;
            let tile: usize = tiles[from].into();
            let ((weight_before, before), (weight_after, after)) =
                (self.alone(tile)[from], self.alone(tile)[blank % NAMES]);
            let (before, after) = (usize::from(before), usize::from(after));
            let Evaluation { in_goal, now, .. } = self.evaluation;
            let mut change =
                i32::from(blank_alone[from].0) + i32::from(weight_after) - i32::from(weight_before);
            for side in 0..4 {
                let in_goal_code = code_of(tile.wrapping_add(strides[side]));
                change += i32::from(in_goal[after][side][in_goal_code])
                    - i32::from(in_goal[before][side][in_goal_code]);
                change += i32::from(now[after][side][round_blank[side]])
                    - i32::from(now[before][side][code_at(from.wrapping_add(strides[side]))]);
            }
            // The sum saw the tile itself in the cell that now holds the blank.
            change += i32::from(now[after][way][usize::from(BLANK)]) - i32::from(now[after][way][before]);
            if let Some(pull) = &self.pull {
                change += pull.change(map, blank, (way, from), after);
            }
            if let Some(tolls) = &self.tolls {
                change += self.toll(tolls, (tile, from, blank), way, back);
            }
            let hash = parent.hash.wrapping_add(self.hash_change(tile, from, blank));
            visit(Candidate { hash, score: score + change, origin: parent.origin << 2 | way as u32 });
        }
    }
}
