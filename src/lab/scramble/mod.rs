//! Makes boards to solve.

mod layers;

use super::time_left::within;
use crate::error::{Error, Field, Result, message};
use crate::grid::Size;
use crate::solve::Solver;
use crate::text::grouped;
use crate::tiles::{Board, Goal, Notation, Random, TilePuzzle};
use layers::Layers;

/// The most walks that are checked for one board of a set depth.
const MAX_WALKS: usize = 1000;

/// After this many walks without a gain, hill climbing accepts a worse board, to leave a local optimum.
const PATIENCE: usize = 40;

/// The short side, the long side and the greatest distance from a goal with the blank in a corner,
/// for each tray of 11 to 16 cells (OEIS A151944).
const FARTHEST: [(usize, usize, u64); 6] =
    [(2, 6, 80), (3, 4, 53), (2, 7, 108), (3, 5, 84), (2, 8, 140), (4, 4, 80)];

/// [`Scrambler::walk`] cannot be interrupted, and this one takes a moment.
const LONGEST_WALK: u64 = 10_000_000;

/// The way of making boards that a front end's user chose.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Scramble {
    /// See [`Scrambler::uniform`].
    Uniform,
    /// See [`Scrambler::walk`].
    Walk(u64),
    /// See [`Scrambler::at_depth`].
    Depth(u64),
}

impl Scramble {
    /// Fails if both are given, or the walk is too long.
    pub fn new(walk: Option<u64>, depth: Option<u64>) -> Result<Self> {
        match (walk, depth) {
            (None, None) => Ok(Self::Uniform),
            (None, Some(depth)) => Ok(Self::Depth(depth)),
            (Some(_), Some(_)) => {
                Err(Error::usage(message!["give ", Field::Walk, " or ", Field::Depth, ", not both"]))
            }
            (Some(moves @ ..=LONGEST_WALK), None) => Ok(Self::Walk(moves)),
            (Some(_), None) => Err(Error::usage(message![
                Field::Walk,
                " takes at most ",
                grouped(LONGEST_WALK),
                " moves; leave it out for a uniform board"
            ])),
        }
    }

    /// The scrambler's next board.
    pub fn board(self, scrambler: &mut Scrambler, solver: &Solver) -> Result<Board> {
        match self {
            Self::Uniform => Ok(scrambler.uniform()),
            Self::Walk(moves) => {
                let job = solver.job();
                Ok(scrambler.random.walk_while(&scrambler.goal, moves, || job.check())?)
            }
            Self::Depth(depth) => scrambler.at_depth(depth, solver),
        }
    }
}

/// Makes solvable boards. A seed gives the same boards on every platform and in every release.
///
/// ```
/// use taquin::{Goal, Scrambler, Size, TilePuzzle};
///
/// let mut scrambler = Scrambler::new(Size::new(4, 4)?, &Goal::Last, 7)?;
/// assert!(TilePuzzle::new(scrambler.uniform(), Goal::Last)?.is_solvable());
/// # Ok::<(), taquin::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Scrambler {
    goal: Board,
    random: Random,
    layers: Option<Layers>,
}

impl Scrambler {
    /// Fails if the goal does not fit the tray.
    pub fn new(size: Size, goal: &Goal, seed: u64) -> Result<Self> {
        goal.board(size).map(|goal| Self::from_board(goal, seed))
    }

    /// Makes boards that can reach this one.
    pub fn from_board(goal: Board, seed: u64) -> Self {
        let layers = (goal.size().cells() <= Layers::MAX_CELLS).then(|| Layers::new(&goal));
        Self { goal, random: Random::new(seed), layers }
    }

    /// Any board that can reach the goal, each as likely as the others.
    pub fn uniform(&mut self) -> Board {
        self.random.solvable_board(&self.goal)
    }

    /// The goal after this many random moves, none of which undoes the one before.
    pub fn walk(&mut self, moves: u64) -> Board {
        self.random.walk(&self.goal, moves)
    }

    /// The goal after these moves. Fails as [`Notation::read`] does.
    pub fn after_moves(&self, moves: &str, notation: Notation) -> Result<Board> {
        Ok(self.goal.after(&notation.read(&self.goal, moves)?).expect("moves that were read are legal"))
    }

