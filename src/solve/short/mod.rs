//! Short solutions for boards of any size, and proofs for the easy ones.

mod assist;
mod beam;
mod chooser;
#[cfg(any(test, feature = "training"))]
mod coach;
mod court;
mod drift;
mod effort;
mod evaluation;
mod features;
mod history;
mod lines;
mod partial;
mod passes;
mod polish;
mod prover;
mod pull;
#[cfg(test)]
mod tests;
#[cfg(any(test, feature = "training"))]
pub mod training;
mod tray;

use std::time::{Duration, Instant};

use super::finding::{Ending, Finding, Proof};
use super::memory::BASE_BYTES;
use super::{Solver, Task};
use crate::grid::Direction;
use crate::runtime::{Counts, Event, Stop};
use crate::tiles::Board;
use effort::{Effort, Share};
use partial::Partial;
use prover::{Iteration, Prover};
use tray::Tray;

/// The work done without a time limit, in small states expanded: about a second on two cores.
const WORK: u64 = 15_000_000;
/// Up to this bound a board may be easy, and its proof gets the greater number of nodes.
const EASY_BOUND: u64 = 44;
const EASY_NODES: u64 = 40_000_000;
const OTHER_NODES: u64 = 400_000;
/// A time limit beyond this is spent on polishing.
const LONGEST_PASS: Duration = Duration::from_secs(24 * 3600);
/// The lengths of the stretches that are solved again, in turn.
const STRETCHES: [usize; 4] = [56, 36, 84, 128];

impl Solver {
    /// The start must be solvable.
    pub(super) fn solve_large(&self, start: &Board, goal: &Board, task: &Task) -> Finding<Vec<Direction>> {
        let (tray, mut effort) = (Tray::between(start, goal), self.effort(task));
        let mut prover = Prover::new(&tray);
        let quick = quick_nodes(EASY_NODES, task);
        let is_timed = !self.options.optimal && task.job.time_left().is_some();
        let mut moves = prove(&mut prover, usize::MAX, quick, &mut effort)
            .unwrap_or_else(|| shorten(&tray, prover.bound, is_timed, &mut effort));
        if self.options.optimal {
            moves = prove(&mut prover, moves.len(), |_| u64::MAX, &mut effort).unwrap_or(moves);
        }
        self.conclude(moves, prover.bound, effort)
    }

    /// Heads for the nearest of some partial boards, given a `proof` from a search that gave up.
    pub(super) fn solve_partly(
        &self,
        start: &Board,
        targets: &[Vec<Option<u16>>],
        (proof, stop): (&Proof, Stop),
        task: &Task,
    ) -> Option<Finding<Vec<Direction>>> {
        let size = start.size();
        let distance = |target: &&Vec<Option<u16>>| {
            let homes = start
                .tiles()
                .iter()
                .enumerate()
                .filter_map(|(cell, &tile)| Some((cell, target[usize::from(tile)]?)));
            homes.map(|(cell, home)| size.distance(cell, home.into())).sum::<usize>()
        };
        let mut nearest_first: Vec<_> = targets.iter().collect();
        nearest_first.sort_by_cached_key(distance);
        let partial = nearest_first.into_iter().find_map(|target| Partial::new(start, target))?;
        let mut effort = Effort { counts: proof.counts, widest: proof.max_frontier, ..self.effort(task) };
        let mut moves = match partial.names_most() {
            true => shorten(&partial.tray, proof.lower_bound, task.job.time_left().is_some(), &mut effort),
            false => partial.clone().fill_lines(),
        };
        moves.truncate(partial.needed(&moves));
        polish::polish(&mut moves, (size, start.blank_cell()), (STRETCHES[0], 300), WORK / 10, &mut effort);
        effort.stop = effort.stop.or(Some(stop).filter(|_| self.options.optimal));
        Some(self.conclude(moves, proof.lower_bound, effort))
    }

    fn effort<'a>(&'a self, task: &'a Task) -> Effort<'a> {
        let shares = if task.is_alone { 1 } else { self.cores.count() as u64 };
        let memory =
            task.job.limits.memory_bytes().saturating_sub(2 * BASE_BYTES + self.optimal.held_bytes())
                / shares;
        Effort {
            job: &task.job,
            cores: &self.cores,
            memory,
            counts: Counts::default(),
            widest: 1,
            best: None,
            stop: None,
        }
    }

