//! A plain IDA* that nobody steps drops successors over the bound without a turn of their own.
//! That is faster, and ends with the same counts.

use super::Deepening;
use crate::runtime::Stop;
use crate::search::workspace::{Rules, Workspace};
use crate::search::{Algorithm, Estimate, GoalTest, NodeId, Problem, Prune, Step, TOLERANCE};

/// The most turns in a dive. The limits are looked at between dives.
const DIVE: usize = 16;

#[inline(always)]
pub(super) fn sifts<P: Problem, H>(work: &Workspace<P, H>, rules: Rules) -> bool {
    rules.is_plain
        && (rules.algorithm, rules.prune, rules.goal_test)
            == (Algorithm::IdaStar, Prune::Parent, GoalTest::Expand)
        && work.problem.has_unit_costs()
}

impl<P: Problem> Deepening<P> {
    /// Gives several sifted successors their turns, and returns the last step.
    #[inline(always)]
    pub(super) fn dive<H: Estimate<P::State>>(
        &mut self,
        work: &mut Workspace<P, H>,
        rules: Rules,
    ) -> Result<Step, Stop> {
        let mut node = NodeId(0);
        for _ in 0..DIVE {
            let Some((parent, action, state, cost)) = self.untried.pop() else { break };
            work.tree.truncate(parent.index() + 1);
            let g = work.generate(rules, parent, cost)?;
            if work.problem.is_goal(&state) {
                node = work.add_child(parent, action, state, g);
                self.uncount_later_siblings(work, rules, node);
                return Ok(Step::Found(node));
            }
            // The tree holds only the path, so a node's number is its depth.
            node = NodeId(parent.0 + 1);
            let sifted = self.sift(work, node, &state, Some(parent));
            work.add_child(parent, action, state, g);
            work.count_expansion(rules, node)?;
            sifted?;
            work.note_frontier(node.index() + 2);
        }
        Ok(Step::Expanded(node))
    }

    /// Counts the successors that are over the bound at once, and leaves only the others to be tried.
    #[inline(always)]
    pub(super) fn sift<H: Estimate<P::State>>(
        &mut self,
        work: &mut Workspace<P, H>,
        node: NodeId,
        state: &P::State,
        parent: Option<NodeId>,
    ) -> Result<(), Stop> {
        let (g, most) = (f64::from(node.0) + 1.0, self.bound + TOLERANCE);
        let (mut dropped, mut least, mut is_sound) = (0, f64::INFINITY.to_bits(), true);
        let (fresh, undone) = (&mut self.fresh, parent.map(|parent| &work.tree[parent].state));
        // Nothing here branches on which successor is undone or over, which no processor can predict.
        work.problem.successors(
            state,
            #[inline(always)]
            |action, state, _| {
                let is_undone = undone == Some(&state);
                fresh.push((action, state));
                fresh.truncate(fresh.len() - usize::from(is_undone));
            },
        );
        while let Some((action, state)) = fresh.pop() {
            let h = work.heuristic.estimate(&state);
            let is_over = g + h > most;
            self.untried.push((node, action, state, 1.0));
            self.untried.truncate(self.untried.len() - usize::from(is_over));
            dropped += u64::from(is_over);
            // Numbers that are not negative have the order of their bits.
            least = least.min(std::hint::select_unpredictable(is_over, h.to_bits(), u64::MAX));
            is_sound &= h >= 0.0;
        }
        work.counts.generated += dropped;
        let needed = g + f64::from_bits(least);
        self.next_bound = if needed < self.next_bound { needed } else { self.next_bound };
        if is_sound { Ok(()) } else { Err(Stop::BadEstimate) }
    }

    /// Takes back the count of the sifted successors whose turn would have come after the goal.
    #[cold]
    fn uncount_later_siblings<H: Estimate<P::State>>(
        &self,
        work: &mut Workspace<P, H>,
        rules: Rules,
        goal: NodeId,
    ) {
        let mut later = 0;
        for (child, parent) in work.tree.ancestry(goal).zip(work.tree.ancestry(goal).skip(1)) {
            let mut is_later = false;
            work.successors(rules, parent, |_, state, _| {
                later +=
                    u64::from(is_later && work.g(child) + work.h(rules, &state) > self.bound + TOLERANCE);
                is_later |= state == work.tree[child].state;
            });
        }
        work.counts.generated -= later;
    }
}
