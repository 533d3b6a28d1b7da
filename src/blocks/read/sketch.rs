//! The parts of a drawn puzzle, before they are checked.

use super::builder::Builder;
use super::drawing::{Drawing, Row};
use crate::blocks::BlockPuzzle;
use crate::error::{Error, Result};
use crate::grid::Size;
use crate::text::quoted;

#[derive(Debug, Default)]
pub(crate) struct Sketch {
    pub id: Option<String>,
    pub size: Option<Size>,
    pub line: usize,
    /// About how many bytes of the input it and all before it take up.
    pub end: u64,
    pub(super) start: Vec<Row>,
    pub(super) goal: Vec<Row>,
    pub(super) lengthwise: bool,
    pub(super) fault: Option<Error>,
}

impl Sketch {
    pub fn puzzle(&self) -> Result<BlockPuzzle> {
        let mut builder = self.tray()?;
        if self.goal.is_empty() {
            let cause = "this tray has no goal: draw one under `goal:`, or give --goal";
            return Err(Error::input(cause).at_line(self.line));
        }
        Drawing::new(&self.goal, Some(builder.tray().size))?.as_goal(&mut builder)?;
        builder.finish().map_err(|error| error.at_line(self.goal[0].spot.line))
    }

    pub(super) fn tray(&self) -> Result<Builder> {
        match &self.fault {
            Some(fault) => Err(fault.clone()),
            None if self.start.is_empty() => {
                Err(Error::input("the start is missing: draw one under `start:`").at_line(self.line))
            }
            None => Drawing::new(&self.start, self.size)?.as_start(self.lengthwise),
        }
    }

    /// The first fault is the one that is told.
    pub(super) fn fail(&mut self, fault: Error) {
        self.fault.get_or_insert(fault);
    }

    pub(super) fn set_rule(&mut self, rule: &str, line: usize) {
        match rule.to_lowercase().as_str() {
            "lengthwise" => self.lengthwise = true,
            "free" | "" => self.lengthwise = false,
            _ => self.fail(
                Error::input(format!("{} is not a rule: write lengthwise or free", quoted(rule)))
                    .at_line(line),
            ),
        }
    }
}
