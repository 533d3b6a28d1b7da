//! What the short solver does for a proof with tables. Each search adds its counts to the proof's.

use super::effort::{Effort, Share};
use super::passes::End;
use super::prover::Prover;
use super::tray::Tray;
use super::{EASY_NODES, OTHER_NODES, passes, prove, quick_nodes};
use crate::grid::Direction;
use crate::runtime::{Event, Stop};
use crate::solve::finding::Proof;
use crate::solve::{Solver, Task};
use crate::tiles::Board;

impl Solver {
    /// A solution from one beam of about this much `work`, and whether no limit cut the beam short.
    pub(in crate::solve) fn run_beam(
        &self,
        (start, goal): (&Board, &Board),
        work: u64,
        best: Option<u64>,
        task: &Task,
        proof: &mut Proof,
    ) -> (Vec<Direction>, bool) {
        let (mut tray, lower_bound) = (Tray::between(start, goal), proof.lower_bound);
        let mut effort =
            Effort { best: best.map(|best| (best, lower_bound)), ..self.effort_after(proof, task) };
        if let Some(region) = passes::reduce(&mut tray, &mut effort) {
            let rest = tray.part(region);
            let layers = best.map_or(2 * rest.manhattan(), |best| best as usize).max(1);
            tray.play(&passes::solve_from(End::Start, &rest, Share::Work(work), layers, &mut effort));
        }
        (proof.counts, proof.max_frontier) = (effort.counts, effort.widest);
        let length = best.unwrap_or(u64::MAX).min(tray.moves.len() as u64);
        task.job.control.report(Event::Improved { length, lower_bound });
        (tray.moves, effort.stop.is_none())
    }

    /// Raises the bound without tables, at most to the `known` length, and tells `raised` each time.
    /// Returns a shortest solution, or else the limit that stopped it, if one did.
    pub(in crate::solve) fn run_prover(
        &self,
        (start, goal): (&Board, &Board),
        is_brief: bool,
        known: Option<u64>,
        task: &Task,
        (proof, raised): (&mut Proof, &dyn Fn(&Proof)),
    ) -> Result<Vec<Direction>, Option<Stop>> {
        let (mut prover, mut effort) =
            (Prover::new(&Tray::between(start, goal)), self.effort_after(proof, task));
        prover.bound = prover.bound.max(proof.lower_bound);
        // With tables in memory, little is saved by doing without them.
        let quick = quick_nodes(if self.optimal.held_bytes() > 0 { OTHER_NODES } else { EASY_NODES }, task);
        let nodes = |bound| if is_brief { quick(bound) } else { u64::MAX };
        loop {
            let bound = prover.bound;
            let moves =
                prove(&mut prover, known.unwrap_or(u64::MAX).min(bound + 1) as usize, nodes, &mut effort);
            (proof.lower_bound, proof.counts) = (prover.bound, effort.counts);
            if moves.is_some() || prover.bound == bound {
                return moves.ok_or(effort.stop);
            }
            raised(proof);
        }
    }

    fn effort_after<'a>(&'a self, proof: &Proof, task: &'a Task) -> Effort<'a> {
        Effort { counts: proof.counts, widest: proof.max_frontier.max(1), ..self.effort(task) }
    }
}
