use std::ffi::OsString;

use clap::{Arg, Args, ValueHint};

use crate::api;
use crate::error::Result;
use crate::formats::blocks::GoalText;
use crate::formats::{Form, GivenGoal, ReadOptions};
use crate::grid::Size;
use crate::text::Encoding;
use crate::tiles::{Board, Goal, TilePuzzle};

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

    /// The encoding of files with no byte-order mark, such as windows-1252 or utf-16le
    #[arg(long, value_name = "LABEL", default_value = "utf-8")]
    pub encoding: Encoding,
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
        let mut options = ReadOptions::given(self.size, form, self.goal_texts()?)?;
        options.encoding = self.encoding;
        Ok(options)
    }

    fn goal_texts(&self) -> Result<Vec<GoalText>> {
        self.goal.iter().map(|argument| GoalText::argument(argument, "--goal", self.encoding)).collect()
    }

    /// The goal for a command that reads no board. Its tray is 4x4 unless an option says otherwise.
    pub fn goal_board(&self) -> Result<Board> {
        self.goal_board_or(Size::new(4, 4)?)
    }

    /// The same, with another tray for when no option gives one.
    pub fn goal_board_or(&self, usual: Size) -> Result<Board> {
        let texts = self.goal_texts()?;
        self.numbered_goal(&texts, usual).map_err(|error| match &texts[..] {
            [only] => api::refusal_of_labels(error, &only.text, self.size),
            _ => error,
        })
    }

    /// The same as a puzzle that starts there, which may have labels, and perhaps a notice of that.
    pub fn goal_puzzle_or(&self, usual: Size) -> Result<(TilePuzzle, Option<String>)> {
        let texts = self.goal_texts()?;
        let text = if let [only] = &texts[..] { only.text.as_str() } else { "" };
        api::at_goal(self.numbered_goal(&texts, usual), text, self.size)
    }

    fn numbered_goal(&self, texts: &[GoalText], usual: Size) -> Result<Board> {
        self.size.map_or(Ok(()), Board::check_size).map_err(|error| error.within("--size"))?;
        let goals = texts.iter().map(|goal| GivenGoal::given(goal, self.size)).collect::<Result<Vec<_>>>()?;
        let goals = goals.into_iter().map(GivenGoal::alone).collect::<Result<Vec<_>>>();
        let board = goals.and_then(|goals| {
            let goal = if goals.is_empty() { Goal::default() } else { Goal::Any(goals) };
            goal.board_on(self.size, usual)
        });
        board.map_err(|error| error.within("--goal"))
    }
}
