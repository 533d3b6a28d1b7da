use std::ffi::OsString;

use clap::{Args, ValueHint};

use crate::blocks::read::resembles_goal;
use crate::error::Result;
use crate::grid::Size;
use crate::puzzle::{Form, GivenGoal, ReadOptions, goal_text};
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
    pub fn read_options(&self, form: Option<Form>) -> Result<ReadOptions> {
        let options = self.size.into_iter().fold(ReadOptions::new(), ReadOptions::size);
        let mut options = form.into_iter().fold(options, ReadOptions::form);
        let texts =
            self.goal.iter().map(|argument| goal_text(argument, "--goal")).collect::<Result<Vec<_>>>()?;
        let is_for_blocks =
            form.is_some_and(Form::is_of_blocks) || texts.iter().any(|goal| resembles_goal(&goal.text));
        match texts.iter().map(|goal| GivenGoal::given(goal, self.size)).collect() {
            Ok(goals) => options = options.given_goals(goals),
            Err(fault) if is_for_blocks => options.tile_goal_fault = Some(fault),
            Err(fault) if texts.iter().any(|goal| goal.origin.ends_with(".goal")) => {
                return Err(fault.about("for Berkeley's files add --from berkeley; read as tiles"));
            }
            Err(fault) => return Err(fault),
        }
        options.block_goals = texts;
        Ok(options)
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
            goal.board(self.size.or(goal.size()).unwrap_or(usual))
        });
        board.map_err(|error| error.within("--goal"))
    }
}
