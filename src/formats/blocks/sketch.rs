//! The parts of a drawn puzzle, before they are checked.

use super::builder::{Builder, Spot};
use super::drawing::{Drawing, Row};
use super::{only_sketch, rush};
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

/// A goal that is given apart from its tray. Only the tray's form says how to read it.
#[derive(Clone, Debug)]
pub(crate) struct GoalText {
    pub text: String,
    pub origin: String,
}

impl GoalText {
    pub(super) fn blame(&self, error: Error) -> Error {
        error.within(&self.origin)
    }
}

impl Sketch {
    /// The fields of a table or of JSON. Columns count from the start of a field.
    pub fn from_fields(start: &str, goal: &str, size: &str, rule: &str, line: usize) -> Self {
        let rows = |field: &str| -> Vec<Row> {
            // A quote guards a cell from a spreadsheet, and JSON may give the rows as a list.
            let field = field.trim_start_matches('\'');
            let listed = field.strip_prefix("[\"").and_then(|inside| inside.strip_suffix("\"]"));
            let field = listed.unwrap_or(field).replace("\",\"", "/").replace('\n', "/");
            Row::split(&field, Spot { line, column: 1 }).take(Size::MAX_SIDE + 1).collect()
        };
        let (start, goal) = (rows(start), rows(goal));
        let mut sketch = match start.as_slice() {
            [board] if goal.is_empty() && rush::is_board(&board.text) => Self::rush(rush::rows_of(board)),
            _ => {
                let size = size.trim_matches(['[', ']']).replace(',', "x").parse().ok();
                let mut sketch = Self { start, goal, size, ..Self::default() };
                sketch.set_rule(rule, line);
                sketch
            }
        };
        sketch.line = line;
        sketch
    }

    pub fn has_goal(&self) -> bool {
        !self.goal.is_empty()
    }

    pub fn puzzle(&self) -> Result<BlockPuzzle> {
        let builder = self.tray()?;
        if !self.has_goal() {
            let size = builder.tray().size;
            let rush = if [size.rows(), size.cols()] == [rush::SIDE; 2] {
                "; for Rush Hour, give --from rush"
            } else {
                ""
            };
            let cause = format!("this tray has no goal: draw one under `goal:`, or give --goal{rush}");
            return Err(Error::input(cause).at_line(self.line));
        }
        aim(builder, &self.goal)
    }

    /// The puzzle with another goal: a grid, or the goal of a puzzle in the text form.
    pub fn puzzle_for(&self, goal: &GoalText) -> Result<BlockPuzzle> {
        let builder = self.tray()?;
        let aimed = only_sketch(&goal.text).and_then(|given| match given.fault {
            Some(fault) => Err(fault),
            None if given.start.is_empty() && given.goal.is_empty() => Err(Error::input("no goal is drawn")),
            None => aim(builder, if given.goal.is_empty() { &given.start } else { &given.goal }),
        });
        aimed.map_err(|error| goal.blame(error))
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

fn aim(mut builder: Builder, goal: &[Row]) -> Result<BlockPuzzle> {
    Drawing::new(goal, Some(builder.tray().size))?.as_goal(&mut builder)?;
    builder.finish().map_err(|error| error.at_line(goal[0].spot.line))
}
