use std::ffi::OsString;

use clap::{Arg, Args, ValueHint};

use crate::error::Result;
use crate::formats::{Form, GivenGoal, ReadOptions, goal_text};
use crate::grid::Size;
use crate::tiles::{Board, Goal};

/// For every command that reads or makes boards.
#[derive(Args)]
#[command(next_help_heading = "Puzzle")]
pub(in crate::cli) struct TrayArgs {
    /// Where the tiles should end up: last (1, 2, ... then the blank), first (the blank, then 1, 2, ...),
    /// spiral, a board, a pattern with * for anything, a rule such as 'sum(row 1) = 11', or a file.
    /// Given twice or more: any of them. For blocks: a grid or a file [default: last]
    #[arg(long, value_hint = ValueHint::FilePath)]
    goal: Vec<OsString>,

    /// The tray's rows and columns, such as 3x4
    #[arg(long, value_name = "ROWSxCOLS")]
    size: Option<Size>,
}

impl TrayArgs {
    /// For `mut_arg("goal", ...)`, in a command that calls [`Self::goal_board`].
    pub fn one_board(goal: Arg) -> Arg {
        goal.help(
            "Where the tiles should end up: last (1, 2, ... then the blank), first (the blank, then 1, 2, ...), \
             spiral, a board, or a file [default: last]",
        )
    }

    pub fn read_options(&self, form: Option<Form>) -> Result<ReadOptions> {
        let texts =
            self.goal.iter().map(|argument| goal_text(argument, "--goal")).collect::<Result<Vec<_>>>()?;
        ReadOptions::given(self.size, form, texts)
    }

    fn goals(&self) -> Result<Vec<GivenGoal>> {
        self.goal.iter().map(|argument| GivenGoal::argument(argument, "--goal", self.size)).collect()
    }

    /// The goal for a command that reads no board. Its tray is 4x4 unless an option says otherwise.
    pub fn goal_board(&self) -> Result<Board> {
        self.goal_board_or(Size::new(4, 4)?)
    }

    /// The same, with another tray for when no option gives one.
    pub fn goal_board_or(&self, usual: Size) -> Result<Board> {
        let goals = self.goals()?.into_iter().map(GivenGoal::alone).collect::<Result<Vec<_>>>();
        let board = goals.and_then(|goals| {
            let goal = if goals.is_empty() { Goal::default() } else { Goal::Any(goals) };
            goal.board_on(self.size, usual)
        });
        board.map_err(|error| error.within("--goal"))
    }
}
