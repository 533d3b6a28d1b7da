//! Reduces any goal to one of a few, by turning or flipping the tray and naming each tile after its home.

use super::MAX_CELLS;
use crate::grid::{Direction, Size};
use crate::tiles::Board;

/// A way to lay a tray down: first the flips, then the mirror in the main diagonal.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Frame {
    original: Size,
    flips_rows: bool,
    flips_cols: bool,
    transposes: bool,
    /// The tray in this frame, which is never wider than it is tall.
    pub size: Size,
    /// The blank's home in this frame, as near the first cell as any frame brings it.
    pub blank: usize,
}

impl Frame {
    pub fn of(goal: &Board) -> Self {
        let (original, (row, col)) = (goal.size(), goal.blank());
        let (from_bottom, from_right) = (original.rows() - 1 - row, original.cols() - 1 - col);
        let transposes = match original.rows() == original.cols() {
            true => col.min(from_right) < row.min(from_bottom),
            false => original.cols() > original.rows(),
        };
        let size = if transposes { original.transposed() } else { original };
        let frame = Self {
            original,
            flips_rows: from_bottom < row,
            flips_cols: from_right < col,
            transposes,
            size,
            blank: 0,
        };
        Self { blank: frame.cell(goal.blank_cell()), ..frame }
    }

    /// Every home that a frame of this size can give the blank.
    pub fn homes_of(size: Size) -> impl Iterator<Item = usize> {
        (0..size.cells()).filter(move |&cell| {
            let (row, col) = size.place(cell);
            2 * row < size.rows() && 2 * col < size.cols() && (row <= col || size.rows() != size.cols())
        })
    }

    /// Where a cell of the original tray lies in this frame.
    pub fn cell(&self, original: usize) -> usize {
        let (row, col) = self.original.place(original);
        let row = if self.flips_rows { self.original.rows() - 1 - row } else { row };
        let col = if self.flips_cols { self.original.cols() - 1 - col } else { col };
        if self.transposes { col * self.size.cols() + row } else { row * self.size.cols() + col }
    }

    /// The direction on the original tray that is `direction` in this frame.
    pub fn original_direction(&self, direction: Direction) -> Direction {
        let direction = if self.transposes { direction.transposed() } else { direction };
        let flips = if direction.is_vertical() { self.flips_rows } else { self.flips_cols };
        if flips { direction.opposite() } else { direction }
    }

    /// A board in this frame, given the goal that the frame was made from.
    pub fn homes(&self, board: &Board, goal: &Board) -> Homes {
        let (mut cells, mut home_of, mut homes) = ([0; MAX_CELLS], [0; MAX_CELLS], [0; MAX_CELLS]);
        for (cell, &tile) in goal.tiles().iter().enumerate() {
            cells[cell] = self.cell(cell);
            home_of[usize::from(tile)] = cells[cell] as u8;
        }
        for (&cell, &tile) in cells.iter().zip(board.tiles()) {
            homes[cell] = home_of[usize::from(tile)];
        }
        Homes { size: self.size, homes, blank: cells[board.blank_cell()] }
    }
}

/// A board that gives, for each cell, the home of what lies there.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Homes {
    size: Size,
    homes: [u8; MAX_CELLS],
    blank: usize,
}

impl Homes {
    pub fn cells(&self) -> &[u8] {
        &self.homes[..self.size.cells()]
    }

    pub(super) fn padded(&self) -> [u8; MAX_CELLS] {
        self.homes
    }

    /// The cell that holds the blank now.
    pub fn blank(&self) -> usize {
        self.blank
    }

    /// The cell where the blank belongs.
    pub fn home(&self) -> usize {
        self.homes[self.blank].into()
    }

    pub fn is_solved(&self) -> bool {
        self.cells().is_sorted()
    }

    /// The moves must stay on the tray.
    pub fn after(mut self, moves: &[Direction]) -> Self {
        for &direction in moves {
            let next = self.size.neighbour(self.blank, direction).expect("the move stays on the tray");
            self.homes.swap(self.blank, next);
            self.blank = next;
        }
        self
    }

    /// This board, and then its mirror image, which only a square tray has.
    pub fn views(&self) -> impl Iterator<Item = Self> {
        [*self].into_iter().chain(std::iter::once_with(|| self.mirrored()))
    }

    /// The mirror image in the main diagonal of a square tray. It is as far from its goal, in which the blank's
    /// home is mirrored too.
    pub fn mirrored(&self) -> Self {
        let mut homes = [0; MAX_CELLS];
        for (cell, &home) in self.cells().iter().enumerate() {
            homes[self.size.mirrored(cell)] = self.size.mirrored(home.into()) as u8;
        }
        Self { size: self.size, homes, blank: self.size.mirrored(self.blank) }
    }
}
