//! Finds and improves a solution in rounds, each with a beam twice as wide as the last.
//!
//! A beam that aims at many targets at once gives short solutions, but may stall with two of them swapped. So a round
//! meets the targets in *stages*: one at a time at first, more after each success, and fewer after a failure.

use super::beam::{Beam, MAX_WIDTH};
use super::effort::{Effort, Halt};
use super::guide::{Guide, Target};
use super::mover::{Move, Mover};
use super::{assignment, shortcuts};
use crate::blocks::{BlockProblem, Geometry, Shift};
use crate::runtime::{Counts, Job, Stop};

const FIRST_WIDTH: usize = 32;
/// Each target has a distance for each cell.
const MAX_DISTANCES: usize = 16_000_000;
/// Shortcuts are sought among this many states for each of the width.
const BESIDE: usize = 32;

/// Hears the bytes that a round would like, and gives those that it may use.
pub(in super::super) type Memory<'a> = &'a dyn Fn(usize) -> Result<usize, Stop>;

/// Between rounds it holds little but its best solution.
pub(in super::super) struct Finder<'a> {
    mover: Mover<'a>,
    best: Option<Vec<Move>>,
    width: usize,
    /// The targets in a stage.
    stage: usize,
    pub counts: Counts,
    /// What the rounds took, in nodes generated or their like.
    pub work: u64,
}

impl<'a> Finder<'a> {
    /// There is none for the very largest puzzles.
    pub fn new(problem: &'a BlockProblem) -> Option<Self> {
        let mover = Mover::new(&problem.geometry, problem.metric)
            .filter(|mover| mover.cells() * problem.geometry.targets.len() <= MAX_DISTANCES)?;
        Some(Self { mover, best: None, width: FIRST_WIDTH, stage: 1, counts: Counts::default(), work: 0 })
    }

    pub fn length(&self) -> Option<u64> {
        self.best.as_ref().map(|moves| moves.len() as u64)
    }

    pub fn best(&self) -> Option<Vec<Shift>> {
        self.best.as_ref().map(|moves| self.mover.shifts(moves))
    }

    /// Runs a round, unless that takes over `most_work` or more memory than there is, and tells whether it did.
    /// `spent` is what other searches have used of the limits.
    pub fn round(
        &mut self,
        job: &Job,
        mut spent: Counts,
        most_work: u64,
        memory: Memory,
    ) -> Result<bool, Stop> {
        if self.width > MAX_WIDTH {
            return Ok(false);
        }
        let (mover, beam) = (&self.mover, self.beam());
        let (blocks, length) = (mover.start.len(), self.best.as_ref().map_or(16 * mover.cells(), Vec::len));
        let widest =
            if self.best.is_none() && mover.geometry.targets.len() > 1 { beam.widened() } else { beam };
        let wanted = widest
            .bytes(blocks, beam.most_moves.min(8 * beam.patience))
            .max(shortcuts::bytes(blocks, 2 * length + BESIDE * self.width));
        spent += self.counts;
        let bytes = memory(wanted.saturating_add(3 * Target::bytes(mover)))?;
        let mut effort = Effort::new(*job, spent, most_work, bytes);
        let ending = self.improve(&mut effort);
        self.counts += effort.counts;
        self.work += effort.work;
        match ending {
            Ok(()) => self.width *= 2,
            Err(Halt::Stopped(stop)) => return Err(stop),
            Err(Halt::Overrun | Halt::OutOfMemory) => return Ok(false),
        }
        Ok(true)
    }

    fn beam(&self) -> Beam {
        let size = self.mover.geometry.tray().size;
        Beam {
            width: self.width,
            patience: 8 * (size.rows() + size.cols()) + (self.width / 8).min(2048),
            most_moves: self.best.as_ref().map_or(usize::MAX, |moves| moves.len().saturating_sub(1)),
        }
    }

    fn improve(&mut self, effort: &mut Effort) -> Result<(), Halt> {
        let targets = Target::all(&self.mover, effort)?;
        let found = match self.best {
            Some(_) => self.in_stages(&self.mover, &targets, None, effort)?,
            None => self.first_solution(&targets, effort)?,
        };
        match found {
            Some(moves) => {
                self.best = Some(self.mover.joined(&moves));
                self.stage = (2 * self.stage).min(targets.len()).max(1);
            }
            // Before there is a solution, small stages are not always the safer, so all sizes take turns.
            None if self.stage == 1 => self.stage = targets.len().max(1),
            None => self.stage = self.stage.div_ceil(2),
        }
        let guide = Guide::new(&self.mover, &targets);
        while let Some(best) = &mut self.best
            && let Some(moves) = shortcuts::shortened(&guide, best, best.len() + BESIDE * self.width, effort)?
        {
            let is_worth_another = 50 * moves.len() < 49 * best.len();
            *best = self.mover.joined(&moves);
            if !is_worth_another {
                break;
            }
        }
        Ok(())
    }

    /// Tiles among walls need more guidance than the targets give.
    fn first_solution(&self, targets: &[Target], effort: &mut Effort) -> Result<Option<Vec<Move>>, Halt> {
        let assigned = assignment::assigned(self.mover.geometry).map(|puzzle| Geometry::new(&puzzle));
        let mover = assigned.as_ref().and_then(|geometry| Mover::new(geometry, self.mover.metric));
        let own = mover.as_ref().map(|mover| Target::all(mover, effort)).transpose()?;
        let mover = mover.as_ref().unwrap_or(&self.mover);
        let detour = Target::away_from_walls(mover, effort)?;
        self.in_stages(mover, own.as_deref().unwrap_or(targets), detour.as_deref(), effort)
    }

    /// A solution that is shorter than the best. It meets the targets of any `detour` first.
    fn in_stages(
        &self,
        mover: &Mover,
        targets: &[Target],
        detour: Option<&[Target]>,
        effort: &mut Effort,
    ) -> Result<Option<Vec<Move>>, Halt> {
        let (mut beam, mut places, mut moves) = (self.beam(), self.mover.start.clone(), Vec::new());
        let staged = detour.unwrap_or(targets);
        // The last stage is a full one, since the last targets have the least room.
        let stages = (0..staged.len()).step_by(self.stage).rev().map(|left| &staged[..staged.len() - left]);
        for aimed_at in stages.chain(detour.map(|_| targets)) {
            let guide = Guide::new(mover, aimed_at);
            let mut more = beam.search(&guide, &places, effort)?;
            // One hard stage should not waste those before it.
            let has_room = beam.widened().bytes(places.len(), 2 * beam.patience) <= effort.bytes;
            if more.is_none() && self.best.is_none() && self.stage < targets.len() && has_room {
                more = beam.widened().search(&guide, &places, effort)?;
            }
            let Some(more) = more else { return Ok(None) };
            more.iter().for_each(|action| action.play(&mut places));
            beam.most_moves -= more.len();
            moves.extend(more);
        }
        Ok(Some(moves))
    }
}
