//! Picks the method for a puzzle of tiles.

use std::sync::{Mutex, MutexGuard};

use super::few_tiles::FewTiles;
use super::finding::{Ending, Finding, Proof};
use super::optimal::Reach;
use super::work::{Ledger, Spent};
use super::{Solver, Task};
use crate::error::{Error, ErrorKind, Result};
use crate::grid::Metric;
use crate::grid::{Direction, Size};
use crate::heuristics::{Heuristic, TileEstimator};
use crate::pdb::MAX_CELLS;
use crate::puzzle::Moves;
use crate::runtime::lock;
use crate::runtime::{Limits, Stop};
use crate::search::{Algorithm, Strategy};
use crate::tiles::{Board, Packed, Stored, TilePuzzle};

/// Up to this many cells the tuned solver proves its answer unasked.
pub(crate) const ALWAYS_PROVED_CELLS: usize = 16;
/// A goal set that leaves no more cells open than this is solved as a list of whole boards.
const OPEN_CELLS_LISTED: usize = 4;
const MAX_BOARDS_LISTED: usize = 100;
/// What A* may spend on a goal set of a large tray, in nodes for a pattern of few tiles, and else in cells.
const FEW_TILES_NODES: u64 = 4_000_000;
const CELLS_LOOKED_AT: u64 = 50_000_000;

type Found = Result<Finding<Vec<Direction>>>;

impl Solver {
    pub(super) fn solve_tiles(&self, puzzle: &TilePuzzle, task: &Task) -> Result<Finding<Moves>> {
        self.options.metric.map_or(Ok(()), Metric::suit_tiles)?;
        if let Some(reason) = self.refute_tiles(puzzle) {
            return Ok(Finding::unsolvable(reason));
        }
        let mut finding = match (self.options.strategy.algorithm, puzzle.goal_board()) {
            (Algorithm::Auto, Some(goal)) => self.solve_to_board(puzzle.start(), goal, task),
            (Algorithm::Auto, None) => self.solve_to_set(puzzle, task),
            _ => self.solve_as_asked(puzzle, task),
        }?;
        let solution = if let Ending::Solved { moves, .. } = &finding.ending { Some(moves) } else { None };
        if let Some(moves) = solution.or(finding.proof.best.as_ref()) {
            let is_goal = puzzle.start().after(moves).map(|end| puzzle.is_goal(&end));
            if is_goal == Ok(false) && puzzle.goal().has_test() {
                return Err(Error::usage("the goal test accepted a board, and then refused the same one"));
            }
            assert!(is_goal == Ok(true), "the moves for {} do not replay", puzzle.start());
        }
        if !matches!(finding.ending, Ending::Solved { optimal: true, .. }) {
            let manhattan = match puzzle.goal_board() {
                Some(goal) => puzzle.start().manhattan(goal),
                None => self.estimator(&Heuristic::Manhattan, puzzle)?.estimate(puzzle.start()) as u64,
            };
            finding.proof.lower_bound = finding.proof.lower_bound.max(manhattan);
        }
        Ok(finding.map(Moves::Tiles))
    }

    pub(super) fn refute_tiles(&self, puzzle: &TilePuzzle) -> Option<String> {
        (!self.options.no_parity_check && !puzzle.is_solvable()).then(|| puzzle.explain_solvability())
    }

    /// Whether the tuned solver takes a board on this tray to the pattern tables.
    pub(super) fn proves_with_tables(&self, size: Size) -> bool {
        size.cells() <= self.listed_cells() || self.options.partition.is_some()
    }

    fn listed_cells(&self) -> usize {
        if self.options.optimal { MAX_CELLS } else { ALWAYS_PROVED_CELLS }
    }

