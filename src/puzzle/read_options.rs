use std::ffi::OsStr;
use std::path::Path;

use super::Form;
use super::arguments::looks_like_path;
use super::parse::read_goal;
use crate::error::Result;
use crate::grid::Size;
use crate::text::Source;
use crate::tiles::read::Hints;
use crate::tiles::{Board, Goal};

/// What a [`Reader`](super::Reader) is told beyond the input itself.
#[derive(Clone, Debug, Default)]
pub struct ReadOptions {
    size: Option<Size>,
    goal: Option<Goal>,
    /// The goal was a flat list that is not square, so it takes the shape of each start.
    goal_is_shapeless: bool,
    pub(super) form: Option<Form>,
}

impl ReadOptions {
    /// Options that leave everything to the input.
    pub fn new() -> Self {
        Self::default()
    }

    /// The tray of every board. A flat list that is not square needs it.
    #[must_use]
    pub fn size(mut self, size: Size) -> Self {
        self.size = Some(size);
        self
    }

    /// The goal of every puzzle. It overrides a goal in the input, with a notice.
    #[must_use]
    pub fn goal(mut self, goal: Goal) -> Self {
        (self.goal, self.goal_is_shapeless) = (Some(goal), false);
        self
    }

    /// The input's form, where it cannot be told.
    #[must_use]
    pub fn form(mut self, form: Form) -> Self {
        self.form = Some(form);
        self
    }

    /// Sets the goal from the value of `--goal`: a name, a file or a board. Set the size first.
    pub(crate) fn goal_argument(self, argument: &OsStr) -> Result<Self> {
        let (text, path) = (argument.to_string_lossy(), Path::new(argument));
        if let Some(named) = crate::tiles::read::named_goal(&text) {
            return Ok(self.goal(named));
        }
        let source = match path.exists() || looks_like_path(&text) {
            true => Source::open(path)?,
            false => Source::bytes(text.as_bytes(), Some("--goal".to_owned())),
        };
        let (goal, goal_is_shapeless) =
            read_goal(source, Hints { any_shape: true, ..Hints::sized(self.size) })?;
        Ok(Self { goal: Some(goal), goal_is_shapeless, ..self })
    }

    pub(super) fn hints(&self) -> Hints {
        let like = match &self.goal {
            Some(Goal::Board(goal)) if !self.goal_is_shapeless => Some(goal.size()),
            _ => None,
        };
        Hints { like, ..Hints::sized(self.size) }
    }

    /// The goal given here, for a start of this size.
    pub(super) fn goal_for(&self, size: Size) -> Option<Goal> {
        match self.goal.as_ref()? {
            Goal::Board(goal) if self.goal_is_shapeless && goal.size().cells() == size.cells() => {
                Some(Board::from_permutation(size, goal.tiles()).into())
            }
            goal => Some(goal.clone()),
        }
    }
}
