use std::ffi::OsString;
use std::fs::File;
use std::path::Path;

use clap::{Args, ValueHint};

use crate::error::{Error, Result};
use crate::grid::Size;
use crate::puzzle::ReadOptions;
use crate::tiles::{Board, Goal};

/// For every command that reads or makes boards.
#[derive(Args)]
#[command(next_help_heading = "Puzzle")]
pub(in crate::cli) struct TrayArgs {
    /// Where the tiles should end up: last (1, 2, ... then the blank), first (the blank, then 1, 2, ...),
    /// spiral, a board or a file [default: last]
    #[arg(long, value_hint = ValueHint::FilePath)]
    goal: Option<OsString>,

    /// The tray's rows and columns, such as 3x4
    #[arg(long, value_name = "ROWSxCOLS")]
    size: Option<Size>,
}

impl TrayArgs {
    pub fn read_options(&self) -> Result<ReadOptions> {
        let options = self.size.into_iter().fold(ReadOptions::new(), ReadOptions::size);
        match &self.goal {
            Some(goal) => options.goal_argument(goal),
            None => Ok(options),
        }
    }

    /// What `--goal` gives: a name, else a file, else a board typed in place.
    fn goal(&self) -> Result<Option<Goal>> {
        let Some(argument) = &self.goal else { return Ok(None) };
        let (text, path) = (argument.to_string_lossy(), Path::new(argument));
        let goal = match Goal::parse(&text, self.size) {
            Ok(named) if !matches!(named, Goal::Board(_)) => Ok(named),
            _ if path.exists() => File::open(path)
                .map_err(|error| Error::io(error).within(&text))
                .and_then(|file| Goal::read(file, &text, self.size)),
            typed => typed,
        };
        goal.map(Some).map_err(|error| error.within("--goal"))
    }

    /// The goal for a command that reads no board. Its tray is 4x4 unless an option says otherwise.
    pub fn goal_board(&self) -> Result<Board> {
        match (self.goal()?.unwrap_or_default(), self.size) {
            (goal, Some(size)) => goal.board(size),
            (Goal::Board(board), None) => Ok(board),
            (named, None) => named.board(Size::new(4, 4)?),
        }
    }
}
