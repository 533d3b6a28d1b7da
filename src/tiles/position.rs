//! Boards as a search stores them.

use std::hash::Hash;

use super::Board;
use crate::grid::{Direction, Size};

pub(crate) trait Position: Clone + Eq + Hash {
    fn of(board: &Board) -> Self;

    fn blank_cell(&self) -> usize;

    /// The position after the blank has gone one step in `direction`, from one cell to the next.
    fn slid(&self, direction: Direction, from: usize, to: usize) -> Self;

    fn with_tiles<R>(&self, size: Size, read: impl FnOnce(&[u16]) -> R) -> R;

    fn heap_bytes(size: Size) -> usize;
}

/// A board of up to 16 cells, at four bits a cell. The order is that of the last cell that differs.
///
/// ```text
/// bits   63..60  ...  7..4  3..0
/// cell     15    ...    1     0     each holds its tile; the blank and unused cells are 0
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Packed(u64);

impl Packed {
    pub fn fits(size: Size) -> bool {
        size.cells() <= 16
    }

    pub fn bytes(self) -> [u8; 8] {
        self.0.to_le_bytes()
    }

    pub fn board(self, size: Size) -> Board {
        Board::from_permutation(size, &self.unpacked()[..size.cells()])
    }

    /// The boards that are one move away.
    pub fn neighbours(self, size: Size) -> impl Iterator<Item = Self> {
        let blank = self.blank_cell();
        size.neighbours(blank).map(move |(direction, cell)| self.slid(direction, blank, cell))
    }

    pub fn unpacked(self) -> [u16; 16] {
        std::array::from_fn(|cell| (self.0 >> (4 * cell) & 15) as u16)
    }
}

impl Position for Packed {
    fn of(board: &Board) -> Self {
        Self(board.tiles().iter().rev().fold(0, |packed, &tile| packed << 4 | u64::from(tile)))
    }

    #[inline]
    fn blank_cell(&self) -> usize {
        // Taking 1 from every cell makes the first 0 the first to borrow.
        const ONES: u64 = u64::MAX / 15;
        (self.0.wrapping_sub(ONES) & !self.0 & (ONES << 3)).trailing_zeros() as usize / 4
    }

    #[inline]
    fn slid(&self, _: Direction, from: usize, to: usize) -> Self {
        let tile = self.0 >> (4 * to) & 15;
        Self(self.0 ^ tile << (4 * to) ^ tile << (4 * from))
    }

    fn with_tiles<R>(&self, size: Size, read: impl FnOnce(&[u16]) -> R) -> R {
        read(&self.unpacked()[..size.cells()])
    }

    fn heap_bytes(_: Size) -> usize {
        0
    }
}

impl Position for Board {
    fn of(board: &Board) -> Self {
        board.clone()
    }

    fn blank_cell(&self) -> usize {
        self.blank_cell()
    }

    fn slid(&self, direction: Direction, _: usize, _: usize) -> Self {
        let mut board = self.clone();
        board.slide(direction);
        board
    }

    fn with_tiles<R>(&self, _: Size, read: impl FnOnce(&[u16]) -> R) -> R {
        read(self.tiles())
    }

    fn heap_bytes(size: Size) -> usize {
        const ALLOCATOR_OVERHEAD: usize = 24;
        2 * size.cells() + ALLOCATOR_OVERHEAD
    }
}
