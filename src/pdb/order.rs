//! Ranks for the orders in which a pattern's tiles can lie, read row by row.
//!
//! The tiles are numbered from 0 in goal order. Each pair that lies the wrong way round adds the
//! factorial of its greater tile, so the goal has rank 0 and a move needs only the tiles that it passes.

use super::MAX_TILES;

pub(super) const FACTORIALS: [usize; MAX_TILES + 1] = [1, 1, 2, 6, 24, 120, 720, 5040, 40320];

/// What the rank gains when `tile` goes from before `other` to after it.
pub(super) fn passing(tile: usize, other: usize) -> i32 {
    (other as i32 - tile as i32).signum() * FACTORIALS[tile.max(other)] as i32
}

/// Every order of some tiles, by rank, at four bits a tile.
pub(super) struct Orders(Vec<u32>);

impl Orders {
    pub fn new(tiles: usize) -> Self {
        let mut orders = vec![0];
        for tile in 1..tiles as u32 {
            let with_tile_at = |position: u32| {
                let before = (1 << (4 * position)) - 1;
                orders.iter().map(move |&order: &u32| {
                    order & before | ((order & !before) << 4) | tile << (4 * position)
                })
            };
            orders = (0..=tile).rev().flat_map(with_tile_at).collect();
        }
        Self(orders)
    }

    /// For each rank, the rank after the tile at position `from` has moved to position `to`.
    pub fn rotation(&self, from: usize, to: usize) -> Vec<u16> {
        let (passed, sign) = if from < to { (from + 1..to + 1, 1) } else { (to..from, -1) };
        let gains: [[i32; MAX_TILES]; MAX_TILES] =
            std::array::from_fn(|tile| std::array::from_fn(|other| sign * passing(tile, other)));
        let rotated = |(rank, order): (usize, &u32)| {
            let at = |position: usize| (order >> (4 * position)) as usize % MAX_TILES;
            let gain: i32 = passed.clone().map(|position| gains[at(from)][at(position)]).sum();
            (rank as i32 + gain) as u16
        };
        self.0.iter().enumerate().map(rotated).collect()
    }
}
