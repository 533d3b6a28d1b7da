//! The parts of a drawn puzzle, before they are checked.

use super::builder::Builder;
use super::drawing::{Drawing, Row};
use crate::blocks::BlockPuzzle;
use crate::error::{Error, Field, Result, message};
use crate::grid::Size;
use crate::text::quoted;

pub(super) const RUSH_HOUR_SIDE: usize = 6;

#[derive(Debug, Default)]
pub(crate) struct RawPuzzle {
    pub id: Option<String>,
    pub size: Option<Size>,
    pub line: usize,
    /// About how many bytes of the input it and all before it take up.
    pub end: u64,
    pub start: Vec<Row>,
    pub goal: Vec<Row>,
    pub lengthwise: bool,
    /// The first thing that was wrong with its text.
    pub fault: Option<Error>,
}

impl RawPuzzle {
    pub fn has_goal(&self) -> bool {
        !self.goal.is_empty()
    }

    pub fn lacks_only_goal(&self) -> bool {
        !self.has_goal() && self.tray().is_ok()
    }

    pub fn puzzle(&self) -> Result<BlockPuzzle> {
        let builder = self.tray()?;
        if !self.has_goal() {
            let size = builder.tray().size;
            let mut cause = message!["this tray has no goal: draw one under `goal:`, or give ", Field::Goal];
            if [size.rows(), size.cols()] == [RUSH_HOUR_SIDE; 2] {
                cause = message![cause, "; for Rush Hour, give ", Field::Form.set_to("rush")];
            }
            return Err(Error::input(cause).at_line(self.line));
        }
        with_goal(builder, &self.goal)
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

    /// Keeps only the first fault.
    pub(super) fn fail(&mut self, fault: Error) {
        self.fault.get_or_insert(fault);
    }

    pub fn set_rule(&mut self, rule: &str, line: usize) {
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

pub(super) fn with_goal(mut builder: Builder, goal: &[Row]) -> Result<BlockPuzzle> {
    Drawing::new(goal, Some(builder.tray().size))?.as_goal(&mut builder)?;
    builder.finish().map_err(|error| error.at_line(goal[0].position.line))
}
