//! One board to reach, or a set of them.

mod fillings;
mod pattern;
mod rule;

use std::fmt;
use std::sync::Arc;

pub(crate) use fillings::{Ending, fillings};
pub use pattern::GoalPattern;
pub use rule::Rule;

use super::Board;
use crate::error::{Error, Result};
use crate::grid::{Direction, Size};

/// Where the tiles should end up. It displays as text that parses back, unless it holds a closure.
///
/// ```
/// use taquin::{Board, Goal, TilePuzzle};
///
/// let start: Board = "8 1 4/5 2 6/3 7 0".parse()?;
/// let corner = Goal::custom(|board| board.tiles()[0] == 8);
/// assert!(TilePuzzle::new(start.clone(), corner)?.is_goal(&start));
/// # Ok::<(), taquin::Error>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub enum Goal {
    /// 1, 2, ... and then the blank.
    #[default]
    Last,
    /// The blank, and then 1, 2, ...
    First,
    /// 1, 2, ... clockwise from the top left corner, and then the blank.
    Spiral,
    /// Exactly this board.
    Board(Board),
    /// Every board that has some tiles in given cells.
    Pattern(GoalPattern),
    /// Every board whose rows or columns have given sums.
    Rule(Rule),
    /// Whichever of these is nearest.
    Any(Vec<Goal>),
    /// Every board that a closure accepts. See [`Goal::custom`].
    Custom(CustomGoal),
}

/// A closure that tells goal boards. It equals only its own clones.
///
/// See [`Goal`] for an example.
#[derive(Clone)]
pub struct CustomGoal(Arc<dyn Fn(&Board) -> bool + Send + Sync>);

impl PartialEq for CustomGoal {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}

impl fmt::Debug for CustomGoal {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.debug_struct("CustomGoal").finish_non_exhaustive()
    }
}

