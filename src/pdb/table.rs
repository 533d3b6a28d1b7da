//! One pattern table, and the walk downhill that reads a whole distance from single bits.

use std::sync::Arc;

use crate::runtime::mapping::Mmap;

use super::cells::{members, position};
use super::order::{FACTORIALS, passing};
use super::{Homes, Layout, MAX_CELLS, Pattern, build};
use crate::grid::Direction;
use crate::runtime::{Job, Stop};

#[derive(Debug)]
pub(crate) struct Table {
    pub pattern: Pattern,
    pub layout: Arc<Layout>,
    memory: Mmap,
    /// The bytes of `memory` before the entries.
    header: usize,
    /// By the homes of two tiles: what the rank gains when the first goes from before the second to after it.
    gains: [[i16; MAX_CELLS]; MAX_CELLS],
    /// By a tile's home and the blank's direction: the cells from which that move brings the tile nearer home.
    homeward: [[u32; 4]; MAX_CELLS],
}

/// One move on the way down to the goal.
pub(crate) struct Descent {
    /// Where the blank goes.
    pub direction: Direction,
    /// The neighbours that were looked up to find it.
    pub tried: u64,
}

impl Table {
    /// Builds on the current thread pool. `progress` hears of each batch of finished entries.
    pub fn build(
        pattern: Pattern,
        layout: Arc<Layout>,
        job: &Job,
        progress: &(dyn Fn(usize) + Sync),
    ) -> Result<Self, Stop> {
        let memory =
            build::build(pattern, &layout, job, progress)?.make_read_only().map_err(|_| Stop::Memory)?;
        Ok(Self::new(pattern, layout, memory, 0))
    }

    pub(super) fn new(pattern: Pattern, layout: Arc<Layout>, memory: Mmap, header: usize) -> Self {
        let mut gains = [[0; MAX_CELLS]; MAX_CELLS];
        for (tile, home) in members(pattern.homes).enumerate() {
            for (other, other_home) in members(pattern.homes).enumerate() {
                gains[home][other_home] = passing(tile, other) as i16;
            }
        }
        let (size, mut homeward) = (pattern.size, [[0; 4]; MAX_CELLS]);
        for (home, free) in
            members(pattern.homes).flat_map(|home| (0..size.cells()).map(move |free| (home, free)))
        {
            for (direction, tile) in size.neighbours(free) {
                homeward[home][direction as usize] |=
                    u32::from(size.distance(free, home) < size.distance(tile, home)) << tile;
            }
        }
        Self { pattern, layout, memory, header, gains, homeward }
    }

    /// A row of [`Layout::row_bytes`] for each rank, which holds bit 1 of each slot's distance.
    pub fn bytes(&self) -> &[u8] {
        &self.memory[self.header..]
    }

    /// What the rank gains when the tile from `home` goes from before that from `other` to after it.
    /// It is 0 unless this table follows both.
    pub fn gain(&self, home: usize, other: usize) -> i16 {
        self.gains[home][other]
    }

    /// The cells that this table's tiles occupy, and the rank of their order.
    pub fn locate(&self, board: &Homes) -> (u32, usize) {
        let (mut set, mut homes_before, mut rank) = (0, 0, 0);
        for (cell, &home) in
            board.cells().iter().enumerate().filter(|&(_, &home)| self.pattern.has(home.into()))
        {
            let tile = position(self.pattern.homes, home.into());
            rank += (tile - position(homes_before, home.into())) * FACTORIALS[tile];
            homes_before |= 1 << home;
            set |= 1 << cell;
        }
        (set, rank)
    }

    /// The moves of this table's tiles that bring them home. The board must be solvable.
    pub fn distance(&self, board: &Homes) -> usize {
        let mut distance = 0;
        self.walk(board, &[Some(true), Some(false)], |_| distance += 1);
        distance
    }

    /// Walks a shortest way to the goal, and tells `visit` of each move of this table's tiles.
    #[inline(always)]
    pub fn descend(&self, board: &Homes, visit: impl FnMut(Descent)) {
        self.walk(board, &[None], visit);
    }

    /// Each round tries the moves that take a tile towards its home, or those that do not, or all.
    /// The first kind mostly lead downhill, so trying them first spares reads of memory.
    #[inline(always)]
    fn walk(&self, board: &Homes, rounds: &[Option<bool>], mut visit: impl FnMut(Descent)) {
        let masks = &self.layout.masks;
        let (mut set, mut rank) = self.locate(board);
        let (mut homes, mut blank) = (board.padded(), board.blank());
        // Only the distance modulo 4 is known, and needed.
        let mut level = self.level(set, rank, blank);
        // Undoing the last move leads uphill.
        let mut just_moved = 0;
        // No distance comes near 255. The limit only keeps an entry that the goal cannot reach from looping.
        'walk: for _ in 0..u8::MAX {
            let region = masks.region(set, blank);
            if set == self.pattern.homes && rank == 0 && region >> self.pattern.blank & 1 == 1 {
                return;
            }
            level = (level + 3) % 4;
            let mut tried = 0;
            // Sideways moves come first, since their entries are near in memory.
            let directions = [Direction::Left, Direction::Right, Direction::Up, Direction::Down];
            for &round in rounds {
                for direction in directions {
                    for tile in members(masks.shifted(region, direction) & set) {
                        let free = masks.shifted(1 << tile, direction.opposite()).trailing_zeros() as usize;
                        let cells = 1 << free | 1 << tile;
                        let is_homeward =
                            self.homeward[usize::from(homes[tile])][direction as usize] >> tile & 1 == 1;
                        if cells == just_moved || round.is_some_and(|wanted| wanted != is_homeward) {
                            continue;
                        }
                        tried += 1;
                        let gains = &self.gains[usize::from(homes[tile])];
                        let passed = members(set & ((1 << tile.max(free)) - (2 << tile.min(free))));
                        let gain: isize =
                            passed.map(|cell| isize::from(gains[usize::from(homes[cell])])).sum();
                        let next_rank = rank.wrapping_add_signed(if tile < free { gain } else { -gain });
                        if self.bit(set ^ cells, next_rank, tile) == level / 2 {
                            homes[free] = homes[tile];
                            (set, rank, blank, just_moved) = (set ^ cells, next_rank, tile, cells);
                            visit(Descent { direction, tried });
                            continue 'walk;
                        }
                    }
                }
            }
            return;
        }
    }

    /// The distance modulo 4.
    #[inline(always)]
    pub(super) fn level(&self, set: u32, rank: usize, blank: usize) -> usize {
        2 * self.bit(set, rank, blank) + self.layout.masks.colour(set ^ self.pattern.homes)
    }

    #[inline(always)]
    fn bit(&self, set: u32, rank: usize, blank: usize) -> usize {
        let slot = self.layout.slot_of(set, blank);
        usize::from(self.bytes()[rank * self.layout.row_bytes() + slot / 8] >> (slot % 8) & 1)
    }
}
