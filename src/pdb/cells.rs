//! Sets of cells as bit masks.

pub(super) use crate::grid::members;
use crate::grid::{Direction, Size};

/// How many cells of the set come before `cell`.
pub(super) fn position(set: u32, cell: usize) -> usize {
    (set & ((1 << cell) - 1)).count_ones() as usize
}

/// The masks of one tray.
#[derive(Clone, Copy, Debug)]
pub(super) struct Masks {
    cols: usize,
    pub all: u32,
    first_column: u32,
    dark_squares: u32,
}

impl Masks {
    pub fn new(size: Size) -> Self {
        let cells_where = |keep: fn((usize, usize)) -> bool| {
            (0..size.cells()).filter(|&cell| keep(size.place(cell))).map(|cell| 1 << cell).sum()
        };
        Self {
            cols: size.cols(),
            all: cells_where(|_| true),
            first_column: cells_where(|(_, col)| col == 0),
            dark_squares: cells_where(|(row, col)| (row + col) % 2 == 1),
        }
    }

    /// The set moved one step, less what falls off the tray.
    #[inline]
    pub fn shifted(&self, set: u32, direction: Direction) -> u32 {
        self.all
            & match direction {
                Direction::Up => set >> self.cols,
                Direction::Down => set << self.cols,
                Direction::Left => (set & !self.first_column) >> 1,
                Direction::Right => (set << 1) & !self.first_column,
            }
    }

    /// The set, and the cells beside it.
    #[inline]
    pub fn around(&self, set: u32) -> u32 {
        Direction::ALL.iter().fold(set, |all, &way| all | self.shifted(set, way))
    }

    /// The cells outside `occupied` that can be reached from `cell`.
    #[inline]
    pub fn region(&self, occupied: u32, cell: usize) -> u32 {
        let mut region = 1 << cell;
        loop {
            let around = self.around(region);
            if around & !occupied == region {
                return region;
            }
            region = around & !occupied;
        }
    }

    /// The connected parts of the cells outside `occupied`.
    pub fn regions(&self, occupied: u32) -> impl Iterator<Item = u32> {
        let mut left = self.all & !occupied;
        std::iter::from_fn(move || {
            let region = self.region(occupied, members(left).next()?);
            left &= !region;
            Some(region)
        })
    }

    /// The moves of the blank from `region` onto an occupied cell, as the cells that it leaves and enters.
    pub fn moves(&self, occupied: u32, region: u32) -> impl Iterator<Item = (usize, usize)> {
        Direction::ALL.into_iter().flat_map(move |way| {
            let from = move |to: usize| self.shifted(1 << to, way.opposite()).trailing_zeros() as usize;
            members(self.shifted(region, way) & occupied).map(move |to| (from(to), to))
        })
    }

    /// 0 or 1. Moving one cell of the set a step changes it.
    pub fn colour(&self, set: u32) -> usize {
        (set & self.dark_squares).count_ones() as usize % 2
    }
}
