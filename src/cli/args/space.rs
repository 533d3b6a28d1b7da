use std::ffi::OsString;

use clap::{Args, ValueHint};

use super::{InputArgs, MetricArgs, OutputArgs, WorkArgs};
use crate::blocks::BlockPuzzle;
use crate::cli::{Console, Failure};
use crate::grid::Metric;
use crate::grid::Size;
use crate::puzzle::Puzzle;
use crate::tiles::Board;

pub(in crate::cli) enum Subject {
    Goal(Board),
    Blocks(BlockPuzzle),
}

/// For the commands that study all of a puzzle's states.
#[derive(Args)]
pub(in crate::cli) struct SpaceArgs {
    /// A puzzle of blocks, by name or in a file
    #[arg(value_name = "INPUT", value_hint = ValueHint::FilePath)]
    inputs: Vec<OsString>,

    #[command(flatten)]
    input: InputArgs,

    #[command(flatten)]
    pub metric: MetricArgs,

    #[command(flatten)]
    pub output: OutputArgs,

    #[command(flatten)]
    pub limits: WorkArgs,
}

impl SpaceArgs {
    /// The blocks of INPUT, or else a goal board. Without INPUT or `--size`, the tray is 3x3.
    pub fn subject(&self, console: &mut Console) -> Result<Subject, Failure> {
        let subject = self.read(console)?;
        if let Subject::Goal(_) = subject {
            self.metric.metric.map_or(Ok(()), Metric::suit_tiles)?;
        }
        Ok(subject)
    }

    fn read(&self, console: &mut Console) -> Result<Subject, Failure> {
        if self.inputs.is_empty() {
            self.input.refuse_without_input()?;
            return Ok(Subject::Goal(self.input.tray.goal_board_or(Size::new(3, 3)?)?));
        }
        match self.input.open_one(&self.inputs, "")?.puzzle? {
            Puzzle::Tiles(puzzle) => {
                console.notices(&[
                    "this takes every board of the tray, so only the input's goal counts".into()
                ])?;
                Ok(Subject::Goal(puzzle.goal().board(puzzle.start().size())?))
            }
            Puzzle::Blocks(puzzle) => Ok(Subject::Blocks(puzzle)),
        }
    }

    pub fn is_readable(&self) -> bool {
        !self.output.json && self.output.format.is_none()
    }
}