    fn solve_to_board(&self, start: &Board, goal: &Board, task: &Task) -> Found {
        if task.ledger.is_none() && !self.proves_with_tables(goal.size()) {
            return Ok(self.solve_large(start, goal, task));
        }
        self.optimal.check_goal(goal)?;
        let mut proof = Proof::default();
        if task.ledger.is_none()
            && let Some(moves) = self.optimal.look_up((start, goal), task, &mut proof)
        {
            return Ok(Finding::proved(moves, proof));
        }
        let own = Mutex::new(Ledger::between(start, goal));
        let ledger = task.ledger.unwrap_or(&own);
        let ending = self.resume(ledger, Reach::Proof, task);
        Ok(self.settle(lock(ledger).finding(ending), goal.size()))
    }

    /// Decides what becomes of the solution that a stopped proof has in hand.
    fn settle(&self, mut finding: Finding<Vec<Direction>>, size: Size) -> Finding<Vec<Direction>> {
        let best = &mut finding.proof.best;
        best.take_if(|moves| self.options.limits.max_depth.is_some_and(|most| moves.len() as u64 > most));
        if let Some(moves) = best.take_if(|_| !self.options.optimal && size.cells() > ALWAYS_PROVED_CELLS) {
            finding.ending = Ending::Solved { moves, optimal: false };
        }
        finding
    }

    fn solve_to_set(&self, puzzle: &TilePuzzle, task: &Task) -> Found {
        if let Some(goals) = reachable_goals(puzzle, self.listed_cells()) {
            return self.solve_to_nearest(puzzle.start(), &goals, task);
        }
        let (start, targets) = (puzzle.start(), puzzle.targets().unwrap_or_default());
        let is_large = start.size().cells() > ALWAYS_PROVED_CELLS && !targets.is_empty();
        let few = if let [target] = &targets[..] { FewTiles::new(start, target) } else { None };
        // On a large tray the proof gets a fixed number of nodes, and at most half of the time.
        let mut limits = *task.job.limits;
        if is_large && !self.options.optimal {
            let nodes = if few.is_some() {
                FEW_TILES_NODES
            } else {
                CELLS_LOOKED_AT / (start.size().cells() * targets.len()) as u64
            };
            limits.max_generated = Some(limits.max_generated.map_or(nodes, |most| most.min(nodes)));
            limits.time_limit = limits.time_limit.map(|time| time / 2);
        }
        let (trial, astar) =
            (Task { job: task.job.with_limits(&limits), ..*task }, Strategy::new(Algorithm::AStar));
        let mut finding = match &few {
            Some(few) => self.run_engine((few, few), astar, &trial)?,
            None => {
                let estimator = self.estimator_within(&Heuristic::LinearConflict, puzzle, &task.job)?;
                self.run_on_tiles(puzzle, &estimator, astar, &trial)?
            }
        };
        let heuristic = if few.is_some() { Heuristic::Pattern } else { Heuristic::LinearConflict };
        (finding.proof.heuristic, finding.proof.start_h) = (Some(heuristic.name()), None);
        if let (true, Ending::Stopped(stop)) = (is_large, &finding.ending)
            && let Some(short) = self.solve_partly(start, &targets, (&finding.proof, *stop), task)
        {
            return Ok(short);
        }
        Ok(finding)
    }

    /// Runs one iteration at a time, for whichever goal has the lowest bound, so the first solution is a shortest.
    fn solve_to_nearest(&self, start: &Board, goals: &[Board], task: &Task) -> Found {
        goals.iter().try_for_each(|goal| self.optimal.check_goal(goal))?;
        let ledgers: Vec<_> = goals.iter().map(|goal| Mutex::new(Ledger::between(start, goal))).collect();
        let mut spent = Spent::default();
        let (ledger, ending) = loop {
            let turn = |&(ledger, goal): &(_, _)| {
                let ledger: MutexGuard<Ledger> = lock(ledger);
                (ledger.lower_bound(), !ledger.is_proved(), goal)
            };
            let (ledger, _) =
                ledgers.iter().zip(goals).min_by_key(turn).expect("a solvable puzzle has a goal");
            // The goals share their counts, so that the limits hold for all of them together.
            lock(ledger).spent = spent;
            let bound = lock(ledger).lower_bound();
            if task.job.limits.max_depth.is_some_and(|most| bound > most) {
                break (ledger, Err(Stop::Depth));
            }
            let limits = Limits { max_depth: Some(bound), ..*task.job.limits };
            match self.advance(ledger, Reach::Proof, &Task { job: task.job.with_limits(&limits), ..*task }) {
                Err(Stop::Depth) => spent = lock(ledger).spent.clone(),
                ending => break (ledger, ending),
            }
        };
        let mut finding = lock(ledger).finding(ending);
        if ending.is_err() {
            let best = ledgers.iter().filter_map(|ledger| lock(ledger).best_moves().map(<[_]>::to_vec));
            finding.proof.best = best.min_by_key(Vec::len);
            finding.proof.lower_bound =
                ledgers.iter().map(|ledger| lock(ledger).lower_bound()).min().unwrap_or(0);
        }
        Ok(self.settle(finding, start.size()))
    }

