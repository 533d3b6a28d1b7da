//! Keeps a solution in hand for when the proof cannot finish, and decides how much work that is worth.
//!
//! A proof that stays small is left alone. Beside a large one the beams get a small part of the work, and half of
//! it once a limit draws near. Without a time limit all of this goes by counts, so it is the same on every machine.

use super::one_space;
use super::short::{Finder, Memory};
use crate::blocks::{BlockProblem, Shift};
use crate::runtime::{Counts, Event, Job, Stop};
use crate::solvers::{Ending, Finding};

/// A proof is large once it has generated this many nodes, or its next layer alone will generate this many.
const LARGE_PROOF: u64 = 32_000_000;
const LARGE_LAYER: u64 = 2_000_000;
/// Until its next layer will generate this many, it is left alone whatever its limits.
const SMALL_LAYER: u64 = 20_000;
/// A limit draws near when this part of it is used.
const NEAR: f64 = 0.4;
/// What the beams get when they run alone: to improve a solution, and to find one.
const IMPROVING: u64 = 16_000_000;
const FINDING: u64 = 256_000_000;
/// A round that has begun may take this much work, or four times what is due.
const ROUND: u64 = 64_000_000;

/// How far the proof has come.
#[derive(Clone, Copy, Default)]
pub(super) struct Progress {
    pub counts: Counts,
    pub lower_bound: u64,
    /// About the nodes that its next layer will generate.
    pub next_layer: u64,
}

pub(super) struct Fallback<'a> {
    problem: &'a BlockProblem,
    job: Job<'a>,
    checks_parity: bool,
    /// It is made when it is first needed.
    finder: Option<Finder<'a>>,
    /// The part of the nearest limit that the beams have used.
    share: f64,
}

impl<'a> Fallback<'a> {
    pub fn new(problem: &'a BlockProblem, job: Job<'a>, checks_parity: bool) -> Self {
        Self { problem, job, checks_parity, finder: None, share: 0.0 }
    }

    /// The moves of the solution in hand.
    pub fn length(&self) -> Option<u64> {
        self.finder.as_ref()?.length()
    }

    pub fn counts(&self) -> Counts {
        self.finder.as_ref().map_or_else(Counts::default, |finder| finder.counts)
    }

    /// The ending once the proof has ruled out all that is shorter than the solution in hand.
    pub fn proved(&self) -> Option<Ending<Vec<Shift>>> {
        let moves = self.finder.as_ref()?.best()?;
        let is_too_deep = self.job.limits.is_too_deep(moves.len() as u64);
        Some(Ending::proved(if is_too_deep { Err(Stop::Depth) } else { Ok(moves) }))
    }

    /// Runs the rounds that are due before the proof's next layer, at `depth`. An error ends the proof.
    pub fn take_turn(
        &mut self,
        proof: Progress,
        depth: u64,
        memory: Memory,
    ) -> Result<(), Ending<Vec<Shift>>> {
        let Progress { counts, next_layer, .. } = proof;
        if next_layer < SMALL_LAYER {
            return Ok(());
        }
        let is_large = counts.generated >= LARGE_PROOF || next_layer >= LARGE_LAYER;
        let by_proof = self.used(counts) - self.share;
        let by_layer = by_proof * next_layer as f64 / counts.generated.max(1) as f64;
        let is_pressed = |this: &Self| {
            let left = 1.0 - by_proof - this.share;
            let may_finish = |length: u64| length.saturating_sub(depth) as f64 * by_layer < left;
            by_proof + by_layer >= NEAR && this.share < by_proof && !this.length().is_some_and(may_finish)
        };
        self.run(proof, memory, |this| {
            let due = next_layer / 4 + counts.generated / if this.length().is_some() { 128 } else { 16 };
            if is_pressed(this) { u64::MAX } else { due * u64::from(is_large) }
        })
    }

    /// Goes before a proof that cannot take turns.
    pub fn go_first(&mut self, proof: Progress, memory: Memory) -> Result<(), Ending<Vec<Shift>>> {
        self.run(proof, memory, |this| match this.length() {
            _ if this.share >= NEAR => 0,
            Some(_) => IMPROVING / 4,
            None => FINDING / 4,
        })
    }

    /// Goes on alone, after the proof has run out of memory and freed it.
    pub fn go_last(&mut self, proof: Progress, memory: Memory) -> Result<(), Ending<Vec<Shift>>> {
        self.run(proof, memory, |this| match this.length() {
            _ if this.job.limits.time_limit.is_some() => u64::MAX,
            Some(_) => IMPROVING.max(proof.counts.generated / 32),
            None => FINDING.max(proof.counts.generated / 2),
        })
    }

    /// Runs rounds until their work in all is what is `due`.
    fn run(
        &mut self,
        proof: Progress,
        memory: Memory,
        due: impl Fn(&Self) -> u64,
    ) -> Result<(), Ending<Vec<Shift>>> {
        while let due = due(self)
            && self.finder.as_ref().map_or(0, |finder| finder.work) < due
            && self.length().is_none_or(|length| length > proof.lower_bound)
        {
            if std::mem::take(&mut self.checks_parity)
                && let Some(reason) = one_space::refutation(&self.problem.geometry)
            {
                return Err(Ending::Unsolvable(reason.into()));
            }
            let (used, before) = (self.used(proof.counts), self.length());
            self.finder = self.finder.take().or_else(|| Finder::new(self.problem));
            let Some(finder) = &mut self.finder else { break };
            let has_run = finder.round(&self.job, proof.counts, due.saturating_mul(4).max(ROUND), memory)?;
            self.share += self.used(proof.counts) - used;
            let is_news = |&length: &u64| Some(length) != before && !self.job.limits.is_too_deep(length);
            if let Some(length) = self.length().filter(is_news) {
                self.job.control.report(Event::Improved { length, lower_bound: proof.lower_bound });
            }
            if !has_run {
                break;
            }
        }
        Ok(())
    }

    /// The part of the nearest limit that is used, with these counts of the proof.
    fn used(&self, mut counts: Counts) -> f64 {
        counts += self.counts();
        let limits = self.job.limits;
        let parts = [
            limits.time_limit.map(|limit| self.job.elapsed().div_duration_f64(limit)),
            limits.max_expanded.map(|most| counts.expanded as f64 / most as f64),
            limits.max_generated.map(|most| counts.generated as f64 / most as f64),
        ];
        parts.into_iter().flatten().fold(0.0, f64::max)
    }

    /// Adds the beams' counts to the proof's, and their solution if the proof was stopped.
    pub fn conclude(&self, mut finding: Finding<Vec<Shift>>) -> Finding<Vec<Shift>> {
        finding.statistics.counts += self.counts();
        let in_hand = self.length().filter(|&length| !self.job.limits.is_too_deep(length));
        if let (Some(stop), Some(length)) = (finding.ending.stop(), in_hand) {
            let best = self.finder.as_ref().and_then(Finder::best);
            let proved = self.proved().filter(|_| length <= finding.lower_bound.moves);
            finding.ending = proved.unwrap_or(Ending::Stopped { stop, best });
        }
        finding
    }
}
