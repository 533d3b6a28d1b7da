use super::Board;
use crate::error::{Error, Result};
use crate::grid::{Direction, Size};

/// Where the tiles should end up.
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
}

impl Goal {
    /// The goals that have a name, as `--goal` spells it.
    pub(crate) const NAMED: [(&'static str, Self); 3] =
        [("last", Self::Last), ("first", Self::First), ("spiral", Self::Spiral)];

    /// The goal's board on a tray of this size.
    pub fn board(&self, size: Size) -> Result<Board> {
        Board::check_size(size)?;
        let cells = size.cells();
        let tiles: Vec<u16> = match self {
            Self::Last => (1..cells).chain([0]).map(|tile| tile as u16).collect(),
            Self::First => (0..cells).map(|tile| tile as u16).collect(),
            Self::Spiral => spiral(size),
            Self::Board(board) if board.size() == size => return Ok(board.clone()),
            Self::Board(board) => {
                let goal = board.size();
                return Err(Error::input(format!("the goal is {goal}, but the board is {size}")));
            }
        };
        Ok(Board::from_permutation(size, tiles))
    }
}

impl From<Board> for Goal {
    fn from(board: Board) -> Self {
        Self::Board(board)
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
