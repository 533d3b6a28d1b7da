//! Boards and solvers for the tests.

use std::ops::Deref;

use taquin::{Board, Control, Goal, Moves, Options, Outcome, Puzzle, Scrambler, Size, Solver, TilePuzzle};
use tempfile::TempDir;

/// Quick to build, for the 4x4 tray with the blank first.
pub const SMALL_TABLES: &str = "_aab/aabb/accb/cccb";

/// A solver with an empty cache of its own.
pub struct FreshSolver {
    solver: Solver,
    _cache: TempDir,
}

impl FreshSolver {
    pub fn new(options: Options) -> Self {
        Self::controlled(options, &Control::new())
    }

    pub fn controlled(options: Options, control: &Control) -> Self {
        let cache = tempfile::tempdir().unwrap();
        let solver = Solver::new(options.cache(cache.path())).unwrap().with_control(control.clone());
        Self { solver, _cache: cache }
    }
}

impl Deref for FreshSolver {
    type Target = Solver;

    fn deref(&self) -> &Solver {
        &self.solver
    }
}

pub fn size(rows: usize, cols: usize) -> Size {
    Size::new(rows, cols).unwrap()
}

/// Reads `1 2/3 0`.
pub fn board(text: &str) -> Board {
    let tiles: Vec<u16> = text.split([' ', '/']).map(|tile| tile.parse::<u16>().unwrap()).collect();
    let rows = text.split('/').count();
    Board::new(size(rows, tiles.len() / rows), tiles).unwrap()
}

pub fn puzzle(start: &Board, goal: &Board) -> TilePuzzle {
    TilePuzzle::new(start.clone(), goal.clone()).unwrap()
}

pub fn scrambler(goal: &Board, seed: u64) -> Scrambler {
    Scrambler::new(goal.size(), &goal.clone().into(), seed).unwrap()
}

/// Shuffled tiles, with the blank at this cell.
pub fn random_goal(size: Size, home: usize) -> Board {
    let mut tiles = Scrambler::new(size, &Goal::Last, home as u64).unwrap().uniform().tiles().to_vec();
    let blank = tiles.iter().position(|&tile| tile == 0).unwrap();
    tiles.swap(blank, home);
    Board::new(size, tiles).unwrap()
}

/// 15-puzzles for the blank-first goal, each a walk of this many moves from it.
pub fn walked_fifteens(count: usize, moves: u64) -> Vec<TilePuzzle> {
    let goal = Goal::First.board(size(4, 4)).unwrap();
    let mut scrambler = scrambler(&goal, moves);
    (0..count).map(|_| puzzle(&scrambler.walk(moves), &goal)).collect()
}

/// It needs 80 moves, and billions of nodes with [`SMALL_TABLES`].
pub fn hardest_fifteen() -> TilePuzzle {
    TilePuzzle::new(board("15 14 8 12/10 11 9 13/2 6 5 1/3 7 4 0"), Goal::First).unwrap()
}

/// The outcome claims this optimal length, and its moves reach the goal.
#[track_caller]
pub fn assert_optimal(outcome: &Outcome, length: u64) {
    let (Some(Puzzle::Tiles(puzzle)), Some(Moves::Tiles(moves))) = (outcome.puzzle(), outcome.moves()) else {
        panic!("not solved: {outcome:?}");
    };
    assert_eq!((outcome.length(), outcome.lower_bound()), (Some(length), Some(length)), "{outcome:?}");
    assert!(outcome.is_optimal(), "{outcome:?}");
    let mut board = puzzle.start().clone();
    assert!(moves.iter().all(|&way| board.slide(way).is_some()), "{outcome:?}");
    assert!(puzzle.is_goal(&board), "{outcome:?}");
}
