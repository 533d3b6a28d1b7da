use super::blocks::{GoalText, resembles_goal};
use super::tiles::Hints;
use super::{Form, GivenGoal};
use crate::error::{Error, Result};
use crate::grid::Size;
use crate::tiles::Goal;

/// What a [`Reader`](super::Reader) is told beyond the input itself.
///
/// ```
/// use taquin::{Form, Goal, ReadOptions, Reader, Size};
///
/// let options = ReadOptions::new().size(Size::new(2, 3)?).goal(Goal::First).form(Form::Lines);
/// let puzzle = Reader::text("1 0 2 3 4 5", &options).next().unwrap().into_puzzle()?;
/// assert!(puzzle.verify("L", puzzle.default_notation())?.solves());
/// # Ok::<(), taquin::Error>(())
/// ```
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
    pub fn goal(self, goal: impl Into<Goal>) -> Self {
        Self { goals: vec![GivenGoal::from(goal.into())], ..self }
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

    /// Options as a front end has them. Any of the goals will do, and each may be for tiles or for blocks.
    pub(crate) fn given(size: Option<Size>, form: Option<Form>, texts: Vec<GoalText>) -> Result<Self> {
        let mut options = Self { size, form, ..Self::new() };
        let is_for_blocks =
            form.is_some_and(Form::is_of_blocks) || texts.iter().any(|goal| resembles_goal(&goal.text));
        match texts.iter().map(|goal| GivenGoal::given(goal, size)).collect() {
            Ok(goals) => options.goals = goals,
            Err(fault) if is_for_blocks => options.tile_goal_fault = Some(fault),
            Err(fault) if texts.iter().any(|goal| goal.origin.ends_with(".goal")) => {
                return Err(fault.about("for Berkeley's files add --from berkeley; read as tiles"));
            }
            Err(fault) => return Err(fault),
        }
        Ok(Self { block_goals: texts, ..options })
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
