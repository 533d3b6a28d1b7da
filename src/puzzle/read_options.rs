use super::{Form, GivenGoal};
use crate::blocks::read::{GoalText, resembles_goal};
use crate::error::{Error, Result};
use crate::grid::Size;
use crate::tiles::Goal;
use crate::tiles::read::Hints;

/// What a [`Reader`](super::Reader) is told beyond the input itself.
#[derive(Clone, Debug, Default)]
pub struct ReadOptions {
    pub(super) size: Option<Size>,
    /// Any of these will do.
    goals: Vec<GivenGoal>,
    /// The same goals as text, which is how blocks take them.
    pub(super) block_goals: Vec<GoalText>,
    /// Why tiles cannot take the goals, if they are for blocks alone.
    pub(super) tile_goal_fault: Option<Error>,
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
    pub fn goal(self, goal: Goal) -> Self {
        self.given_goals(vec![goal.into()])
    }

    /// The goal of every block puzzle: a grid, or the text of a Berkeley goal file.
    /// It overrides a goal in the input, with a notice.
    #[must_use]
    pub fn block_goal(self, text: impl Into<String>) -> Self {
        let block_goals = vec![GoalText { text: text.into(), origin: "the goal".to_owned() }];
        let fault = Error::usage("the goal is for blocks, but this is a puzzle of tiles");
        Self { block_goals, tile_goal_fault: Some(fault), ..self }
    }

    /// The input's form, where it cannot be told.
    #[must_use]
    pub fn form(mut self, form: Form) -> Self {
        self.form = Some(form);
        self
    }

    /// Takes any of these goals, for tiles or for blocks. Set the size and the form first.
    pub(crate) fn goal_texts(mut self, texts: Vec<GoalText>) -> Result<Self> {
        let is_for_blocks =
            self.form.is_some_and(Form::is_of_blocks) || texts.iter().any(|goal| resembles_goal(&goal.text));
        match texts.iter().map(|goal| GivenGoal::given(goal, self.size)).collect() {
            Ok(goals) => self.goals = goals,
            Err(fault) if is_for_blocks => self.tile_goal_fault = Some(fault),
            Err(fault) if texts.iter().any(|goal| goal.origin.ends_with(".goal")) => {
                return Err(fault.about("for Berkeley's files add --from berkeley; read as tiles"));
            }
            Err(fault) => return Err(fault),
        }
        Ok(Self { block_goals: texts, ..self })
    }

    fn given_goals(self, goals: Vec<GivenGoal>) -> Self {
        Self { goals, ..self }
    }

    pub(super) fn has_goal_test(&self) -> bool {
        self.goals.iter().any(GivenGoal::is_test)
    }

    pub(super) fn hints(&self) -> Hints {
        Hints { like: self.goals.iter().find_map(GivenGoal::size), ..Hints::sized(self.size) }
    }

    /// The goal given here, for a start of this size.
    pub(super) fn goal_for(&self, size: Size) -> Option<Goal> {
        match self.goals.as_slice() {
            [] => None,
            [only] => Some(only.on(size)),
            goals => Some(Goal::Any(goals.iter().map(|goal| goal.on(size)).collect())),
        }
    }
}
