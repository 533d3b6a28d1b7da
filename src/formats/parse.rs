//! Texts that hold exactly one board or puzzle.

use std::str::FromStr;

use super::blocks::{classic, classic_names, only_puzzle};
use super::entry::{SEVERAL, only};
use super::read_options::ReadOptions;
use super::reader::Reader;
use super::scan::Scan;
use super::tiles::Hints;
use crate::blocks::BlockPuzzle;
use crate::error::{Error, Result};
use crate::grid::Size;
use crate::puzzle::Puzzle;
use crate::tiles::Board;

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
    let boards = Scan::tiles(text, Hints::sized(size)).map(|found| match found.goal {
        Some(_) => found.start.and(Err(Error::input("expected one board, but found a start and a goal"))),
        None => found.start,
    });
    only(boards, SEVERAL)
}

/// Reads one puzzle in the text form, or the name of a classic such as `klotski`.
///
/// ```
/// let puzzle: taquin::BlockPuzzle = "start: AAB/..B goal: .../AA.".parse()?;
/// assert_eq!(puzzle.to_string(), "version: 1\nstart:\nAAB\n..B\ngoal:\n...\nAA.\n");
/// # Ok::<(), taquin::Error>(())
/// ```
impl FromStr for BlockPuzzle {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        only_puzzle(classic(text).as_deref().unwrap_or(text))?.puzzle()
    }
}

impl BlockPuzzle {
    /// The names of the built-in puzzles, each of which parses as its puzzle.
    pub fn classics() -> impl ExactSizeIterator<Item = &'static str> {
        classic_names().into_iter()
    }
}
