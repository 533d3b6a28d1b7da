//! Keeps the short solver's searches within the limits, and gives each beam its width.

use std::time::Duration;

use super::beam::{self, Beam, Ending};
use super::evaluation::Evaluation;
use super::working_board::WorkingBoard;
use crate::runtime::BASE_BYTES;
use crate::runtime::Cores;
use crate::runtime::clock::Instant;
use crate::runtime::{Counts, Event, Job, Stop};
use crate::solvers::{Statistics, Task};

/// Work is counted in small states expanded. Copying this many bytes of a state costs as much again.
const BYTES_A_UNIT: u64 = 900;
/// No machine does more than this much work a second on one thread.
const FASTEST: f64 = 25e6;
const NARROWEST: usize = 16;

/// The seconds that a slow machine takes for a move: to find it by filling lines, and to replay and print it.
const FILLING_A_MOVE: f64 = 50e-9;
const REPLAYING_A_MOVE: f64 = 12e-9;
/// Filling lines takes at most about this many moves for each step that a tile goes.
const MOVES_A_STEP_IN_LINES: usize = 7;
/// After a limit, a solution is still finished if that takes no longer than this.
const GRACE: f64 = 0.07;

/// What a search may spend.
#[derive(Clone, Copy, Debug)]
pub(super) enum Share {
    /// It is the same on every machine, and so is the result.
    Work(u64),
    Until(Instant),
}

impl Share {
    /// Takes a part of what is left.
    pub fn take(&mut self, part: f64) -> Self {
        match self {
            Self::Work(work) => {
                let taken = (*work as f64 * part) as u64;
                *work -= taken;
                Self::Work(taken)
            }
            Self::Until(end) => {
                Self::Until(Instant::now() + Duration::from_secs_f64(seconds_until(*end) * part))
            }
        }
    }
}

pub(super) struct Effort<'a> {
    pub job: &'a Job<'a>,
    pub cores: &'a Cores,
    pub memory: u64,
    pub counts: Counts,
    pub widest: u64,
    /// The length of the solution in hand, and a lower bound.
    pub best: Option<(u64, u64)>,
    /// Once a limit is met, no search runs any more, and solutions are finished by filling lines.
    pub stop: Option<Stop>,
    /// The seconds before the time limit at which searching ends, so that the solution is ready by then.
    pub reserve: f64,
    /// Whether a beam is made narrow enough to end within the limits on nodes. If not, they cut it short.
    pub narrows_to_limits: bool,
}

impl<'a> Effort<'a> {
    /// Goes on from what earlier searches have `spent`.
    pub fn new(task: &'a Task, spent: &Statistics) -> Self {
        let shares = if task.is_alone { 1 } else { task.cores.count() as u64 };
        Self {
            job: &task.job,
            cores: task.cores,
            // The beam's weights take about as much again as the process does.
            memory: task.free_bytes().saturating_sub(BASE_BYTES) / shares,
            counts: spent.counts,
            widest: spent.max_frontier.max(1),
            best: None,
            stop: None,
            reserve: 0.0,
            narrows_to_limits: true,
        }
    }

    /// Whether this much more work is allowed.
    pub fn allows(&mut self, mut more: Counts) -> Result<(), Stop> {
        more += self.counts;
        self.stop = self.stop.or(self.job.check().err()).or(self.job.limits.exceeded_by(more));
        if self.seconds_left().is_some_and(|left| left <= 0.0) {
            self.stop.get_or_insert(Stop::Time);
        }
        self.stop.map_or(Ok(()), Err)
    }

    pub fn is_out_of_nodes(&self) -> bool {
        matches!(self.stop, Some(Stop::Expanded | Stop::Generated))
    }

    /// The time for searching, if there is a limit.
    pub fn seconds_left(&self) -> Option<f64> {
        self.job.time_left().map(|left| (left.as_secs_f64() - self.reserve).max(0.0))
    }

    /// Keeps back the time for a solution that has `made` moves, and about `to_fill` more to come from lines.
    pub fn reserve_for(&mut self, made: usize, to_fill: usize) {
        self.reserve = (made + to_fill) as f64 * REPLAYING_A_MOVE + to_fill as f64 * FILLING_A_MOVE;
    }

    /// The same, for filling the lines of a tray with this Manhattan distance.
    pub fn reserve_for_lines(&mut self, made: usize, manhattan: usize) {
        self.reserve_for(made, manhattan * MOVES_A_STEP_IN_LINES);
    }

