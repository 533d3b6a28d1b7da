//! The heuristics that need only each tile's home. They count just the tiles that a target names.

use crate::grid::Size;

/// A row and a column.
type Place = (u8, u8);

/// A goal board, or a part of one.
#[derive(Debug)]
pub(super) struct Target {
    size: Size,
    /// By tile. The blank has none.
    homes: Vec<Option<Place>>,
}

impl Target {
    /// `cells` gives the home of each tile that has one, the blank's first.
    pub fn new(size: Size, cells: &[Option<u16>]) -> Self {
        let place = |cell: u16| size.place(cell.into());
        let mut homes: Vec<_> =
            cells.iter().map(|cell| cell.map(place).map(|(row, col)| (row as u8, col as u8))).collect();
        homes[0] = None;
        Self { size, homes }
    }

    pub fn home(&self, tile: u16) -> Option<Place> {
        self.homes[usize::from(tile)]
    }

    /// Calls `visit` with the place and the home of each tile that has a home.
    #[inline]
    fn for_each_tile(&self, tiles: &[u16], mut visit: impl FnMut(Place, Place)) {
        for (row, tiles) in tiles.chunks_exact(self.size.cols()).enumerate() {
            for (col, &tile) in tiles.iter().enumerate() {
                if let Some(home) = self.home(tile) {
                    visit((row as u8, col as u8), home);
                }
            }
        }
    }

    pub fn misplaced(&self, tiles: &[u16]) -> f64 {
        let mut count = 0;
        self.for_each_tile(tiles, |place, home| count += u32::from(place != home));
        count.into()
    }

    pub fn manhattan(&self, tiles: &[u16]) -> f64 {
        let mut sum = 0;
        self.for_each_tile(tiles, |place, home| sum += steps(place, home));
        sum.into()
    }

    pub fn euclidean(&self, tiles: &[u16]) -> f64 {
        let mut sum = 0.0;
        self.for_each_tile(tiles, |place, home| {
            let (down, across) = (f64::from(place.0.abs_diff(home.0)), f64::from(place.1.abs_diff(home.1)));
            sum += (down * down + across * across).sqrt();
        });
        sum
    }

    pub fn reversals(&self, tiles: &[u16]) -> f64 {
        // Each tile of a reversed pair adds 1.
        let mut reversed = 0;
        self.for_each_tile(tiles, |place, home| {
            let in_its_home = tiles[usize::from(home.0) * self.size.cols() + usize::from(home.1)];
            reversed += u32::from(steps(place, home) == 1 && self.home(in_its_home) == Some(place));
        });
        self.manhattan(tiles) + f64::from(reversed)
    }

    pub fn linear_conflict(&self, tiles: &[u16]) -> f64 {
        let (rows, cols) = (self.size.rows(), self.size.cols());
        let mut scratch = [0; Size::MAX_SIDE];
        let mut leavers = 0;
        for row in 0..rows {
            let homes = tiles[row * cols..][..cols].iter().filter_map(|&tile| self.home(tile));
            leavers +=
                must_leave(homes.filter(|home| usize::from(home.0) == row).map(|home| home.1), &mut scratch);
        }
        for col in 0..cols {
            let homes = tiles[col..].iter().step_by(cols).filter_map(|&tile| self.home(tile));
            leavers +=
                must_leave(homes.filter(|home| usize::from(home.1) == col).map(|home| home.0), &mut scratch);
        }
        self.manhattan(tiles) + 2.0 * leavers as f64
    }
}

pub(super) fn steps(from: Place, to: Place) -> u32 {
    u32::from(from.0.abs_diff(to.0)) + u32::from(from.1.abs_diff(to.1))
}

/// Tiles cannot pass within a line, so all but a longest rising run of their homes must leave it.
#[inline]
pub(crate) fn must_leave(homes: impl Iterator<Item = u8>, lowest_ends: &mut [u8; Size::MAX_SIDE]) -> usize {
    let (mut tiles, mut longest) = (0, 0);
    for home in homes {
        let length = lowest_ends[..longest].partition_point(|&end| end < home);
        lowest_ends[length] = home;
        (tiles, longest) = (tiles + 1, longest.max(length + 1));
    }
    tiles - longest
}
