//! Solves a board again and again with more work, and keeps the best solution.
//!
//! The rounds are the same under any limit on nodes, and one that such a limit cuts short counts for nothing.
//! So a higher limit never gives a worse answer. A time limit adds passes after these rounds, or takes the
//! place of those that it has no time for.

use std::time::Duration;

use super::effort::{Effort, Share};
use super::passes::{self, End, Method};
use super::working_board::WorkingBoard;
use crate::grid::Direction;
use crate::runtime::clock::Instant;
use crate::runtime::{Event, Stop};

/// The work of the last round, in small states expanded: about a second on two cores.
pub(super) const WORK: u64 = 15_000_000;
/// Each round has this many times the work of the one before.
const GROWTH: u64 = 8;
const ROUNDS: u32 = 5;
/// A time limit beyond this many seconds is spent on polishing.
const LONGEST_PASS: f64 = 24.0 * 3600.0;

/// Cuts off moves that the goal does not need.
pub(super) type Trim<'a> = &'a dyn Fn(&mut Vec<Direction>);

struct Rounds<'a> {
    start: &'a WorkingBoard,
    lower_bound: u64,
    trim: Trim<'a>,
    /// The best solution, with its value.
    best: Option<(f64, Vec<Direction>)>,
    /// The methods that are still in the running, with the value and the steps of the best solution by each.
    methods: Vec<(Method, f64, Option<usize>)>,
    seconds_a_unit: f64,
}

/// The best solution of all rounds. Only a huge board can run out of time for one.
pub(super) fn best_solution(
    start: &WorkingBoard,
    (lower_bound, trim): (u64, Trim),
    is_timed: bool,
    effort: &mut Effort,
) -> Result<Vec<Direction>, Stop> {
    let methods = passes::methods(start).iter().map(|&method| (method, f64::INFINITY, None)).collect();
    // A slow machine's speed stands until there is a round to judge by.
    let mut rounds = Rounds { start, lower_bound, trim, best: None, methods, seconds_a_unit: 150e-9 };
    effort.narrows_to_limits = false;

    let least = rounds.methods.iter().map(|&(method, ..)| method.least_work(start)).max().unwrap_or(0);
    let works =
        (0..ROUNDS).rev().map(|round| WORK / GROWTH.pow(round)).filter(|&work| work >= least.min(WORK));
    let mut has_lines = false;
    for (index, work) in works.enumerate() {
        let each =
            |&(method, ..): &(Method, _, _)| if work == WORK { method.last_work(start, WORK) } else { work };
        let total = rounds.methods.iter().map(each).sum::<u64>().max(least) as f64;
        if rounds.is_over(effort)
            || (is_timed && effort.seconds_left().is_some_and(|left| left < total * rounds.seconds_a_unit))
        {
            break;
        }
        let started = Instant::now();
        match work {
            WORK => rounds.last_round(|method| Share::Work(method.last_work(start, WORK)), effort),
            _ => rounds.round(work, effort),
        }
        if work >= WORK / GROWTH.pow(2) {
            rounds.seconds_a_unit = started.elapsed().as_secs_f64() / total;
            // Narrow beams are erratic, so an early round drops only a method that is far behind.
            rounds.drop_methods_beyond(if work < WORK / GROWTH { 2.0 } else { 1.2 });
        }
        if index == 0 {
            has_lines = rounds.fill_lines(effort).is_ok();
        }
    }
    if is_timed {
        rounds.drop_methods_beyond(1.0);
        rounds.methods.truncate(1);
        let seconds = effort.seconds_left().unwrap_or(0.0).min(LONGEST_PASS) * 0.96;
        rounds.last_round(|_| Share::Until(Instant::now() + Duration::from_secs_f64(seconds)), effort);
    }
    let filled = if has_lines { Ok(()) } else { rounds.fill_lines(effort) };
    rounds.best.map(|(_, moves)| moves).ok_or_else(|| filled.err().unwrap_or(Stop::Time))
}

impl Rounds<'_> {
    fn is_over(&self, effort: &Effort) -> bool {
        let is_shortest = |(_, moves): &(f64, Vec<_>)| moves.len() as u64 <= self.lower_bound;
        effort.stop.is_some() || self.best.as_ref().is_some_and(is_shortest)
    }

    fn round(&mut self, work: u64, effort: &mut Effort) {
        for index in 0..self.methods.len() {
            let (start, (method, _, steps)) = (self.start, self.methods[index]);
            let share = Share::Work(work);
            self.pass(index, effort, |effort| {
                passes::solve_by(method, End::Start, start, share, steps, effort)
            });
        }
    }

    fn last_round(&mut self, share: impl Fn(Method) -> Share, effort: &mut Effort) {
        for index in 0..self.methods.len() {
            let (start, (method, _, steps)) = (self.start, self.methods[index]);
            let mut share = share(method);
            if method == Method::Beam && passes::is_two_way(start) {
                // Two beams from opposite ends seldom make the same mistake, which gains more than twice the width.
                for (end, part) in [(End::Start, 0.5), (End::Goal, 1.0)] {
                    let (share, steps) = (share.take(part), self.methods[index].2);
                    self.pass(index, effort, |effort| {
                        passes::solve_and_revise(end, start, share, steps, effort)
                    });
                }
            } else {
                self.pass(index, effort, |effort| {
                    passes::solve_by(method, End::Start, start, share, steps, effort)
                });
            }
        }
    }

    /// Offers what a pass by the method with this index finds.
    fn pass(
        &mut self,
        index: usize,
        effort: &mut Effort,
        solve: impl FnOnce(&mut Effort) -> Result<Vec<Direction>, Stop>,
    ) {
        if !self.is_over(effort)
            && let Ok(moves) = solve(effort)
            && !effort.is_out_of_nodes()
        {
            let (steps, value) = (moves.len(), self.offer(moves, effort));
            let (method, best, _) = self.methods[index];
            if value < best {
                self.methods[index] = (method, value, Some(steps));
            }
        }
    }

    /// Drops those whose best is over `factor` times the best of all.
    fn drop_methods_beyond(&mut self, factor: f64) {
        let best = self.methods.iter().map(|method| method.1).fold(f64::INFINITY, f64::min);
        self.methods.retain(|method| method.1 <= factor * best);
    }

    /// Offers the solution that takes no search, unless it turns out longer than the best.
    fn fill_lines(&mut self, effort: &mut Effort) -> Result<(), Stop> {
        let to_beat = self.best.as_ref().filter(|_| !self.start.objective.has_tolls());
        // Later moves may cancel some of the last line's, which are fewer than this margin.
        let most = to_beat.map_or(usize::MAX, |(_, moves)| moves.len() + 16 * self.start.size.cells());
        if let Some((_, best)) = &self.best
            && !effort.has_time_to_fill(best.len(), self.start.manhattan(), most)
        {
            return Err(Stop::Time);
        }
        if let Some(moves) = passes::fill_lines(self.start, most, effort)? {
            self.offer(moves, effort);
        }
        Ok(())
    }

    /// Keeps a solution if it is the best, and returns its value.
    fn offer(&mut self, mut moves: Vec<Direction>, effort: &mut Effort) -> f64 {
        (self.trim)(&mut moves);
        let value = self.start.value(&moves);
        if self.best.as_ref().is_none_or(|best| value < best.0) {
            report(self.start.objective.length(&moves), self.lower_bound, effort);
            self.best = Some((value, moves));
        }
        value
    }
}

pub(super) fn report(length: usize, lower_bound: u64, effort: &mut Effort) {
    effort.best = Some((length as u64, lower_bound));
    effort.job.control.report(Event::Improved { length: length as u64, lower_bound });
}
