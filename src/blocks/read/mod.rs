//! Reads trays of blocks. Each form ends in a [`Builder`](builder::Builder), which upholds what `Tray` promises.

mod builder;
mod drawing;
mod sketch;
mod text;

use std::str::FromStr;

use super::BlockPuzzle;
use crate::error::{Error, Result};
use crate::text::{Lines, Source};
pub(crate) use sketch::Sketch;
pub(crate) use text::TextForm;

/// Reads one puzzle in the text form.
///
/// ```
/// let puzzle: taquin::BlockPuzzle = "start: AAB/..B goal: .../AA.".parse()?;
/// assert_eq!(puzzle.to_string(), "version: 1\nstart:\nAAB\n..B\ngoal:\n...\nAA.\n");
/// # Ok::<(), taquin::Error>(())
/// ```
impl FromStr for BlockPuzzle {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        only_sketch(text)?.puzzle()
    }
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
