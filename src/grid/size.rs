use std::{fmt, str::FromStr};

use super::Direction;
use crate::error::{Error, Result};

/// The rows and columns of a tray. Its cells are numbered row by row, from 0.
///
/// See [`Board`](crate::Board) for an example.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Size {
    rows: u16,
    cols: u16,
}

impl Size {
    /// The most rows or columns that a tray can have.
    pub const MAX_SIDE: usize = 256;

    /// A tray with sides from 1 to [`Size::MAX_SIDE`].
    pub fn new(rows: usize, cols: usize) -> Result<Self> {
        let sides = 1..=Self::MAX_SIDE;
        if !sides.contains(&rows) || !sides.contains(&cols) {
            return Err(Error::input(format!(
                "a {rows}x{cols} tray is out of range: no side is 0 or longer than {}",
                Self::MAX_SIDE
            )));
        }
        Ok(Self { rows: rows as u16, cols: cols as u16 })
    }

    /// The number of rows.
    pub fn rows(self) -> usize {
        self.rows.into()
    }

    /// The number of columns.
    pub fn cols(self) -> usize {
        self.cols.into()
    }

    /// The number of cells.
    pub fn cells(self) -> usize {
        self.rows() * self.cols()
    }

    pub(crate) fn transposed(self) -> Self {
        Self { rows: self.cols, cols: self.rows }
    }

    /// The row and column of a cell, from 0.
    pub(crate) fn place(self, cell: usize) -> (usize, usize) {
        let (cell, cols) = (cell as u32, u32::from(self.cols));
        ((cell / cols) as usize, (cell % cols) as usize)
    }

    /// Where a cell goes when rows and columns change places.
    pub(crate) fn mirrored(self, cell: usize) -> usize {
        let (row, col) = self.place(cell);
        col * self.rows() + row
    }

    /// The fewest steps between two cells.
    pub(crate) fn distance(self, from: usize, to: usize) -> usize {
        let (from, to) = (self.place(from), self.place(to));
        from.0.abs_diff(to.0) + from.1.abs_diff(to.1)
    }

    /// The next cell in a direction, if the tray has one.
    pub(crate) fn neighbour(self, cell: usize, direction: Direction) -> Option<usize> {
        let cols = self.cols();
        match direction {
            Direction::Up => cell.checked_sub(cols),
            Direction::Down => Some(cell + cols).filter(|&below| below < self.cells()),
            Direction::Left => (self.place(cell).1 > 0).then(|| cell - 1),
            Direction::Right => (self.place(cell).1 + 1 < cols).then_some(cell + 1),
        }
    }

    /// The cells next to this one, in the order of [`Direction::ALL`].
    pub(crate) fn neighbours(self, cell: usize) -> impl Iterator<Item = (Direction, usize)> {
        Direction::ALL.into_iter().filter_map(move |way| Some((way, self.neighbour(cell, way)?)))
    }
}

impl fmt::Display for Size {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{}x{}", self.rows, self.cols)
    }
}

/// Reads `ROWSxCOLS`, or one number for a square.
impl FromStr for Size {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let (rows, cols) = text.split_once(['x', 'X', '×']).unwrap_or((text, text));
        match (rows.trim().parse(), cols.trim().parse()) {
            (Ok(rows), Ok(cols)) => Self::new(rows, cols),
            _ => Err(Error::input(format!("{text:?} is not a size: write ROWSxCOLS, such as 3x4"))),
        }
    }
}