    fn solve_as_asked(&self, puzzle: &TilePuzzle, task: &Task) -> Found {
        let estimator = match self.chosen_estimator(puzzle, &task.job) {
            Err(error) if error.kind() == ErrorKind::Stopped => {
                return Ok(Finding::proved(
                    Err(task.job.check().err().unwrap_or(Stop::Memory)),
                    Proof::default(),
                ));
            }
            estimator => estimator?,
        };
        let strategy = self.options.strategy;
        let mut finding = self.run_on_tiles(puzzle, &estimator, strategy, task)?;
        let heuristic = self.options.heuristic.as_ref().unwrap_or(&Heuristic::Manhattan);
        finding.proof.heuristic = strategy.algorithm.uses_heuristic().then(|| heuristic.name());
        if let Some(goal) = puzzle
            .goal_board()
            .filter(|_| *heuristic == Heuristic::Pattern && self.options.heuristic_goal.is_none())
        {
            finding.proof.tables = Some(self.optimal.classroom_partition_drawn(goal).into());
        }
        Ok(finding)
    }

    fn run_on_tiles(
        &self,
        puzzle: &TilePuzzle,
        estimator: &TileEstimator,
        strategy: Strategy,
        task: &Task,
    ) -> Found {
        let order = self.options.order.unwrap_or_default();
        match Packed::fits(puzzle.start().size()) {
            true => self.run_engine((&Stored::<Packed>::new(puzzle, order), estimator), strategy, task),
            false => self.run_engine((&Stored::<Board>::new(puzzle, order), estimator), strategy, task),
        }
    }
}

/// The goal boards that the start can reach, if they are few and their tray has at most `most_cells`.
fn reachable_goals(puzzle: &TilePuzzle, most_cells: usize) -> Option<Vec<Board>> {
    let size = puzzle.start().size();
    let targets = puzzle
        .targets()
        .filter(|targets| size.cells() <= most_cells && targets.len() <= MAX_BOARDS_LISTED)?;
    let mut goals = Vec::new();
    for homes in targets {
        if homes.iter().filter(|home| home.is_none()).count() > OPEN_CELLS_LISTED {
            return None;
        }
        complete(&homes, &mut Vec::new(), &mut |cells| {
            let mut tiles = vec![0; cells.len()];
            cells.iter().zip(0..).for_each(|(&cell, tile)| tiles[usize::from(cell)] = tile);
            goals.push(Board::from_permutation(size, tiles));
        });
    }
    goals.retain(|goal| {
        TilePuzzle::new(puzzle.start().clone(), goal.clone()).is_ok_and(|one| one.is_solvable())
    });
    (1..=MAX_BOARDS_LISTED).contains(&goals.len()).then_some(goals)
}

/// Calls `visit` with each way to give a cell to every tile that has no home.
fn complete(homes: &[Option<u16>], cells: &mut Vec<u16>, visit: &mut impl FnMut(&[u16])) {
    let Some(&home) = homes.get(cells.len()) else { return visit(cells) };
    for cell in 0..homes.len() as u16 {
        if home.map_or(!homes.contains(&Some(cell)) && !cells.contains(&cell), |home| home == cell) {
            cells.push(cell);
            complete(homes, cells, visit);
            cells.pop();
        }
    }
}
