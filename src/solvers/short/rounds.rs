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
/// Each round's work, and how many times the best solution that of a method may then be, if it is to go on.
/// Narrow beams are erratic, so early rounds drop none.
const ROUNDS: [(u64, f64); 6] = [
    (WORK / 2048, f64::INFINITY),
    (WORK / 512, f64::INFINITY),
    (WORK / 128, f64::INFINITY),
    (WORK / 32, 1.8),
    (WORK / 8, 1.2),
    (WORK, 1.0),
];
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
    entrants: Vec<Entrant>,
}

/// A method that is still in the running.
#[derive(Clone, Copy)]
struct Entrant {
    method: Method,
    /// The value and the steps of its best solution.
    value: f64,
    steps: Option<usize>,
}

/// The best solution of all rounds. Only a huge board can run out of time for one.
pub(super) fn best_solution(
    start: &WorkingBoard,
    (lower_bound, trim): (u64, Trim),
    is_timed: bool,
    effort: &mut Effort,
) -> Result<Vec<Direction>, Stop> {
    let methods = passes::methods(start);
    let entrants = methods.iter().map(|&method| Entrant { method, value: f64::INFINITY, steps: None });
    let mut rounds = Rounds { start, lower_bound, trim, best: None, entrants: entrants.collect() };
    effort.narrows_to_limits = false;

    let least = methods.iter().map(|method| method.least_work(start)).max().unwrap_or(0);
    // A slow machine's speed stands until there is a round to judge by.
    let (mut seconds_a_unit, mut filled) = (150e-9, None);
    for (work, tolerance) in ROUNDS.into_iter().filter(|&(work, _)| work >= least.min(WORK)) {
        let work_of = |method: Method| if work == WORK { method.last_work(start, WORK) } else { work };
        let total = rounds.entrants.iter().map(|it| work_of(it.method)).sum::<u64>().max(least) as f64;
        let is_late = is_timed && effort.seconds_left().is_some_and(|left| left < total * seconds_a_unit);
        if is_late || rounds.is_over(effort) {
            break;
        }
        let started = Instant::now();
        rounds.round(|method| Share::Work(work_of(method)), effort);
        if tolerance.is_finite() {
            seconds_a_unit = started.elapsed().as_secs_f64() / total;
            rounds.drop_methods_beyond(tolerance);
        }
        filled = filled.or_else(|| Some(rounds.fill_lines(effort)));
    }
    if is_timed {
        rounds.drop_methods_beyond(1.0);
        rounds.entrants.truncate(1);
        let seconds = effort.seconds_left().unwrap_or(0.0).min(LONGEST_PASS) * 0.96;
        rounds.round(|_| Share::Until(Instant::now() + Duration::from_secs_f64(seconds)), effort);
    }
    let filled = filled.unwrap_or_else(|| rounds.fill_lines(effort));
    rounds.best.map(|(_, moves)| moves).ok_or_else(|| filled.err().unwrap_or(Stop::Time))
}

impl Rounds<'_> {
    fn is_over(&self, effort: &Effort) -> bool {
        let is_shortest = |(_, moves): &(f64, Vec<_>)| moves.len() as u64 <= self.lower_bound;
        effort.stop.is_some() || self.best.as_ref().is_some_and(is_shortest)
    }

    fn round(&mut self, share: impl Fn(Method) -> Share, effort: &mut Effort) {
        for index in 0..self.entrants.len() {
            let (start, Entrant { method, steps, .. }) = (self.start, self.entrants[index]);
            let mut share = share(method);
            if method == Method::Beam && passes::is_two_way(start) {
                // Two beams from opposite ends seldom make the same mistake, which gains more than twice the width.
                for (end, part) in [(End::Start, 0.5), (End::Goal, 1.0)] {
                    let (share, steps) = (share.take(part), self.entrants[index].steps);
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
            let entrant = &mut self.entrants[index];
            if value < entrant.value {
                (entrant.value, entrant.steps) = (value, Some(steps));
            }
        }
    }

    /// Drops those whose best is over `factor` times the best of all.
    fn drop_methods_beyond(&mut self, factor: f64) {
        let best = self.entrants.iter().map(|entrant| entrant.value).fold(f64::INFINITY, f64::min);
        self.entrants.retain(|entrant| entrant.value <= factor * best);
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