    /// A board whose shortest solution has exactly `depth` steps. Fails if the solver has a cost or another metric.
    ///
    /// Up to 10 cells, each such board is equally likely. Up to 16 cells it comes from random walks that
    /// `solver` checks, and is not uniform. The solver's time limit covers all the walks, and its other
    /// limits each one. After 1,000 walks this gives up, which is likely only near the greatest depth.
    pub fn at_depth(&mut self, depth: u64, solver: &Solver) -> Result<Board> {
        if let Some(option) = solver.options.variant() {
            return Err(Error::usage(message![
                Field::Depth,
                " counts single steps, so it does not take ",
                option
            ]));
        }
        let size = self.goal.size();
        let too_deep = |most: u64| {
            Error::usage(format!(
                "no {size} board is {depth} moves from this goal: none needs more than {most}"
            ))
        };
        if let Some(layers) = &mut self.layers {
            layers.reach(depth, &solver.job())?;
            return layers.choose(depth, |count| self.random.below(count)).map_err(too_deep);
        }
        match depth_bound(&self.goal) {
            Some(most) if depth > most => Err(too_deep(most)),
            Some(_) => self.climb(depth, solver),
            None => Err(Error::usage(message![
                Field::Depth,
                format!(" takes trays of up to 16 cells, and a {size} has {}: use ", size.cells()),
                Field::Walk
            ])),
        }
    }

    /// Hill climbing: walks on from the board whose depth is nearest so far. It looks only at optimal lengths,
    /// so the result does not depend on the solver's tables or threads.
    fn climb(&mut self, depth: u64, solver: &Solver) -> Result<Board> {
        let job = solver.job();
        let (mut board, mut reached, mut stalls) = (self.goal.clone(), 0, 0);
        for _ in 0..MAX_WALKS {
            let gap = depth.abs_diff(reached);
            // A move changes the depth by exactly 1, so the walk's parity must be the gap's.
            let detour = 2 * self.random.below(stalls.min(8) + 1) as u64;
            let tries = if reached < depth { 1 + stalls } else { 1 };
            let candidate = self.farthest_of_walks(&board, gap + detour, tries);
            let length = self.optimal_length(&candidate, &*within(solver, &job)?)?;
            if length == depth {
                return Ok(candidate);
            }
            let new_gap = depth.abs_diff(length);
            stalls = if new_gap < gap { 0 } else { stalls + 1 };
            if new_gap <= gap || stalls > PATIENCE {
                (board, reached, stalls) = (candidate, length, stalls % (PATIENCE + 1));
            }
        }
        Err(Error::stopped(message![
            format!(
                "found no board at depth {depth} in {MAX_WALKS} walks: such boards are rare, so try a smaller "
            ),
            Field::Depth
        ]))
    }

    /// Manhattan distance is a cheap hint at which walk went deepest.
    fn farthest_of_walks(&mut self, start: &Board, moves: u64, tries: usize) -> Board {
        let walks = (0..tries).map(|_| self.random.walk(start, moves));
        walks.max_by_key(|board| board.manhattan(&self.goal)).expect("there is at least one try")
    }

    fn optimal_length(&self, board: &Board, solver: &Solver) -> Result<u64> {
        let outcome = solver.solve(TilePuzzle::new(board.clone(), self.goal.clone())?);
        let unproved =
            || outcome.failure().unwrap_or_else(|| Error::stopped("a walk's depth could not be proved"));
        outcome.length().filter(|_| outcome.is_optimal()).ok_or_else(unproved)
    }
}

/// No board is farther from `goal`: each can go by way of the goal with its blank slid to a corner.
fn depth_bound(goal: &Board) -> Option<u64> {
    let (rows, cols) = (goal.size().rows(), goal.size().cols());
    let sides = (rows.min(cols), rows.max(cols));
    let (.., farthest) = FARTHEST.into_iter().find(|&(short, long, _)| (short, long) == sides)?;
    let (row, col) = goal.blank();
    Some(farthest + (row.min(rows - 1 - row) + col.min(cols - 1 - col)) as u64)
}
