//! What the short solver does for a proof with tables.

use super::effort::{Effort, Share};
use super::passes::{self, End, Method};
use super::prover::{EASY_NODES, OTHER_NODES, Prover, prove, quick_nodes};
use super::working_board::WorkingBoard;
use crate::grid::{Direction, Length};
use crate::runtime::Event;
use crate::solvers::{Ending, Statistics, Task};
use crate::tiles::Board;

/// What earlier searches established. Each search here adds to it.
pub(crate) struct Known {
    pub lower_bound: Length,
    /// The steps of the shortest solution so far.
    pub best: Option<u64>,
    pub statistics: Statistics,
}

/// A solution from one beam of about this much `work`, and whether no limit cut the beam short.
pub(crate) fn run_beam(
    (start, goal): (&Board, &Board),
    work: u64,
    known: &mut Known,
    task: &Task,
) -> (Vec<Direction>, bool) {
    let (board, lower_bound) = (WorkingBoard::between(start, goal), known.lower_bound.moves);
    let mut effort =
        Effort { best: known.best.map(|best| (best, lower_bound)), ..Effort::new(task, &known.statistics) };
    let layers = known.best.map_or(2 * board.manhattan(), |best| best as usize);
    let moves =
        passes::solve_by(Method::Beam, End::Start, &board, Share::Work(work), Some(layers), &mut effort)
            .expect("a beam takes a tray that has tables");
    (known.statistics.counts, known.statistics.max_frontier) = (effort.counts, effort.widest);
    let length = known.best.unwrap_or(u64::MAX).min(moves.len() as u64);
    task.job.control.report(Event::Improved { length, lower_bound });
    (moves, effort.stop.is_none())
}

/// Raises the bound without tables, at most to the best length known, and tells `raised` each time.
/// It has an ending if it found a shortest solution, or a limit stopped it.
pub(crate) fn raise_bound(
    (start, goal): (&Board, &Board),
    is_brief: bool,
    known: &mut Known,
    raised: &dyn Fn(&Known),
    task: &Task,
) -> Option<Ending<Vec<Direction>>> {
    let mut prover = Prover::new(&WorkingBoard::between(start, goal));
    let mut effort = Effort::new(task, &known.statistics);
    prover.bound = prover.bound.max(known.lower_bound.moves);
    // With tables in memory, little is saved by doing without them.
    let quick = quick_nodes(if task.store.held_bytes() > 0 { OTHER_NODES } else { EASY_NODES }, &task.job);
    let nodes = |bound| if is_brief { quick(bound) } else { u64::MAX };
    loop {
        let bound = prover.bound;
        let below = known.best.unwrap_or(u64::MAX).min(bound + 1) as usize;
        let moves = prove(&mut prover, below, nodes, &mut effort);
        (known.lower_bound, known.statistics.counts) = (Length::steps(prover.bound), effort.counts);
        if moves.is_some() || prover.bound == bound {
            return moves.map(Ok).or(effort.stop.map(Err)).map(Ending::proved);
        }
        raised(known);
    }
}
