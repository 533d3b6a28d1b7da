//! A heuristic, aimed at one goal.

use std::sync::Arc;

use super::geometric::{Target, steps};
use super::walking::Walking;
use super::{CustomHeuristic, Heuristic};
use crate::error::{Error, Result};
use crate::grid::Size;
use crate::pdb::{Frame, Table};
use crate::search::{Estimate, Guarantee};
use crate::tiles::Packed;
use crate::tiles::{Board, TilePuzzle};

/// A [`Heuristic`] aimed at one puzzle's goal, from [`Solver::estimator`](crate::Solver::estimator).
/// With several goals it gives the least of their estimates, and with a goal that it cannot read, 0.
///
/// ```
/// use taquin::{Goal, Heuristic, Options, Solver, TilePuzzle};
///
/// let puzzle = TilePuzzle::new("7 2 4/5 0 6/8 3 1".parse()?, Goal::First)?;
/// let manhattan = Solver::new(Options::new())?.estimator(&Heuristic::Manhattan, &puzzle)?;
/// assert_eq!(manhattan.estimate(puzzle.start()), 18.0);
/// # Ok::<(), taquin::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct TileEstimator {
    size: Size,
    measure: Arc<Measure>,
    /// For a sum over tiles on a small tray: what each byte of a packed board adds.
    byte_sums: Option<Arc<[[u8; 256]; 8]>>,
    guarantee: Guarantee,
}

#[derive(Debug)]
enum Measure {
    Geometric(fn(&Target, &[u16]) -> f64, Vec<Target>),
    Walking(Vec<Walking>),
    Tables(Vec<(Board, Frame, Vec<Arc<Table>>)>),
    Custom(CustomHeuristic, Vec<Board>),
}

impl TileEstimator {
    /// `tables` gets the pattern tables for a goal board, as they lie in its frame.
    pub(crate) fn new(
        heuristic: &Heuristic,
        puzzle: &TilePuzzle,
        mut tables: impl FnMut(&Board) -> Result<Vec<Arc<Table>>>,
    ) -> Result<Self> {
        let size = puzzle.start().size();
        let unfit = |needs: &str| Error::usage(format!("the heuristic {heuristic} needs {needs}"));
        let boards = || puzzle.goal_boards().ok_or_else(|| unfit("goals that are whole boards"));
        let geometric = |measure| {
            let targets = puzzle.targets().unwrap_or_default();
            Measure::Geometric(measure, targets.iter().map(|homes| Target::new(size, homes)).collect())
        };
        let measure = match heuristic {
            Heuristic::Misplaced => geometric(Target::misplaced),
            Heuristic::Manhattan => geometric(Target::manhattan),
            Heuristic::Reversals => geometric(Target::reversals),
            Heuristic::Euclidean => geometric(Target::euclidean),
            Heuristic::LinearConflict => geometric(Target::linear_conflict),
            Heuristic::WalkingDistance
                if size.cells() > Walking::MAX_CELLS || size.rows().max(size.cols()) > Walking::MAX_SIDE =>
            {
                return Err(unfit(&format!("up to 16 cells and no side over 6, but the tray is {size}")));
            }
            Heuristic::WalkingDistance => Measure::Walking(boards()?.iter().map(Walking::new).collect()),
            Heuristic::Pattern if !Packed::fits(size) => {
                return Err(unfit(&format!("up to 16 cells, but the tray is {size}")));
            }
            Heuristic::Pattern => {
                let with_tables =
                    |goal: Board| tables(&goal).map(|tables| (goal.clone(), Frame::of(&goal), tables));
                Measure::Tables(boards()?.into_iter().map(with_tables).collect::<Result<_>>()?)
            }
            Heuristic::Distance | Heuristic::Blocking => return Err(unfit("a puzzle of blocks")),
            Heuristic::Custom(custom) => Measure::Custom(custom.clone(), boards()?),
        };
        let guarantee = match &measure {
            Measure::Custom(..) => Guarantee::None,
            // A table says nothing sound of a board that cannot reach its goal, and only one goal may be reachable.
            Measure::Tables(goals) if goals.len() > 1 => Guarantee::Admissible,
            _ => Guarantee::Consistent,
        };
        let byte_sums = match (heuristic, &measure) {
            (Heuristic::Misplaced | Heuristic::Manhattan, Measure::Geometric(_, targets))
                if targets.len() == 1 && Packed::fits(size) =>
            {
                Some(byte_sums(
                    size,
                    &targets[0],
                    if *heuristic == Heuristic::Misplaced { 1 } else { u32::MAX },
                ))
            }
            _ => None,
        };
        Ok(Self { size, measure: Arc::new(measure), byte_sums, guarantee })
    }

    /// The same estimates, for a search whose goal is another.
    pub(crate) fn misaimed(self) -> Self {
        Self { guarantee: Guarantee::None, ..self }
    }

    /// The estimate for a board. It is NaN for one of another size than the puzzle's.
    pub fn estimate(&self, board: &Board) -> f64 {
        if board.size() == self.size { self.of_tiles(board.tiles()) } else { f64::NAN }
    }

    fn of_tiles(&self, tiles: &[u16]) -> f64 {
        let board = || Board::from_permutation(self.size, tiles);
        match &*self.measure {
            Measure::Geometric(measure, targets) => {
                least(targets.iter().map(|target| measure(target, tiles)))
            }
            Measure::Walking(goals) => least(goals.iter().map(|goal| goal.estimate(tiles))),
            Measure::Tables(goals) => least(goals.iter().map(|(goal, frame, tables)| {
                let homes = frame.homes(&board(), goal);
                tables.iter().map(|table| table.distance(&homes)).sum::<usize>() as f64
            })),
            Measure::Custom(custom, goals) => least(goals.iter().map(|goal| custom.0(&board(), goal))),
        }
    }
}

/// It is 0 if there are none, and NaN if any is.
fn least(estimates: impl Iterator<Item = f64>) -> f64 {
    estimates.reduce(|least, next| if next < least || next.is_nan() { next } else { least }).unwrap_or(0.0)
}

/// Each tile adds its distance from home, but no more than `most`.
fn byte_sums(size: Size, target: &Target, most: u32) -> Arc<[[u8; 256]; 8]> {
    let mut adds = [[0; 16]; 16];
    for (cell, adds) in adds.iter_mut().enumerate().take(size.cells()) {
        let (row, col) = size.place(cell);
        for (tile, adds) in adds.iter_mut().enumerate().take(size.cells()) {
            *adds = target
                .home(tile as u16)
                .map_or(0, |home| steps((row as u8, col as u8), home).min(most) as u8);
        }
    }
    Arc::new(std::array::from_fn(|byte| {
        std::array::from_fn(|pair| adds[2 * byte][pair % 16] + adds[2 * byte + 1][pair / 16])
    }))
}

impl Estimate<Board> for TileEstimator {
    fn estimate(&self, board: &Board) -> f64 {
        self.estimate(board)
    }

    fn guarantee(&self) -> Guarantee {
        self.guarantee
    }
}

impl Estimate<Packed> for TileEstimator {
    #[inline(always)]
    fn estimate(&self, board: &Packed) -> f64 {
        match &self.byte_sums {
            Some(sums) => sums
                .iter()
                .zip(board.bytes())
                .map(|(sums, byte)| u32::from(sums[usize::from(byte)]))
                .sum::<u32>()
                .into(),
            None => self.of_tiles(&board.unpacked()[..self.size.cells()]),
        }
    }

    fn guarantee(&self) -> Guarantee {
        self.guarantee
    }
}
