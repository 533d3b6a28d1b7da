//! Reads trays of blocks. Each form ends in a [`Builder`](builder::Builder), which upholds what `Tray` promises.

mod berkeley;
mod builder;
mod classics;
mod drawing;
mod likeness;
mod rush;
mod sketch;
mod text;

use std::str::FromStr;

use crate::blocks::BlockPuzzle;
use crate::error::{Error, Result};
use crate::text::{Lines, Source};
pub(crate) use berkeley::{Layout, read_berkeley};
pub(crate) use classics::{classic, classic_names};
pub(crate) use likeness::{Sign, is_drawing, resembles_goal, sign};
pub(crate) use rush::{is_rush_line, next_rush};
pub(crate) use sketch::{GoalText, Sketch};
pub(crate) use text::TextForm;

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
        only_sketch(classic(text).as_deref().unwrap_or(text))?.puzzle()
    }
}

pub(crate) fn first_sketch(text: &str) -> Option<Sketch> {
    TextForm::default().next(&mut Lines::new(Source::bytes(text, None)))
}

fn only_sketch(text: &str) -> Result<Sketch> {
    let (mut lines, mut form) = (Lines::new(Source::bytes(text, None)), TextForm::default());
    match (form.next(&mut lines), form.next(&mut lines), lines.take_failure()) {
        (_, _, Some(failure)) => Err(failure),
        (Some(sketch), None, _) => Ok(sketch),
        (None, ..) => Err(Error::input("no tray found")),
        _ => Err(Error::input("expected one tray, but found several")),
    }
}

impl BlockPuzzle {
    /// The names of the built-in puzzles, each of which parses as its puzzle.
    pub fn classics() -> impl ExactSizeIterator<Item = &'static str> {
        classic_names().into_iter()
    }
}
