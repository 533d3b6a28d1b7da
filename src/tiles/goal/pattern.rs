use std::fmt;

use crate::error::{Error, Result};
use crate::grid::Size;
use crate::tiles::Board;

/// A board with some cells left open. It displays as `1 2 3/* * */* * *`.
///
/// ```
/// use taquin::{Goal, GoalPattern, Size};
///
/// let top_row = GoalPattern::new(Size::new(2, 2)?, [Some(1), Some(2), None, None])?;
/// assert_eq!(Goal::from(top_row), "1 2/* *".parse()?);
/// # Ok::<(), taquin::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GoalPattern {
    size: Size,
    cells: Box<[Option<u16>]>,
}

impl GoalPattern {
    /// The pattern with these cells, row by row: a tile, 0 for the blank, or `None` for anything.
    pub fn new(size: Size, cells: impl Into<Box<[Option<u16>]>>) -> Result<Self> {
        let cells = cells.into();
        Board::check_size(size)?;
        if cells.len() != size.cells() {
            let (needed, given) = (size.cells(), cells.len());
            return Err(Error::input(format!("a {size} pattern has {needed} cells, not {given}")));
        }
        let mut seen = vec![false; cells.len()];
        for &tile in cells.iter().flatten() {
            match seen.get_mut(usize::from(tile)) {
                None => return Err(Error::input(format!("{tile} is no tile of a {size}"))),
                Some(true) if tile == 0 => {
                    return Err(Error::input("the pattern has two blanks: write * for anything"));
                }
                Some(true) => return Err(Error::input(format!("{tile} appears twice"))),
                Some(seen) => *seen = true,
            }
        }
        Ok(Self { size, cells })
    }

    /// The tray's rows and columns.
    pub fn size(&self) -> Size {
        self.size
    }

    /// The cells row by row, as [`GoalPattern::new`] takes them.
    pub fn cells(&self) -> &[Option<u16>] {
        &self.cells
    }

    pub(super) fn accepts(&self, tiles: &[u16]) -> bool {
        self.cells.iter().zip(tiles).all(|(wanted, &tile)| wanted.is_none_or(|wanted| wanted == tile))
    }
}

impl fmt::Display for GoalPattern {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (cell, tile) in self.cells.iter().enumerate() {
            if cell > 0 {
                out.write_str(if cell % self.size.cols() == 0 { "/" } else { " " })?;
            }
            match tile {
                Some(tile) => write!(out, "{tile}")?,
                None => out.write_str("*")?,
            }
        }
        Ok(())
    }
}