    fn conclude(&self, moves: Vec<Direction>, lower_bound: u64, effort: Effort) -> Finding<Vec<Direction>> {
        let mut proof =
            Proof { lower_bound, counts: effort.counts, max_frontier: effort.widest, ..Proof::default() };
        let optimal = moves.len() as u64 <= lower_bound;
        let ending = match effort.stop {
            _ if effort.job.limits.max_depth.is_some_and(|most| moves.len() as u64 > most) => {
                Ending::Stopped(effort.stop.unwrap_or(Stop::Depth))
            }
            stop if self.options.optimal && !optimal => {
                proof.best = Some(moves);
                Ending::Stopped(stop.unwrap_or(Stop::Memory))
            }
            _ => Ending::Solved { moves, optimal },
        };
        Finding { ending, proof }
    }
}

/// The nodes that a first, brief proof may have generated, by its bound.
fn quick_nodes(easy_nodes: u64, task: &Task) -> impl Fn(u64) -> u64 {
    // Against the clock, a proof that is unlikely must not take the time of a solution.
    let hurry = task.job.time_left().map_or(u64::MAX, |left| (left.as_secs_f64() * 5e6) as u64);
    move |bound| hurry.min(if bound <= EASY_BOUND { easy_nodes } else { OTHER_NODES })
}

/// Raises the prover's bound until it meets a solution, the `known` length, or the limit of `nodes` for that bound.
fn prove(
    prover: &mut Prover,
    known: usize,
    nodes: impl Fn(u64) -> u64,
    effort: &mut Effort,
) -> Option<Vec<Direction>> {
    while prover.bound < known as u64 && effort.job.limits.max_depth.is_none_or(|most| prover.bound <= most) {
        match prover.iterate(nodes(prover.bound).saturating_sub(effort.counts.generated), effort) {
            Iteration::Found(moves) => return Some(moves),
            Iteration::Exhausted => {}
            Iteration::Stopped => break,
        }
    }
    None
}

/// The shortest solution that ever wider beams and then polishing can find. It always finds one.
fn shorten(start: &Tray, lower_bound: u64, is_timed: bool, effort: &mut Effort) -> Vec<Direction> {
    let report = |length: usize, effort: &mut Effort| {
        effort.best = Some((length as u64, lower_bound));
        effort.job.control.report(Event::Improved { length: length as u64, lower_bound });
    };
    let mut reduced = start.clone();
    let Some(region) = passes::reduce(&mut reduced, effort) else { return reduced.moves };
    let rest = reduced.part(region);

    // What is left of a huge board is too small a part of its solution to earn all the work.
    let work = if reduced.moves.len() > 200_000 { WORK / 5 } else { WORK };

    let (mut best, mut layers) =
        (None::<Vec<Direction>>, 2 * rest.manhattan() + beam::patience(rest.size) / 2);
    for &(part, end) in passes::plan(&rest, is_timed) {
        let share = match effort.job.time_left().filter(|_| is_timed) {
            Some(left) => Share::Until(Instant::now() + left.min(LONGEST_PASS).mul_f64(part)),
            None => Share::Work((work as f64 * part) as u64),
        };
        let moves = passes::solve_from(end, &rest, share, layers, effort);
        best = best.filter(|best| best.len() <= moves.len()).or(Some(moves));
        let shortest = best.as_ref().map_or(0, Vec::len);
        report(reduced.moves.len() + shortest, effort);
        layers = shortest;
        if effort.stop.is_some() || (reduced.moves.len() + shortest) as u64 <= lower_bound {
            break;
        }
    }
    reduced.play(&best.unwrap_or_default());

    let mut moves = reduced.moves;
    for round in 0..if is_timed { usize::MAX } else { 1 } {
        if effort.allows(Counts::default()).is_err() || moves.len() as u64 <= lower_bound {
            break;
        }
        // Each round cuts the moves in other places, and takes wider beams.
        let length = STRETCHES[round % STRETCHES.len()] + round / STRETCHES.len() % 64 * 6;
        let width = (WORK / 20 / moves.len() as u64).max(100) << (round / 2).min(16);
        let work = if is_timed { u64::MAX } else { WORK / 10 };
        polish::polish(&mut moves, (start.size, start.blank), (length, width), work, effort);
        report(moves.len(), effort);
    }
    moves
}