    /// Whether the lines of a tray can be filled, for at `most` so many moves, and a solution `in_hand` still be replayed.
    pub fn has_time_to_fill(&self, in_hand: usize, manhattan: usize, most: usize) -> bool {
        let filling = most.min(manhattan * MOVES_A_STEP_IN_LINES) as f64 * FILLING_A_MOVE;
        let seconds = filling + in_hand as f64 * REPLAYING_A_MOVE;
        self.job.time_left().is_none_or(|left| seconds <= left.as_secs_f64() + GRACE / 2.0)
    }

    /// Fails if a solution of this many moves, which is still being filled in, cannot be ready in time.
    pub fn may_finish(&self, made: usize) -> Result<(), Stop> {
        let (replay, limit) = (made as f64 * REPLAYING_A_MOVE, self.job.limits.time_limit);
        if self.job.control.is_cancelled() && self.reserve > GRACE {
            Err(Stop::Cancelled)
        } else if limit
            .is_some_and(|limit| self.job.elapsed().as_secs_f64() + replay > limit.as_secs_f64() + GRACE)
            && self.reserve > GRACE / 2.0
        {
            Err(Stop::Time)
        } else {
            Ok(())
        }
    }

    /// Tells of the solution in hand again, which keeps a display of progress alive.
    pub fn repeat_report(&self) {
        if let Some((length, lower_bound)) = self.best {
            self.job.control.report(Event::Improved { length, lower_bound });
        }
    }

    /// A beam that should use most of `share` in `layers` moves, and makes no more than `most`.
    /// What it uses is taken from `share`.
    pub fn beam(
        &mut self,
        tray: &WorkingBoard,
        share: &mut Share,
        layers: usize,
        most: usize,
    ) -> Option<Ending> {
        self.allows(Counts { expanded: 1, generated: 4 }).ok()?;
        let evaluation = Evaluation::for_tray(tray);
        // A map is added up, which costs about twice as much as copying it.
        let map_cost = 2 * evaluation.map_bytes(tray.size);
        let cost = BYTES_A_UNIT + (beam::state_bytes(tray.size) + map_cost) as u64;
        let limits = self.job.limits;
        let nodes_left = [
            (limits.max_expanded, self.counts.expanded, 1),
            (limits.max_generated, self.counts.generated, 3),
        ]
        .map(|(limit, spent, each)| {
            limit.filter(|_| self.narrows_to_limits).map_or(u64::MAX, |most| (most - spent) / each)
        });
        let work = match *share {
            Share::Work(work) => work,
            Share::Until(end) => (seconds_until(end) * FASTEST * self.cores.count() as f64) as u64,
        };
        let affordable =
            (work.saturating_mul(BYTES_A_UNIT) / cost).min(nodes_left[0]).min(nodes_left[1]) / layers as u64;
        let fitting = self.memory / beam::bytes_a_state(tray.size, evaluation, 2 * layers) as u64;
        let max_width = (affordable.max(NARROWEST as u64).min(fitting).min(1 << 26) as usize).max(1);

        let (plan, started, cores, job) = (*share, Instant::now(), self.cores, self.job);
        let mut width = |depth: usize, spent: Counts| {
            let width = match plan {
                _ if depth >= most => 0,
                Share::Work(_) => max_width,
                Share::Until(end) => {
                    paced(started.elapsed(), spent, end, layers, depth).max(NARROWEST).min(max_width)
                }
            };
            let next = Counts {
                expanded: spent.expanded + width as u64,
                generated: spent.generated + 3 * width as u64,
            };
            if depth.is_multiple_of(8) {
                self.repeat_report();
            }
            self.widest = self.widest.max(width as u64);
            if self.allows(next).is_ok() { width } else { 0 }
        };
        let ending = Beam { evaluation, cores, max_width, width: &mut width, job: Some(job) }.search(tray);
        self.counts += ending.counts;
        if let Share::Work(work) = share {
            *work = work.saturating_sub(ending.counts.expanded * cost / BYTES_A_UNIT);
        }
        Some(ending)
    }
}

pub(super) fn seconds_until(end: Instant) -> f64 {
    end.saturating_duration_since(Instant::now()).as_secs_f64()
}

/// The width that ends just in time at the speed so far. It always leaves time for a few more layers.
pub(super) fn paced(elapsed: Duration, spent: Counts, end: Instant, layers: usize, depth: usize) -> usize {
    // A guess of a microsecond a state stands until there are enough states to judge by.
    let seconds_a_state = (elapsed.as_secs_f64() + 0.002) / (spent.expanded + 2000) as f64;
    let layers_left = layers.saturating_sub(depth) + layers / 50 + 4;
    (seconds_until(end) / seconds_a_state / layers_left as f64) as usize
}