impl Goal {
    /// The goals that have a name, as `--goal` spells it.
    pub(crate) const NAMED: [(&'static str, Self); 3] =
        [("last", Self::Last), ("first", Self::First), ("spiral", Self::Spiral)];

    /// Every board that `accepts` holds for. Heuristics cannot see into it, so they give 0.
    pub fn custom(accepts: impl Fn(&Board) -> bool + Send + Sync + 'static) -> Self {
        Self::Custom(CustomGoal(Arc::new(accepts)))
    }

    /// Whether a closure decides any part of it.
    pub(crate) fn has_test(&self) -> bool {
        match self {
            Self::Custom(_) => true,
            Self::Any(goals) => goals.iter().any(Self::has_test),
            _ => false,
        }
    }

    /// The goal's board on a tray of this size. Fails if the goal is a set of boards.
    pub fn board(&self, size: Size) -> Result<Board> {
        match self.clone().fitted(size)? {
            Self::Board(board) => Ok(board),
            set => Err(Error::usage(format!("the goal must be one board here, not {}", set.kind()))),
        }
    }

    /// The goal's board on the tray that `size` or the goal gives, or else on the `usual` one.
    pub(crate) fn board_on(&self, size: Option<Size>, usual: Size) -> Result<Board> {
        self.board(size.or(self.size()).unwrap_or(usual))
    }

    /// The same goal on this tray, with names resolved and no list inside a list.
    pub(crate) fn fitted(self, size: Size) -> Result<Self> {
        Board::check_size(size)?;
        if let Some(goal) = self.size().filter(|&own| own != size) {
            return Err(Error::input(format!("the goal is {goal}, but the board is {size}")));
        }
        let cells = size.cells();
        let tiles: Vec<u16> = match self {
            Self::Last => (1..cells).chain([0]).map(|tile| tile as u16).collect(),
            Self::First => (0..cells).map(|tile| tile as u16).collect(),
            Self::Spiral => spiral(size),
            Self::Pattern(pattern) => match pattern.cells().iter().copied().collect() {
                Some(tiles) => tiles,
                None => return Ok(Self::Pattern(pattern)),
            },
            Self::Rule(rule) => return rule.check(size).map(|()| Self::Rule(rule)),
            Self::Any(goals) => return Self::fitted_list(goals, size),
            Self::Board(_) | Self::Custom(_) => return Ok(self),
        };
        Ok(Board::from_permutation(size, tiles).into())
    }

    fn fitted_list(goals: Vec<Self>, size: Size) -> Result<Self> {
        let mut list = Vec::new();
        for goal in goals {
            match goal.fitted(size)? {
                Self::Any(inner) => list.extend(inner),
                goal => list.push(goal),
            }
        }
        match list.as_slice() {
            [] => Err(Error::input("the list of goals is empty")),
            [first, rest @ ..] if rest.iter().all(|goal| goal == first) => Ok(list.swap_remove(0)),
            _ => Ok(Self::Any(list)),
        }
    }

    /// The tray that the goal is drawn on, if it is drawn.
    pub(crate) fn size(&self) -> Option<Size> {
        match self {
            Self::Board(board) => Some(board.size()),
            Self::Pattern(pattern) => Some(pattern.size()),
            Self::Any(goals) => goals.iter().find_map(Self::size),
            _ => None,
        }
    }

    /// The goals of a list, or else the goal itself.
    pub(crate) fn alternatives(&self) -> &[Self] {
        match self {
            Self::Any(goals) => goals,
            goal => std::slice::from_ref(goal),
        }
    }

    /// What sort of goal it is, for a message.
    pub(crate) fn kind(&self) -> &'static str {
        match self {
            Self::Last | Self::First | Self::Spiral | Self::Board(_) => "one board",
            Self::Pattern(_) => "a pattern",
            Self::Rule(_) => "a rule",
            Self::Any(_) => "several goals",
            Self::Custom(_) => "a closure",
        }
    }

    /// Whether these tiles meet the goal, which must fit their tray.
    pub(super) fn accepts(&self, size: Size, tiles: &[u16]) -> bool {
        match self {
            Self::Board(board) => board.tiles() == tiles,
            Self::Pattern(pattern) => pattern.accepts(tiles),
            Self::Rule(rule) => rule.accepts(size, tiles),
            Self::Any(goals) => goals.iter().any(|goal| goal.accepts(size, tiles)),
            Self::Custom(CustomGoal(accepts)) => accepts(&Board::from_permutation(size, tiles)),
            named => named.board(size).is_ok_and(|board| board.tiles() == tiles),
        }
    }
}

impl fmt::Display for Goal {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Last => out.write_str("last"),
            Self::First => out.write_str("first"),
            Self::Spiral => out.write_str("spiral"),
            Self::Board(board) => write!(out, "{board}"),
            Self::Pattern(pattern) => write!(out, "{pattern}"),
            Self::Rule(rule) => write!(out, "{rule}"),
            Self::Any(goals) => {
                out.write_str(&goals.iter().map(Self::to_string).collect::<Vec<_>>().join(" or "))
            }
            Self::Custom(_) => out.write_str("a closure"),
        }
    }
}

impl From<Board> for Goal {
    fn from(board: Board) -> Self {
        Self::Board(board)
    }
}

impl From<GoalPattern> for Goal {
    fn from(pattern: GoalPattern) -> Self {
        Self::Pattern(pattern)
    }
}

impl From<Rule> for Goal {
    fn from(rule: Rule) -> Self {
        Self::Rule(rule)
    }
}

fn spiral(size: Size) -> Vec<u16> {
    const CLOCKWISE: [Direction; 4] = [Direction::Right, Direction::Down, Direction::Left, Direction::Up];
    let mut tiles = vec![0; size.cells()];
    let (mut cell, mut turns) = (0, 0);
    for tile in 1..size.cells() {
        tiles[cell] = tile as u16;
        cell = loop {
            match size.neighbour(cell, CLOCKWISE[turns % 4]) {
                Some(next) if tiles[next] == 0 => break next,
                _ => turns += 1,
            }
        };
    }
    tiles
}
