//! A short, fixed piece of work. Its node count changes only when the search does.

use serde::Serialize;

use super::scramble::Scrambler;
use crate::error::Result;
use crate::grid::Size;
use crate::runtime::Control;
use crate::runtime::clock::Instant;
use crate::solve::{Options, Solver};
use crate::tiles::{Board, Goal, TilePuzzle};

const BOARDS: usize = 100;
const SEED: u64 = 15;
const PARTITION: &str = "_abb/aabb/aabb/accc";

#[derive(Clone, Debug, PartialEq, Serialize)]
pub(crate) struct BenchReport {
    pub boards: usize,
    /// The nodes generated in all.
    pub signature: u64,
    pub seconds: f64,
    pub nodes_per_second: f64,
}

/// Solves seeded uniform 15-puzzles for the blank-first goal, on one thread and with fixed tables.
pub(crate) fn run(mut options: Options, control: &Control) -> Result<BenchReport> {
    options.partition.get_or_insert_with(|| PARTITION.to_owned());
    let solver = Solver::new(options.threads(1))?.with_control(control.clone());
    let mut scrambler = Scrambler::new(Size::new(4, 4)?, &Goal::First, SEED)?;
    let boards: Vec<Board> = (0..BOARDS).map(|_| scrambler.uniform()).collect();

    // This builds or loads the tables before the clock starts.
    nodes_to_solve(&boards[0], &solver)?;
    let started = Instant::now();
    let signature = boards.iter().map(|board| nodes_to_solve(board, &solver)).sum::<Result<u64>>()?;
    let seconds = started.elapsed().as_secs_f64();
    Ok(BenchReport { boards: BOARDS, signature, seconds, nodes_per_second: signature as f64 / seconds })
}

fn nodes_to_solve(board: &Board, solver: &Solver) -> Result<u64> {
    let outcome = solver.solve(TilePuzzle::new(board.clone(), Goal::First)?);
    outcome.failure().map_or(Ok(outcome.generated()), Err)
}
