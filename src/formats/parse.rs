//! Texts that hold exactly one board or puzzle.

use std::str::FromStr;

use super::reader::Scan;
use super::tiles::Hints;
use super::{ReadOptions, Reader};
use crate::error::{Error, Result};
use crate::grid::Size;
use crate::puzzle::Puzzle;
use crate::text::Source;
use crate::tiles::Board;

pub(super) const SEVERAL: &str = "expected one board, but found several";

/// Reads one board in any form.
///
/// ```
/// let board: taquin::Board = "[[4, 1, 3], [7, None, 5], [8, 2, 6]]".parse()?;
/// assert_eq!(board, "413 7b5 826".parse()?);
/// # Ok::<(), taquin::Error>(())
/// ```
impl FromStr for Board {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        parse_board(text, None)
    }
}

impl Board {
    /// Reads one board of a known size, which a flat list that is not square needs.
    pub fn parse_sized(text: &str, size: Size) -> Result<Self> {
        parse_board(text, Some(size))
    }
}

/// Reads a start in any form, with its goal if the text has one, or the name of a classic such as `klotski`.
impl FromStr for Puzzle {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        only(Reader::text(text, &ReadOptions::new()).map(|entry| entry.puzzle), SEVERAL)
    }
}

fn parse_board(text: &str, size: Option<Size>) -> Result<Board> {
    let boards = Scan::tiles(Source::bytes(text, None), Hints::sized(size)).map(|found| match found.goal {
        Some(_) => found.start.and(Err(Error::input("expected one board, but found a start and a goal"))),
        None => found.start,
    });
    only(boards, SEVERAL)
}

pub(super) fn only<T>(mut items: impl Iterator<Item = Result<T>>, several: &str) -> Result<T> {
    let first = items.next().unwrap_or_else(|| Err(Error::input("no board found")))?;
    match items.next().transpose()? {
        None => Ok(first),
        Some(_) => Err(Error::input(several)),
    }
}
