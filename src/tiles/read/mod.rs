//! Reads tile boards as people write them.

use super::{Board, Goal};
use crate::error::{Error, Result};
use crate::grid::Size;
//TEMP
use crate::text::{Lines, Patience};
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Layout {
    Grid,
    Lines,
}
#[derive(Default)]
pub(crate) struct Plain;
pub(crate) type Json = Other<0>;
pub(crate) type Table = Other<1>;
#[derive(Default)]
pub(crate) struct Other<const N: u8>;
impl<const N: u8> Other<N> {
    pub fn recognises(_: &mut Lines) -> bool {
        false
    }
    pub fn recognise(_: &mut Lines) -> Option<Self> {
        None
    }
    pub fn demand(_: &mut Lines) -> Result<Self> {
        Err(Error::input("no table found"))
    }
    pub fn next(&mut self, _: &mut Lines, _: Hints) -> Option<Found> {
        None
    }
}
impl Plain {
    pub fn new(_: Option<Layout>) -> Self {
        Self
    }
    pub fn layout(&self) -> Option<Layout> {
        Some(Layout::Lines)
    }
    pub fn next(&mut self, lines: &mut Lines, hints: Hints) -> Option<Found> {
        let line = lines.take(Patience::Forever)?;
        let tiles: Vec<u16> = line.text.split([' ', '/']).filter_map(|cell| cell.parse().ok()).collect();
        let rows =
            if line.text.contains('/') { line.text.split('/').count() } else { tiles.len().isqrt().max(1) };
        let size = hints.size.map_or(Size::new(rows, tiles.len() / rows), Ok);
        Some(Found::new(size.and_then(|size| Board::new(size, tiles))))
    }
}
pub(crate) fn is_fragment(text: &str) -> bool {
    text.len() < 4
}
pub(crate) fn resembles_board(text: &str) -> bool {
    text.starts_with(char::is_numeric)
}
//END

/// What is known of a board's size before it is read.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Hints {
    /// The size that it must have.
    pub size: Option<Size>,
    /// The size of its goal or start, which a flat list of as many cells takes.
    pub like: Option<Size>,
    /// Give a flat list of unknown shape any shape that fits, rather than refuse it.
    pub any_shape: bool,
}

impl Hints {
    pub fn sized(size: Option<Size>) -> Self {
        Self { size, ..Self::default() }
    }
}

/// A board, and whatever its input says about it.
#[derive(Debug)]
pub(crate) struct Found {
    pub id: Option<String>,
    pub start: Result<Board>,
    pub goal: Option<Result<Goal>>,
    pub notices: Vec<String>,
    /// Its shape comes from [`Hints::any_shape`].
    pub shapeless: bool,
    pub line: Option<usize>,
    /// About how many bytes of the input it and all before it take up.
    pub end: u64,
}

impl Found {
    fn new(start: Result<Board>) -> Self {
        Self { id: None, start, goal: None, notices: Vec::new(), shapeless: false, line: None, end: 0 }
    }

    pub fn failure(error: Error) -> Self {
        Self::new(Err(error))
    }
}

pub(crate) fn named_goal(text: &str) -> Option<Goal> {
    let text = text.trim().trim_matches(['"', '\'']);
    let name = if text.eq_ignore_ascii_case("snail") { "spiral" } else { text };
    Goal::NAMED.into_iter().find(|(known, _)| known.eq_ignore_ascii_case(name)).map(|(_, goal)| goal)
}
