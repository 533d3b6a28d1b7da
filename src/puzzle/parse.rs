//! Texts that hold exactly one board, goal or puzzle.

use std::io::Read;
use std::str::FromStr;

use super::reader::Scan;
use super::{Puzzle, ReadOptions, Reader};
use crate::error::{Error, Result};
use crate::grid::Size;
use crate::text::{Source, quoted};
use crate::tiles::read::{Hints, named_goal, resembles_board};
use crate::tiles::{Board, Goal};

const MAX_GOAL_FILE: u64 = 8 << 20;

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

/// Reads `last`, `first`, `spiral` (or `snail`), or a board in any form.
impl FromStr for Goal {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        Self::parse(text, None)
    }
}

impl Goal {
    pub(crate) fn parse(text: &str, size: Option<Size>) -> Result<Self> {
        if let Some(named) = named_goal(text) {
            return Ok(named);
        }
        if !text.trim().contains(['\n', '{']) && !resembles_board(text) {
            return Err(Error::input(format!(
                "{} is not a goal: give last, first, spiral or a board",
                quoted(text)
            )));
        }
        Ok(read_goal(Source::bytes(text, None), Hints::sized(size))?.0)
    }

    /// Reads a goal file. Of a start and a goal together, it takes the goal.
    pub(crate) fn read(input: impl Read, origin: &str, size: Option<Size>) -> Result<Self> {
        let mut bytes = Vec::new();
        input
            .take(MAX_GOAL_FILE + 1)
            .read_to_end(&mut bytes)
            .map_err(|error| Error::io(error).within(origin))?;
        if bytes.len() as u64 > MAX_GOAL_FILE {
            return Err(Error::input("this is too long for a goal").within(origin));
        }
        match str::from_utf8(&bytes).ok().and_then(named_goal) {
            Some(named) => Ok(named),
            None => Ok(read_goal(Source::bytes(bytes, Some(origin.to_owned())), Hints::sized(size))?.0),
        }
    }
}

/// Reads a start in any form, with its goal if the text has one.
impl FromStr for Puzzle {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        only(Reader::text(text, &ReadOptions::new()).map(|entry| entry.puzzle))
    }
}

fn parse_board(text: &str, size: Option<Size>) -> Result<Board> {
    let boards =
        Scan::new(Source::bytes(text, None), None, Hints::sized(size)).map(|(_, found)| match found.goal {
            Some(_) => found.start.and(Err(Error::input("expected one board, but found a start and a goal"))),
            None => found.start,
        });
    only(boards)
}

/// The goal in a source, and whether its shape is only a guess.
pub(super) fn read_goal(source: Source, hints: Hints) -> Result<(Goal, bool)> {
    let origin = source.origin.clone();
    let goals = Scan::new(source, None, hints).map(|(_, found)| match found.goal {
        Some(goal) => Ok((goal?, found.shapeless)),
        None => Ok((found.start?.into(), found.shapeless)),
    });
    only(goals).map_err(|error| origin.into_iter().fold(error, Error::within))
}

fn only<T>(mut items: impl Iterator<Item = Result<T>>) -> Result<T> {
    let first = items.next().unwrap_or_else(|| Err(Error::input("no board found")))?;
    match items.next().transpose()? {
        None => Ok(first),
        Some(_) => Err(Error::input("expected one board, but found several")),
    }
}
