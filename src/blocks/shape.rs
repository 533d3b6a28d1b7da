use crate::grid::{Direction, Size};

/// The cells of a block, counted from the top left corner of the box around it.
/// A block's place is the tray's cell under that corner, which the block itself need not cover.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Shape {
    pub rows: usize,
    pub cols: usize,
    /// Rows and columns, in reading order.
    cells: Vec<(u8, u8)>,
}

impl Shape {
    /// The shape of some cells of a tray, and its place there. There must be at least one.
    pub fn of(size: Size, cells: impl IntoIterator<Item = usize>) -> (Self, usize) {
        let mut places: Vec<_> = cells.into_iter().map(|cell| size.place(cell)).collect();
        places.sort_unstable();
        let cols = || places.iter().map(|place| place.1);
        let (top, bottom) = (places[0].0, places[places.len() - 1].0);
        let (left, right) = (cols().min().unwrap_or(0), cols().max().unwrap_or(0));
        let cells = places.iter().map(|&(row, col)| ((row - top) as u8, (col - left) as u8)).collect();
        (Self { rows: bottom - top + 1, cols: right - left + 1, cells }, top * size.cols() + left)
    }

    pub fn area(&self) -> usize {
        self.cells.len()
    }

    /// The cells that it covers at a place where it fits.
    pub fn cells(&self, size: Size, place: usize) -> impl ExactSizeIterator<Item = usize> + Clone {
        self.cells.iter().map(move |&(row, col)| place + usize::from(row) * size.cols() + usize::from(col))
    }

    /// Whether the box around it lies on the tray at this place.
    pub fn fits(&self, size: Size, place: usize) -> bool {
        let (row, col) = size.place(place);
        row + self.rows <= size.rows() && col + self.cols <= size.cols()
    }

    /// The place one step on, if the box around it stays on the tray.
    pub fn stepped(&self, size: Size, place: usize, direction: Direction) -> Option<usize> {
        size.neighbour(place, direction).filter(|&next| self.fits(size, next))
    }

    /// The cells that it newly covers after a step, as offsets from its new place.
    pub fn leading_edge(&self, size: Size, direction: Direction) -> Vec<u16> {
        let (down, right) = direction.offset();
        let covered_before = |&(row, col): &(u8, u8)| {
            let ahead = row.checked_add_signed(down as i8).zip(col.checked_add_signed(right as i8));
            ahead.is_some_and(|ahead| self.cells.binary_search(&ahead).is_ok())
        };
        let offsets = self.cells.iter().zip(self.cells(size, 0));
        offsets.filter(|(cell, _)| !covered_before(cell)).map(|(_, offset)| offset as u16).collect()
    }

    /// Whether it may move this way when blocks move only lengthwise. A square may not.
    pub fn lies_along(&self, direction: Direction) -> bool {
        if direction.is_vertical() { self.rows > self.cols } else { self.cols > self.rows }
    }
}
